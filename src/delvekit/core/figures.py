"""The figures that front ends can draw, and which one stands for a name."""

import re
import zlib
from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

# Each figure, and the words besides its own name that suggest it.
_FOLK = {
    "person": "man woman human peasant farmer shepherd villager cutter prentice apprentice servant porter merchant"
    " pedlar traveller stranger handmaiden maid child tollkeeper keeper steward hireling harper bard",
    "warrior": "fighter hero soldier swordsman swordswoman mercenary veteran champion warfare",
    "knight": "paladin cavalier templar crusader warden",
    "guard": "sentry sentinel pikeman spearman watchman guardian militia",
    "duellist": "duelist fencer swashbuckler pirate captain courtier",
    "rogue": "thief footpad bandit brigand smuggler assassin outlaw outcast robber burglar cutpurse perfidy",
    "archer": "ranger hunter bowman scout poacher",
    "wizard": "mage magician sorcerer warlock conjurer enchanter necromancer druid wizardry",
    "witch": "hag crone sorceress enchantress",
    "priest": "monk friar abbot cleric nun anchoress hermit pilgrim priestess healer prophet prophecy",
    "cultist": "acolyte initiate zealot shaman fanatic",
    "king": "noble lord prince regent duke baron emperor chief chieftain",
    "queen": "lady princess duchess empress",
    "elf": "elves elven fey fairy sidhe sylph dryad",
    "dwarf": "dwarves dwarven gnome",
    "torchbearer": "adventurer delver linkboy",
    "explorer": "archaeologist spelunker caver",
    "acrobat": "jumper tumbler jester halfling",
    "gunner": "rocketeer grenadier sapper bombardier",
    "scholar": "sage scribe clerk tinker engineer alchemist surveyor",
    "miner": "digger prospector tinner",
}
_MONSTERS = {
    "goblin": "kobold gremlin hobgoblin redcap boggart",
    "orc": "reaver raider marauder berserker barbarian",
    "ogre": "brute cyclops",
    "troll": "yeti ape bugbear",
    "giant": "giantess titan",
    "minotaur": "bull",
    "lizardfolk": "lizardman troglodyte reptilian",
    "imp": "sprite pixie",
    "demon": "devil fiend",
    "gargoyle": "",
    "harpy": "siren",
    "medusa": "gorgon naga lamia",
    "golem": "construct",
    "automaton": "robot machine android",
    "scarecrow": "effigy puppet",
    "treant": "spriggan",
    "skeleton": "lich skull",
    "zombie": "ghoul corpse mummy revenant undead",
    "vampire": "",
    "wight": "draugr",
    "wraith": "shade shadow spectre specter reaper",
    "ghost": "spirit phantom apparition banshee mourner presence",
}
_ANIMALS = {
    "beast": "monster creature stalker",
    "wolf": "wolves warg werewolf fox jackal hyena",
    "hound": "dog mastiff hellhound cur",
    "horse": "pony mare stallion steed charger mule donkey unicorn",
    "elephant": "mammoth",
    "boar": "pig hog sow",
    "rat": "mouse mice vermin weasel",
    "badger": "mole wolverine",
    "bear": "owlbear",
    "chimera": "chimaera lion manticore griffin sphinx cat panther tiger",
    "lizard": "salamander newt basilisk crocodile gecko",
    "toad": "frog",
    "bat": "",
    "bird": "crow raven rook eagle hawk owl vulture",
    "snake": "adder viper serpent cobra python asp",
    "eel": "fish pike shark piranha",
    "dragon": "drake wyrm wyvern",
    "hydra": "",
    "worm": "leech grub maggot larva centipede millipede crawler",
    "slug": "snail",
    "spider": "tarantula tick",
    "crab": "lobster scorpion crayfish",
    "beetle": "scarab ant roach insect bug",
    "mantis": "locust cricket",
    "moth": "butterfly fly",
    "bee": "wasp hornet",
}
_ODDITIES = {
    "mushroom": "fungus fungi toadstool myconid cap",
    "puffball": "spore",
    "vine": "root creeper bramble plant weed",
    "slime": "ooze jelly blob pudding",
    "wisp": "spark ember",
    "elemental": "djinn genie",
    "mimic": "",
    "turret": "cannon gun",
    "horror": "abomination tentacle kraken octopus eye nameless",
}
_THINGS = {
    "thing": "sack bag pack parcel bundle item supplies",
    "sword": "blade sabre rapier scimitar hanger longsword weapon",
    "dagger": "knife knives dirk",
    "axe": "ax hatchet cleaver battleaxe",
    "hammer": "warhammer maul mace club",
    "spear": "lance javelin halberd",
    "bow": "longbow crossbow sling arrow",
    "staff": "runestaff wand rod sceptre",
    "shield": "buckler",
    "armour": "armor mail chainmail coat breastplate cloak pelt gauntlet",
    "helmet": "helm mask",
    "boots": "boot greave shoe heel",
    "potion": "flask cordial elixir vial bottle tonic",
    "food": "ration bread biscuit meal meat gruel pear apple honey truffle fish eel cheese",
    "herb": "moss woundmoss heartroot leaf seed flower spore",
    "torch": "torches candle ember",
    "lantern": "lamp",
    "rope": "grapple whip cord coil",
    "pick": "pickaxe shovel spade crowbar jemmy tool",
    "bomb": "dynamite charge grenade cartridge bandolier rocket",
    "key": "picklock lockpick",
    "coins": "coin money treasure hoard nugget mark token",
    "gem": "jewel pearl garnet ruby diamond emerald sapphire shard stone egg lens",
    "ring": "torque bracelet belt",
    "amulet": "talisman medallion necklace pendant charm",
    "crown": "circlet tiara",
    "scroll": "map chart notebook book tome letter card spell",
    "bell": "",
    "cog": "gear mainspring mechanism device",
    "chest": "coffer casket cache box crate",
}
_PLACES = {
    "door": "doorway hatch",
    "gate": "portcullis grate grille barrier",
    "stairs-up": "ladder",
    "stairs-down": "stair staircase stairway step",
    "lever": "switch winch crank",
    "trap": "snare jaws tripwire deadfall",
    "spikes": "spike dart",
    "pit": "shaft hole chasm trapdoor",
    "altar": "shrine",
    "fountain": "spring well pool font",
    "statue": "idol colossus",
    "mirror": "",
    "bones": "remains grave battlefield gibbet",
    "town": "village city inn hut house hamlet",
    "tower": "keep castle fort windmill",
    "ruin": "temple abbey aqueduct",
    "cave": "cavern dungeon entrance passage tunnel mine barrow",
    "camp": "tent campfire hearth",
    "tree": "oak orchard forest grove",
    "standing-stones": "menhir dolmen henge monolith",
}
_TINTS = {
    "red": "crimson scarlet blood ruby garnet evil hell infernal",
    "orange": "fire flame cinder ember lava magma burning copper rust amber clay",
    "gold": "golden yellow brass bronze clockwork sun royal straw sand lamp lightning",
    "green": "poison venom marsh swamp bog moss forest jade emerald acid",
    "teal": "sea brine drowned sunken tide cistern",
    "blue": "water sapphire azure storm river",
    "ice": "frost snow winter rime frozen crystal glass",
    "violet": "purple dream arcane amethyst dusk",
    "pink": "rose flesh coral",
    "brown": "mud earth peat wood wooden leather root",
    "grey": "gray stone rock iron steel ash granite tin",
    "black": "dark shadow night obsidian basalt coal charcoal dire",
    "white": "pale pallid silver salt moon chalk platinum albino",
    "bone": "ivory dead grave barrow shroud",
}


def _by_word(*tables: Mapping[str, str]) -> dict[str, str]:
    return {word: name for table in tables for name, words in table.items() for word in (name, *words.split())}


FIGURES: tuple[str, ...] = (*_FOLK, *_MONSTERS, *_ANIMALS, *_ODDITIES, *_THINGS, *_PLACES)
TINTS: tuple[str, ...] = tuple(_TINTS)

_CALLINGS = _by_word({name: words for name, words in _FOLK.items() if name not in ("elf", "dwarf")})
_KINDS = {word: name for word, name in _by_word(_FOLK, _MONSTERS, _ANIMALS, _ODDITIES).items() if word not in _CALLINGS}
_OBJECTS = _by_word(_THINGS, _PLACES)
_SUBSTANCES = _by_word(
    {
        "skeleton": "bone skeletal",
        "zombie": "dead drowned rotting",
        "ghost": "ghostly spectral",
        "golem": "clay stone granite basalt",
        "automaton": "clockwork brass mechanical",
    }
)
_JEWELS = frozenset(("ruby", "garnet", "emerald", "sapphire"))
_COLOURS = _by_word(_TINTS)
_IDIOMS = {
    "red cap": "goblin",
    "straw man": "scarecrow",
    "lizard man": "lizardfolk",
    "swamp creature": "lizardfolk",
    "standing stone": "standing-stones",
    "stairs up": "stairs-up",
    "trap door": "pit",
}
_LINKS = frozenset(("of", "against", "with", "from", "in", "to"))


class Likeness(Struct, frozen=True):
    """One of `FIGURES`, in one of `TINTS` or else in its own colours."""

    figure: str
    tint: str = ""


@lru_cache(maxsize=4096)
def likeness(name: str, figure: str = "", tint: str = "", *, otherwise: str = "beast") -> Likeness:
    """The figure and tint that a pack names, or else those that the words of a name suggest.

    `otherwise` is the figure for a name that suggests none, and says whether a creature or an object is expected.
    """
    words = re.findall(r"[^\W\d_]+", re.sub(r"\w+['\u2019]s\b", "", name.casefold()))
    if figure not in FIGURES:
        figure = _figure_for(words, is_object=otherwise in _OBJECTS)
    if tint not in TINTS:
        tint = _tint_for(words, figure)
    if figure:
        return Likeness(figure, tint)
    # Strangers are told apart by colour. Unlike hash(), a checksum is the same in every process.
    by_chance = TINTS[zlib.crc32(" ".join(words).encode()) % len(TINTS)]
    return Likeness(otherwise if otherwise in FIGURES else "beast", tint or by_chance)


def _figure_for(words: list[str], *, is_object: bool) -> str:
    """The words before "of" and the like are tried first, and the last of them before the rest.

    A kind outranks a substance, and a substance a calling: a bone dragon is a dragon, and a bone steward a skeleton.
    A creature is a thing only by its last word: a flying sword is a sword, but a well-wife is no well.
    """
    link = next((place for place, word in enumerate(words) if word in _LINKS), len(words))
    for phrase in (words[:link], words[link:]):
        for idiom, figure in _IDIOMS.items():
            if re.search(rf"\b{idiom}s?\b", " ".join(phrase)) and (figure in _OBJECTS) == is_object:
                return figure
        as_creature = [(_KINDS, phrase), (_SUBSTANCES, phrase[:-1]), (_CALLINGS, phrase), (_OBJECTS, phrase[-1:])]
        for table, candidates in [(_OBJECTS, phrase)] if is_object else as_creature:
            for word in reversed(candidates):
                if figure := _look_up(word, table):
                    return figure
    return ""


def _tint_for(words: list[str], figure: str) -> str:
    """The first colour word that describes the figure: a healing stone is not grey, though a stone altar is."""
    for word in words:
        names_it = figure in (_KINDS.get(word), _OBJECTS.get(word)) or (bool(figure) and words == [word])
        if word in _JEWELS or (word in _COLOURS and not names_it):
            return _COLOURS[word]
    return ""


def _look_up(word: str, table: Mapping[str, str]) -> str:
    singulars = (word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word))
    return next((table[form] for form in (*singulars, re.sub("men$", "man", word)) if form in table), "")

"""Whether a Labyrinth pack is sound: every name known, and a Black Gate that can be found."""

from collections.abc import Iterator

from delvekit.core.dice import mean
from delvekit.core.grammar import counted
from delvekit.core.rules import PackFiles
from delvekit.games.labyrinth.book import ABILITIES, SUNS, Book
from delvekit.games.labyrinth.schema import Content, Effect
from delvekit.games.labyrinth.spells import UNTARGETED, WOUNDING
from delvekit.packs.decode import Decoded

TARGETED = "sleep heal rejuvenate charm mage-armor strength stone-flesh magic-shield redemption teleport thief"
SPELLS = (*UNTARGETED, *WOUNDING[:-1], *TARGETED.split(), "neutralize-poison", "resurrect")


def check(files: PackFiles) -> str:
    pack = Decoded(files, Content, checked=True)
    content, book = pack.content, Book(pack.content)
    for name in ("heroes", "races", "weapons", "monsters", "spells", "items", "tables", "tiles"):
        pack.unique(name)
    needed = {"weapons": ("claws", "bow", "dagger"), "spells": SPELLS, "tables": ("traps", "magic-items")}
    for name, keys in needed.items():
        for key in keys:
            if key not in getattr(book, name):
                pack.fault(name, f'the rules need an entry "{key}". Add it.')
    for spell in content.spells:
        pack.refer(spell, "spell in the rules", spell.id, SPELLS)
    for profile in (*content.heroes, *content.races):
        for key in profile.weapons:
            pack.refer(profile, "weapon", key, [weapon.id for weapon in book.arms])
        for key in profile.skills:
            pack.refer(profile, "skill", key, [*book.weapons, *ABILITIES])
    for monster in content.monsters:
        pack.refer(monster, "weapon", monster.weapon or "claws", book.weapons)
        for letter in monster.treasure:
            pack.refer(monster, "hoard", letter, book.hoards)
    for name in ("room_monsters", "wanderers"):
        for band in (band for row in getattr(content, name) for band in row):
            pack.refer(name, "monster", band.monster, book.monsters)
    for key in (content.gate.lord, content.gate.guard.monster):
        pack.refer(content.gate, "monster", key, book.monsters)
    if any(len(row) != len(content.bribery.columns) + 1 for row in content.bribery.rows.values()):
        pack.fault(content.bribery, "each row needs one more cell than there are `columns`.")
    _tiles(pack, book)
    _effects(pack, book)
    pack.settle()
    return f"{content.name} is sound: {counted(len(book.cup), 'tile')}, {counted(len(book.monsters), 'monster')}."


def _tiles(pack: Decoded[Content], book: Book) -> None:
    for tile in pack.content.tiles:
        pack.refer(tile, "feature", tile.feature or "stairs", [*book.tables, "stairs", "mirror"])
        if "D" not in tile.beyond_door or "C" not in tile.corridor:
            pack.fault(tile, "`beyond_door` needs a door, and `corridor` a corridor.")
    for feature in {"mirror", "stairs"} - {tile.feature for tile in pack.content.tiles}:
        pack.fault("tiles", f"with no {feature}, the Black Gate may never be found. Add a tile.")


def _walk(effects: tuple[Effect, ...]) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        yield from _walk(effect.passed + effect.failed)


def _effects(pack: Decoded[Content], book: Book) -> None:
    skills, monsters = [*book.weapons, *ABILITIES], list(book.monsters)
    keys = {"roll": [*book.tables], "treasure": [*book.hoards], "item": [*book.items, *book.weapons, "armour"]}
    keys |= {do: [*book.spells] for do in ("learn", "cheapen", "spell")} | {"skill": skills, "lose-skill": skills}
    keys |= {"potential": [*SUNS, "all"], "meet": monsters, "ambush": monsters, "alone": [*monsters, ""]}
    scripts: list[tuple[object, tuple[Effect, ...]]] = [(item, item.effects) for item in book.items.values()]
    scripts += [(table, result.effects) for table in book.tables.values() for result in table.results]
    for entry, script in scripts:
        for effect in _walk(script):
            if effect.do in keys:
                pack.refer(entry, f"key for {effect.do}", effect.key, keys[effect.do])
    for item in book.items.values():
        pack.refer(item, "spell", item.spell or "charm", book.spells)
    # Each roll must lead, on average, to fewer than one more, or a chain of them might never end.
    rolls = dict.fromkeys(book.tables, 1.0)
    for _ in range(60):
        for key, table in book.tables.items():
            inner = [effect for result in table.results for effect in _walk(result.effects) if effect.do == "roll"]
            rolls[key] = min(1e6, 1 + sum(mean(effect.dice) * rolls.get(effect.key, 0) for effect in inner) / 6)
    for key in (key for key, expected in rolls.items() if expected > 20):
        pack.fault(book.tables[key], "its rolls lead to more rolls without end. Break the loop.")

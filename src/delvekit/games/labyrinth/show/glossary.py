"""Every term of the rules, and each thing of the pack, in a sentence or two."""

from collections.abc import Iterator

from delvekit.core.grammar import capital, listed, many, sentence
from delvekit.core.kernel import Engine
from delvekit.core.view import Term
from delvekit.games.labyrinth.content.book import SUNS, Book
from delvekit.games.labyrinth.content.schema import Monster, Spell
from delvekit.games.labyrinth.rules import maze, training
from delvekit.games.labyrinth.rules.events import spelt
from delvekit.games.labyrinth.rules.events.maze import look_of
from delvekit.games.labyrinth.show import sheet
from delvekit.games.labyrinth.state import Fighter, State

RULES = {
    "ST|strength|health|wounds|wounded": "Strength (ST) is what wounds and spells use up. At 0 a character is dead. "
    "It comes back by magic, or in town.",
    "RV|resistance|resist|resists": "Resistance (RV) wards off spells and curses: they fail on a D6 of this or less.",
    "CB|combat bonus|blows|blow": "The combat bonus (CB) is added to each blow's D6, with weapon skill and magic. "
    "The higher the total, the more wounds.",
    "NV|negotiation value": "A monster's negotiation value (NV) is taken off the party's roll to talk its way past.",
    "negotiation|negotiate|talk": "The party may try talking once, for nothing: 2D6 and the best Negotiation ability, "
    "less the monsters' stubbornness. On 7 they let it pass, and on 10 they give up a quarter of their gold too.",
    "bribe|bribery": "Gold offered to be let past. If it is refused, the monsters strike first.",
    "Traps|trap|disarm": "New rooms' doors and chests may be trapped. One character tries to disarm it, and does if a "
    "D6 shows their Traps ability or less. Otherwise it goes off on them.",
    "{entrance}|town|way out": "The {entrance} is the way out, on level 1. In town, wounds heal, finds are sold, "
    "and the party can train and take on apprentices.",
    "mirror|mirrors": "A mirror is safe. The first tells the {goal}'s level, and one on that level its distance.",
    "tile|tiles|corridor|door": "The maze is laid a tile at a time as you explore. A room lies beyond a door, and "
    "new rooms are the likeliest to hold monsters. Wanderers may come on any other tile.",
    "marching order|rank|ranks|front": "Each side stands three to a rank. The front rank strikes and is struck, and "
    "the second shoots and casts. In a fight, one of the party may step to an empty place each round.",
    "round|fight|flee": "In a round the party strikes, and then the monsters. Nobody can flee.",
    "potential|other suns": "Potential has a digit for the red, yellow and blue suns: how many spells are usable under "
    "each. A character knows as many as the highest.",
    "spell|spells|magic": "A spell costs its caster ST, never the last point. In a fight only the second rank casts.",
    "skills|skill|weapon skill|ability": "A weapon skill adds to blows with that weapon. The abilities are Traps, "
    "Negotiation and {ability}.",
    "jewels|jewel|tapestry|to sell outside|gold's worth": "Jewels and tapestries are sold on leaving the maze. A "
    "tapestry takes the place of a weapon.",
    "out of reach": "What is carried by those who are captive, waiting elsewhere or fallen.",
    "apprentice|apprentices": "Apprentices cost nothing, and fill the party. They begin weaker than heroes.",
    "asleep": "A sleeper does nothing. Once no foe is awake, the sleeping monsters are killed.",
    "charmed|possessed": "They fight for the other side. A charm breaks when its caster falls.",
    "stone|petrified": "One who is turned to stone is lost, unless a spell turns them back straight after the fight.",
    "captive": "A captive rejoins the party when the goal is won.",
    "unknown|potion|talisman|medallion|ring": "A find is unknown until someone tries it, and then works on them at "
    "once, for good or ill. Tasting a potion leaves one dose.",
    "armour|magic armour": "Magic armour adds to its wearer's ST for good.",
    "easy|fair|hard|deadly": "How a fight looks is the wounds it should cost, against the front rank's ST: an easy "
    "one under a seventh, a fair one about a quarter, a hard one about half, and a deadly one nearly all or more.",
    "usual blow": "What a character does in a round without being asked. It is a standing order.",
    "D6|D3|2D6|dice": "A D6 is one six-sided die, 2D6 the sum of two, and a D3 a D6 halved and rounded up.",
}
POWERS = {
    "fire": "Whoever it attacks must resist its fire, or take a wound more.",
    "stench": "Those who fail to resist its stench have -2 to blows for the fight.",
    "lightning": "It casts a wounding spell every round, paying with its own ST.",
    "heads": "Each wound that it takes adds 1 to its blows.",
    "petrify": "Each of its attacks turns the target to stone, one time in six.",
    "regenerate": "Once hurt, it heals 1 every third round.",
    "armour": "Blows at it have -3. Spells are not hindered.",
    "burst": "Whoever cuts it down from the front rank takes 2 wounds. Arrows, spells and sleep are safe.",
    "steal": "Each of its attacks takes 15 gold for good, hit or miss.",
    "lead": "When it is slain, those that it leads run away with their treasure.",
    "charm": "In its first two rounds it tries to charm one of the front rank.",
}
REACH = {
    "melee": "It is used from the front rank.",
    "shot": "It is shot from the second rank.",
    "thrown": "It is thrown once a fight from the second rank, and serves as a dagger in front.",
}
TIMES = {
    "combat": "in a fight, from the second rank",
    "other": "between fights",
    "meeting": "on meeting monsters",
    "negotiation": "on meeting monsters",
    "bribery": "before a bribe",
    "aftermath": "straight after a fight",
}


def glossary(rules: Engine[Book, State], state: State) -> Iterator[Term]:
    book = rules.book
    yield from (Term((who.name,), _character(book, who)) for who in state.party + state.foes if not who.monster)
    for one in (fighter for fighter in state.party + state.foes if fighter.monster):
        about = _monster(book, state, book.monsters[one.monster])
        yield Term((one.name,), f"{about} This one has {one.hp} of {one.st} ST.")
    yield from _of_the_moment(book, state)
    for names, text in RULES.items():
        yield Term(tuple(map(book.with_names, names.split("|"))), book.with_names(text))
    yield from (Term((kind.name, many(kind)), _monster(book, state, kind)) for kind in book.content.monsters)
    yield from (Term((spell.name,), _spell(spell)) for spell in book.content.spells)
    yield from (Term((item.name,), sentence(f"{capital(item.name)}: {item.text}")) for item in book.content.items)
    for weapon in book.arms:
        usual = f"{book.usual_wounds(weapon.id, 0):.1f} wounds a blow, and {book.usual_wounds(weapon.id, 8):.1f} at +8"
        yield Term((weapon.name,), f"The {weapon.name} deals about {usual}. {REACH[weapon.reach]}")
    for table in book.content.tables:
        if table.name:
            yield Term((table.name,), f"One character may examine the {table.name}, once, for good or ill.")


def _of_the_moment(book: Book, state: State) -> Iterator[Term]:
    xp, gold = training.price(book, state, "st")
    price = f"In town, {xp} experience and {gold} gold raise one of a character's figures by 1."
    yield Term(("experience", "xp", "training", "train"), f"Experience comes from monsters slain. {price}")
    yield Term(("gold",), f"The party has {sum(who.gold for who in state.free)} gold, for bribes and training. {price}")
    sun = f" The {SUNS[state.sun]} sun rules now." if state.inside else ""
    suns = ("sun", "suns", *(f"{colour} sun" for colour in SUNS))
    yield Term(suns, f"Each adventure has a sun, which says how many spells each caster can use.{sun}")
    goal, aim = book.goal, sheet.aim(book, state)
    if goal.deed == "break":
        breaking = f"Once its guards are beaten, it breaks if a D6 shows a character's {goal.ability} ability or less."
        yield Term((goal.name, "gate", "aim", "goal"), f"Break the {goal.name} and walk out, to win. {breaking} {aim}")
    else:
        yield Term((goal.name, "aim", "goal"), f"Do the deed and walk out, to win. {aim}")
    yield Term((goal.ability,), f"{goal.ability} is an ability. A test of it passes on a D6 of that much or less.")
    joins = "each staircase joins them all" if book.house.stairs == "all" else "each staircase goes down one"
    levels = f"The maze has {spelt(len(book.floors), 'level')}{f', and {joins}' if len(book.floors) > 1 else ''}."
    yield Term(("stairs", "staircase", "level"), levels)
    for counter, value in book.counters.shown(state.counters):
        yield Term((counter.name,), f"{counter.name} stands at {value}. {counter.text}".strip())
    if state.inside and (room := book.rooms.get(state.here.written)):
        yield Term(("here", "room", "around", room.name), book.counters.worded(room.text, state.counters) or room.name)
    elif state.inside and (look := look_of(book.floors[state.at[0]].scenery, state.at, state.here)):
        yield Term(("here", "room", "around"), f"{capital(maze.tile_name(book, state.here))}: {look}.")


def _character(book: Book, who: Fighter) -> str:
    skills = [f"{book.abilities.get(key, key)} {value}" for key, value in who.skills.items() if value]
    spells = [book.spells[key].name for key in who.usable]
    parts = [f"{who.name} has {who.hp} of {who.st} ST, resistance {who.rv} and {who.cb:+} to blows."]
    for title, things in (("Weapons", [*map(book.weapon_name, who.weapons)]), ("Skills", skills), ("Spells", spells)):
        if things:
            parts.append(f"{title}: {listed(things)}.")
    return " ".join(parts)


def _monster(book: Book, state: State, kind: Monster) -> str:
    """Its figures are those that it has on this level."""
    level = book.content.levels[state.at[0] - 1]
    figures = f"{capital(kind.name)}: {kind.cb + level.cb:+} to blows, and resists spells {kind.rv} in 6."
    talk = "It neither talks nor takes gold." if kind.nv is None else ""
    proof = "It cannot be charmed or put to sleep." if kind.named else ""
    return " ".join(filter(None, (kind.text, figures, POWERS.get(kind.power or ""), proof, talk)))


def _spell(spell: Spell) -> str:
    resisted = ", and fails if it is resisted" if spell.resisted else ""
    return f"{spell.name}: {spell.text}. It costs {spell.cost} ST {TIMES[spell.when]}{resisted}."

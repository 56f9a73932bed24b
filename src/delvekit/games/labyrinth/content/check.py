"""Whether a Labyrinth pack is sound: every name known, and a goal that can be won."""

from collections.abc import Collection

from delvekit.core.dice import mean
from delvekit.core.grammar import counted
from delvekit.core.rules import PackFiles
from delvekit.core.turn import STEP_LIMIT
from delvekit.games.labyrinth.content import doubts, scripts
from delvekit.games.labyrinth.content.book import ABILITIES, ARMOUR, SUNS, Book
from delvekit.games.labyrinth.content.schema import Content
from delvekit.packs.decode import Decoded
from delvekit.packs.tables import table_faults

SPELLS = (
    "blast", "cajole", "cease-fire", "charm", "cow", "daunt", "explosion", "heal", "hesitate", "lightning", "lock",
    "mage-armor", "magic-shield", "mental-attack", "neutralize-poison", "oratory", "redemption", "rejuvenate",
    "resurrect", "sleep", "stone-flesh", "strength", "sway", "teleport", "thief", "wrath-of-god",
)  # fmt: skip
"""Those that the rules know how to work."""
COUNTING = ("roll", "arrow", "jewels", "meet", "ambush", "alone", "fight")
"""The effects whose `dice` say how many."""
LISTS = (
    "heroes",
    "races",
    "weapons",
    "monsters",
    "spells",
    "items",
    "tables",
    "tiles",
    "rooms",
    "counters",
    "happenings",
    "endings",
)
MANY, MOST_ROLLS, DEEPEST = 30, 20, 60


def check(files: PackFiles) -> str:
    pack = Decoded(files, Content, checked=True)
    content = pack.content
    for name in LISTS:
        pack.unique(name)
    _dice_of_tables(pack)
    book = Book(content)
    _party(pack, book)
    _monsters(pack, book)
    _levels(pack, book)
    _tiles(pack, book)
    _effects(pack, book)
    _counts(pack, book)
    _goal(pack, book)
    pack.settle()
    doubts.look_for(pack, book)
    sizes = [counted(len(book.cup), "tile"), counted(len(book.monsters), "monster")]
    sizes += [counted(len(book.floors), "level"), counted(len(book.rooms), "written room")] if book.rooms else []
    return pack.verdict(f"{content.name} is sound: {', '.join(sizes)}.")


def _dice_of_tables(pack: Decoded[Content]) -> None:
    """A table whose rolls are wrong cannot be laid out, so nothing more is checked."""
    levels, tables = pack.content.levels, pack.content.tables
    found: list[tuple[object, str]] = [(table, fault) for table in tables for _, fault in table_faults(table.results)]
    found += [(it, fault) for it in levels for rows in (it.dwellers, it.wanderers) for _, fault in table_faults(rows)]
    for entry, fault in found:
        pack.fault(entry, fault)
    if found:
        pack.settle()


def _party(pack: Decoded[Content], book: Book) -> None:
    content, arms, skills = pack.content, {weapon.id for weapon in book.arms}, {*book.weapons, *ABILITIES}
    for key in ("claws", "bow", "dagger"):
        if key not in book.weapons:
            pack.fault("weapons", f'the rules need an entry "{key}". Add it.')
    for spell in content.spells:
        pack.refer(spell, "spell in the rules", spell.id, SPELLS)
    for profile in (*content.heroes, *content.races):
        for key in profile.weapons:
            pack.refer(profile, "weapon", key, arms)
        if len(set(profile.weapons)) < len(profile.weapons):
            pack.warn(profile, "both weapons are of one type. Give two types.")
        for key in profile.skills:
            pack.refer(profile, "skill", key, skills)
    for item in content.items:
        if item.spell:
            pack.refer(item, "spell", item.spell, book.spells)


def _monsters(pack: Decoded[Content], book: Book) -> None:
    content = pack.content
    for monster in content.monsters:
        pack.refer(monster, "weapon", monster.weapon or "claws", book.weapons)
        for letter in monster.treasure or ():
            pack.refer(monster, "hoard", letter, book.hoards)
        if monster.power in ("lightning", "charm"):
            pack.refer(monster, "spell", monster.power, book.spells)
    for entry, band in scripts.bands(content):
        pack.refer(entry, "monster", band.monster, book.monsters)
    if any(len(row) != len(content.bribery.columns) + 1 for row in content.bribery.rows.values()):
        pack.fault(content.bribery, "each row needs one more cell than there are `columns`.")


def _levels(pack: Decoded[Content], book: Book) -> None:
    for level in pack.content.levels:
        for key in (*level.features, *({level.traps} - {"traps"})):
            pack.refer(level, "table", key, book.tables)
    needs = {"", *book.spells, *book.items, *book.weapons}
    needs |= {profile.race for profile in (*pack.content.heroes, *pack.content.races)}
    for room in pack.content.rooms:
        for answer in room.choices:
            pack.refer(room, "race, spell, item or weapon", answer.needs, needs)


def _tiles(pack: Decoded[Content], book: Book) -> None:
    content, features = pack.content, {*book.tables, "stairs", "mirror"}
    for tile in content.tiles:
        pack.refer(tile, "feature", tile.feature or "stairs", features)
        if "D" not in tile.beyond_door or "C" not in tile.corridor:
            pack.fault(tile, "`beyond_door` needs a door, and `corridor` a corridor.")
    if not content.tiles:
        pack.fault("tiles", "the cup is empty. Add tiles, or leave the list out for a plain cup.")
    for feature in sorted({"mirror", "stairs"} - book.floors[1].lacks - {tile.feature for tile in content.tiles}):
        pack.fault("tiles", f"with no {feature}, the {book.goal.name} may never be found. Add a tile.")


def _effects(pack: Decoded[Content], book: Book) -> None:
    skills, counters = {*book.weapons, *ABILITIES}, book.counters.by_id
    keys: dict[str, Collection[str]] = {"roll": book.tables, "treasure": book.hoards, "potential": (*SUNS, "all")}
    keys |= {"item": {*book.items, *book.weapons, ARMOUR}, "alone": {*book.monsters, ""}}
    keys |= dict.fromkeys(("learn", "cheapen", "spell"), book.spells) | dict.fromkeys(("skill", "lose-skill"), skills)
    keys |= dict.fromkeys(("meet", "ambush", "fight", "ally"), book.monsters) | dict.fromkeys(
        ("count", "set"), counters
    )
    for entry, effect in scripts.effects(pack.content):
        if effect.do in keys:
            pack.refer(entry, f"key for {effect.do}", effect.key, keys[effect.do])
    for entry, when in scripts.conditions(pack.content):
        for key in when.counters:
            pack.refer(entry, "counter", key, counters)
    for counter in pack.content.counters:
        if not counter.least <= counter.start <= counter.most:
            pack.fault(counter, "its `start` must lie between its `least` and its `most`.")
    for key, expected in _expected_rolls(book, by_traps=False).items():
        if expected > MOST_ROLLS:
            pack.fault(book.tables[key], "its rolls lead to more rolls without end. Break the loop.")
    if _expected_rolls(book, by_traps=True).get("traps", 0) > MOST_ROLLS:
        pack.warn(book.tables["traps"], "its traps set off more traps, so a move may never end. Break the loop.")


def _expected_rolls(book: Book, *, by_traps: bool) -> dict[str, float]:
    """How many rolls each table leads to, on average. Each must lead to fewer than one more, or a chain may not end."""
    leads: dict[str, list[tuple[str, float]]] = {key: [] for key in book.tables}
    for key, results in book.shares.items():
        for result, share in results:
            for effect in scripts.walk(result.effects):
                if effect.do == "roll":
                    leads[key].append((effect.key, share * mean(effect.dice)))
                elif effect.do == "trap" and by_traps:
                    leads[key].append(("traps", share))
    rolls = dict.fromkeys(book.tables, 1.0)
    for _ in range(DEEPEST):
        for key, onward in leads.items():
            rolls[key] = min(1e6, 1 + sum(count * rolls.get(table, 0) for table, count in onward))
    return rolls


def _counts(pack: Decoded[Content], book: Book) -> None:
    """Dice that say how many things to make have a range, as a number has."""
    content = pack.content
    counts = [(entry, band.count) for entry, band in scripts.bands(content)]
    counts += [(hoard, dice) for hoard in content.hoards for _, dice in (hoard.jewels, hoard.items)]
    counts += [(entry, effect.dice) for entry, effect in scripts.effects(content) if effect.do in COUNTING]
    for entry, dice in counts:
        if mean(dice) > STEP_LIMIT:
            pack.fault(entry, f'"{dice}" is too many to play with. Give dice that come to {MANY} or fewer.')
        elif mean(dice) > MANY:
            pack.warn(entry, f'"{dice}" is more than the game is made for, which is {MANY} at a time.')


def _goal(pack: Decoded[Content], book: Book) -> None:
    goal, gate = book.goal, pack.content.gate
    if goal.room:
        pack.refer(goal, "room", goal.room, book.rooms)
    if gate.blasts and book.has_a_lair:
        pack.refer(gate, "spell", "blast", book.spells)
    can_be_achieved = goal.when or any(effect.do == "achieve" for _, effect in scripts.effects(pack.content))
    if goal.deed == "slay" and not gate.lord:
        pack.fault(goal, 'to "slay" needs a `lord` under [gate].', at="deed")
    elif goal.deed == "choose" and not goal.room:
        pack.fault(goal, 'to "choose" needs a `room` that poses the choice.', at="deed")
    elif goal.deed in ("choose", "gather") and not can_be_achieved:
        pack.fault(goal, 'nothing wins it. Give it a `when`, or give a choice the effect "achieve".', at="deed")

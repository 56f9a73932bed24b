"""Whether a Labyrinth pack is sound: every name known, and a Black Gate that can be found."""

from collections.abc import Iterator

from delvekit.core.dice import mean
from delvekit.core.grammar import counted
from delvekit.core.rules import PackFiles
from delvekit.core.turn import STEP_LIMIT
from delvekit.games.labyrinth.content.book import ABILITIES, ARMOUR, SUNS, Book
from delvekit.games.labyrinth.content.schema import Content, Effect
from delvekit.packs.decode import Decoded

SPELLS = (
    "blast", "cajole", "cease-fire", "charm", "cow", "daunt", "explosion", "heal", "hesitate", "lightning", "lock",
    "mage-armor", "magic-shield", "mental-attack", "neutralize-poison", "oratory", "redemption", "rejuvenate",
    "resurrect", "sleep", "stone-flesh", "strength", "sway", "teleport", "thief", "wrath-of-god",
)  # fmt: skip
"""Those that the rules know how to work."""
COUNTING = ("roll", "arrow", "jewels", "meet", "ambush", "alone")
"""The effects whose `dice` say how many."""
MANY, MOST_ROLLS, DEEPEST = 30, 20, 60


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
        if len(set(profile.weapons)) < len(profile.weapons):
            pack.warn(profile, "both weapons are of one type. Give two types.")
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
    _counts(pack, book)
    size = f"{counted(len(book.cup), 'tile')}, {counted(len(book.monsters), 'monster')}"
    return pack.verdict(f"{content.name} is sound: {size}.")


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
    keys = {"roll": [*book.tables], "treasure": [*book.hoards], "item": [*book.items, *book.weapons, ARMOUR]}
    keys |= {do: [*book.spells] for do in ("learn", "cheapen", "spell")} | {"skill": skills, "lose-skill": skills}
    keys |= {"potential": [*SUNS, "all"], "meet": monsters, "ambush": monsters, "alone": [*monsters, ""]}
    for entry, effect in _every_effect(book):
        if effect.do in keys:
            pack.refer(entry, f"key for {effect.do}", effect.key, keys[effect.do])
    for item in book.items.values():
        pack.refer(item, "spell", item.spell or "charm", book.spells)
    for key, expected in _expected_rolls(book, by_traps=False).items():
        if expected > MOST_ROLLS:
            pack.fault(book.tables[key], "its rolls lead to more rolls without end. Break the loop.")
    if _expected_rolls(book, by_traps=True).get("traps", 0) > MOST_ROLLS:
        pack.warn(book.tables["traps"], "its traps set off more traps, so a move may never end. Break the loop.")


def _expected_rolls(book: Book, *, by_traps: bool) -> dict[str, float]:
    """How many rolls each table leads to, on average. Each must lead to fewer than one more, or a chain may not end."""
    leads: dict[str, list[tuple[str, float]]] = {key: [] for key in book.tables}
    for key, table in book.tables.items():
        for effect in _walk(tuple(effect for result in table.results for effect in result.effects)):
            if effect.do == "roll":
                leads[key].append((effect.key, mean(effect.dice)))
            elif effect.do == "trap" and by_traps:
                leads[key].append(("traps", 1))
    rolls = dict.fromkeys(book.tables, 1.0)
    for _ in range(DEEPEST):
        for key, onward in leads.items():
            rolls[key] = min(1e6, 1 + sum(count * rolls.get(table, 0) for table, count in onward) / 6)
    return rolls


def _counts(pack: Decoded[Content], book: Book) -> None:
    """Dice that say how many things to make have a range, as a number has."""
    content = pack.content
    counts: list[tuple[object, str]] = [(content.gate, content.gate.guard.count)]
    for name in ("room_monsters", "wanderers"):
        counts += [(name, band.count) for row in getattr(content, name) for band in row]
    counts += [(hoard, dice) for hoard in content.hoards for _, dice in (hoard.jewels, hoard.items)]
    counts += [(entry, effect.dice) for entry, effect in _every_effect(book) if effect.do in COUNTING]
    for entry, dice in counts:
        if mean(dice) > STEP_LIMIT:
            pack.fault(entry, f'"{dice}" is too many to play with. Give dice that come to {MANY} or fewer.')
        elif mean(dice) > MANY:
            pack.warn(entry, f'"{dice}" is more than the game is made for, which is {MANY} at a time.')


def _every_effect(book: Book) -> Iterator[tuple[object, Effect]]:
    scripts: list[tuple[object, tuple[Effect, ...]]] = [(item, item.effects) for item in book.items.values()]
    scripts += [(table, result.effects) for table in book.tables.values() for result in table.results]
    return ((entry, effect) for entry, script in scripts for effect in _walk(script))

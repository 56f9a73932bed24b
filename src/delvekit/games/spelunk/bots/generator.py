"""A new cave for one hero: dug from set pieces, proven by the solver, and written as an ordinary pack."""

import json
from collections.abc import Mapping, Sequence

import msgspec
from msgspec.structs import replace

from delvekit.core.actions import Choice, Option
from delvekit.core.dice import Dice
from delvekit.core.errors import DelvekitError, check_options, unknown
from delvekit.core.grammar import counted
from delvekit.core.kernel import Engine
from delvekit.core.rules import PackFiles, Progress
from delvekit.games.spelunk.bots import check, solver
from delvekit.games.spelunk.bots.digging import GRADES, KEY, PRIZE, Dig, Grade
from delvekit.games.spelunk.content.book import BUNDLED, Book, bundled
from delvekit.games.spelunk.content.hero_files import read_heroes
from delvekit.games.spelunk.content.pieces import Table, stock
from delvekit.games.spelunk.content.schema import Content, Hero
from delvekit.games.spelunk.rules.party import OPTIONS
from delvekit.games.spelunk.state import State
from delvekit.packs.decode import Decoded
from delvekit.packs.files import MANIFEST, extended

MOST_TRIES = 20
CAVE = "new-cave"
OWN_HERO = "yours"
"""The id of a hero who comes from a player's file."""


def tailoring(rules: Engine[Book, State]) -> Sequence[Choice]:
    heroes = tuple(
        Option(it.id, it.name, it.text, likeness=rules.book.hero_likeness(it.name)) for it in bundled().heroes
    )
    return (Choice("hero", "Hero", heroes[0].id, heroes),)


def generate(seed: int, difficulty: str) -> PackFiles:
    return tailor(seed, difficulty, {}, lambda news: None)


def tailor(seed: int, difficulty: str, options: Mapping[str, object], progress: Progress) -> PackFiles:
    return proven(seed, difficulty, options, progress)[0]


def proven(
    seed: int, difficulty: str, options: Mapping[str, object], progress: Progress
) -> tuple[PackFiles, solver.Solution]:
    """A cave and its proof. That is found within the budget of the pack check, which so has nothing to say about it."""
    hero, grade = _hero(options), GRADES[difficulty]
    dice = Dice(Dice(seed).bits() ^ grade.level)
    for tries in range(MOST_TRIES):
        progress("Digging another, since that one was too cruel." if tries else f"Digging a cave for {hero.name}.")
        pack: Table = _dug(dice, grade, hero) | {"difficulty": difficulty}
        cave = pack["caves"][0]
        progress(f"Finding a way through {cave['name']} and back.")
        book = Book(Decoded(extended(((MANIFEST, _written(pack)),), BUNDLED), Content).content)
        proof = solver.solve(book, CAVE, hero.id, check.BUDGET, is_thorough=False)
        if par := proof.par:
            cave["par"] = par
            note = f"# Generated from seed {seed}, as {difficulty}. It can be won in {counted(par, 'turn')}.\n"
            return ((MANIFEST, note + _written(pack)),), proof
    raise DelvekitError(
        f"{hero.name} could win none of the {MOST_TRIES} caves that were dug. Try an easier difficulty."
    )


def _hero(options: Mapping[str, object]) -> Hero:
    """Of a party, the cave is made for the first."""
    check_options("A new cave", options, [name for name in OPTIONS if name.startswith("hero")])
    ready = {hero.id: hero for hero in bundled().heroes}
    key = str(options.get("hero") or "").split(",")[0].strip().lower()
    if not key and "heroes" in options:
        return replace(read_heroes(str(options["heroes"]), bundled().house.points)[0], id=OWN_HERO)
    if key and key not in ready:
        raise DelvekitError(f"Spelunk has {unknown('hero', key, ready)}")
    return ready[key] if key else bundled().heroes[0]


def _dug(dice: Dice, grade: Grade, hero: Hero) -> Table:
    theme = dice.pick(stock().themes)
    (name, about), prize = dice.pick(theme.places), dict(dice.pick(theme.prizes))
    sizes = {it.id: it.size for it in bundled().monsters} | {
        it["id"]: it.get("size", (1, 1)) for it in stock().monsters
    }
    dig, lure = Dig(dice, theme, grade, hero, sizes), prize.pop("lure")
    cave = {"id": CAVE, "name": name, "text": f"{about} {lure}", "for_hero": hero.id, "par": 1}
    cave["ending"] = prize.pop("ending")
    rooms = dig.rooms()
    used = [thing.get("monster") or thing.get("treasure") for thing in dig.legend]
    monsters = [monster for monster in stock().monsters if monster["id"] in used]
    cave["memories"] = _memories(dig, [*used, *(monster.get("drops") for monster in monsters)])
    treasures = [{"id": PRIZE, "kind": "goal", "value": grade.prize, **prize}]
    treasures += [{"id": KEY, "kind": "key", "value": 10, **theme.key}] if KEY in used else []
    return {
        "game": "spelunk",
        "name": name,
        "blurb": about,
        "duration": grade.duration,
        "borrow": ["heroes", "monsters", "treasures", "town_sells"],
        "heroes": [msgspec.to_builtins(hero)] if hero.id == OWN_HERO else [],
        "monsters": monsters,
        "treasures": treasures,
        "caves": [cave | {"legend": dig.legend, "rooms": rooms}],
    }


def _memories(dig: Dig, present: Sequence[object]) -> list[Table]:
    """Those that could come true, with these monsters and treasures in the cave."""
    every = [*dig.theme.memories, *stock().memories, {"unseen": dig.back_way, "text": dig.theme.back_way_unseen}]
    return [it for it in every if all(it[key] in present for key in ("slain", "spared", "carrying") if key in it)]


def _written(table: Table, path: str = "") -> str:
    """As TOML, laid out as the bundled caves are: a line for each entry of a legend, and grids as pictures."""
    lines, parts = list[str](), list[str]()
    for key, value in table.items():
        if key in ("heroes", "monsters", "treasures", "caves", "rooms"):
            parts += [f"\n[[{path}{key}]]\n{_written(entry, f'{path}{key}.')}" for entry in value]
        elif key == "grid":
            lines.append(f'grid = """{value}"""')
        elif key in ("legend", "skills", "memories"):
            lines += [f"{key} = [", *(f"  {_inline(entry)}," for entry in value), "]"]
        else:
            lines.append(f"{key} = {_inline(value)}")
    return "".join([*(f"{line}\n" for line in lines), *parts])


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_inline(part)}" for key, part in value.items()) + " }"
    return json.dumps(value, ensure_ascii=False)

"""The `odds` command: a fight set up from its flags, and the report."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import structs

from delvekit.core.errors import DelvekitError, quoted, unknown
from delvekit.core.rules import Report
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.meetings import fresh_foe
from delvekit.games.torchlight.odds import MOST_ENDURANCE, fight_odds
from delvekit.games.torchlight.rules import Torchlight
from delvekit.games.torchlight.schema import Creature
from delvekit.games.torchlight.state import Fighting, Gear, Hero, Meet, Room, State
from delvekit.games.torchlight.talents import RIVALS, TALENTS


def _figures(flag: str, text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,3})\s*/\s*([0-9]{1,3})\s*", text)
    if not found or not 1 <= int(found[2]) <= MOST_ENDURANCE:
        raise DelvekitError(
            f"{flag} takes CV/END, such as 17/25, with endurance 1 to {MOST_ENDURANCE}; not {quoted(text)}."
        )
    return int(found[1]), int(found[2])


@cache
def _with_stranger(book: Book, cv: int, endurance: int) -> Book:
    stranger = Creature(id="foe", name="foe", text="", cv=cv, endurance=endurance, motivation="persistent")
    return Book(structs.replace(book.content, creatures=(stranger,)))


def report(rules: Torchlight, flags: Mapping[str, Any]) -> Report:
    """CV is the hero's before talents and before the weapon meets this foe."""
    book, (cv, endurance), creature = rules.book, _figures("--hero", flags["hero"]), flags["foe"].strip().lower()
    if re.search("[0-9]", creature[:1]):
        book, creature = _with_stranger(book, *_figures("--foe", creature)), "foe"
    elif creature not in book.creatures:
        raise DelvekitError(
            f"--foe takes CV/END or a creature, and there is {unknown('creature', creature, book.creatures)}"
        )
    talents, weapons = (
        tuple(name.lower().replace("'", "") for name in flags["talents"]),
        [i.id for i in book.items.values() if i.kind == "weapon"],
    )
    weapon = (flags["weapon"] or next(key for key in weapons if book.items[key].max_damage > 1)).lower()
    for name in set(talents) - TALENTS.keys():
        raise DelvekitError(f"There is {unknown('talent', name, TALENTS)}")
    if weapon not in weapons:
        raise DelvekitError(f"There is {unknown('weapon', weapon, weapons)}")
    for rivals in RIVALS:
        if len(clash := [TALENTS[name][0] for name in rivals if name in talents]) > 1:
            raise DelvekitError(f"{clash[0]} cannot go with {clash[1]}.")
    carried = (
        weapon,
        *[book.first_of("torch").id] * 3,
        *[item.id for item in book.items.values() if item.kind == "flash"][:1] * flags["flash"],
    )
    hero = Hero(
        "Hero", cv, max_endurance=endurance, endurance=endurance, talents=talents, gear=Gear(carried, weapon=weapon)
    )
    hero.mastery, room = "weaponmastery" in talents, Room(1, book.content.landmarks.entrance, 0)
    odds = fight_odds(
        book, State("quest", hero, Fighting(), foe=fresh_foe(book, Meet(creature)), rooms={(0, 0): room}), flash=True
    )
    win, spread = odds.win, sorted(odds.left.items(), reverse=True)
    data = {"win": float(win), "win_exact": f"{win.numerator}/{win.denominator}", "never_ends": float(odds.endless)}
    more = {
        "rounds": None if odds.rounds is None else float(odds.rounds),
        "endurance_left": {n: float(p) for n, p in spread},
    }
    lines = [f"The hero wins {float(win):.2%} of the time: {data['win_exact']}."]
    lines.append(
        f"The fight takes {float(odds.rounds):.1f} rounds on average."
        if odds.rounds
        else f"With a chance of {float(odds.endless):.2%} it never ends: neither can hurt the other."
    )
    return Report(
        data | more, "\n".join([*lines, *(f"Wins with {n} left: {float(p):.2%}" for n, p in spread if p >= 0.00005)])
    )

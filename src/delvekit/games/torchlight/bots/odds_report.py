"""The `odds` command: a fight set up from its flags, and the report."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import structs

from delvekit.core.errors import DelvekitError, quoted, unknown
from delvekit.core.grammar import a
from delvekit.core.kernel import Engine
from delvekit.core.rules import Report
from delvekit.games.torchlight.bots.odds import Odds, fight_odds
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Talent
from delvekit.games.torchlight.content.schema import Creature, Item, Section
from delvekit.games.torchlight.content.talents import RIVALS, TALENTS
from delvekit.games.torchlight.content.wording import terms, total
from delvekit.games.torchlight.rules.chances import MOST_ENDURANCE, MOST_POSITIONS, TooLong
from delvekit.games.torchlight.rules.encounters import fresh_foe
from delvekit.games.torchlight.rules.matchup import matchup
from delvekit.games.torchlight.state import Fighting, Gear, Hero, Meet, Room, State

PLAIN_WEAPON = Item(id="(plain)", name="plain weapon", kind="weapon", text="")
"""No pack can give an item this id, so no creature has a bonus for it."""
BARE_ROOM = Section(id="arena", name="Arena", text="")
LEAST_CHANCE_SHOWN = 0.00005


def report(rules: Engine[Book, State], flags: Mapping[str, Any]) -> Report:
    """The CV given for the hero is the one before talents and the weapon. The room has no terrain."""
    cv, endurance = _figures("--hero", flags["hero"])
    creature, talents = _creature(rules.book, flags["foe"]), _talents(flags["talents"])
    weapon, torch = _weapon(rules.book, flags["weapon"]), rules.book.first_of("torch")
    book = Book(
        structs.replace(rules.book.content, items=(weapon, torch), creatures=(creature,), sections=(BARE_ROOM,))
    )
    gear = Gear((weapon.id, *[torch.id] * book.house.torches), weapon=weapon.id)
    hero = Hero("Hero", cv, max_endurance=endurance, endurance=endurance, talents=talents, gear=gear)
    hero.mastery = "weaponmastery" in talents
    foe = fresh_foe(book, Meet(creature.id))
    state = State("quest", hero, Fighting(), foe=foe, depth=1, rooms={(0, 0): Room(1, BARE_ROOM.id, ())})
    try:
        odds = fight_odds(book, state, flags["flash"])
    except TooLong:
        raise DelvekitError(
            f"That fight has more than {MOST_POSITIONS:,} positions. Try less endurance, or fewer quirks."
        ) from None
    stance = matchup(book, state, foe).stance(foe)
    ours, theirs = total(stance.ours), total(stance.theirs)
    how = f" ({terms((('given', cv), *stance.ours[1:]))})" if any(value for _, value in stance.ours[1:]) else ""
    setting = f"The hero begins at CV {ours}{how} with {a(weapon)}, against CV {theirs}."
    named = {"hero_cv": ours, "foe_cv": theirs, "weapon": None if weapon is PLAIN_WEAPON else weapon.id}
    return Report(_data(odds) | named, "\n".join(_lines(odds, setting)))


def _data(odds: Odds) -> dict[str, object]:
    return {
        "win": float(odds.win),
        "win_exact": _exact(odds),
        "never_ends": float(odds.endless),
        "rounds": None if odds.rounds is None else float(odds.rounds),
        "endurance_left": {left: float(odds.left[left]) for left in sorted(odds.left, reverse=True)},
    }


def _lines(odds: Odds, setting: str) -> list[str]:
    if odds.rounds:
        length = f"The fight takes {float(odds.rounds):.1f} rounds on average."
    else:
        length = f"With a chance of {float(odds.endless):.2%} it never ends: neither can hurt the other."
    spread = sorted(odds.left.items(), reverse=True)
    return [
        f"The hero wins {float(odds.win):.2%} of the time: {_exact(odds)}.",
        setting,
        length,
        *(f"Wins with {left} left: {float(chance):.2%}" for left, chance in spread if chance >= LEAST_CHANCE_SHOWN),
    ]


def _exact(odds: Odds) -> str:
    return f"{odds.win.numerator}/{odds.win.denominator}"


def _figures(flag: str, text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,3})\s*/\s*([0-9]{1,3})\s*", text)
    if not found or not 1 <= int(found[2]) <= MOST_ENDURANCE:
        raise DelvekitError(
            f"{flag} takes CV/END, such as 17/25, with endurance 1 to {MOST_ENDURANCE}; not {quoted(text)}."
        )
    return int(found[1]), int(found[2])


def _creature(book: Book, given: str) -> Creature:
    key = given.strip().lower()
    if key in book.creatures:
        creature = book.creatures[key]
        if creature.endurance > MOST_ENDURANCE:
            raise DelvekitError(f'"{key}" has endurance {creature.endurance}, and odds go up to {MOST_ENDURANCE}.')
        return creature
    if not key[:1].isdecimal():
        raise DelvekitError(
            f"--foe takes CV/END or a creature, and there is {unknown('creature', key, book.creatures)}"
        )
    cv, endurance = _figures("--foe", key)
    return Creature(id="foe", name="foe", text="", cv=cv, endurance=endurance, motivation="persistent")


def _weapon(book: Book, given: str | None) -> Item:
    if not given:
        return PLAIN_WEAPON
    weapons = {key: item for key, item in book.items.items() if item.kind == "weapon"}
    if given.lower() not in weapons:
        raise DelvekitError(f"There is {unknown('weapon', given.lower(), weapons)}")
    return weapons[given.lower()]


def _talents(given: list[str]) -> tuple[Talent, ...]:
    names = [name.lower().replace("'", "") for name in given]
    for name in names:
        if name not in TALENTS:
            raise DelvekitError(f"There is {unknown('talent', name, TALENTS)}")
    for rivals in RIVALS:
        if len(clash := [TALENTS[name][0] for name in rivals if name in names]) > 1:
            raise DelvekitError(f"{clash[0]} cannot go with {clash[1]}.")
    return tuple(talent for talent in TALENTS if talent in names)

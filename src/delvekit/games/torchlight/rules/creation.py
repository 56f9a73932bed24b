"""Choosing the mode and the character, and beginning the delve."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from delvekit.core.actions import Text, Values
from delvekit.core.dice import Dice
from delvekit.core.errors import DelvekitError, IllegalAction, check_options, quoted, unknown
from delvekit.core.forms import typed
from delvekit.games.torchlight.content import form
from delvekit.games.torchlight.content.book import OWN_OBJECTIVE, Book
from delvekit.games.torchlight.content.effects import Fight
from delvekit.games.torchlight.content.schema import ReadyHero
from delvekit.games.torchlight.rules import events, goals, rooms
from delvekit.games.torchlight.rules.carrying import MAX_STONES
from delvekit.games.torchlight.rules.turn import Turn
from delvekit.games.torchlight.state import Draw, Gear, Hero, Opening, PickingObjective, Start, State, Steps

OBJECTIVE_FIELD = Text("text", "Your objective", "Come back with a story worth telling", max_length=120)
OPTIONS = ("mode", "objective", "own-objective", "judgement", "hero", "room", "level", "meet")


def start(book: Book, options: Mapping[str, object], carry: State | None, dice: Dice) -> State:
    check_options("Torchlight", options, OPTIONS)
    has_objective = "objective" in options or "own-objective" in options
    mode = str(options.get("mode", "free" if has_objective else "quest")).lower()
    if mode not in ("quest", "free", "free-play"):
        raise DelvekitError(f"Torchlight has {unknown('mode', mode, ('quest', 'free'))}")
    if mode == "quest" and has_objective:
        raise DelvekitError("An objective belongs to Free Play. Leave out mode=quest.")
    state = State("quest" if mode == "quest" else "free", Hero(gear=Gear(stones=_stones_carried(book, carry))))
    state.asks_judgement = _judgement_given(options) == "ask"
    state.last_level, state.start = book.last_level, _start_given(book, options)
    if state.mode == "free":
        state.objective, state.own_objective = _objective_given(book, options)
    return state


def open_free_play(turn: Turn) -> None:
    turn.state.phase = PickingObjective()
    turn.tell(events.FreePlayChosen())


def set_objective(turn: Turn, key: str, own: str = "") -> None:
    """With no objective, the game is the quest."""
    state = turn.state
    state.mode, state.objective, state.own_objective, state.phase = "free" if key else "quest", key, own, Opening()
    turn.tell(events.AimSet(goals.objective_text(turn.book, state)))


def begin(turn: Turn, values: Values) -> None:
    """Make the character on a filled form, and stand at the entrance."""
    state, book, stones = turn.state, turn.book, turn.hero.gear.stones
    state.hero = _hero(book, values)
    state.hero.gear = replace(state.hero.gear, stones=stones)
    turn.tell(events.Began(state.hero.name, tuple(book.items[key] for key in stones)))
    if state.mode == "quest":
        turn.say_as_told(book.content.quest.briefing)
    else:
        turn.tell(events.AimSet(goals.objective_text(book, state)))
    state.depth = state.start.level - 1
    rooms.begin_level(turn, state.start.section or book.landmarks.entrance)


def ready_hero(book: Book, key: str) -> ReadyHero:
    """With no id, the first."""
    return next(hero for hero in book.content.heroes if key in ("", hero.id))


def _start_given(book: Book, options: Mapping[str, object]) -> Start:
    """A room is begun on the first level that has it, unless the option `level` says otherwise."""
    hero, room, level, meet = (str(options.get(key, "")).strip().lower() for key in ("hero", "room", "level", "meet"))
    if hero and hero not in (heroes := [one.id for one in book.content.heroes]):
        raise DelvekitError(f"This pack has {unknown('hero', hero, heroes)}")
    if room and room not in book.sections:
        raise DelvekitError(f"This pack has {unknown('section', room, book.sections)}")
    if level and not re.fullmatch("[1-9][0-9]?", level):
        raise DelvekitError(f"The option level is a number from 1 to 99, not {quoted(level)}.")
    depth = int(level) if level else book.level_of(room) if room else 1
    return Start(hero, room, depth, _meeting_given(book, meet) if meet else ())


def _meeting_given(book: Book, given: str) -> Steps:
    """A creature's id, or a list and a roll as in "encounters:7"."""
    name, is_entry, roll = given.partition(":")
    if not is_entry:
        if given not in book.creatures:
            raise DelvekitError(f"This pack has {unknown('creature', given, book.creatures)}")
        return (Fight(given),)
    if name == "modifiers" or roll not in map(str, book.lists.get(name, ())):
        raise DelvekitError(f'The option meet is a creature, or an entry such as "encounters:1", not {quoted(given)}.')
    return (Draw(name, int(roll)),)


def _stones_carried(book: Book, carry: State | None) -> tuple[str, ...]:
    held = carry.hero.gear.stones if carry else ()
    for key in held:
        if key not in book.items or book.items[key].kind != "sharyah":
            raise DelvekitError(f'This pack has no Sharyah "{key}", so it cannot be carried in.')
    return held[:MAX_STONES]


def _judgement_given(options: Mapping[str, object]) -> str:
    """Whether the rules make each judgement call, or ask."""
    given = str(options.get("judgement", "auto")).lower()
    if given not in ("auto", "ask"):
        raise DelvekitError(f"The option judgement is auto or ask, not {quoted(given)}.")
    return given


def _objective_given(book: Book, options: Mapping[str, object]) -> tuple[str, str]:
    """Its id, and its words if it is the player's own. The default is the pack's first."""
    if "own-objective" in options:
        try:
            return OWN_OBJECTIVE, str(typed(OBJECTIVE_FIELD, options["own-objective"]))
        except IllegalAction as error:
            raise DelvekitError(str(error)) from None
    if "objective" not in options:
        return next(iter(book.objectives), OWN_OBJECTIVE), OBJECTIVE_FIELD.default
    key = str(options["objective"]).lower()
    if key not in book.objectives:
        raise DelvekitError(f"This pack has {unknown('objective', key, book.objectives)}")
    return key, ""


def _hero(book: Book, given: Mapping[str, Any]) -> Hero:
    worn = () if given["armour"] == form.NO_ARMOUR else (given["armour"],)
    bought = [given["weapon"], *given["spare_weapons"], *worn, *[book.first_of("torch").id] * book.house.torches]
    for item in form.supplies(book):
        bought += [item.id] * given[form.field_id(item.id)]
    return Hero(
        name=given["name"],
        **{name: given[name] for name in form.ATTRIBUTES},
        max_endurance=given["endurance"],
        talents=given["talents"],
        gear=Gear(tuple(sorted(bought)), weapon=given["weapon"], worn=worn),
        mastery="weaponmastery" in given["talents"],
    )

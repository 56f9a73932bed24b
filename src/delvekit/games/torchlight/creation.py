"""Making a character, as one form, and choosing the mode."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from delvekit.core.actions import Action, Choice, Field, Number, Option, Picks, Tally, Text, Value, Values
from delvekit.core.errors import DelvekitError, IllegalAction, check_options, unknown
from delvekit.core.forms import typed
from delvekit.core.grammar import capital
from delvekit.games.torchlight import events, goals, ruin, wording
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.schema import Item, ReadyHero
from delvekit.games.torchlight.sheet import MAX_STONES
from delvekit.games.torchlight.state import Gear, Hero, State
from delvekit.games.torchlight.talents import MAX_TALENTS, RIVALS, TALENTS
from delvekit.games.torchlight.turn import Turn

FREE_TORCHES = 3
NO_ARMOUR = "none"
ATTRIBUTES = {
    "strength": "Adds to combat value (CV). Tested to lift, force and hold on.",
    "agility": "Adds to CV. Tested to jump, climb and dodge.",
    "luck": "Tested to retreat, and when only chance can help.",
    "intuition": "Tested to notice things and to wake a Sharyah.",
    "endurance": "Your health. At 0 you die.",
}
OWN_OBJECTIVE = Text("text", "Your objective", "Come back with a story worth telling", max_length=120)
OPTIONS = ("mode", "objective", "own-objective")


def opening(book: Book, options: Mapping[str, object], carry: State | None) -> State:
    check_options("Torchlight", options, OPTIONS)
    has_objective = "objective" in options or "own-objective" in options
    mode = str(options.get("mode", "free" if has_objective else "quest")).lower()
    if mode not in ("quest", "free", "free-play"):
        raise DelvekitError(f"Torchlight has {unknown('mode', mode, ('quest', 'free'))}")
    held = carry.hero.gear.stones if carry else ()
    if missing := [key for key in held if key not in book.items or book.items[key].kind != "sharyah"]:
        raise DelvekitError(f'This pack has no Sharyah "{missing[0]}", so it cannot be carried in.')
    state = State("quest" if mode == "quest" else "free", Hero(gear=Gear(stones=held[:MAX_STONES])))
    if mode == "quest":
        if has_objective:
            raise DelvekitError("An objective belongs to Free Play. Leave out mode=quest.")
    elif "own-objective" in options:
        try:
            state.objective, state.own_objective = goals.OWN, str(typed(OWN_OBJECTIVE, options["own-objective"]))
        except IllegalAction as error:
            raise DelvekitError(str(error)) from None
    elif has_objective:
        state.objective = str(options["objective"]).lower()
        if state.objective not in book.objectives:
            raise DelvekitError(f"This pack has {unknown('objective', state.objective, book.objectives)}")
    else:
        state.objective, state.own_objective = next(iter(book.objectives), goals.OWN), OWN_OBJECTIVE.default
    return state


@lru_cache(maxsize=16)
def form(book: Book) -> Action:
    """The weapon comes before the other purchases, and the first ready character gives the defaults."""
    rules = book.content.creation
    start: Mapping[str, Any] = ready_values(book, book.content.heroes[0])
    fields: list[Field] = [Text("name", "Name", "Crawler", max_length=30, group="Name")]
    for name, purpose in ATTRIBUTES.items():
        counts = {"attributes": 1, "cv": 1} if name in ("strength", "agility") else {"attributes": 1}
        low, high = getattr(rules, name)
        fields.append(Number(name, capital(name), start[name], low, high, purpose, counts, group="Attributes"))
    weapons = [item for item in book.shop if item.kind == "weapon"]
    primaries = tuple(_for_sale(item, item.cv) for item in weapons)
    spares = tuple(replace(_for_sale(item, 0), help="") for item in weapons)
    armours = (
        Option(NO_ARMOUR, "No armour"),
        *(_for_sale(item, item.cv) for item in book.shop if item.kind == "armour"),
    )
    fields += [
        Picks("talents", "Talents", start["talents"], tuple(_talents(weapons)), MAX_TALENTS, "Talents"),
        Choice("weapon", "Primary weapon", start["weapon"], primaries, "Arms"),
        Choice("armour", "Armour", start["armour"], armours, "Arms"),
        Picks("spare_weapons", "Spare weapons", start["spare_weapons"], spares, len(spares), "Arms"),
    ]
    for item in _supplies(book):
        most = min(rules.equipment_points // item.cost, item.max_bought or rules.equipment_points)
        high = min(most, item.max_carried or most)
        label, key = capital("extra torch" if item.kind == "torch" else item.name), field_id(item.id)
        raised_by = {"talents=strong-back": most} if high < most else {}
        about = wording.described(item) + f" More than {high} takes a Strong Back, at -1 CV." * (high < most)
        fields.append(Number(key, label, start[key], 0, high, about, {"equipment": item.cost}, raised_by, "Supplies"))
    tallies = (
        Tally("attributes", "Attribute points", rules.attribute_points, exact=True),
        Tally("equipment", "Equipment points", rules.equipment_points),
        Tally("cv", "Combat value"),
    )
    return Action("create", "Make your own character", "Character", fields=tuple(fields), tallies=tallies)


def field_id(item_id: str) -> str:
    """So that it can be a Python keyword argument."""
    return item_id.replace("-", "_")


def ready_values(book: Book, ready: ReadyHero) -> dict[str, Value]:
    """A ready character, as the form would be filled in."""
    return {
        "name": ready.name,
        **{name: getattr(ready, name) for name in ATTRIBUTES},
        "talents": ready.talents,
        "weapon": ready.weapon,
        "armour": ready.armour or NO_ARMOUR,
        "spare_weapons": tuple(key for key in ready.gear if book.items[key].kind == "weapon"),
        **{field_id(item.id): 0 for item in _supplies(book)},
        **{field_id(key): count for key, count in ready.gear.items() if book.items[key].kind != "weapon"},
    }


def hero_from(book: Book, values: Values) -> Hero:
    given: Mapping[str, Any] = values
    worn = () if given["armour"] == NO_ARMOUR else (given["armour"],)
    bought = [given["weapon"], *given["spare_weapons"], *worn, *[book.first_of("torch").id] * FREE_TORCHES]
    for item in _supplies(book):
        bought += [item.id] * given[field_id(item.id)]
    return Hero(
        name=given["name"],
        **{name: given[name] for name in ATTRIBUTES},
        max_endurance=given["endurance"],
        talents=given["talents"],
        gear=Gear(tuple(sorted(bought)), weapon=given["weapon"], worn=worn),
        mastery="weaponmastery" in given["talents"],
    )


@lru_cache(maxsize=64)
def ready_hero(book: Book, hero_id: str) -> Hero:
    return hero_from(book, ready_values(book, next(ready for ready in book.content.heroes if ready.id == hero_id)))


def begin(turn: Turn, made: Hero) -> None:
    state, book, stones = turn.state, turn.book, turn.hero.gear.stones
    state.hero = replace(made, gear=replace(made.gear, stones=stones) if stones else made.gear)
    turn.events.append(events.Began(made.name, tuple([book.items[key] for key in stones])))
    turn.narrate(
        book.content.quest.briefing if state.mode == "quest" else f"Your objective: {objective_text(book, state)}."
    )
    ruin.begin_level(turn, book.content.landmarks.entrance)


def objective_text(book: Book, state: State) -> str:
    objective = book.objectives.get(state.objective)
    return (objective.label if objective else state.own_objective).rstrip(".")


def _supplies(book: Book) -> list[Item]:
    return [item for item in book.shop if item.kind not in ("weapon", "armour")]


def _for_sale(item: Item, cv: int) -> Option:
    about = capital(f"{wording.figures(item)}.") if item.kind == "armour" else wording.described(item)
    return Option(item.id, capital(item.name), about, {"equipment": item.cost, "cv": cv})


def _talents(weapons: list[Item]) -> Iterator[Option]:
    for key, (name, about) in TALENTS.items():
        excludes = [f"talents={other}" for rivals in RIVALS if key in rivals for other in rivals if other != key]
        if key == "beast-slayer":
            excludes += [f"weapon={item.id}" for item in weapons if (item.family or item.id) == "dagger"]
        yield Option(key, name, about, {"cv": 1} if key == "weaponmastery" else {}, tuple(excludes))

"""The referee's forms for supplies, corrections and house rules."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action, Choice, Field, Number, Option
from delvekit.core.grammar import capital
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import House
from delvekit.games.expedition.rules import characters, clock, harm, lights, outfit
from delvekit.games.expedition.rules.events.party import Corrected, HealthCapped
from delvekit.games.expedition.rules.turn import Answers, Turn
from delvekit.games.expedition.state import DAY, HOUR, Flame, Member, State, Stint

MOST = 99_999
HOUSE_RULES = {
    "rounds_before_rest": ("Rests", "Rounds before a Rest is due"),
    "turns_before_rest": ("Rests", "Turns before a Rest is due"),
    "rest_length": ("Rests", "Rounds or Turns that a Rest takes"),
    "whole_rests": ("Rests", "Rests in a dungeon before a lasting penalty"),
    "torch_rounds": ("Lights", "Rounds that a torch burns"),
    "candle_rounds": ("Lights", "Rounds that a candle burns"),
    "flask_rounds": ("Lights", "Rounds that a flask of oil burns"),
    "notice_odds": ("Lights", "Chance in 6 of being noticed"),
    "candle_odds": ("Lights", "Chance in 6 of a candle being noticed"),
    "wandering_every": ("Dangers", "Rounds between rolls for wandering monsters"),
    "wandering_odds": ("Dangers", "Chance in 6 of wandering monsters"),
    "safe_days": ("Dangers", "Days that a camp is safe"),
    "catastrophe_odds": ("Dangers", "Chance in 6 of a catastrophe"),
}
LONGEST_LIGHT = 999
NONE = Option("none", "None")
KINDS_OF_LIGHT = (NONE, *(Option(light, capital(light)) for light in lights.FUEL))
MEAL = (Option("eaten", "Eaten already"), Option("due", "Due again"))


def _count(key: str, label: str, now: int, *, low: int = 0, high: int = MOST, group: str = "") -> Number:
    """A figure as it stands is always a legal answer."""
    return Number(key, label, now, low, max(high, now), group=group)


def _tell_changes(turn: Turn, form: Action, values: Answers) -> None:
    changes = [(field.label, _shown(field, values)) for field in form.fields if values[field.id] != field.default]
    turn.tell(Corrected(tuple(changes)))


def _shown(field: Field, values: Answers) -> int | str:
    if isinstance(field, Choice):
        return next(option.label for option in field.options if option.id == values[field.id])
    return int(values[field.id])


def supplies(book: Book, state: State) -> Action:
    fields = tuple(_count(gear.id, capital(gear.name), state.have(gear.id)) for gear in book.content.gear)
    return Action("supplies", "Supplies", "Records", fields=fields)


def set_supplies(turn: Turn, values: Answers) -> None:
    _tell_changes(turn, supplies(turn.book, turn.state), values)
    turn.state.supplies = {supply: values[supply] for supply in outfit.SUPPLIES}


def house_rules(house: House) -> Action:
    fields = []
    for name, (group, label) in HOUSE_RULES.items():
        low, high = (0, 6) if name.endswith("odds") else (1, 999)
        fields.append(_count(name, label, getattr(house, name), low=low, high=high, group=group))
    return Action("house", "House rules", "Records", fields=tuple(fields))


def set_house_rules(turn: Turn, values: Answers) -> None:
    _tell_changes(turn, house_rules(turn.state.house), values)
    turn.state.house = replace(turn.state.house, **values)


def counts(book: Book, state: State) -> Action:
    fields = [*_clock_fields(state), *_rest_fields(state), *_light_fields(state), *_party_fields(book, state)]
    if state.camps:
        camps = (NONE, *(Option(str(number), f"Camp {number}") for number, _ in state.camps))
        fields.append(Choice("camp_gone", "Camp that is gone", NONE.id, camps, group="Camps"))
    return Action("correct", "Corrections", "Records", fields=tuple(fields))


def correct(turn: Turn, values: Answers) -> None:
    """A Health that is left as it was shown follows any change to the penalties."""
    book, state = turn.book, turn.state
    _tell_changes(turn, counts(book, state), values)
    rehealed = [who for who in state.party if values[f"health_{who.id}"] != characters.health(book, state, who)]
    _correct_the_clock(state, values)
    _correct_the_rests(state, values)
    for who in state.party:
        who.hunger = values[f"hunger_{who.id}"]
        who.armour_left = values.get(f"armour_{who.id}", 0)
        harm.keep_alive(book, who)
    for who in rehealed:
        _set_health(turn, who, values[f"health_{who.id}"])
    _correct_the_lights(state, values)
    state.camps = {cell: camp for cell, camp in state.camps.items() if str(cell[0]) != values.get("camp_gone")}


def _clock_fields(state: State) -> Iterator[Field]:
    yield _count("day", "Day", clock.today(state), low=1, group="Clock")
    yield _count("hour", "Hour", state.minute % DAY // HOUR, high=23, group="Clock")
    yield _count("minute", "Minute", state.minute % HOUR, high=59, group="Clock")
    if clock.today(state) in state.meals:
        yield Choice("meal", "Meals of the midnights to come", "eaten", MEAL, group="Clock")


def _correct_the_clock(state: State, values: Answers) -> None:
    state.minute = (values["day"] - 1) * DAY + values["hour"] * HOUR + values["minute"]
    if values.get("meal") == "due":
        state.meals = tuple(day for day in state.meals if day < clock.today(state))


def _rest_fields(state: State) -> Iterator[Field]:
    """The first two are for where the party is, and the next two for the other side of the threshold."""
    units = ("Rounds", "Turns") if state.indoors else ("Turns", "Rounds")
    for prefix, unit, stint in zip(("", "other_"), units, (state.stint, state.carried_stint), strict=True):
        yield _count(f"{prefix}stint", f"{unit} since their last Rest", stint.length, group="Rests")
        yield _count(f"{prefix}fatigue", f"Penalty from {unit}", stint.penalty, group="Rests")
    yield _count("rests", "Rests in the dungeon", state.rests, group="Rests")


def _correct_the_rests(state: State, values: Answers) -> None:
    own, other = Stint(values["stint"], values["fatigue"]), Stint(values["other_stint"], values["other_fatigue"])
    state.delving, state.journeying = (own, other) if state.indoors else (other, own)
    state.rests = values["rests"]


def _light_fields(state: State) -> Iterator[Field]:
    for n, flame in enumerate(state.flames):
        yield _count(f"light_{n}", f"Rounds left in the {flame.kind}", flame.rounds, high=LONGEST_LIGHT, group="Lights")
    for n, stub in enumerate(state.stubs):
        label = f"Rounds left in an unlit {stub.kind}"
        yield _count(f"stub_{n}", label, stub.rounds, high=LONGEST_LIGHT, group="Lights")
    yield Choice("relit", "Another light that is still burning", NONE.id, KINDS_OF_LIGHT, group="Lights")
    yield _count("relit_rounds", "Rounds left in that one", 1, low=1, high=LONGEST_LIGHT, group="Lights")


def _correct_the_lights(state: State, values: Answers) -> None:
    """One with no Rounds left is gone. One that is brought back uses none of the supplies."""
    flames = [replace(flame, rounds=values[f"light_{n}"]) for n, flame in enumerate(state.flames)]
    stubs = [replace(stub, rounds=values[f"stub_{n}"]) for n, stub in enumerate(state.stubs)]
    lights.set_alight(state, (flame for flame in flames if flame.rounds))
    state.stubs = tuple(stub for stub in stubs if stub.rounds)
    if values["relit"] != NONE.id:
        state.flames += (Flame(values["relit"], values["relit_rounds"], lights.free_hand(state)),)


def _party_fields(book: Book, state: State) -> Iterator[Field]:
    for who in state.party:
        now, full = characters.health(book, state, who), characters.full_health(book, who)
        yield _count(f"health_{who.id}", f"Health left to {who.name}", now, high=full, group="Health")
    for who in state.party:
        most = characters.full_health(book, who) - 1
        yield _count(f"hunger_{who.id}", f"Days {who.name} has gone without", who.hunger, high=most, group="Hunger")
    for who in state.party:
        if who.armour or who.armour_left:
            label = f"Armour left to {who.name}"
            yield _count(f"armour_{who.id}", label, who.armour_left, high=who.armour, group="Armour")


def _set_health(turn: Turn, who: Member, health: int) -> None:
    """As the dashboard shows it, after any penalty. At 0 a character is out, and above it on their feet."""
    book, state = turn.book, turn.state
    full = characters.full_health(book, who)
    who.out = health == 0
    who.wounds = full if who.out else max(0, full - characters.penalty(state, who) - health)
    if (now := characters.health(book, state, who)) < health:
        turn.tell(HealthCapped(who.name, now))

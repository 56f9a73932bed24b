"""The referee's forms for supplies, corrections and house rules."""

from typing import get_args

from msgspec.structs import replace

from delvekit.core.actions import Action, Choice, Field, Number, Option
from delvekit.core.grammar import capital
from delvekit.games.expedition import lights, members
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import Answers, Turn
from delvekit.games.expedition.schema import House, Supply
from delvekit.games.expedition.state import DAY, HOUR, State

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


def supplies(book: Book, state: State) -> Action:
    fields = tuple(Number(gear.id, capital(gear.name), state.have(gear.id), 0, MOST) for gear in book.content.gear)
    return Action("supplies", "Supplies", "Records", fields=fields)


def counts(book: Book, state: State) -> Action:
    fields: list[Field] = [
        Number("day", "Day", state.minute // DAY + 1, 1, MOST, group="Clock"),
        Number("hour", "Hour", state.minute % DAY // HOUR, 0, 23, group="Clock"),
        Number("minute", "Minute", state.minute % HOUR, 0, 59, group="Clock"),
        Number("stint", "Since the last Rest", state.stint, 0, max(MOST, state.stint), group="Rests"),
        Number("fatigue", "Penalty for pushing on", state.fatigue, 0, max(MOST, state.fatigue), group="Rests"),
        Number("rests", "Rests in the dungeon", state.rests, 0, max(MOST, state.rests), group="Rests"),
    ]
    for n, (light, rounds) in enumerate(lights.alight(state)):
        fields.append(Number(f"light_{n}", f"Rounds left in the {light}", rounds, 0, 999, group="Lights"))
    for who in state.party:
        label, most = f"Days {who.name} has gone without", members.full_health(book, who) - 1
        fields.append(Number(f"hunger_{who.id}", label, who.hunger, 0, most, group="Hunger"))
    for who in state.party:
        left = who.armour - who.dented
        if most := max(who.armour, left):  # a ward gives more than is worn
            fields.append(Number(f"armour_{who.id}", f"Armour left to {who.name}", left, 0, most, group="Armour"))
    if state.camps:
        camps = (Option("none", "None"), *(Option(str(n), f"Camp {n}") for n, _ in state.camps))
        fields.append(Choice("camp_gone", "Camp that is gone", "none", camps, group="Camps"))
    return Action("correct", "Corrections", "Records", fields=tuple(fields))


def house_rules(house: House) -> Action:
    def field(name: str) -> Number:
        low, high = (0, 6) if name.endswith("odds") else (1, 999)
        group, label = HOUSE_RULES[name]
        return Number(name, label, getattr(house, name), low, high, group=group)

    return Action("house", "House rules", "Records", fields=tuple(map(field, HOUSE_RULES)))


def set_supplies(turn: Turn, values: Answers) -> None:
    _record(turn, supplies(turn.book, turn.state), values)
    turn.state.supplies = {supply: values[supply] for supply in get_args(Supply)}


def correct(turn: Turn, values: Answers) -> None:
    state = turn.state
    _record(turn, counts(turn.book, state), values)
    state.minute = (values["day"] - 1) * DAY + values["hour"] * HOUR + values["minute"]
    state.stint, state.fatigue, state.rests = values["stint"], values["fatigue"], values["rests"]
    for who in state.party:
        who.hunger = values[f"hunger_{who.id}"]
        who.dented = who.armour - values.get(f"armour_{who.id}", 0)
        members.keep_standing(turn.book, who)
    state.camps = {cell: made for cell, made in state.camps.items() if str(cell[0]) != values.get("camp_gone")}
    if burning := lights.alight(state):
        state.burning[state.light] = 0
        lights.set_alight(state, [(lit, left) for n, (lit, _) in enumerate(burning) if (left := values[f"light_{n}"])])


def set_house_rules(turn: Turn, values: Answers) -> None:
    _record(turn, house_rules(turn.state.house), values)
    turn.state.house = replace(turn.state.house, **values)


def _record(turn: Turn, form: Action, values: Answers) -> None:
    changes = [f"{field.label}: {values[field.id]}" for field in form.fields if values[field.id] != field.default]
    turn.say("{}.", ". ".join(changes) or "Nothing is changed", tone="note")

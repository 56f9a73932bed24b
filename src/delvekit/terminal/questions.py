"""Asking for what a move needs before it can be played: a form's fields, a yes, a die."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from msgspec import structs

from delvekit.core import forms
from delvekit.core.actions import Action, Choice, Field, Number, Option, Picks, Ranks, Text, Value
from delvekit.core.dice import RollNeeded, WrongFace
from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.grammar import capital, listed
from delvekit.play.answers import ONE_OF_THEM, read
from delvekit.play.matching import pick, tidy
from delvekit.terminal.screen import Screen

T = TypeVar("T")


class Cancelled(Exception):
    """The player thought better of a move."""


class Quit(Exception):
    """The player wants to stop."""


def answer(screen: Screen, question: str, completions: Iterable[str] = ()) -> str:
    line = screen.ask(question, completions)
    if tidy(line) == "cancel":
        raise Cancelled
    if tidy(line) == "quit":
        raise Quit
    return line


def confirm(screen: Screen, warning: str) -> None:
    screen.say(warning, "bad")
    if tidy(answer(screen, "Are you sure? (yes or no)", ("yes", "no"))) not in ("y", "yes"):
        raise Cancelled


def with_dice(screen: Screen, play: Callable[[Sequence[int]], T]) -> T:
    """Play a move, asking for each die that it wants. A line may give several, and "back" takes the last back."""
    faces: list[int] = []
    accepted = 0
    while True:
        try:
            return play(faces)
        except WrongFace as wrong:
            screen.say(f'{wrong} Type it again, or "cancel".', "bad")
            del faces[accepted:]
        except RollNeeded as roll:
            accepted = len(faces)
            if typed := _faces(screen, roll, faces):
                faces += typed
            else:
                faces.pop()


def _faces(screen: Screen, roll: RollNeeded, earlier: Sequence[int]) -> list[int]:
    """One or more, or none to go back."""
    while True:
        line = answer(screen, f"Roll a d{roll.sides} for {roll.name}")
        if tidy(line) == "back":
            if not earlier:
                raise Cancelled
            screen.say(f"The {earlier[-1]} is taken back.", "note")
            return []
        if re.fullmatch(r"\+?[0-9]{1,3}([\s,+]+[0-9]{1,3})*", line):
            return [int(face) for face in re.findall("[0-9]+", line)]
        cure = 'Type the number, "back" to change the last die, or "cancel".'
        screen.say(f"A d{roll.sides} shows 1 to {roll.sides}, not {quoted(line)}. {cure}", "bad")


def fill(screen: Screen, action: Action) -> dict[str, Value]:
    """One field at a time, offering only answers after which the form can still be finished."""
    if len(action.fields) > 1:
        screen.say('Enter keeps the suggestion. Type "back" to change your last answer, or "cancel".', "note")
    values: dict[str, Value] = {}
    asked: list[int] = []
    while len(values) < len(action.fields):
        field = action.fields[len(values)]
        question = _Question(screen, action, values, field)
        if not forms.is_asked(action, values, field):
            values[field.id] = field.default
        elif (forced := question.only_answer()) is not None:
            if forced and len(action.fields) > 1:
                screen.say(f"{field.label} must be {forced}.")
            values[field.id] = forced
        elif (value := question.ask()) is not None:
            asked.append(len(values))
            values[field.id] = value
        elif asked:
            values = dict(list(values.items())[: asked.pop()])
        else:
            raise Cancelled
    if action.tallies:
        screen.say(" ".join(f"{t.label}: {forms.total(action, values, t)}." for t in action.tallies), "note")
    return values


def change_one(screen: Screen, form: Action) -> dict[str, Value]:
    """For a form of settings, of which a player wants one at a time."""
    fields = form.fields
    if len(fields) > 1:
        screen.choices([f"{field.label}: {forms.in_words(field, field.default)}" for field in fields])
        if not (line := answer(screen, "Which one (Enter for none)", (field.label.lower() for field in fields))):
            raise Cancelled
        fields = (fields[pick(line, [(field.id, field.label) for field in fields], len(fields), ONE_OF_THEM)],)
    return fill(screen, structs.replace(form, fields=fields))


class _Question:
    def __init__(self, screen: Screen, action: Action, values: dict[str, Value], field: Field) -> None:
        self.screen, self.action, self.values, self.field = screen, action, values, field
        self.lone_choice = isinstance(field, Choice) and len(action.fields) == 1
        self.options: list[Option] = []
        self.span = forms.open_range(action, values, field) if isinstance(field, Number) else (0, 0)
        if isinstance(field, Choice | Picks):
            self.options = [o for o in field.options if self._allows(o.id if isinstance(field, Choice) else (o.id,))]

    def only_answer(self) -> Value | None:
        if isinstance(self.field, Number) and self.span[0] == self.span[1]:
            return self.span[0]
        if isinstance(self.field, Choice) and len(self.options) == 1 and len(self.action.fields) > 1:
            return self.options[0].id
        return () if isinstance(self.field, Picks) and not self.options else None

    def ask(self) -> Value | None:
        """The answer, or None to go back."""
        question, suggestion = self._pose()
        while True:
            line = answer(self.screen, question, (option.label.lower() for option in self.options))
            if tidy(line) == "back" or (not line and self.lone_choice):
                return None
            try:
                value = read(self.field, line, self.options) if line else suggestion
                if isinstance(value, int) and not self.span[0] <= value <= self.span[1]:
                    raise IllegalAction(f"{self.field.label} can be {self.span[0]} to {self.span[1]} here.")
                for fault in forms.faults(self.action, {**self.values, self.field.id: value}):
                    raise IllegalAction(fault)
            except IllegalAction as error:
                self.screen.say(str(error), "bad")
            else:
                return value

    def _allows(self, value: Value) -> bool:
        return forms.allows(self.action, self.values, self.field, value)

    def _pose(self) -> tuple[str, Value]:
        field = self.field
        if isinstance(field, Text):
            return f"{field.label} (Enter for {field.default})", field.default
        if isinstance(field, Number):
            low, high = self.span
            suggestion = max(low, min(field.default, high))
            price = f" Costs {cost} each." if (cost := self._price(field.counts)) > 1 else ""
            if about := f"{field.help}{price}{self._left([field.counts])}".strip():
                self.screen.say(f"{field.label}: {about}")
            return f"{field.label}, {low} to {high} (Enter for {suggestion})", suggestion
        if isinstance(field, Ranks):
            self.screen.choices([self._describe(option) for option in field.options])
            self.screen.say('Name or number each rank from the front, left to right, as in "1, 2, 3 / 4, 5".')
            return f"{field.label} (Enter to keep it)", field.default
        most = f", up to {min(field.most, len(self.options))}" if isinstance(field, Picks) else ""
        most = most.replace("up to", "exactly") if isinstance(field, Picks) and field.least == field.most else most
        self.screen.say(f"{field.label}{most}.{self._left([option.counts for option in self.options])}", "place")
        self.screen.choices([self._describe(option) for option in self.options])
        names = {option.id: option.label for option in self.options}
        if isinstance(field, Choice):
            default = field.default if field.default in names else self.options[0].id
            return f"{field.label} (Enter {'to cancel' if self.lone_choice else f'for {names[default]}'})", default
        picks = field.default if self._allows(field.default) else ()
        return (
            f"Numbers{'' if field.least else ', or none'} (Enter for {listed(names[key] for key in picks) or 'none'})",
            picks,
        )

    def _price(self, counts: dict[str, int]) -> int:
        return sum(counts.get(tally.id, 0) for tally in self.action.tallies if tally.limit is not None)

    def _describe(self, option: Option) -> str:
        price = f" ({cost})" if (cost := self._price(option.counts)) else ""
        return f"{option.label}{price}" + (f": {option.help}" if option.help else "")

    def _left(self, counts: list[dict[str, int]]) -> str:
        return "".join(
            f" {capital(tally.label)} left: {tally.limit - forms.total(self.action, self.values, tally)}."
            for tally in self.action.tallies
            if tally.limit is not None and any(tally.id in count for count in counts)
        )

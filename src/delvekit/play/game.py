"""A game in progress: the object that the Python API hands out."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from itertools import chain, groupby, islice
from numbers import Integral
from pathlib import Path
from typing import Any, cast, get_args

from msgspec import msgpack, structs

from delvekit.core.actions import Action, Values
from delvekit.core.dice import Dice, TableDice, checked_seed
from delvekit.core.errors import DelvekitError, Endless, IllegalAction, quoted, unknown
from delvekit.core.events import Event
from delvekit.core.forms import defaults, filled
from delvekit.core.grammar import CONTROL
from delvekit.core.kernel import Engine
from delvekit.core.pace import AnyPace, Notes, PaceName, Sight, Step, Trip
from delvekit.core.rules import Verb
from delvekit.core.view import Group, Outcome, Term, View
from delvekit.play import brisk, savefile
from delvekit.play.catalogue import Edition, StrPath, edition, seed_or_surprise
from delvekit.play.explain import COMMON, explain, terms_in
from delvekit.play.history import (
    CHECKPOINT_EVERY,
    RESIGN,
    TRAVEL,
    Checkpoint,
    GaveUp,
    Links,
    Move,
    backwards,
    chained,
    unchained,
)
from delvekit.play.runs import Recipe
from delvekit.play.savefile import Bookmark, Settings, Snapshot
from delvekit.play.walks import walk

NO_VALUES: Values = {}
NOBODY = frozenset[str]()
USUAL_VITALS = 3
PACES: tuple[PaceName, ...] = get_args(PaceName)


class Game:
    """One game, from `delvekit.new` or `delvekit.load`."""

    __slots__ = (
        "_actions",
        "_bookmark",
        "_dice",
        "_edition",
        "_last",
        "_notes",
        "_pace",
        "_reserved",
        "_rules",
        "_settings",
        "_state",
    )

    def __init__(
        self,
        edition: Edition,
        state: Any,
        dice: int,
        settings: Settings,
        last: Move | None = None,
        bookmark: Bookmark | None = None,
        notes: Notes = NO_VALUES,
    ) -> None:
        self._edition = edition
        self._rules = edition.rules
        self._state = state
        self._dice = Dice(dice)
        self._settings = settings
        self._last = last
        self._bookmark = bookmark
        self._notes = notes
        self._reserved = NOBODY
        self._pace = edition.game.pace if settings.pace == "brisk" else None
        self._actions: Sequence[Action] | None = None

    def __repr__(self) -> str:
        return f"<Game {self.name}, move {self.moves}, {self.outcome or 'in play'}>"

    def __deepcopy__(self, memo: dict[int, object]) -> Game:
        return self.clone()

    def __copy__(self) -> Game:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        mark = self._bookmark
        past = unchained([self._last, mark.last if mark else None])
        place = mark and structs.replace(mark, last=None)
        return _unpickled, (self._edition, self._state, self._dice.state, self._settings, past, place, self._notes)

    @property
    def name(self) -> str:
        """Which game this is, as in `game_names()`."""
        return self._edition.game.name

    @property
    def moves(self) -> int:
        """How many moves have been made and not undone."""
        return self._last.number if self._last else 0

    @property
    def outcome(self) -> Outcome | None:
        """None while the game goes on, then "won" or "lost"."""
        last = self._last
        return "lost" if last is not None and last.action == RESIGN else self._rules.outcome(self._state)

    @property
    def pace(self) -> PaceName:
        """At "brisk", errands are among the actions and standing orders answer routine questions. It may be set."""
        return self._settings.pace

    @pace.setter
    def pace(self, name: str) -> None:
        self._settings, self._actions = structs.replace(self._settings, pace=checked_pace(name)), None
        self._pace = self._edition.game.pace if self.pace == "brisk" else None

    def actions(self) -> Sequence[Action]:
        """What may be played now. Empty only at the end."""
        actions = self._actions
        if actions is None:
            last = self._last
            if last is not None and last.action == RESIGN:
                return ()
            pace = self._pace
            actions = brisk.menu(pace, self._sight(pace)) if pace else self._rules.actions(self._state)
            self._actions = actions
        return actions

    def act(self, action: Action | str, /, **values: object) -> Sequence[Event]:
        """Play an action, or the one with this id, and return what happened. Keywords fill in its fields."""
        for legal in () if values else self._actions or ():  # the way of bots, so it is kept short
            if legal is action:
                return self._move(legal, defaults(legal) if legal.fields else NO_VALUES, self._dice)
        return self._act(action, values, self._dice)

    def travel(self, place: str) -> Sequence[Event]:
        """Walk to one of the view's places, as one move. The walk stops early if anything gets in the way."""
        return self._travel(place, self._dice)

    def resign(self) -> Sequence[Event]:
        """Give up: the game is lost."""
        self._must_be_live()
        return self._move(Action(RESIGN, "Give up"), NO_VALUES, self._dice)

    def undo(self) -> None:
        """Take back the last move, and its dice with it."""
        if self._settings.ironman:
            raise IllegalAction("There is no undo in an ironman game.")
        if self._last is None:
            raise IllegalAction("There is nothing to undo.")
        self._go_back_before(self._last)

    def view(self) -> View:
        """What the player knows, and nothing else."""
        view = self._rules.view(self._state)
        if not view.vitals and view.panels:
            view = structs.replace(view, vitals=view.panels[0].rows[:USUAL_VITALS])
        if pace := self._pace:
            view = brisk.view(pace, self._sight(pace), view)
        if self._last is not None and self._last.action == RESIGN:
            view = structs.replace(
                view,
                prompt=("The record is closed." if view.dashboard else "The game is lost.",),
                places=(),
                stage=None,
            )
            if view.scene:
                cells = tuple(structs.replace(cell, action=None, place=None) for cell in view.scene.cells)
                view = structs.replace(view, scene=structs.replace(view.scene, cells=cells))
        groups = tuple(Group(title, tuple(actions)) for title, actions in groupby(self.actions(), lambda a: a.group))
        return structs.replace(view, groups=groups, outcome=self.outcome)

    def view_at(self, move: int) -> View:
        """The view after that move, or the opening one for 0. The game is not changed."""
        return self._at(move).view()

    def explain(self, word: str) -> str:
        """A term of the rules, or a thing on the sheet, in sight or in the menu, in a sentence or two."""
        kind = self._edition.game
        known = self._rules.disguise(self._state, Dice(0))
        topics = (Term((topic,), text) for topic, text in kind.guide)
        glossary = kind.glossary(self._rules, known) if kind.glossary else ()
        view, told = self.view(), self._last.told() if self._last else ()
        prose = chain(view.prose, (line.text for line in told if not line.detail))
        return explain(str(word), chain(glossary, terms_in(view), COMMON, topics), prose)

    def _why_not(self, verb: Verb, thing: str) -> str:
        """Why an ordinary verb reaches no action just now, if the game has a reason to give."""
        reason = self._edition.game.why_not
        if reason is None or self.outcome:
            return ""
        return reason(self._rules, self._rules.disguise(self._state, Dice(0)), verb, thing)

    def key(self) -> Hashable:
        """For a search's set of positions seen. It is equal for positions that the player cannot tell apart."""
        known, essence = self._rules.disguise(self._state, Dice(0)), self._edition.game.key
        position = essence(self._rules, known) if essence else msgpack.encode(known, order="deterministic")
        return self.name, self.outcome, position

    def clone(self) -> Game:
        """An independent copy, with the same dice to come and the same moves to undo."""
        state = self._rules.copy(self._state)
        return Game(self._edition, state, self._dice.state, self._settings, self._last, self._bookmark, self._notes)

    def fork(self, seed: int) -> Game:
        """A copy for a bot to search on: fresh dice, secrets drawn anew, and no past."""
        dice = Dice(checked_seed(seed))
        state = self._rules.disguise(self._state, dice)
        fork = Game(self._edition, state, dice.state, Settings(pace=self.pace), notes=self._notes)
        if self._last is not None and self._last.action == RESIGN:
            fork.resign()
        return fork

    def save(self, path: StrPath, *, overwrite: bool = True) -> None:
        """Write the game to a file. Saving to the same file again writes only what is new.

        Another game's save is replaced, unless `overwrite` is false. A file that is not a sound save never is, nor
        this game's own file once something else has written to it.
        """
        snapshot = Snapshot(
            self._edition, self._state, self._dice.state, self._settings, self._last, self.outcome, self._is_record(),
            self._notes,
        )  # fmt: skip
        heading = self._rules.heading(self._state)
        self._bookmark = savefile.write(Path(path), snapshot, heading, self._bookmark, overwrite=overwrite)
        self._settings = self._bookmark.settings

    def _at(self, move: int) -> Game:
        """A copy as it stood after that move, at the pace of the time."""
        if isinstance(move, bool) or not isinstance(move, Integral) or not 0 <= move <= self.moves:
            raise IllegalAction(f"There is no move {quoted(move)}. This game runs from 0 to {self.moves}.")
        then = self.clone()
        if move < self.moves:
            following = self._move_after(move)
            if following.version != self._edition.version:
                from delvekit.play.retrace import retraced

                then = retraced(then)
                following = then._move_after(move)
            then._go_back_before(following, "the position before it cannot be shown")
            recipe = self._settings.recipe
            if self._edition.game.pace:
                then.pace = (following.previous or recipe or following).pace
        return then

    def _move_after(self, move: int) -> Move:
        return next(islice(backwards(self._last), self.moves - move - 1, None))

    def _go_back_before(self, undone: Move, otherwise: str = "it cannot be undone") -> None:
        """Take up the position before a move, by playing forward from the last checkpoint."""
        since_checkpoint = []
        for move in backwards(undone):
            since_checkpoint.append(move)
            if move.checkpoint or move.version != self._edition.version:
                break
        first = since_checkpoint[-1]
        if first.checkpoint is None or first.version != self._edition.version:
            raise IllegalAction(f"That move was made by another version of Delvekit, so {otherwise}.")
        state, seed = self._rules.copy(first.checkpoint.state), first.checkpoint.dice
        for move in reversed(since_checkpoint[1:]):
            dice = TableDice(seed, [face for _, _, face in move.rolls]) if move.typed else Dice(seed)
            for step in [Step(move.action, dict(move.values))] if move.steps is None else move.steps:
                self._run(state, step.action, step.values, dice)
            seed = dice.state
        self._state, self._dice, self._last, self._actions = state, Dice(seed), undone.previous, None
        self._notes = undone.notes

    def _act(self, action: Action | str, given: Mapping[str, object], dice: Dice) -> Sequence[Event]:
        wanted = action.id if isinstance(action, Action) else action
        for legal in self._actions or self.actions():
            if legal.id == wanted:
                values = filled(legal, given) if given or legal.fields else NO_VALUES
                return self._move(legal, values, dice)
        self._must_be_live()
        raise IllegalAction(f"Just now there is {unknown('action', wanted, (a.id for a in self.actions()))}")

    def _travel(self, place: str, dice: Dice) -> Sequence[Event]:
        self._must_be_live()
        steps = tuple(self._rules.route(self._state, place))
        label = next((known.label for known in self._rules.view(self._state).places if known.id == place), place)
        return self._move(Action(TRAVEL, f"Go to {label}"), {"steps": steps}, dice)

    def _move(self, action: Action, values: Values, dice: Dice) -> Sequence[Event]:
        last, version, notes = self._last, self._edition.version, self._notes
        if last is not None and last.number % CHECKPOINT_EVERY and last.version == version:
            number, checkpoint = last.number + 1, None
        else:
            number, checkpoint = self.moves + 1, Checkpoint(self._rules.copy(self._state), dice.state)
        self._actions = None
        try:
            events, steps = self._play(action, values, dice)
        except Endless:
            self._go_back_before(Move(number, last, action.id, values, "", (), False, (), version, checkpoint, notes))
            raise
        rolls, dice.log = dice.log, []
        typed = dice is not self._dice
        if typed:
            self._dice = Dice(dice.state)
        self._last = Move(
            number, last, action.id, values, action.label, rolls, typed, events, version, checkpoint, notes, steps
        )
        return events

    def _play(self, action: Action, values: Values, dice: Dice) -> tuple[Sequence[Event], Sequence[Step] | None]:
        pace = self._pace
        if pace is None or action.id == RESIGN:
            return tuple(self._run(self._state, action.id, values, dice)), None
        trip = Trip(pace, cast("Engine[Any, Any]", self._rules), self._state, self._notes, dice)
        trip.reserved = self._reserved
        events = tuple(brisk.play(pace, trip, action, values))
        self._notes = trip.notes
        return events, trip.steps

    def _run(self, state: Any, action: str, values: Values, dice: Dice) -> list[Event]:
        """Play any move of the history, be it the game's own action or a walk or a resignation."""
        if action == RESIGN:
            return [GaveUp()]
        if action != TRAVEL:
            return self._rules.apply(state, action, values, dice)
        steps = values["steps"]
        assert isinstance(steps, tuple)
        return walk(self._rules, state, steps, dice)

    def _sight(self, pace: AnyPace) -> Sight[Any, Any]:
        return Sight(pace, cast("Engine[Any, Any]", self._rules), self._state, self._notes)

    def _must_be_live(self) -> None:
        if self.outcome:
            raise IllegalAction(
                "The record is closed." if self._is_record() else f"The game is over: you {self.outcome}."
            )

    def _is_record(self) -> bool:
        return self.outcome is not None and self._rules.view(self._state).dashboard


def _unpickled(
    edition: Edition, state: Any, dice: int, settings: Settings, past: Links, mark: Bookmark | None, notes: Notes
) -> Game:
    last, last_saved = chained(past)
    return Game(edition, state, dice, settings, last, mark and structs.replace(mark, last=last_saved), notes)


def new(
    name: str,
    seed: int | None = None,
    pack: StrPath | None = None,
    *,
    options: Mapping[str, object] | None = None,
    carry: Game | None = None,
    ironman: bool = False,
    pace: str = "full",
    adventure: str | None = None,
) -> Game:
    """Start a game. With no `seed` it is a surprise. It is of a `pack`, or one of `adventures(name)`, or the first.

    `carry` is a finished game whose talismans or heroes go on. An `ironman` game has no undo.
    """
    return begin(edition(name, pack, adventure=adventure), seed, options, carry, ironman, pace)


def begin(
    chosen: Edition,
    seed: int | None,
    options: Mapping[str, object] | None = None,
    carry: Game | None = None,
    ironman: bool = False,
    pace: str = "full",
) -> Game:
    seed, options, speed = seed_or_surprise(seed), options or {}, checked_pace(pace)
    dice = Dice(seed)
    if carry is not None:
        if not isinstance(carry, Game) or carry.name != chosen.game.name:
            raise DelvekitError(f"Only a game of {chosen.game.title} can be carried into {chosen.game.title}.")
        if carry.outcome is None:
            raise DelvekitError("The game to carry on from is not finished. Finish it, or give it up, first.")
    state = chosen.rules.start(options, carry and carry._state, dice)
    is_carried = carry is not None and state != chosen.rules.start(options, None, Dice(seed))
    given = {name: CONTROL.sub(" ", str(options[name])) for name in options}  # as a save can keep them
    recipe = Recipe(seed, given, speed, chosen.game.version or 0, is_carried)
    return Game(chosen, state, dice.state, Settings(ironman, pace=speed, recipe=recipe))


def checked_pace(name: str) -> PaceName:
    for pace in PACES:
        if str(name).strip().lower() == pace:
            return pace
    raise IllegalAction(f"There is {unknown('pace', name, PACES)}")


def load(path: StrPath) -> Game:
    """Open a save. The file does not change again until `save` is called."""
    saved, bookmark = savefile.read(Path(path))
    return Game(saved.edition, saved.state, saved.dice, saved.settings, saved.last, bookmark, saved.notes)

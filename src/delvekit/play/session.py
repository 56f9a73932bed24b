"""A game tied to its file, for front ends: a move counts only once it is saved."""

import os
import time
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import structs

from delvekit.core.actions import Action
from delvekit.core.dice import Dice, RollNeeded, TableDice, WrongFace
from delvekit.core.errors import DelvekitError, Fault, IllegalAction
from delvekit.core.events import Told
from delvekit.core.rules import GameType
from delvekit.core.view import View
from delvekit.play.database import GoneSave, SaveError
from delvekit.play.game import Game, begin, load
from delvekit.play.history import Move, backwards
from delvekit.play.library import fresh_path
from delvekit.play.odds import odds_lines
from delvekit.play.runs import Aid, Run
from delvekit.play.savefile import Header, Settings, read_header
from delvekit.play.walks import is_a_surprise


class Session:
    """Each move is played on a copy, which takes the game's place when the file has it.

    So a move that is refused, cannot be saved or raises `RollNeeded` leaves no trace. With table dice, ask for the
    roll and make the same call again with one more of `faces`.
    """

    def __init__(self, game: Game, path: Path) -> None:
        self.game = game
        self.path = path
        self.reserved = frozenset[str]()  # other players' characters, at whose choices an errand stops
        self._view: View | None = None

    @classmethod
    def begin(cls, game: Game, path: Path | None = None, *, table_dice: bool = False) -> "Session":
        """Put a new game in a new file, by default in the folder of saves."""
        session = cls(game, path or fresh_path(game.name))
        game._settings = structs.replace(game._settings, table_dice=table_dice)
        is_new = not session.run.id
        _adopt(game)
        game.save(session.path, overwrite=False)
        if is_new and session.run.daily and not session.run.is_practice:
            session._claim_the_day()
        return session

    @classmethod
    def resume(cls, path: Path) -> "Session":
        return cls(load(path), path)

    @property
    def game_type(self) -> GameType:
        return self.game._edition.game

    @property
    def view(self) -> View:
        self._view = self._view or self.game.view()
        return self._view

    @property
    def settings(self) -> Settings:
        return self.game._settings

    @property
    def run(self) -> Run:
        return _run_of(self.game)

    @property
    def last_move(self) -> Move | None:
        return self.game._last

    @property
    def position(self) -> str:
        """A token that changes with every move and every undo, by whoever made it."""
        assert self.game._bookmark is not None
        return self.game._bookmark.revision

    @property
    def was_surprising(self) -> bool:
        """Whether the move just made here is one after which a player would want to choose again."""
        events = self.last_move.events if self.last_move else ()
        return bool(self.view.outcome) or any(is_a_surprise(self.game._rules, event) for event in events)

    def catch_up(self) -> bool:
        """Take up the game as its file has it, and say whether it had moved on. Raises `GoneSave`."""
        header, mark = self._header(), self.game._bookmark
        assert mark is not None
        if (header.identity, header.game) != (mark.identity, self.game.name):
            raise GoneSave(self.path)
        if header.revision == mark.revision:
            return False
        self.game, self._view = load(self.path), None
        return True

    def save_afresh(self) -> None:
        """Give the game a new file in the folder of saves."""
        path = fresh_path(self.game.name)
        self.game.save(path, overwrite=False)
        self.path = path

    def use_table_dice(self, wanted: bool) -> None:
        def choose(game: Game) -> None:
            game._settings = structs.replace(game._settings, table_dice=wanted)

        if wanted != self.settings.table_dice:
            self._commit(choose)

    def last_choice(self) -> Action:
        """The action last played, if it is on offer again."""
        last = self.last_move
        if last is None:
            raise IllegalAction("You have done nothing yet.")
        for action in self.game.actions():
            if action.id == last.action:
                return action
        raise IllegalAction(f'You cannot do "{last.label}" again just now.')

    def use_pace(self, pace: str) -> None:
        self._commit(lambda game: setattr(game, "pace", pace))

    def another_go(self) -> "Session":
        """A new game of the same adventure, played the same way."""
        self.must_be_over()
        kind, settings = self.game_type, self.settings
        options = kind.referee if self.view.dashboard else None
        carry = self.game if kind.carries and not options else None
        if settings.recipe and not (carry or options):
            options = settings.recipe.options
        game = begin(self.game._edition, short_seed(), options, carry, settings.ironman, settings.pace)
        return Session.begin(game, table_dice=settings.table_dice)

    def must_be_over(self) -> None:
        if self.game.outcome is None:
            raise IllegalAction('This game is not over. To leave it, type "give up" first.')

    @property
    def earliest_move(self) -> int:
        """The first that can be gone back to. Any before it were made under other rules, and go otherwise today."""
        from delvekit.play.retrace import retraced

        with guarded():
            last, version = retraced(self.game)._last, self.game._edition.version
        return next((move.number for move in backwards(last) if move.version != version), 0)

    def look_back(self, move: int) -> tuple[Game, View]:
        """A copy of the game as it stood after that move, and its view."""
        with guarded():
            then = self.game._at(move)
            return then, then.view()

    def play_on_from(self, move: int) -> "Session":
        """A new save that goes on from after that move. It is practice, and this one is left alone."""
        game, _ = self.look_back(move)
        if game.outcome:
            raise IllegalAction("The game is over at that move. Go back to an earlier one.")
        return self.practise(game, self.run.helped_by("undo"))

    def practise(self, game: Game, so_far: Run | None = None) -> "Session":
        """Begin, from an earlier position of this game, a run that is neither a best nor the day's."""
        run = structs.replace(so_far or Run(daily=self.run.daily), id="", is_practice=True, ended_on=0, cause="")
        game._settings, game._bookmark = structs.replace(game._settings, run=run), None
        return Session.begin(game, table_dice=self.settings.table_dice)

    def act(
        self, action: str, values: Mapping[str, object], faces: Sequence[int] = (), *, all_faces: bool = False
    ) -> list[Told]:
        """With `all_faces`, a move that leaves any of them unused is refused."""
        return self._roll(lambda game, dice: game._act(action, values, dice), faces, all_faces)

    def travel(self, place: str, faces: Sequence[int] = (), *, all_faces: bool = False) -> list[Told]:
        return self._roll(lambda game, dice: game._travel(place, dice), faces, all_faces)

    def resign(self) -> list[Told]:
        return self._commit(Game.resign)

    def undo(self) -> None:
        self._commit(Game.undo, "undo")

    def odds(self) -> list[str]:
        """A line for each choice whose chances can be told."""
        with guarded():
            return odds_lines(self.game)

    def explain(self, word: str) -> str:
        with guarded():
            return self.game.explain(word)

    def heroes(self) -> str:
        if self.game_type.keepsake is None:
            raise IllegalAction(f"{self.game_type.title} does not keep heroes in files.")
        with guarded():
            return self.game_type.keepsake(self.game._state)

    def hints(self) -> Sequence[str]:
        """Ever more telling advice."""
        if self.game_type.hint is None:
            raise IllegalAction(f"{self.game_type.title} has no hints.")
        self.game._must_be_live()
        with guarded():
            hints = self.game_type.hint(self.game._rules, self.game._state)
        if "hints" not in self.run.aids:
            self._commit(lambda game: None, "hints")
        return hints

    def _claim_the_day(self) -> None:
        """A daily delve is practice if one has been begun here before, even one that was never finished."""
        from delvekit.play import ledger

        with suppress(SaveError):  # the records are out of reach, and they sort out two first attempts themselves
            if not ledger.is_first_attempt(self.game.name, self.run.daily):
                self._commit(lambda game: _note(game, structs.replace(self.run, is_practice=True)))

    def _roll(self, move: Callable[[Game, Dice], object], faces: Sequence[int], all_faces: bool) -> list[Told]:
        def play(game: Game) -> None:
            game._reserved = self.reserved
            move(game, TableDice(game._dice.state, faces) if self.settings.table_dice else game._dice)
            if all_faces and game._last and (spare := len(faces) - len(game._last.rolls)) > 0:
                raise WrongFace(f"That is {spare} more than this move needs.")

        return self._commit(play)

    def _header(self) -> Header:
        self._must_have_a_file()
        return read_header(self.path)

    def _must_have_a_file(self) -> None:
        if not os.path.lexists(self.path):
            raise GoneSave(self.path)

    def _commit(self, move: Callable[[Game], object], *aids: Aid) -> list[Told]:
        self._must_have_a_file()
        trial = self.game.clone()
        with guarded():
            move(trial)
            view = trial.view()  # a position that cannot be shown is not saved
            _adopt(trial)
            _note(trial, _run_of(trial).helped_by(*aids).having_seen(view, trial.moves))
            if has_ended := bool(trial.outcome and not self.game.outcome and _counts(trial)):
                _note_the_end(trial)
            trial.save(self.path, overwrite=False)
        self.game, self._view = trial, view
        if has_ended:
            _leave_a_record(trial)
        return trial._last.told() if trial._last else []


def short_seed() -> int:
    """A surprise that keeps a game's challenge code short."""
    return int.from_bytes(os.urandom(4))


def _run_of(game: Game) -> Run:
    return game._settings.run or Run()


def _note(game: Game, run: Run) -> None:
    game._settings = structs.replace(game._settings, run=run)


def _adopt(game: Game) -> None:
    """A game becomes a run when a person first takes it up."""
    if not _run_of(game).id:
        _note(game, structs.replace(_run_of(game), id=os.urandom(8).hex(), began_at=time.time()))
        if (recipe := game._settings.recipe) and not (recipe.difficulty or recipe.adventure):
            recipe = structs.replace(recipe, adventure=game._edition.adventure)
            game._settings = structs.replace(game._settings, recipe=recipe)


def _counts(game: Game) -> bool:
    """A simulation's game leaves no record, nor a referee's tracker, even one closed before it was set up."""
    recipe, referee = game._settings.recipe, game._edition.game.referee
    is_a_tracker = game._is_record() or bool(recipe and referee and referee.items() <= recipe.options.items())
    return not (is_a_tracker or game._settings.simulated)


def _note_the_end(game: Game) -> None:
    from delvekit.play.records import cause_of_the_end

    run = _run_of(game)
    now = max(time.time(), run.ended_at + 0.001)  # a second ending replaces the first, whatever the clock says
    _note(game, structs.replace(run, ended_on=game.moves, ended_at=now, cause=cause_of_the_end(game)))


def _leave_a_record(game: Game) -> None:
    """The move is saved already. If the record cannot be kept now, it is made from the save when records are read."""
    from delvekit.play import ledger, records

    with suppress(SaveError, Fault), guarded():
        ledger.keep([records.record_of(game)])


@contextmanager
def guarded() -> Iterator[None]:
    """Rules that break down, as on an edited save, give a message."""
    try:
        yield
    except (DelvekitError, RollNeeded):
        raise
    except Exception as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        raise Fault(
            "That cannot be done, and the game is as it was. Either its save was edited, or Delvekit has a fault: "
            f"{type(error).__name__} in {Path(where.filename).name}, line {where.lineno}."
        ) from error

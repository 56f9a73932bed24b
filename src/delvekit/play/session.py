"""A game tied to its file, for front ends: a move counts only once it is saved."""

import os
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec import structs

from delvekit.core.actions import Action
from delvekit.core.dice import Dice, RollNeeded, TableDice, WrongFace
from delvekit.core.errors import DelvekitError, Fault, IllegalAction
from delvekit.core.events import Told
from delvekit.core.rules import GameType
from delvekit.core.view import View
from delvekit.play.database import GoneSave
from delvekit.play.game import Game, begin, load
from delvekit.play.history import Move
from delvekit.play.library import fresh_path
from delvekit.play.odds import odds_lines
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
        self._view: View | None = None

    @classmethod
    def begin(cls, game: Game, path: Path | None = None, *, table_dice: bool = False) -> "Session":
        """Put a new game in a new file, by default in the folder of saves."""
        session = cls(game, path or fresh_path(game.name))
        game._settings = structs.replace(game._settings, table_dice=table_dice)
        game.save(session.path, overwrite=False)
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
        if self.game.outcome is None:
            raise IllegalAction('This game is not over. To leave it, type "give up" first.')
        kind, settings = self.game_type, self.settings
        options = kind.referee if self.view.dashboard else None
        carry = self.game if kind.carries and not options else None
        game = begin(self.game._edition, None, options, carry, settings.ironman, settings.pace)
        return Session.begin(game, table_dice=settings.table_dice)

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
        self._commit(Game.undo)

    def odds(self) -> list[str]:
        """A line for each choice whose chances can be told."""
        with _guarded():
            return odds_lines(self.game)

    def explain(self, word: str) -> str:
        with _guarded():
            return self.game.explain(word)

    def heroes(self) -> str:
        if self.game_type.keepsake is None:
            raise IllegalAction(f"{self.game_type.title} does not keep heroes in files.")
        with _guarded():
            return self.game_type.keepsake(self.game._state)

    def hints(self) -> Sequence[str]:
        """Ever more telling advice."""
        if self.game_type.hint is None:
            raise IllegalAction(f"{self.game_type.title} has no hints.")
        self.game._must_be_live()
        with _guarded():
            return self.game_type.hint(self.game._rules, self.game._state)

    def _roll(self, move: Callable[[Game, Dice], object], faces: Sequence[int], all_faces: bool) -> list[Told]:
        def play(game: Game) -> None:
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

    def _commit(self, move: Callable[[Game], object]) -> list[Told]:
        self._must_have_a_file()
        trial = self.game.clone()
        with _guarded():
            move(trial)
            view = trial.view()  # a position that cannot be shown is not saved
            trial.save(self.path, overwrite=False)
        self.game, self._view = trial, view
        return trial._last.told() if trial._last else []


@contextmanager
def _guarded() -> Iterator[None]:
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

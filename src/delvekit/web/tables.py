"""What the API does, apart from HTTP. The save files are the truth; games are only kept open to spare reading them."""

import io
import re
import tempfile
import threading
import zipfile
from contextlib import suppress
from itertools import islice
from pathlib import Path

from msgspec import structs

from delvekit.core.actions import Choice
from delvekit.core.dice import RollNeeded, checked_seed
from delvekit.core.errors import DelvekitError, quoted
from delvekit.core.grammar import harmless
from delvekit.packs.files import from_zip
from delvekit.play import library, savefile, shelf, starts
from delvekit.play.catalogue import game_names, game_types
from delvekit.play.database import GoneSave, SaveError, StaleSave, reporting
from delvekit.play.game import load
from delvekit.play.history import Move, backwards
from delvekit.play.journal import journal
from delvekit.play.session import Session, short_seed
from delvekit.web import messages as m
from delvekit.web import offers, progress
from delvekit.web.lines import understood

GAMES_KEPT_OPEN = 128
RECENT_MOVES = 20


class NoSuchSave(DelvekitError): ...


class Tables:
    def __init__(self, published: offers.Published | None = None) -> None:
        self._published = published or {}
        self._open: dict[Path, Session] = {}
        self._lock = threading.Lock()

    def games(self) -> list[m.GameInfo]:
        return [offers.game_info(game, self._published) for game in game_types()]

    def tailoring(self, game: str) -> list[Choice]:
        return offers.tailoring(game)

    def unzip(self, data: bytes, name: str = "") -> dict[str, str]:
        return dict(from_zip(harmless(name[:100]) or "The zip", data))

    def progress(self, ticket: str) -> str:
        return progress.latest(ticket)

    def saves(self) -> list[m.SaveInfo]:
        return [_row(save) for save in library.shelf()]

    def summary(self, key: str) -> m.SaveInfo:
        path = _path(key)
        return info_of(path, savefile.read_header(path))

    def start(self, wanted: m.NewGame) -> m.Table:
        text = wanted.seed.strip()
        seed = checked_seed(int(text) if re.fullmatch("[0-9]{1,20}", text) else text) if text else short_seed()
        carry = self.session(wanted.carry).game if wanted.carry else None
        game = offers.new_game(wanted, seed, carry, self._published)
        return self.opened(Session.begin(game, table_dice=wanted.table_dice))

    def dailies(self) -> m.Dailies:
        day = starts.today()
        return m.Dailies(day.isoformat(), [name for name in game_names() if starts.has_tried(name, day)])

    def daily(self, wanted: m.NewDaily) -> m.Table:
        return self.opened(Session.begin(starts.daily(wanted.game, pace=wanted.pace, progress=progress.report)))

    def challenge(self, wanted: m.NewChallenge) -> m.Table:
        return self.opened(Session.begin(offers.challenge(wanted, self._published)))

    def upload(self, data: bytes) -> m.Table:
        """The game is written out afresh under a name of our choosing, so the upload itself is never kept."""
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "upload.delve")
            path.write_bytes(data)
            try:
                game = load(path)
            except SaveError as error:
                raise DelvekitError(str(error).replace(str(path), "The uploaded file")) from error
        return self.opened(Session.begin(game, table_dice=Session(game, path).settings.table_dice))

    def table(self, key: str) -> m.Table:
        return table_of(self.session(key), RECENT_MOVES)

    def move(self, key: str, move: m.MoveRequest) -> m.Table:
        return self.play(self.session_at(key, move.position), move)

    def play(self, session: Session, move: m.MoveRequest) -> m.Table:
        try:
            match move:
                case m.Act():
                    session.act(move.action, move.values, move.faces, all_faces=move.all_faces)
                case m.Travel():
                    session.travel(move.place, move.faces, all_faces=move.all_faces)
                case m.Undo():
                    session.undo()
                case m.Resign():
                    session.resign()
                case m.Pace():
                    session.use_pace(move.pace)
        except RollNeeded as roll:
            return table_of(session, 0, m.Die(roll.name, roll.sides))
        return table_of(self._keep(session), 0 if isinstance(move, m.Undo | m.Pace) else 1)

    def again(self, key: str) -> m.Table:
        return self.opened(starts.again(self.session(key), progress.report))

    def same_dungeon(self, key: str) -> m.Table:
        return self.opened(starts.same_dungeon(self.session(key)))

    def next_adventure(self, key: str) -> m.Table:
        return self.opened(starts.next_adventure(self.session(key)))

    def explain(self, key: str, word: str) -> str:
        return self.session(key).explain(word)

    def understand(self, key: str, typed: m.Typed) -> m.Understood:
        return understood(self.session_at(key, typed.position), typed)

    def story(self, key: str) -> list[m.Played]:
        return story_to(self.session(key).last_move, None)

    def odds(self, key: str) -> list[str]:
        return self.session(key).odds()

    def hints(self, key: str) -> list[str]:
        return list(self.session(key).hints())

    def journal(self, key: str) -> bytes:
        return journal(self.session(key).game).encode()

    def heroes(self, key: str) -> bytes:
        return self.session(key).heroes().encode()

    def download(self, key: str) -> bytes:
        return savefile.read_bytes(_path(key))

    def archive(self) -> bytes:
        """A save that cannot be read goes in as it is, since it may yet be mended."""
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
            for save in filter(lambda save: save.path.is_file(), library.shelf()):
                with reporting(save.path, "read"):
                    content = savefile.read_bytes(save.path) if save.header else save.path.read_bytes()
                archive.writestr(library.id_of(save.path) + library.SUFFIX, content)
        return data.getvalue()

    def delete(self, key: str, position: str = "") -> None:
        path = _path(key)
        if position and position != savefile.read_header(path).revision:
            raise StaleSave(f"{quoted(key)} has changed since it was listed, so it was not deleted.")
        shelf.delete(path)

    def rename(self, key: str, wanted: m.NewName) -> m.SaveInfo:
        return self.summary(library.id_of(shelf.rename(_path(key), wanted.name)))

    def deleted(self) -> list[str]:
        return [library.id_of(path) for path in shelf.deleted()]

    def restore(self, key: str) -> str:
        if key not in self.deleted():
            raise NoSuchSave(f"There is no deleted save {quoted(key)}.")
        return library.id_of(shelf.restore(key))

    def opened(self, session: Session) -> m.Table:
        """Of a game that has just been begun."""
        return table_of(self._keep(session), RECENT_MOVES)

    def session_at(self, key: str, position: str) -> Session:
        session = self.session(key)
        if position != session.position:
            raise StaleSave("The game has moved on since that position, so the move was not played.")
        return session

    def session(self, key: str) -> Session:
        """A session of this request's own. Of two that race, the save file lets only one move through."""
        path = _path(key)
        if kept := self._open.get(path):
            session = Session(kept.game, path)
            with suppress(GoneSave):  # another game has its name
                return self._keep(session) if session.catch_up() else session
        return self._keep(Session.resume(path))

    def _keep(self, session: Session) -> Session:
        with self._lock:
            self._open.pop(session.path, None)
            self._open[session.path] = Session(session.game, session.path)
            if len(self._open) > GAMES_KEPT_OPEN:
                del self._open[next(iter(self._open))]
        return session


def was_generated(key: str) -> bool:
    recipe = savefile.read_header(_path(key)).settings.recipe
    return bool(recipe and recipe.difficulty)


def _path(key: str) -> Path:
    """An id is matched against the folder's listing, and is never made into a path."""
    if path := library.named(key):
        return path
    raise NoSuchSave(f"There is no saved game {quoted(key)}.")


def _row(save: library.Shelved) -> m.SaveInfo:
    entry = shelf.entry_of(save)
    if entry.problem or not save.header:
        return m.SaveInfo(entry.name, problem=entry.problem)
    return structs.replace(info_of(save.path, save.header), last_line=entry.last_line)


def info_of(path: Path, head: savefile.Header) -> m.SaveInfo:
    return m.SaveInfo(
        library.id_of(path), head.game, head.heading, head.moves, head.outcome, head.saved_at,
        position=head.revision, is_record=head.is_record,
        hero=head.run.hero, place=head.run.place or head.heading, daily=head.run.daily,
    )  # fmt: skip


def table_of(session: Session, recent: int, roll: m.Die | None = None) -> m.Table:
    game, settings = session.game, session.settings
    story = story_to(session.last_move, recent)
    return m.Table(
        library.id_of(session.path), game.name, session.position, game.moves, settings.ironman, settings.table_dice,
        session.view, story, roll, game.pace, session.run.daily,
    )  # fmt: skip


def story_to(last: Move | None, recent: int | None) -> list[m.Played]:
    moves = reversed(list(islice(backwards(last), recent)))
    return [m.Played(move.number, move.label, [m.Die(*roll) for roll in move.rolls], move.told()) for move in moves]

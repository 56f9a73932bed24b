"""Stepping through a game that has been played."""

from msgspec import Struct

from delvekit.core.events import Told
from delvekit.core.view import View
from delvekit.play.history import backwards
from delvekit.play.session import Session


class Frame(Struct, frozen=True):
    """A move and the view after it. Move 0 is the opening, and has no label or story."""

    move: int
    label: str
    story: list[Told]
    view: View


class Landmark(Struct, frozen=True):
    move: int
    title: str


class Reel(Struct, frozen=True):
    """The moves that have a frame. If some have none, `why_no_more` says why, and the journal still tells them."""

    first: int
    last: int
    why_no_more: str
    chapters: list[Landmark]


def reel(session: Session) -> Reel:
    first, last = session.earliest_move, session.game.moves
    moves = [move for move in backwards(session.last_move) if move.number >= first][::-1]
    chapters = [Landmark(move.number, event.chapter) for move in moves for event in move.events if event.chapter]
    which = "This game's moves were" if first == last else f"The moves up to move {first} were"
    why = f"{which} made under older rules, and go otherwise today. The journal is all that can be shown of them."
    return Reel(first, last, why if first else "", chapters)


def frame(session: Session, move: int) -> Frame:
    then, view = session.look_back(move)
    last = then._last
    return Frame(then.moves, last.label if last else "", last.told() if last else [], view)

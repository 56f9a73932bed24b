"""Whose a move is. The page follows the same rule in `seats/turns.js`, to show it."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.play.brisk import SET_ORDERS
from delvekit.play.session import Session
from delvekit.web import messages as m
from delvekit.web.exchange import Refused
from delvekit.web.seats.seating import HOST, Seat, Seating
from delvekit.web.seats.sight import Sight


def must_be_a_guests(move: m.MoveRequest) -> None:
    if not isinstance(move, m.Act | m.Travel):
        raise Refused(403, "Only the host may undo, give up or change the pace.")


def must_be_theirs(seat: Seat, seating: Seating, sight: Sight, move: m.MoveRequest) -> None:
    """A move that is not on offer is left for the game to refuse, unless its answer could give a secret away."""
    if seat.role == "referee":
        return
    if sight.screen and not (isinstance(move, m.Act) and any(a.id == move.action for a in sight.actions())):
        raise Refused(403, "That is for the referee.")
    action = _first_action(sight.session, move)
    if action is None:
        return
    if action.id == SET_ORDERS:
        raise Refused(403, "Standing orders act for every character, so they are the host's to change.")
    if holder := seating.holders.get(action.actor):
        if holder != seat.id:
            raise Refused(403, f"That is {action.actor}'s choice, and {seating.name_of(holder)} plays them.")
    elif sight.screen:
        raise Refused(403, f"That is for the referee, until a player takes {action.actor}.")
    elif seating.leader not in ("", seat.id):
        raise Refused(403, f"That is the party's choice, and {seating.name_of(seating.leader)} leads it.")
    others = {character for character, holder in seating.holders.items() if holder != seat.id}
    for step in [action] if isinstance(move, m.Act) else _steps_of(sight.session, move):
        if passed_over := sorted(others.intersection((step.actor, *step.also))):
            raise Refused(403, f"That would spend {passed_over[0]}'s turn, which is another player's.")


def reserved(seat: Seat | None, seating: Seating, session: Session, move: m.MoveRequest) -> frozenset[str]:
    """The characters at whose choices this move stops. A host who stands in for a player plays all of theirs."""
    if not seating.holders:
        return frozenset()
    action = _first_action(session, move)
    movers = (seat.id if seat else HOST, action and seating.holders.get(action.actor))
    return frozenset(character for character, holder in seating.holders.items() if holder not in movers)


def _steps_of(session: Session, move: m.MoveRequest) -> Iterator[Action]:
    """A walk at the full pace, rehearsed. A brisk one stops by itself at what is another player's."""
    if not isinstance(move, m.Travel) or session.game.pace != "full":
        return
    rehearsal = session.game.fork(0)
    for step in session.game._rules.route(session.game._state, move.place):
        action = next((action for action in rehearsal.actions() if action.id == step), None)
        if action is None:
            return
        yield action
        rehearsal.act(action)


def _first_action(session: Session, move: m.MoveRequest) -> Action | None:
    """A walk belongs to whoever takes its first step. One with no such step is the party's."""
    game = session.game
    if isinstance(move, m.Act):
        return next((action for action in game.actions() if action.id == move.action), None)
    if not isinstance(move, m.Travel) or game.outcome:
        return None
    first = game._rules.route(game._state, move.place)[:1]
    return next((action for action in game._rules.actions(game._state) if action.id in first), Action("", ""))

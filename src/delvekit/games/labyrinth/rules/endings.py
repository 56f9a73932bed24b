"""What ends a fight, besides the last monster's fall."""

from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.rules import ranks
from delvekit.games.labyrinth.rules.events.fights import Dismissed, Routed, Vanished
from delvekit.games.labyrinth.rules.turn import Turn
from delvekit.games.labyrinth.state import Fighter, State


def any_awake(foes: list[Fighter]) -> bool:
    for foe in foes:  # noqa: SIM110 (asked before every blow, and `any` takes three times as long)
        if not foe.asleep:
            return True
    return False


def lord_is_slain(book: Book, state: State) -> bool:
    """On either side, since he can be charmed."""
    lord = book.content.gate.lord
    for kind, _ in state.met.slain:
        if kind == lord:
            return True
    return state.gate == "found" and any(who.monster == lord and who.status for who in state.party)


def gate_is_awake(book: Book, state: State) -> bool:
    """It casts while its lord lives, even if he has been charmed."""
    lord = book.content.gate.lord
    for who in state.foes + state.party if state.is_before_the_gate else state.foes:
        if who.monster == lord and not who.status:
            return True
    return False


def resolve(turn: Turn) -> None:
    """Called between blows. Afterwards, the fight is over if there are no foes."""
    state, meeting = turn.state, turn.state.meeting
    assert meeting is not None
    if (meeting.slain or state.gate == "found") and lord_is_slain(turn.book, state):
        _dismiss_the_guard(turn)
    if turn.book.leaders and any(kind in turn.book.leaders for kind, _ in meeting.slain):
        _rout(turn)
    if not any_awake(state.foes):
        _finish_the_sleepers(turn)
    if meeting.alone and not ranks.front(state.party):
        _end_a_lone_fight(turn)


def _dismiss_the_guard(turn: Turn) -> None:
    guard = turn.book.content.gate.guard
    for demon in [foe for foe in turn.state.foes if guard and foe.monster == guard.monster]:
        turn.tell(Dismissed(demon.name, demon.id))
        turn.remove(demon, "away")


def _rout(turn: Turn) -> None:
    """With their last leader slain, those who are awake run, and take their treasure. A lord or named foe stands."""
    book, foes = turn.book, turn.state.foes
    if not any(foe.monster in book.leaders for foe in foes):
        for foe in [foe for foe in foes if foe.monster and not foe.asleep]:
            if foe.monster not in book.named and foe.monster != book.content.gate.lord:
                turn.tell(Routed(foe.name, foe.id))
                turn.remove(foe, "away")


def _finish_the_sleepers(turn: Turn) -> None:
    """Once no foe is awake, the monsters die, and characters who had turned come to themselves."""
    for foe in turn.state.foes.copy():
        if foe.monster:
            turn.take_wounds(foe, foe.hp + foe.mage_armor, "sleep")
    for friend in turn.state.foes.copy():
        turn.change_sides(friend, "")


def _end_a_lone_fight(turn: Turn) -> None:
    """The party takes the place of one who was ambushed. One who fell out of its reach is not avenged."""
    state = turn.state
    if state.met.alone == "throughout":
        for thrall in [foe for foe in state.foes if not foe.monster]:
            master = state.find(thrall.master)
            by, cause = (master.name, master.monster) if master else ("", "charm")
            turn.tell(Vanished(thrall.name, True, by, cause, state.at, thrall.id, turn.book.culprit(cause)))
            thrall.gold, thrall.jewels, thrall.items, thrall.weapons = 0, (), (), ()
            turn.remove(thrall, "dead")
        state.foes, state.met.slain = [], ()
    bring_in_the_party(state)


def bring_in_the_party(state: State) -> None:
    state.met.alone = ""
    ranks.march(state.party)

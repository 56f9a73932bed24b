"""The choice on meeting monsters: to fight, talk, pay or cast."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.games.labyrinth import combat, marching, meetings, ranks, remedies, spells
from delvekit.games.labyrinth.book import Book
from delvekit.games.labyrinth.state import State, Task
from delvekit.games.labyrinth.turn import Answers, Turn

FIGHT = Action("fight", "Fight round by round")
BRIBE = Action("bribe", "Offer a bribe")
NEGOTIATIONS = [Action("negotiate", f"Negotiate ({chance / 36:.0%} chance)") for chance in range(37)]
TALKING = ("meeting", "negotiation", "bribery")


def meeting_actions(book: Book, state: State, _: Task) -> Iterator[Action]:
    yield combat.fight_out(book, state)
    yield FIGHT
    if meetings.will_talk(book, state):
        if not state.met.talked and (chance := meetings.chance_of_agreement(book, state)):
            yield NEGOTIATIONS[chance]
        if any(meetings.bribes(book, state)):
            yield BRIBE
    if ranks.count(state.party) > 1:
        yield replace(marching.order_action(book, state), group="")
    yield from spells.actions(book, state, state.free, TALKING)


def choose(turn: Turn, task: Task, action: str, values: Answers) -> None:
    if action == "negotiate":
        meetings.negotiate(turn)
    elif action == "bribe":
        turn.then(Task("bribe"))
    elif action in ("fight", "fight-out"):
        turn.state.met.running = action == "fight-out"
        turn.then(Task("battle"))
    elif action == "order":
        turn.then(task)
        marching.set_order(turn, task, action, values)
    else:
        remedies.use_magic(turn, task, action, values)

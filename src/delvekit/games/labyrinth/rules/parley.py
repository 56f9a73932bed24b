"""The choice on meeting monsters: to fight, talk, pay or cast."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.rules import casting, combat, endings, marching, meetings, spells, talking, warnings
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import State, Task

FIGHT = Action("fight", "Fight round by round")
BRIBE = Action("bribe", "Offer a bribe")


def choices(book: Book, state: State) -> Iterator[Action]:
    yield warnings.warned(combat.FIGHT_OUT, warnings.of_the_monsters(book, state, state.party).fought_out)
    yield FIGHT
    if talking.will_talk(book, state):
        if not state.met.talked and (chance := talking.chance_of_agreement(book, state)):
            yield Action("negotiate", f"Negotiate ({chance / 36:.0%} chance)")
        if any(talking.bribes(book, state)):
            yield BRIBE
    if reordering := marching.reordering(book, state, group=""):
        yield reordering
    yield from casting.offers(book, state, state.free, "meeting")


def choose(turn: Turn, task: Task, action: str, values: Answers) -> None:
    if action == "negotiate":
        talking.negotiate(turn)
    elif action == BRIBE.id:
        turn.then(Task("bribe"))
    elif action in (FIGHT.id, combat.FIGHT_OUT.id):
        turn.state.met.running = action == combat.FIGHT_OUT.id
        turn.then(Task("battle"))
    elif action == "order":
        turn.then(task)
        marching.set_order(turn, values["order"])
    else:
        turn.then(Task("after-the-spell"), task)
        spells.begin(turn, action)


def after_the_spell(turn: Turn) -> None:
    """A pack may let spells of battle be cast on meeting, and they may leave nobody to meet."""
    endings.resolve(turn)
    if not turn.state.foes:
        meetings.break_off(turn.state)
        combat.victory(turn)

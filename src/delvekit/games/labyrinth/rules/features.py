"""Examining a room's feature, and the two choices that a feature can bring."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.rules import arms, black_gate, treasure, warnings
from delvekit.games.labyrinth.rules.events.finds import GoldLost, LetBe, TapestryTaken
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import Roll, State, Task

TAPESTRY_BONUS = 4


def examiners(book: Book, state: State) -> Iterator[Action]:
    feature = state.here.feature
    if feature == "mirror":  # it harms nobody, so it does not matter who looks
        yield Action(f"by:{state.free[0].id}", state.free[0].name)
        return
    for who in state.free:
        warning = warnings.of_a_table(book, state, feature, who, "This")
        label = f"{who.name} (ST {who.hp}, resists {who.rv} in 6)"
        yield Action(f"by:{who.id}", label, warning=warning, actor=who.name, likeness=who.likeness(book))
    yield Action("back", "Nobody")


def examine(turn: Turn, _: Task, action: str, __: Answers) -> None:
    if action == "back":
        return
    state, tile = turn.state, turn.state.here
    state.maze[state.at] = replace(tile, examined=True)
    if tile.feature == "mirror":
        black_gate.look_in_the_mirror(turn)
    else:
        turn.then(Roll(tile.feature, action.removeprefix("by:")))


def tapestry_choices(book: Book, state: State, task: Task) -> Iterator[Action]:
    """Nobody carries two."""
    who = state.get(task.who)
    if not who.tapestry:
        yield Action("yes", f"{who.name} carries it{arms.trade(book, who)}")
    yield Action("no", "Leave it")


def take_the_tapestry(turn: Turn, task: Task, action: str, _: Answers) -> None:
    """It costs a weapon to carry, and is worth a jewel rolled at +4."""
    who = turn.state.get(task.who)
    if action == "no":
        turn.tell(LetBe(who.name))
        return
    arms.make_room(turn, who)
    who.tapestry = treasure.roll_jewel(turn, TAPESTRY_BONUS)
    turn.tell(TapestryTaken(who.name, who.tapestry))


def spilt_gold_choices(book: Book, state: State, task: Task) -> Iterator[Action]:
    who = state.get(task.who)
    if half := who.gold // 2:
        warning = f"This will kill {who.name}." if warnings.is_fatal(1, who) else ""
        yield Action("yes", f"Reach in after the {half} gold (1 wound)", warning=warning)
    yield Action("no", "Let it go")


def reach_for_the_gold(turn: Turn, task: Task, action: str, _: Answers) -> None:
    """Half of it is lost, unless they take a wound."""
    who = turn.state.get(task.who)
    if action == "yes":
        turn.wound(who, 1, turn.state.here.feature)
    elif half := who.gold // 2:
        who.gold -= half
        turn.tell(GoldLost(who.name, half))
    else:
        turn.tell(LetBe(who.name))

"""The quest's steps and Free Play's objectives: what counts toward them, and when they are met."""

from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import Objective, QuestStep
from delvekit.games.torchlight.rules import events
from delvekit.games.torchlight.rules.bag import bag_of
from delvekit.games.torchlight.rules.character import meets
from delvekit.games.torchlight.rules.turn import Turn
from delvekit.games.torchlight.state import State

ROUTED = "(routed)"
"""A creature that flees a fight is defeated, but is not the kill that an objective names."""


def objective_text(book: Book, state: State) -> str:
    objective = book.objectives.get(state.objective)
    return (objective.label if objective else state.own_objective).rstrip(".")


def steps_left(book: Book, state: State) -> list[QuestStep]:
    """Those that are not done, and are on the sheet."""
    if state.mode != "quest":
        return []
    return [
        step
        for step in book.steps
        if step.deed not in state.deeds and (not step.needs or meets(book, state, step.needs))
    ]


def sought_sections(book: Book, state: State) -> list[str]:
    """The sections that the hero still needs. They are not discarded with a level that was left too soon."""
    objective = book.objectives.get(state.objective)
    if objective:
        return [objective.section] if objective.section else []
    return [step.section for step in steps_left(book, state) if step.section]


def may_descend(state: State) -> bool:
    return state.mode == "free" or state.depth < state.last_level


def bound_to_level(book: Book, state: State) -> bool:
    """Whether the objective can be met on this level only."""
    objective = book.objectives.get(state.objective)
    return objective is not None and objective.level == state.depth


def has_business(book: Book, state: State) -> bool:
    return (
        not may_descend(state)
        or bound_to_level(book, state)
        or any(step.level <= state.depth for step in steps_left(book, state))
    )


def mark(turn: Turn, kind: str, what: str) -> None:
    """Count something toward the objective, if it is the right thing on the right level."""
    state = turn.state
    objective = turn.book.objectives.get(state.objective)
    if objective is None or objective.kind != kind or objective.level not in (None, state.depth):
        return
    wanted = (objective.section,) if kind == "reach" else objective.targets
    is_wanted = not wanted or what in wanted
    counts_again = kind in ("slay", "stairs")
    if is_wanted and (counts_again or what not in state.marks):
        state.marks += (what,)
        if len(state.marks) < objective.count:
            turn.tell(events.Progressed(len(state.marks), objective.count))


def progress(book: Book, state: State, objective: Objective) -> tuple[int, int]:
    if objective.kind == "depth":
        return state.depth, objective.count
    if objective.kind == "hold":
        wanted = set(objective.targets)
        return sum(map(bag_of(book, state.hero.gear).holds, wanted)), len(wanted)
    return len(state.marks), objective.count


def claim(turn: Turn) -> None:
    """Win if the objective is met. It is asked only when the hero is out of danger, and so has lived to tell."""
    objective = turn.book.objectives.get(turn.state.objective)
    if objective and objective.kind != "depth":
        done, needed = progress(turn.book, turn.state, objective)
        if done >= needed:
            turn.end("won", events.Won(turn.told(objective.ending)))

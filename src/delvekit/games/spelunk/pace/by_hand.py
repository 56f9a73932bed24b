"""Moving by hand when the turn has no such step left: the same word, key and pad place end it first."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.pace import Sight, errand
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.pace.trial import Trial
from delvekit.games.spelunk.rules import choices
from delvekit.games.spelunk.state import State

STEPS = ("left", "right", "jump")
"""Each errand has the id of its plain step, which is never on offer beside it."""
ABOUT = "This turn has no such move left, so the cave takes its turn first."


def fresh_steps(sight: Sight[Book, State]) -> Iterator[Action]:
    """Only where ending the turn is safe, and the same hero goes next."""
    state, keys = sight.known, {action.key for action in sight.actions.values()}
    missing = [step for step in STEPS if step not in sight.actions and choices.STEPS[step][1] not in keys]
    if not (missing and sight.can("end") and (state.moved or state.acted)):
        return
    trial = Trial(sight.book, state).then("end")
    if trial.risk.weight or trial.state.hero.id != state.hero.id:
        return
    for step in choices.actions(sight.book, trial.state):
        if step.id in missing:
            action = errand(step.id, f"{step.id.title()}, after ending the turn", actor=state.hero.name, help=ABOUT)
            yield replace(action, key=step.key, pad=step.pad, aside=True)


def hindrance(sight: Sight[Book, State]) -> str:
    """Why a hero with no steps left is not offered more, if that is so."""
    book, state = sight.book, sight.known
    if "end" not in sight.actions or choices.steps_left(book, state):
        return ""
    trial = Trial(book, state).then("end")
    if trial.state.hero.id != state.hero.id and not trial.risk.weight:
        return "Steps come back when you end the turn, and another hero goes next."
    return f"Steps come back when you end the turn, but {trial.risk}." if trial.risk.weight else ""

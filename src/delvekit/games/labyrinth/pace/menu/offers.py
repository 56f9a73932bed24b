"""Ways of putting an action or an errand on a menu."""

from collections.abc import Iterable

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.grammar import capital
from delvekit.core.pace import errand
from delvekit.games.labyrinth.pace.sight import Sight
from delvekit.games.labyrinth.state import Fighter, State


def everything(sight: Sight) -> Iterable[Action]:
    return sight.actions.values()


def plain(sight: Sight, *verbs: str) -> list[Action]:
    return [action for key, action in sight.actions.items() if key.partition(":")[0] in verbs]


def aside(action: Action) -> Action:
    return replace(action, aside=True)


def for_each_player(state: State, verb: str) -> list[str]:
    return [f"{verb}:{player}" for player in range(1, state.players + 1)] if state.players > 1 else [verb]


def done_by(state: State, key: str, label: str, doers: list[Fighter]) -> Action:
    """An errand that these characters carry out, all of one player."""
    whose = f"Player {doers[0].player}: {label}" if state.players > 1 else capital(label)
    return errand(key, whose, actor=doers[0].name if len(doers) == 1 else "")

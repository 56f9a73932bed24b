"""The referee's screen: what the players at a real table may see of a tracker."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from delvekit.core.events import Told
from delvekit.core.view import View


class Screen(NamedTuple):
    is_up: Callable[[Any], bool]
    """From a state, whether a referee keeps this game."""
    view: Callable[[Any, Any], View]
    """From `Rules` and a state, what the party knows. The caller adds the actions that have an actor."""
    story: Callable[[str, str, Sequence[Told]], tuple[str, list[Told]]]
    """From a move's action id, label and events, the label and the events that the party is told."""

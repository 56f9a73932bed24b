"""What the two front ends have in common, and the choice between them."""

import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from delvekit.core.events import Told, Tone
from delvekit.core.pace import PaceName
from delvekit.core.view import Row, Scene, View


class Screen(Protocol):
    def ask(self, question: str, completions: Iterable[str] = ()) -> str:
        """A typed line. Raises `EOFError` at the end of input."""

    def say(self, text: str, tone: Tone = "story") -> None: ...

    def choices(self, labels: Sequence[str]) -> None:
        """Number them from 1."""

    def turn(self, story: Sequence[Told], view: View, labels: Sequence[str], more: str = "") -> None:
        """What has just happened, where that leaves the player, what they can do, and a word of `more` choices."""

    def sheet(self, view: View) -> None: ...

    def map(self, view: View) -> None: ...

    def ending(self, story: Sequence[Told], view: View, maps: Sequence[Scene], numbers: Sequence[Row]) -> None:
        """The last move, and the whole run at a glance."""

    def keys(self, labels: Mapping[str, str]) -> None:
        """Choices that are picked by a letter."""

    def graph(self, chances: Sequence[tuple[int, float]], marked: Sequence[int]) -> None:
        """The chance to win after each of some moves, of which a few are `marked` with their numbers from 1."""


def usual_pace() -> PaceName:
    """A person gets the brisk pace. Piped input was written for a game's plain actions."""
    return "brisk" if sys.stdin.isatty() else "full"


def open_screen(plain: bool) -> Screen:
    at_terminal = sys.stdout.isatty() and sys.stdin.isatty() and os.environ.get("TERM") != "dumb"
    if plain or os.environ.get("ACCESSIBLE") or not at_terminal:
        from delvekit.terminal.plain import PlainScreen

        return PlainScreen()
    from delvekit.terminal.colour import ColourScreen

    return ColourScreen()

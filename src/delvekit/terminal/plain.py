"""Plain mode, for screen readers and pipes: it only appends lines of words, and leaves wrapping to the reader."""

import sys
from collections.abc import Iterable, Mapping, Sequence

from delvekit.core.events import Told, Tone
from delvekit.core.view import Row, Scene, View
from delvekit.play.telling import in_words

LONGEST_LINE = 2000
MOST_POINTS_READ = 9


class PlainScreen:
    def ask(self, question: str, completions: Iterable[str] = ()) -> str:
        print(f"{question or 'Your choice'}:", end=" " if sys.stdin.isatty() else "\n", flush=True)
        line = sys.stdin.readline()
        if not line:
            raise EOFError
        return line[:LONGEST_LINE].strip()

    def say(self, text: str, tone: Tone = "story") -> None:
        print(text)

    def choices(self, labels: Sequence[str]) -> None:
        for number, label in enumerate(labels, 1):
            print(f"{number}. {label}")

    def turn(self, story: Sequence[Told], view: View, labels: Sequence[str], more: str = "") -> None:
        for line in (*(told.text for told in story), *view.prompt):
            print(line)
        self.choices(labels)
        if more:
            print(more)

    def sheet(self, view: View) -> None:
        for line in in_words(view.panels):
            print(line)

    def map(self, view: View) -> None:
        for line in view.scene.words if view.scene else ():
            print(line)

    def ending(self, story: Sequence[Told], view: View, maps: Sequence[Scene], numbers: Sequence[Row]) -> None:
        """The maps are long in words, so they wait to be asked for."""
        self.turn(story, view, ())
        print(*(f"{row.label}: {row.value}." for row in numbers))

    def keys(self, labels: Mapping[str, str]) -> None:
        for key, label in labels.items():
            print(f"{key}. {label}")

    def graph(self, chances: Sequence[tuple[int, float]], marked: Sequence[int]) -> None:
        evenly = (round(n * (len(chances) - 1) / (MOST_POINTS_READ - 1)) for n in range(MOST_POINTS_READ))
        print(*(f"Move {move}: {chance:.0%}." for move, chance in (chances[n] for n in dict.fromkeys(evenly))))

"""The chance to win along a game, drawn in characters."""

from bisect import bisect_right
from collections.abc import Sequence

from rich.text import Text

ROWS = 6
EIGHTHS = " ▁▂▃▄▅▆▇█"
MARGIN = len("100% ")


def graph(chances: Sequence[tuple[int, float]], marked: Sequence[int], width: int) -> Text:
    first, last, columns = chances[0][0], chances[-1][0], max(2, width - MARGIN)
    heights = [_between(chances, first + (last - first) * n / (columns - 1)) for n in range(columns)]
    lines = []
    for row in reversed(range(ROWS)):
        label = {ROWS - 1: "100%", 0: "0%"}.get(row, "").rjust(MARGIN - 1)
        bars = ((EIGHTHS[max(row == 0, min(8, round((h * ROWS - row) * 8)))], _colour(h)) for h in heights)
        lines.append(Text.assemble((f"{label} ", "dim"), *bars))
    marks = [" "] * columns
    for number, move in enumerate(marked, 1):
        column = round((move - first) / max(1, last - first) * (columns - 1))
        free = (n for n in range(columns) if marks[n] == " ")
        marks[min(free, key=lambda n: abs(n - column), default=column)] = str(number)
    ends = f"move {first}".ljust(columns - len(f"move {last}")) + f"move {last}"
    lines += [Text(" " * MARGIN + "".join(marks), "bold cyan"), Text(" " * MARGIN + ends, "dim")]
    return Text("\n", no_wrap=True).join(lines)


def _between(chances: Sequence[tuple[int, float]], move: float) -> float:
    after = min(bisect_right(chances, move, key=lambda point: point[0]), len(chances) - 1)
    (start, low), (end, high) = chances[max(0, after - 1)], chances[after]
    return low + (high - low) * (move - start) / max(1, end - start)


def _colour(chance: float) -> str:
    return "green" if chance > 0.5 else "yellow" if chance > 0.25 else "red"

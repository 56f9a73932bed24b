"""Tables of any length to roll on, whose rows have a roll, a range of rolls, or a weight."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Protocol, TypeVar

from msgspec import Meta

MOST_FACES = 10_000
Span = Annotated[str, Meta(pattern=r"^[0-9]{1,4}-[0-9]{1,4}\Z")]
Weight = Annotated[int, Meta(ge=1, le=100)]


class Rolled(Protocol):
    @property
    def roll(self) -> int | str | None: ...

    @property
    def weight(self) -> int: ...


Row = TypeVar("Row", bound=Rolled)


def faces(rows: Sequence[Row]) -> tuple[Row, ...]:
    """The row for each face of the table's die, from 1 up. Rows with no roll come last, each as often as its weight."""
    by_face = {face: row for row in rows for face in _rolls(row)}
    weighted = (row for row in rows if row.roll is None for _ in range(row.weight))
    return (*(by_face[face] for face in sorted(by_face)), *weighted)


def table_faults(rows: Sequence[Row]) -> Iterator[tuple[Row, str]]:
    """Each row at which the rolls fail to run from 1 with no gap and no overlap, and what is wrong."""
    expected = 1
    for row in sorted((row for row in rows if row.roll is not None), key=lambda row: _rolls(row).start):
        rolls = _rolls(row)
        if not rolls or rolls.start < 1:
            yield row, 'give a range from low to high, and from 1 up, such as "3-5".'
        elif rolls.start < expected:
            yield row, f"another entry has the roll {rolls.start}. Give each its own."
        elif rolls.start > expected:
            yield row, f"no entry has the roll {expected}. Rolls run from 1 with no gap."
        expected = max(expected, rolls.stop)
    if rows and expected - 1 + sum(row.weight for row in rows if row.roll is None) > MOST_FACES:
        yield rows[-1], f"a table's rolls and weights may come to {MOST_FACES:,} at most."


def _rolls(row: Rolled) -> range:
    if row.roll is None:
        return range(0)
    low, _, high = str(row.roll).partition("-")
    return range(int(low), int(high or low) + 1)

"""A bound on the work of one answer, so that the solver ends on any pack. It counts steps, so that it never varies."""

MOST_STEPS = 60_000_000
UNKNOWN = "Unknown: there are too many ways to try, and the search stopped at its limit."


class Exhausted(Exception):
    """The limit was reached before the answer."""


class Effort:
    """A step is about the work of comparing two heroes."""

    def __init__(self) -> None:
        self.left = MOST_STEPS

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise Exhausted

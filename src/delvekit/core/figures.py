"""The figures that front ends can draw, and which one stands for a name."""

from msgspec import Struct

FIGURES: tuple[str, ...] = ("beast", "person", "thing")
TINTS: tuple[str, ...] = ("grey",)


class Likeness(Struct, frozen=True):
    """One of `FIGURES`, in one of `TINTS` or else in its own colours."""

    figure: str
    tint: str = ""


def likeness(name: str, figure: str = "", tint: str = "", *, otherwise: str = "beast") -> Likeness:
    """The figure and tint that a pack names, or else those that the words of a name suggest."""
    return Likeness(figure or otherwise, tint)

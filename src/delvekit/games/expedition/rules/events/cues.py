"""The ids by which cues, the stage and the map know everyone, and which ear a thing is heard in."""

from typing import Literal

from delvekit.games.expedition.state import Site

Ear = Literal["left", "right", ""]
PARTY = "party"


def hero_id(name: str) -> str:
    return f"hero:{name}" if name else ""


def foe_id(number: int) -> str:
    """Foes fall weakest first, so each keeps its number if they are counted from the strongest. 0 is nobody."""
    return f"foe:{number}" if number else ""


def ear_for(way: str) -> Ear:
    return "left" if way.endswith("west") else "right" if way.endswith("east") else ""


def ear_between(origin: Site, goal: Site) -> Ear:
    """Each row of hexes lies half a hex east of the row above."""
    east = 2 * (goal[1] - origin[1]) + (0 if goal[0] else goal[2] - origin[2])
    return "left" if east < 0 else "right" if east else ""

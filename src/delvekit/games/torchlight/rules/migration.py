"""Bringing a state that older rules saved into today's shape."""

from typing import Any

from delvekit.core.grid import SIDES
from delvekit.core.kernel import Engine
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.state import State

Plain = dict[str, Any]


def upgrade(rules: Engine[Book, State], state: Plain, version: int) -> Plain:
    """Version 1 is the only older one."""
    for room in state["rooms"].values():
        room["exits"] = [side for side in SIDES if room["exits"] >> side & 1]
        room["floor"] = _floor(room.get("floor", ()), list(room.pop("own", ())))
    return state


def _floor(items: list[str], bought: list[str]) -> list[Plain]:
    """Version 1 lists what lies in a room, and beside it those of the things that the hero bought."""
    floor = []
    for item in items:
        floor.append({"item": item, "bought": item in bought})
        if item in bought:
            bought.remove(item)
    return floor

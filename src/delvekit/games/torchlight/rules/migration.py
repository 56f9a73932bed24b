"""Bringing a state that older rules saved into today's shape."""

from typing import Any

from delvekit.core.grid import SIDES
from delvekit.core.kernel import Engine
from delvekit.games.torchlight.content.book import LAST_QUEST_LEVEL, Book
from delvekit.games.torchlight.state import State

Plain = dict[str, Any]


def upgrade(rules: Engine[Book, State], state: Plain, version: int) -> Plain:
    """Version 1 is the only older one."""
    hero, rooms = state["hero"], state["rooms"].values()
    for room in rooms:
        room["exits"] = [side for side in SIDES if room["exits"] >> side & 1]
        room["way_down"] = rules.book.sections[room["section"]].way_down
        room["floor"] = _floor(room.get("floor", ()), list(room.pop("own", ())))
    if state["depth"] > LAST_QUEST_LEVEL:
        _count_encounter(state["agenda"], has_met=state["foe"] is not None)
        for room in rooms:
            _count_encounter(room.get("pending", ()), has_met=False)
    _spend_where_they_lie(hero, [thing for room in rooms for thing in room["floor"]])
    return state


def _floor(items: list[str], bought: list[str]) -> list[Plain]:
    """Version 1 lists what lies in a room, and beside it those of the things that the hero bought."""
    floor = []
    for item in items:
        floor.append({"item": item, "bought": item in bought})
        if item in bought:
            bought.remove(item)
    return floor


def _count_encounter(steps: list[Plain], *, has_met: bool) -> None:
    """Once a foe of an encounter has been met, the roll for numbers has been made."""
    for step in steps:
        has_met = has_met or step["do"] == "meet"
        if step["do"] == "endofencounter":
            step["counted"] = has_met


def _spend_where_they_lie(hero: Plain, things: list[Plain]) -> None:
    """Version 1 lists a spent stone on the hero even after it has been put down."""
    held = hero["gear"]["stones"]
    for stone in hero["spent_stones"]:
        if stone not in held and (lying := next((thing for thing in things if thing["item"] == stone), None)):
            lying["spent"] = True
    hero["spent_stones"] = [stone for stone in hero["spent_stones"] if stone in held]

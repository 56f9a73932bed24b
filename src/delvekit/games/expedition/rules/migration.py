"""Bringing a state that version 1 saved, as plain data, into today's shape."""

import re
from typing import Any

from delvekit.games.expedition.state import DAY

Plain = dict[str, Any]


def upgrade(rules: object, state: Plain, version: int) -> Plain:
    _count_rounds_and_turns_apart(state)
    _list_the_lights(state)
    risked = state.pop("camps_risked", {})
    state["camps"] = {
        cell: {"set_up": minute, "rolled_until": risked.get(cell, 0)} for cell, minute in state["camps"].items()
    }
    state["meals"] = list(range(1, state["minute"] // DAY + 1))
    state["friends"] = [_friend(line) for line in state.pop("people")]
    for who in state["party"]:
        who["armour_left"] = who.get("armour", 0) - who.pop("dented", 0)
    return state


def _count_rounds_and_turns_apart(state: Plain) -> None:
    """Version 1 has one count. It goes to the side of the threshold that the party is on, where a Rest lifts it."""
    stint = {"length": state.pop("stint"), "penalty": state.pop("fatigue")}
    state["delving" if state["indoors"] else "journeying"] = stint


def _list_the_lights(state: Plain) -> None:
    """Version 1 has the newest light's kind, the Rounds left in one of each kind, and any older lights."""
    newest, left, older = state.pop("light"), state.pop("burning"), state.pop("also_lit", [])
    alight = [(newest, left.pop(newest)), *older] if newest else []
    state["flames"] = [{"kind": kind, "rounds": rounds} for kind, rounds in alight]
    state["stubs"] = [{"kind": kind, "rounds": rounds} for kind, rounds in left.items() if rounds and kind != "glow"]


def _friend(line: str) -> Plain:
    name, day, talk = re.split(r", day (\d+): ", line, maxsplit=1)
    return {"name": name, "day": int(day), "talk": talk}

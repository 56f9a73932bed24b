"""Bringing a state that version 1 saved into today's shape."""

from typing import Any

Plain = dict[str, Any]


def upgrade(rules: object, state: Plain, version: int) -> Plain:
    for fighter in state["party"] + state["foes"]:
        if fighter.get("aim") == "pass":
            fighter.update(aim="", keeps_dagger=True)
    agenda, pooled = [], 0
    for task in state["agenda"]:
        if task["do"] == "gold":  # a bribe on its way back, which the next share holds
            pooled += task.get("n", 0)
        elif task["do"] == "share":
            agenda.append({"type": "Share", "gold": task.get("n", 0) + pooled})
            pooled = 0
        else:
            agenda.append(_typed(task, state["meeting"] or {}))
    return state | {"agenda": agenda}


def _typed(task: Plain, meeting: Plain) -> Plain:
    """Version 1 kept whatever a task needed in `key` and `n`. For treasure, a negative `n` meant jewels too."""
    do, who, key, n = task["do"], task.get("who", ""), task.get("key", ""), task.get("n", 0)
    match do:
        case "rotate":
            tile, *ways = key.split()
            return {"type": "Rotate", "tile": tile, "ways": ways, "side": n}
        case "step-in":
            return {"type": "StepIn", "side": n}
        case "target":
            return {"type": "Target", "who": who, "source": key}
        case "table":
            return {"type": "Roll", "table": key, "who": who}
        case "effect":
            return {"type": "Befall", "effect": task["effect"], "who": who}
        case "loot":
            wandering = meeting.get("wandering", False)
            return {"type": "Loot", "monster": key, "wandering": wandering, "quarters": abs(n), "with_jewels": n < 0}
        case "hoard":
            return {"type": "OpenHoard", "letter": key, "quarters": abs(n), "with_jewels": n < 0}
        case "give":
            return {"type": "Give", "thing": key, "plus": n, "who": who}
        case "experience":
            return {"type": "Experience", "amount": n}
        case "spells":
            do = f"{key}-spells"
        case "magic" if key:
            do = "cures"
    return {"type": "Task", "do": do, "who": who}

"""Bringing a state that older rules saved into today's shape."""

from typing import Any

import msgspec

from delvekit.core.kernel import Engine
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.rules import abilities
from delvekit.games.spelunk.rules.movement import STYLES
from delvekit.games.spelunk.state import Body, State

Plain = dict[str, Any]
STYLE = 8
"""The place in a `Motion` where version 1 has the number of the Jump in use, or -1."""


def upgrade(rules: Engine[Book, State], state: Plain, version: int) -> Plain:
    """From version 1, the only older one."""
    book, heroes, turn = rules.book, state.get("heroes", []), state.get("turn", 1)
    monsters = [monster for present in state.get("monsters", {}).values() for monster in present]
    for number, hero in enumerate(heroes):
        has_acted = hero.get("done") or (number == state.get("active", 0) and state.get("acted"))
        _date_charge(hero, turn if has_acted else turn - 1)
    for monster in monsters:
        _date_charge(monster, turn - 1)
        lair = book.caves[state["cave"]].fixtures[monster["id"]]
        monster["hidden"] = bool(lair.thing.ruse) and lair.id not in state.get("spotted", ())
    if "motion" in state:
        state["motion"] = motion = list(state["motion"])
        motion[STYLE] = _style(book, heroes[state.get("active", 0)], motion[STYLE]) if motion[STYLE] >= 0 else ()
    state["lingering"] = [_lingering(effect, heroes + monsters) for effect in state.get("lingering", ())]
    return state


def _date_charge(body: Plain, turn: int) -> None:
    """A build-up under way is taken to be unbroken."""
    if body.get("charge"):
        ability, thing, actions = body["charge"]
        body["charge"] = {"ability": ability, "thing": thing, "actions": actions, "turn": turn}


def _style(book: Book, hero: Plain, number: int) -> tuple[str, ...]:
    jumps = abilities.of(book, msgspec.convert(hero, Body), "jump")
    return tuple(trait for trait in STYLES if number < len(jumps) and trait in jumps[number].traits)


def _lingering(effect: Plain, bodies: list[Plain]) -> Plain:
    """Version 1 does not say where it came from. It is taken to come from its striker, or else from above."""
    x, y = effect["trigger"]
    strikers = (body for body in bodies if body["id"] == effect["owner"] and body.get("room") == effect["room"])
    tiles = [(body.get("x", 0), body.get("y", 0)) for body in strikers]
    source = tiles[0] if tiles and tiles[0] != (x, y) else (x, y - 1)
    blow = {key: effect[key] for key in ("owner", "ability", "room", "tiles")} | {"source": source, "target": (x, y)}
    turns = effect.get("turns", -1)
    return {"blow": blow, "fuse": turns if turns >= 0 else None}

"""Torches, candles and lanterns, and being noticed by them."""

from collections.abc import Iterator, Sequence

from delvekit.core.actions import Action
from delvekit.core.grammar import counted
from delvekit.games.expedition.members import Turn
from delvekit.games.expedition.schema import Supply
from delvekit.games.expedition.state import Light, State

FUEL: dict[Light, Supply] = {"torch": "torch", "candle": "candle", "lantern": "oil"}
LONGEST_FIRST: tuple[Light, ...] = ("lantern", "torch", "candle")


def alight(state: State) -> list[tuple[Light, int]]:
    """Each light that is burning, and its Rounds left. The campaign has one at a time."""
    return [(state.light, state.burning[state.light]), *state.also_lit] if state.light else []


def can_light(state: State, light: Light) -> bool:
    """From a tinderbox, or from the flame in hand."""
    has_fuel = state.burning.get(light, 0) > 0 or state.have(FUEL[light]) > 0
    return (
        has_fuel and bool(state.have("tinderbox") or state.light) and (light != "lantern" or state.have("lantern") > 0)
    )


def best(state: State) -> Light:
    return next((light for light in LONGEST_FIRST if can_light(state, light)), "")


def actions(state: State) -> Iterator[Action]:
    spare = "" if state.tracker else " spare"  # two must fit across a phone
    for light, fuel in FUEL.items():
        if (light != state.light or (state.tracker and state.have(fuel))) and can_light(state, light):
            deed = "Light a" if light != "lantern" else "Refill the" if _all_lanterns_burn(state) else "Light the"
            yield Action(f"light:{light}", f"{deed} {light} ({state.have(fuel)}{spare})", "Light")
    if state.light == "lantern" or any(light == "lantern" for light, _ in state.also_lit):
        yield Action("shutter", "Open the lantern" if state.shuttered else "Shutter the lantern", "Light")


def _all_lanterns_burn(state: State) -> bool:
    return 0 < [light for light, _ in alight(state)].count("lantern") >= state.have("lantern")


def tend(turn: Turn, key: str) -> None:
    """Light the one named or, with none, work the shutter."""
    if light := next((light for light in FUEL if light == key), None):
        kindle(turn, light)
    else:
        turn.state.shuttered = not turn.state.shuttered
        turn.say("The lantern is {}.", "shuttered" if turn.state.shuttered else "opened")


def kindle(turn: Turn, light: Light) -> None:
    """In the campaign it replaces the party's light, whose remainder keeps. At a real table, the others burn on."""
    state, house = turn.state, turn.state.house
    if state.tracker and state.light:
        older = sorted(alight(state), key=lambda lit: lit[1])
        if light == "lantern" and _all_lanterns_burn(state):  # so the emptiest is being refilled
            older.remove(next(lit for lit in older if lit[0] == light))
        state.also_lit, state.burning[state.light] = tuple(older), 0
    if not state.burning.get(light):
        state.use(FUEL[light])
        lasts = {"torch": house.torch_rounds, "candle": house.candle_rounds, "lantern": house.flask_rounds}
        state.burning[light] = lasts[light]
    state.light, state.shuttered = light, state.shuttered and state.tracker and light != "lantern"
    turn.say("The {} is lit, for {}.", light, counted(state.burning[light], "Round"))


def douse(state: State) -> None:
    """What is left keeps: of several of a kind, the longest."""
    for light, rounds in state.also_lit:
        state.burning[light] = max(rounds, state.burning.get(light, 0))
    state.light, state.also_lit, state.shuttered = "", (), False


def burn(turn: Turn, rounds: int) -> None:
    """In the campaign, a fresh one is lit from the old."""
    state = turn.state
    if state.tracker:
        _burn_down(turn, rounds)
        return
    while rounds and (light := state.light):
        burnt = min(rounds, state.burning[light])
        state.burning[light], rounds = state.burning[light] - burnt, rounds - burnt
        if state.burning[light]:
            return
        if fresh := next((kind for kind in (light, *FUEL) if kind in FUEL and can_light(state, kind)), None):
            shuttered = state.shuttered and fresh == "lantern"
            kindle(turn, fresh)
            state.shuttered = shuttered
        else:
            douse(state)
            turn.say("The {} goes out.", light, tone="bad")


def _burn_down(turn: Turn, rounds: int) -> None:
    """At a real table every light burns, and nothing is lit unasked."""
    state, before = turn.state, alight(turn.state)
    for light, left in before:
        if left <= rounds:
            turn.say("The {} goes out.", light, tone="bad")
    state.burning[state.light] = 0
    set_alight(state, [(light, left - rounds) for light, left in before if left > rounds])


def set_alight(state: State, lit: Sequence[tuple[Light, int]]) -> None:
    state.light, state.also_lit = lit[0][0] if lit else "", tuple(lit[1:])
    state.burning.update(lit[:1])
    state.shuttered = state.shuttered and any(light == "lantern" for light, _ in lit)


def noticed(turn: Turn) -> bool:
    """In a dungeon it is the brightest light that gives the party away. In the open it needs none."""
    state, house = turn.state, turn.state.house
    if not state.indoors:
        return turn.chance(house.notice_odds, "whether they notice the party")
    shown = {light for light, _ in alight(state) if not (light == "lantern" and state.shuttered)}
    odds = house.notice_odds if shown - {"candle"} else house.candle_odds if shown else 0
    return turn.chance(odds, "whether the light is noticed")

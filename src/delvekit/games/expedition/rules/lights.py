"""Torches, candles and lanterns, who holds them, and being noticed by them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from delvekit.core.actions import Action
from delvekit.games.expedition.content.schema import House, Supply
from delvekit.games.expedition.rules.events.clock import BurntOut, Kindled, ShutterWorked
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import Flame, Light, Member, State

FUEL: dict[Light, Supply] = {"torch": "torch", "candle": "candle", "lantern": "oil"}
LONGEST_FIRST: tuple[Light, ...] = ("lantern", "torch", "candle")
SHUTTER, UNSHUTTER = Action("shutter", "Shutter the lantern", "Light"), Action("shutter", "Open the lantern", "Light")


def lasts(house: House, light: Light) -> int:
    return {"torch": house.torch_rounds, "candle": house.candle_rounds, "lantern": house.flask_rounds}[light]


def bearer(state: State) -> Member | None:
    """Whoever was given the light or, if they cannot hold it, whoever leads."""
    able = state.in_order
    return next((who for who in able if who.id == state.bearer), able[0] if able else None)


def holder(state: State, flame: Flame) -> Member | None:
    """A light stays with a straggler, and is picked up from one who falls."""
    return next((who for who in state.party if who.id == flame.holder and not who.out), None) or bearer(state)


def is_shuttered(state: State, flame: Flame) -> bool:
    return state.shuttered and flame.kind == "lantern"


def shining(state: State) -> list[Light]:
    """The lights that the party can see by."""
    astray = [who.id for who in state.party if who.astray and not who.out]
    return [flame.kind for flame in state.flames if not is_shuttered(state, flame) and flame.holder not in astray]


def is_lit(state: State) -> bool:
    for flame in state.flames:
        if not flame.holder and not state.shuttered:  # the party's bearer never straggles
            return True
    return bool(state.flames and shining(state))


def reaches_next_door(state: State) -> bool:
    """Any light but a candle does."""
    return any(light != "candle" for light in shining(state))


def _has_stub(state: State, light: Light) -> bool:
    return bool(state.stubs) and light in [stub.kind for stub in state.stubs]


def can_light(state: State, light: Light) -> bool:
    """From a tinderbox, or from the flame in hand."""
    held = state.supplies
    if not (state.flames or held.get("tinderbox")) or (light == "lantern" and not held.get("lantern")):
        return False
    return held.get(FUEL[light], 0) > 0 or _has_stub(state, light)


def best(state: State) -> Light | None:
    """The longest-lasting that could be lit."""
    for light in LONGEST_FIRST:
        if can_light(state, light):
            return light
    return None


def _lanterns(flames: Iterable[Flame]) -> list[Flame]:
    return [flame for flame in flames if flame.kind == "lantern"]


def _all_lanterns_burn(state: State) -> bool:
    return len(_lanterns(state.flames)) >= max(1, state.have("lantern"))


def actions(state: State) -> Iterator[Action]:
    burning = [flame.kind for flame in state.flames]
    for light in FUEL:
        if (state.tracker or light not in burning) and can_light(state, light):
            yield _offer(light, _deed(state, light), state.have(FUEL[light]), is_short=state.tracker)
    if "lantern" in burning:
        yield UNSHUTTER if state.shuttered else SHUTTER


def _deed(state: State, light: Light) -> str:
    if _has_stub(state, light):
        return "Relight the" if light == "lantern" else "Relight a"
    if light == "lantern":
        return "Refill the" if _all_lanterns_burn(state) else "Light the"
    return "Light a"


@lru_cache(maxsize=256)
def _offer(light: Light, deed: str, stock: int, *, is_short: bool) -> Action:
    """The tracker's is short, since two must fit across a phone."""
    return Action(f"light:{light}", f"{deed} {light} ({stock}{'' if is_short else ' spare'})", "Light")


def tend(turn: Turn, action: str) -> None:
    """Play one of `actions`."""
    if action == "shutter":
        turn.state.shuttered = not turn.state.shuttered
        turn.tell(ShutterWorked(turn.state.shuttered))
    else:
        kindle(turn, next(light for light in FUEL if action == f"light:{light}"))


def kindle(turn: Turn, light: Light) -> None:
    """In the campaign it replaces the party's light, whose remainder keeps. At a real table, the others burn on."""
    state = turn.state
    if not state.tracker:
        douse(state)
    older = sorted(state.flames, key=lambda flame: flame.rounds)
    hand = free_hand(state) if state.tracker else ""
    if light == "lantern":
        state.shuttered = False
        if _all_lanterns_burn(state):
            emptiest = _lanterns(older)[0]
            older.remove(emptiest)
            hand = emptiest.holder
    fresh = Flame(light, _take_fuel(state, light), hand)
    state.flames = (fresh, *older)
    turn.tell(Kindled(light, fresh.rounds))


def kindle_best(turn: Turn) -> None:
    light = best(turn.state)
    assert light, "what needs a light is offered only to a party that can strike one"
    kindle(turn, light)


def free_hand(state: State) -> str:
    """The foremost who holds no light."""
    busy = [holder(state, flame) for flame in state.flames]
    return next((who.id for who in state.in_order if who not in busy), "")


def _take_fuel(state: State, light: Light) -> int:
    """The Rounds in the longest stub of that kind or, with none, in a new one."""
    stubs = [stub for stub in state.stubs if stub.kind == light]
    if not stubs:
        state.use(FUEL[light])
        return lasts(state.house, light)
    longest = max(stubs, key=lambda stub: stub.rounds)
    left = list(state.stubs)
    left.remove(longest)
    state.stubs = tuple(left)
    return longest.rounds


def douse(state: State) -> None:
    """What is left of each keeps, unless it was a spell's."""
    state.stubs += tuple(
        Flame(flame.kind, flame.rounds) for flame in state.flames if flame.kind in FUEL and flame.rounds
    )
    state.flames, state.shuttered = (), False


def conjure(state: State, rounds: int) -> None:
    douse(state)
    state.flames = (Flame("glow", rounds),)


def set_alight(state: State, flames: Iterable[Flame]) -> None:
    state.flames = tuple(flames)
    state.shuttered = state.shuttered and bool(_lanterns(state.flames))


def burn(turn: Turn, rounds: int) -> None:
    if turn.state.tracker:
        _burn_all(turn, rounds)
    else:
        _burn_in_succession(turn, rounds)


def _burn_all(turn: Turn, rounds: int) -> None:
    """At a real table every light burns, and nothing is lit unasked."""
    flames = turn.state.flames
    for flame in flames:
        if flame.rounds <= rounds:
            turn.tell(BurntOut(flame.kind))
    set_alight(turn.state, (Flame(f.kind, f.rounds - rounds, f.holder) for f in flames if f.rounds > rounds))


def _burn_in_succession(turn: Turn, rounds: int) -> None:
    state = turn.state
    while rounds and state.flames:
        turn.count_step()
        flame = state.flames[0]
        burnt = min(rounds, flame.rounds)
        rounds -= burnt
        state.flames = (Flame(flame.kind, flame.rounds - burnt),)
        if burnt == flame.rounds:
            _light_the_next(turn, flame.kind)


def _light_the_next(turn: Turn, spent: Light) -> None:
    """From the dying flame, and of the same kind if there is one. A refilled lantern stays shuttered."""
    state = turn.state
    if fresh := next((light for light in (spent, *FUEL) if light in FUEL and can_light(state, light)), None):
        stays_shut = state.shuttered and fresh == "lantern"
        kindle(turn, fresh)
        state.shuttered = stays_shut
    else:
        douse(state)
        turn.tell(BurntOut(spent))


def noticed(turn: Turn) -> bool:
    """In a dungeon it is the brightest light that gives the party away. In the open it needs none."""
    state, house = turn.state, turn.state.house
    if not state.indoors:
        return turn.chance(house.notice_odds, "whether they notice the party")
    shown = set(shining(state))
    if not shown:
        return False
    odds = house.candle_odds if shown == {"candle"} else house.notice_odds
    return turn.chance(odds, "whether the light is noticed")

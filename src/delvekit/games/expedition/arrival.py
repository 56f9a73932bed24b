"""What the party comes upon: the place itself, its dwellers and traps, and wanderers as time goes by."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.grid import SIDES
from delvekit.games.expedition import lights, meetings, members, places, procedures, town, world
from delvekit.games.expedition.members import Turn
from delvekit.games.expedition.state import TOWN, State


def look_about(turn: Turn) -> None:
    """A torch or a lantern shows what the next rooms are. A candle shows only this one."""
    state = turn.state
    if state.indoors and state.lit:
        state.lost_since = None
        for side in SIDES if state.light != "candle" else ():
            if state.area.doors[side] == "O":
                world.glimpse(turn, world.beside(state.at, side))


def arrive(turn: Turn) -> None:
    """At the end of a Round or a Turn of walking."""
    book, state = turn.book, turn.state
    new = not state.lost_since and not places.visited(state, state.at)
    if new:
        world.furnish(turn, state.at)
    if not state.lost_since:
        turn.say("{}.", name := places.name_of(book, state, state.at), tone="place")
        if new and not state.indoors:
            world.survey(turn, state.at)
        if state.indoors or (new and name != places.ROAD):
            turn.say("{}", places.description(book, state), tone="story" if new else "place")
    look_about(turn)
    procedures.explore(turn)
    if state.at == TOWN:
        town.come_home(turn)
    elif state.indoors and (dwellers := state.area.dwellers) and not state.area.truce:
        meetings.meet(turn, dwellers, wandering=False, again=not new)
    elif not state.lost_since and state.areas[state.at].trap:
        _trap(turn)
    else:
        _wanderers(turn)


def spend_time(turn: Turn) -> None:
    procedures.explore(turn)
    _wanderers(turn)


def _wanderers(turn: Turn) -> None:
    state = turn.state
    if state.at == TOWN or lingered(turn):
        return
    if state.phase == "roaming" and procedures.wanderers(
        turn, on_road=not state.lost_since and state.at[1:] in state.roads
    ):
        meetings.wanderers(turn)


def lingered(turn: Turn) -> bool:
    """Dwellers who were slipped past have a fresh chance to notice a party that spends time there."""
    state = turn.state
    if state.indoors and (dwellers := state.area.dwellers) and not state.area.truce and lights.noticed(turn):
        meetings.meet(turn, dwellers, wandering=False, seen=True, again=True)
        return True
    return False


def _trap(turn: Turn) -> None:
    """Scouts and Navigators are warned in time. Without them, the warning comes with the first step."""
    trap = turn.book.traps[turn.state.area.trap]
    turn.say("{}", trap.warning, tone="note")
    if any(who.post == "flank" for who in turn.state.up):
        turn.state.phase = "trap"
    else:
        cross(turn, 0)


def cross(turn: Turn, edge: int | None) -> None:
    """With no `edge`, the party takes its time and needs no Check."""
    state, trap = turn.state, turn.book.traps[turn.state.area.trap]
    state.phase, state.areas[state.at], leader = "roaming", replace(state.area, trap=""), state.vanguard
    if edge is None:
        turn.say("The party finds the {}, and marks a safe way.", trap.name, tone="good")
        spend_time(turn)
    elif not turn.check(
        leader, "proportion", f"a Check to pass the {trap.name}", trap.difficulty, edge, bool(state.have("rope"))
    ).passed:
        turn.say("{}", trap.sprung, tone="bad")
        members.hurt(turn, leader, turn.throw(trap.damage, "the damage"))


def trap_actions(state: State) -> Iterator[Action]:
    yield Action("careful", f"Pick a way past (a {procedures.unit(state)})")
    yield Action("hurry", "Hurry past (a Check, with advantage)")

"""What the party comes upon: the place itself, its dwellers and traps, and wanderers as time goes by."""

from delvekit.core.actions import Action
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import Trap
from delvekit.games.expedition.rules import (
    clock,
    doors,
    encounters,
    harm,
    lights,
    marching,
    meetings,
    memory,
    places,
    plots,
    rests,
    town,
    wanderers,
    world,
)
from delvekit.games.expedition.rules.events.travels import Arrived, Described, TrapAvoided, TrapSpotted, TrapSprung
from delvekit.games.expedition.rules.turn import Answers, Edge, Turn
from delvekit.games.expedition.state import OPEN, Dwellers, State


def look_about(turn: Turn) -> None:
    """Any light shows a lost party its room. All but a candle show what the next rooms are."""
    state = turn.state
    if not state.indoors or not (shining := lights.shining(state)):
        return
    state.lost_since = None
    if shining != ["candle"]:
        for way, stands in doors.of_room(turn.book, state, state.at):
            if stands == OPEN and way.there not in state.areas:
                world.glimpse(turn, way.there)


def arrive(turn: Turn) -> None:
    """At the end of a Round or a Turn of walking."""
    state = turn.state
    state.put_off = ()
    is_new = not state.lost_since and not places.visited(state, state.at)
    if not state.lost_since:
        _take_in_the_place(turn, is_new=is_new)
    if state.indoors:
        look_about(turn)
    if state.stragglers:
        marching.keep_together(turn)
    is_passing = state.indoors and places.is_passage(turn.book, state.at)
    if not is_passing:
        rests.explore(turn)
    if state.in_town:
        town.come_home(turn)
    elif dwellers := wary_dwellers(state):
        meetings.meet_dwellers(turn, dwellers, again=not is_new)
    elif not state.lost_since and state.area.trap:
        come_to_a_trap(turn)
    elif not is_passing and not (turn.book.encounters and _has_an_encounter(turn, is_new=is_new)):
        _risk_company(turn)
    if is_new and not state.indoors and state.entrances.get(state.cell) in turn.book.hidden_entrances:
        turn.teach("door")


def _has_an_encounter(turn: Turn, *, is_new: bool) -> bool:
    """The place's own, or one by chance. Either keeps wanderers away."""
    book, state = turn.book, turn.state
    if state.lost_since:
        return False
    if plots.placed_at(book, state, state.at):
        return True
    if state.indoors:
        is_ordinary = is_new and state.at[0] not in book.layouts and not state.area.prize
        return is_ordinary and encounters.come_by_chance(turn, "room")
    if places.is_bare_road(state):
        return encounters.come_by_chance(turn, "road")
    return is_new and state.cell not in state.entrances and encounters.come_by_chance(turn, "wilds")


def _take_in_the_place(turn: Turn, *, is_new: bool) -> None:
    """A room is described each time. A hex is described once, unless it is only more road."""
    book, state = turn.book, turn.state
    if is_new:
        world.furnish(turn, state.at)
    turn.tell(Arrived(state.at, places.name_of(book, state, state.at), state.came_from))
    if state.at in state.marked:
        state.marked = tuple(site for site in state.marked if site != state.at)
    if is_new and (room := places.keyed_room(book, state.at)) and room.note:
        state.notes += (f"{room.name}: {memory.worded(book, state, room.note)}",)
    if is_new and not state.indoors:
        world.survey(turn, state.at)
    if state.indoors or (is_new and not places.is_bare_road(state)):
        turn.tell(Described(state.at, places.description(book, state), is_new))


def spend_time(turn: Turn) -> None:
    """A Round or a Turn in one place."""
    rests.explore(turn)
    if not turn.state.in_town:
        _risk_company(turn)


def wary_dwellers(state: State) -> Dwellers | None:
    return state.area.dwellers if state.indoors and not state.area.truce else None


def _risk_company(turn: Turn) -> None:
    state = turn.state
    on_road = not state.lost_since and state.cell in state.roads
    if state.indoors and (dwellers := dwellers_who_notice(turn)):
        meetings.be_found_by(turn, dwellers)
    elif wanderers.come(turn, on_road=on_road):
        meetings.meet_wanderers(turn)


def dwellers_who_notice(turn: Turn) -> Dwellers | None:
    """Those who were slipped past have a fresh roll to notice a party that spends time in their room."""
    dwellers = wary_dwellers(turn.state)
    return dwellers if dwellers and lights.noticed(turn) else None


def trap_here(book: Book, state: State) -> Trap:
    return memory.as_told(book, state, book.traps[state.area.trap])


def come_to_a_trap(turn: Turn) -> None:
    """Scouts and Navigators are warned in time. Without them, the warning comes with the first step."""
    turn.tell(TrapSpotted(trap_here(turn.book, turn.state)))
    if any(who.post == "flank" for who in turn.state.up):
        turn.state.phase = "trap"
    else:
        _run_the_risk(turn, "plain")


def trap_actions(book: Book, state: State) -> list[Action]:
    return [
        Action("careful", f"Pick a way past (a {clock.unit(state)})"),
        Action("hurry", "Hurry past (a Check, with advantage)"),
    ]


def answer_trap(turn: Turn, action: str, values: Answers) -> None:
    if action == "hurry":
        _run_the_risk(turn, "advantage")
    else:
        turn.tell(TrapAvoided(_put_the_trap_behind(turn)))
        spend_time(turn)


def _put_the_trap_behind(turn: Turn) -> Trap:
    trap = trap_here(turn.book, turn.state)
    turn.state.change_area(trap="")
    turn.state.phase = "roaming"
    return trap


def _run_the_risk(turn: Turn, edge: Edge) -> None:
    """Whoever leads makes a Check, at +1 with a rope."""
    trap, leader = _put_the_trap_behind(turn), turn.state.vanguard
    rope = 1 if turn.state.have("rope") else 0
    purpose = f"a Check to pass the {trap.name}"
    if not turn.check(leader, "proportion", purpose, trap.difficulty, edge=edge, plus=rope).passed:
        turn.tell(TrapSprung(trap, leader.name))
        harm.strike(turn, leader, turn.throw(trap.damage, "the damage"), trap.name)

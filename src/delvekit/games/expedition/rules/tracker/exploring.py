"""The tracker between fights.

It has no map, so the party is either `ABROAD` or at a camp, and camp number n is at the cell (n, 0).
"""

from collections.abc import Iterator

from delvekit.core.actions import Action, Choice, Number, Option
from delvekit.core.grammar import counted
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import (
    camps,
    clock,
    experience,
    lights,
    marching,
    meetings,
    powers,
    records,
    rests,
    wanderers,
)
from delvekit.games.expedition.rules.events.clock import CampRegained, Doused, EveningEnded
from delvekit.games.expedition.rules.events.fights import NoticeRolled, ReactionRolled, WanderersCame
from delvekit.games.expedition.rules.events.travels import (
    SearchFinished,
    SearchUnfinished,
    ThresholdCrossed,
    TrailFollowed,
    TreasureSpent,
    WayFound,
    WayLost,
)
from delvekit.games.expedition.rules.tracker import corrections, fights, personal, upkeep
from delvekit.games.expedition.rules.turn import Answers, Turn
from delvekit.games.expedition.state import Site, State

ABROAD: Site = ("", -1, -1)
LONGEST_SEARCH = 24
TRAIL_AGE = Number("age", "Days old", 0, 0, 999, f"From {marching.STALE_TRAIL} days it takes a Check.")
SPEND = Action("spend", "Experience", "Records", fields=(Number("gold", "Treasure spent in town", 0, 0, 999_999),))


def actions(book: Book, state: State) -> Iterator[Action]:
    yield from _time_actions(state)
    yield from lights.actions(state)
    if state.flames:
        yield Action("douse", "Put all out" if len(state.flames) > 1 else "Put it out", "Light")
    yield from _roll_actions(state)
    yield from personal.actions(book, state)
    yield records.NOTE
    if state.party:
        yield from (marching.order_action(book, state), SPEND)
    yield from (
        corrections.supplies(book, state),
        corrections.counts(book, state),
        corrections.house_rules(state.house),
    )
    yield Action("muster", "Party", "Records")
    yield Action("close", "End the evening", "Records", "It closes the record.")
    yield from _exploring_actions(book, state)


def _time_actions(state: State) -> Iterator[Action]:
    """Their labels are short, so that the whole tracker fits a phone."""
    yield Action("step", f"A {clock.unit(state)} passes", "Time")
    if state.indoors:
        is_lasting = state.rests >= state.house.whole_rests
        yield Action("rest", "Rest (lasting -1)" if is_lasting else "Rest", "Time")
        yield Action("threshold", "Leave the dungeon", "Time")
    else:
        yield from _open_air_actions(state)


def _exploring_actions(book: Book, state: State) -> Iterator[Action]:
    """Version 1 of the rules lacked these, so they come last."""
    if state.up and _can_search(state):
        length = Number("length", f"{clock.unit(state)}s of searching", state.search_left or 1, 1, LONGEST_SEARCH)
        yield Action("search", "Search on" if state.search_left else "Search", "Explore", fields=(length,))
    if state.up and upkeep.is_in_the_dark(state):
        yield Action("grope", "Move in the dark", "Explore")
    if state.up and not state.indoors:
        yield Action("track", "Trail", "Explore", fields=(TRAIL_AGE,))
    if not state.indoors and camps.can_renew(state):
        yield Action("camp", "Fresh camp", "Explore")
    if behind := marching.as_options(book, state.in_order[1:]):
        who = Choice("who", "Who may lose sight of the front", behind[-1].id, behind)
        yield Action("straggle", "Straggler?", "Explore", fields=(who, personal.AGAINST))
    yield from marching.regroup_actions(state, "Explore")


def _open_air_actions(state: State) -> Iterator[Action]:
    yield Action("road", "A Turn on a road", "Time")
    yield Action("rest", f"Rest{_terms(state, clock.rest_minutes(state))}", "Time")
    yield Action("threshold", "Enter a dungeon", "Time")
    yield Action("sleep", f"Sleep{_terms(state, clock.night_minutes(state))}", "Time")
    yield Action("town", "Night in town", "Time")
    if others := tuple(Option(str(cell[0]), f"Camp {cell[0]}") for cell in state.camps if cell != state.cell):
        yield Action("return", "Back to camp", "Time", fields=(Choice("camp", "Camp", others[-1].id, others),))


def _terms(state: State, minutes: int) -> str:
    """What a stay this long would use or risk."""
    camp = camps.here(state)
    if camp is None:
        return " (new camp)" if camps.has_gear(state) else " (rough)"
    days = camps.days_at_risk(state, camp, minutes)
    return f" ({counted(days, 'day')} at risk)" if days else ""


def _roll_actions(state: State) -> Iterator[Action]:
    yield Action("notice", "Noticed?", "Rolls")
    yield Action("reaction", "Reaction", "Rolls")
    if not state.up:
        return
    yield Action("lost", "Lost?", "Rolls")
    yield fights.START


def answer(turn: Turn, action: str, values: Answers) -> None:
    with upkeep.keeping_watch(turn):
        _play(turn, action, values)


def _play(turn: Turn, action: str, values: Answers) -> None:
    state = turn.state
    match action.partition(":")[0]:
        case "step" | "road":
            _move_on(state)
            upkeep.spend_time(turn, on_road=action == "road")
        case "rest":
            _rest(turn)
        case "sleep":
            rests.sleep(turn, sheltered=_shelter(turn, clock.night_minutes(state)))
        case "town":
            _come_to(state, ABROAD)
            rests.sleep(turn, sheltered=True, at_inn=True)
        case "return":
            _come_to(state, ("", int(values["camp"]), 0))
            turn.tell(CampRegained(int(values["camp"])))
        case "camp":
            camps.set_up(turn)
        case "threshold":
            _come_to(state, state.at)
            state.indoors = not state.indoors
            turn.tell(ThresholdCrossed(inward=state.indoors))
        case "search":
            _search(turn, values["length"])
        case "grope":
            _move_on(state)
            _try_to_keep_the_way(turn)
            upkeep.spend_time(turn)
        case "track":
            _track(turn, values["age"])
        case "regroup":
            marching.regroup(turn)
            upkeep.spend_time(turn)
        case "light" | "shutter":
            lights.tend(turn, action)
        case "douse":
            turn.tell(Doused(tuple(flame.kind for flame in state.flames)))
            lights.douse(state)
        case "notice":
            turn.tell(NoticeRolled(lights.noticed(turn)))
        case "reaction":
            roll = meetings.reaction_roll(turn)
            turn.tell(ReactionRolled(roll, meetings.mood(roll)))
        case "lost":
            _try_to_keep_the_way(turn)
        case "straggle":
            marching.keep_sight(turn, state.member(values["who"]), values["against"])
        case "fight":
            fights.start(turn, values)
        case "check":
            personal.check(turn, values)
        case "wound":
            personal.wound_or_heal(turn, values)
        case "power":
            _use_a_power(turn, values["power"])
        case _:
            _keep_records(turn, action, values)


def _keep_records(turn: Turn, action: str, values: Answers) -> None:
    match action:
        case "note":
            records.note(turn, values["text"])
        case "order":
            marching.set_order(turn, values)
        case "spend":
            turn.tell(TreasureSpent(values["gold"], experience.share_of(turn.state, values["gold"])))
            experience.earn(turn, values["gold"])
        case "supplies":
            corrections.set_supplies(turn, values)
        case "correct":
            corrections.correct(turn, values)
        case "house":
            corrections.set_house_rules(turn, values)
        case "muster":
            turn.state.phase = "mustering"
        case "close":
            turn.end("won", EveningEnded(turn.state.minute))  # the only outcome that is no defeat; it is never shown


def _move_on(state: State) -> None:
    """From any camp, and from any search. A camp at a dungeon's door is still there when the party comes out."""
    state.search_left = 0
    if not state.indoors:
        state.at = ABROAD


def _come_to(state: State, site: Site) -> None:
    """A place that the party knows."""
    state.at, state.off_course, state.search_left = site, False, 0


def _shelter(turn: Turn, minutes: int) -> bool:
    state = turn.state
    if not camps.here(state):
        state.at = ("", max([number for number, _ in state.camps], default=0) + 1, 0)
    sheltered, _ = camps.shelter(turn, minutes)
    return sheltered


def _rest(turn: Turn) -> None:
    if not turn.state.indoors:
        rests.rest(turn, sheltered=_shelter(turn, clock.rest_minutes(turn.state)))
        return
    rests.rest(turn, sheltered=False)
    if wanderers.come_during_rest(turn):
        turn.tell(WanderersCame())


def _can_search(state: State) -> bool:
    is_daylight = not state.indoors and not clock.is_benighted(state)
    return is_daylight or lights.is_lit(state)


def _search(turn: Turn, length: int) -> None:
    """It succeeds, given its time and light. Wandering monsters or the dark break it off, and what is left keeps."""
    state = turn.state
    state.search_left = length
    for _ in range(length):
        state.search_left -= 1
        is_disturbed = upkeep.spend_time(turn)
        if is_disturbed or not _can_search(state) or not state.up:
            break
    turn.tell(SearchUnfinished(state.search_left, clock.unit(state)) if state.search_left else SearchFinished())


def _track(turn: Turn, days_old: int) -> None:
    """A Turn passes whether the trail is picked up or not. A party on one is not lost."""
    if marching.picks_up_trail(turn, days_old):
        _come_to(turn.state, ABROAD)
        turn.tell(TrailFollowed())
    upkeep.spend_time(turn)


def _try_to_keep_the_way(turn: Turn) -> None:
    was_off_course = turn.state.off_course
    turn.state.off_course = not marching.keeps_the_way(turn)
    if turn.state.off_course:
        turn.tell(WayLost())
    elif was_off_course:
        turn.tell(WayFound())


def _use_a_power(turn: Turn, power: str) -> None:
    """A spell takes a Round or a Turn, and a healing none."""
    powers.use(turn, power)
    if power.startswith("cast:"):
        _move_on(turn.state)
        upkeep.spend_time(turn)

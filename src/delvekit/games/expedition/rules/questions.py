"""The table of questions, and the kernel that runs it."""

from collections.abc import Mapping
from operator import attrgetter

from delvekit.core.dice import Dice
from delvekit.core.errors import DelvekitError, check_options, unknown
from delvekit.core.kernel import Kernel, Question
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import (
    arrival,
    campaign,
    combat,
    encounters,
    goals,
    meetings,
    muster,
    searches,
    trials,
    world,
)
from delvekit.games.expedition.rules.secrecy import disguise
from delvekit.games.expedition.rules.tracker import exploring, fights
from delvekit.games.expedition.rules.tracker.thumb import within_reach
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.rules.warnings import forewarned
from delvekit.games.expedition.state import State

OPTIONS = {"mode": ("campaign", "referee"), "stragglers": ("no", "yes")}
"""The answers to each, the default first."""

QUESTIONS: dict[str, Question[Book, State]] = {
    "mustering": Question(within_reach(muster.actions), muster.answer),
    "town": forewarned(campaign.town_actions, campaign.answer_in_town),
    "wilderness": forewarned(campaign.wilderness_actions, campaign.answer_in_the_wilderness),
    "dungeon": forewarned(campaign.dungeon_actions, campaign.answer_in_a_dungeon),
    "trap": forewarned(arrival.trap_actions, arrival.answer_trap),
    "meeting": Question(meetings.actions, meetings.answer),
    "encounter": Question(encounters.actions, encounters.answer),
    "fight": forewarned(combat.actions, combat.answer),
    "tracker": forewarned(within_reach(exploring.actions), exploring.answer),
    "tracker's fight": forewarned(within_reach(fights.actions), fights.answer),
}
"""Each is the whole party's to answer. An action that is one character's names its own actor."""


def pending(state: State) -> str:
    if state.tracker and state.phase != "mustering":
        return "tracker's fight" if state.band else "tracker"
    if state.phase != "roaming":
        return state.phase
    if state.indoors:
        return "dungeon"
    return "town" if state.in_town else "wilderness"


def start(book: Book, options: Mapping[str, object], carry: State | None, dice: Dice) -> State:
    check_options("Expedition", options, (*OPTIONS, *trials.OPTIONS))
    is_tracker = _chosen(options, "mode", "mode") == "referee"
    has_stragglers = _chosen(options, "stragglers", "choice of stragglers") == "yes"
    if is_tracker and has_stragglers:
        raise DelvekitError('The option "stragglers" is for the campaign. In the tracker, choose "Straggler?".')
    if carry:
        raise DelvekitError("Nothing carries from one game of Expedition to the next.")
    trial, seed = trials.chosen(book, options), dice.bits()
    if is_tracker and trial:
        raise DelvekitError(f'The option "{next(iter(trial))}" is for the campaign, and not the tracker.')
    goal = trial.get("goal") or world.draw_goal(book, seed)
    house = book.content.house
    return State(tracker=is_tracker, stragglers=has_stragglers, house=house, world=seed, goal=goal, trial=trial)


def _chosen(options: Mapping[str, object], name: str, called: str) -> str:
    answers = OPTIONS[name]
    answer = str(options.get(name, answers[0])).lower()
    if answer not in answers:
        raise DelvekitError(f"Expedition has {unknown(called, answer, answers)}")
    return answer


def step(turn: Turn) -> bool:
    """What happens unasked once the party is free: whatever was waiting, a prize, an encounter, and the goal."""
    book, state = turn.book, turn.state
    if state.phase != "roaming" or state.tracker:
        return False
    if state.waiting:
        encounters.play_what_waits(turn)
        return True
    state.begun = ""
    if state.indoors and _underground(turn):
        return True
    return book.has_story and _story(turn)


def _underground(turn: Turn) -> bool:
    """A keyed room's trap waits until its occupants are gone."""
    book, state = turn.book, turn.state
    area = state.area
    if area.trap and state.at[0] in book.layouts and not area.dwellers and not state.lost_since:
        arrival.come_to_a_trap(turn)
    elif area.prize and searches.prize_lies_unguarded(book, state):
        searches.claim_prize(turn)
    else:
        return False
    return True


def _story(turn: Turn) -> bool:
    book, state = turn.book, turn.state
    goals.lose_if_too_late(turn)
    if encounters.come_for_certain(turn):
        return True
    state.prize = goals.is_met(book, state)
    if state.prize and (state.in_town or not goals.goal(book, state).home):
        goals.win(turn)
    return False


KERNEL = Kernel(
    state_type=State,
    start=start,
    questions=QUESTIONS,
    pending=pending,
    outcome=attrgetter("outcome"),
    copy=State.copy,
    disguise=disguise,
    turn=Turn,
    step=step,
)

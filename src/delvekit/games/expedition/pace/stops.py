"""Why an errand stops short: something has happened, or its next move is for the player to decide."""

from collections.abc import Sequence

from delvekit.core.events import Event
from delvekit.core.grammar import listed
from delvekit.core.pace import Stopped
from delvekit.games.expedition.pace.orders import ASK, blow_of
from delvekit.games.expedition.pace.sight import Sight
from delvekit.games.expedition.rules import arrival, combat, lights, rests
from delvekit.games.expedition.rules.events.clock import BurntOut, Kindled, WentWithout
from delvekit.games.expedition.rules.events.fights import SpellSlipped
from delvekit.games.expedition.rules.events.party import CameRound, Died, Felled, Straggled
from delvekit.games.expedition.rules.events.story import Encountered
from delvekit.games.expedition.rules.events.travels import PrizeTaken, Strayed, TrapSprung
from delvekit.games.expedition.state import State

PLAIN_FROM_THE_STORY: dict[type[Event], str] = {
    Died: "Someone has died.",
    Felled: "Someone is down.",
    CameRound: "Someone has come round.",
    TrapSprung: "A trap has been sprung.",
    Straggled: "Someone has gone astray.",
    WentWithout: "Someone has gone hungry.",
    BurntOut: "The light has gone out.",
    PrizeTaken: "The prize is taken.",
    SpellSlipped: "A spell is lost.",
    Encountered: "Something has happened.",
}


def evident(reason: str) -> Stopped:
    return Stopped(reason, is_evident=True)


def _for_news(events: Sequence[Event]) -> Stopped | None:
    reasons = (PLAIN_FROM_THE_STORY.get(type(event)) for event in events)
    return next((evident(reason) for reason in reasons if reason), None)


def after_a_move(sight: Sight, events: Sequence[Event]) -> Stopped | None:
    state = sight.known
    if not sight.actions:
        return evident("The game is over.")
    if state.phase == "encounter":
        return evident("There is a choice to make.")
    if state.phase != "roaming":
        return evident("The party has company." if state.band else "There is danger ahead.")
    if any(isinstance(event, Strayed) and event.lost for event in events):
        return evident("The party is lost.")
    if news := _for_news(events):
        return news
    if state.indoors and any(isinstance(event, Kindled) for event in events):
        if not lights.best(state):
            return Stopped("The party stops: that is its last light.")
        if sight.orders["light"] == ASK:
            return Stopped("The party stops, in case you want another light.")
    return None


def before_a_move(sight: Sight, move: str) -> Stopped | None:
    """Of one that takes a Round or a Turn, when no standing order has called a Rest."""
    if rests.tires_next(sight.known) and sight.orders["rest"] != "never":
        return _for_a_rest(sight.known)
    if move.startswith("force:") and sight.orders["doors"] == ASK:
        return Stopped("The party stops at a locked door.")
    return None


def _for_a_rest(state: State) -> Stopped:
    if state.indoors and arrival.wary_dwellers(state):
        return Stopped("The party stops: it needs a Rest, and is not alone here.")
    return Stopped("The party stops: rest, or push on?")


def after_a_bout(sight: Sight, events: Sequence[Event], struck: Sequence[str]) -> Stopped | None:
    """`struck` has the names of those who took a blow in it."""
    book, state = sight.book, sight.known
    if state.phase != "fight" or not sight.actions:
        return evident("The fight is over.")
    if names := [who.name for who in state.up if who.name in struck and combat.is_in_peril(book, state, who)]:
        return Stopped(f"One more blow could fell {listed(names, 'or')}.")
    if news := _for_news(events):
        return news
    for who in state.up:
        can_cast = any(sight.can(f"cast:{who.id}:{spell}") for spell in who.spells)
        if can_cast and sight.orders.get(blow_of(who)) == ASK:
            return Stopped(f"{who.name} could cast a spell.")
    return None

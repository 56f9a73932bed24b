"""The town: rumours, shops, the inn, and coming home."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.core.grammar import counted
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import (
    clock,
    experience,
    goals,
    harm,
    lights,
    marching,
    muster,
    outfit,
    plots,
    rests,
)
from delvekit.games.expedition.rules.events.travels import AlmsGiven, Caroused
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import HOUR, State

ALMS = 3


def actions(book: Book, state: State) -> Iterator[Action]:
    if state.rumours < len(book.rumoured):
        yield Action("rumour", "Listen for a rumour", "Town")
    if plots.gossip(book, state):
        yield Action("gossip", "Hear the day's talk at the inn", "Town")
    if kit := outfit.usual_kit(book, state):
        yield Action("restock", f"Buy the usual supplies and armour ({outfit.price(book, state, kit)} gold)", "Town")
    yield outfit.shop(book, state)
    if any(state.supplies.values()):
        yield outfit.unloading(book, state)
    if state.treasure:
        yield Action("carouse", f"Spend all {state.treasure} treasure, for experience (shop first)", "Town")
    yield Action("sleep", f"Sleep at the inn ({counted(clock.night_minutes(state) // HOUR, 'hour')})", "Town")
    yield from goals.giving_up(book, state)
    if len(state.party) < state.started_with:
        yield from muster.recruits(book, state)


def come_home(turn: Turn) -> None:
    """A story may have more to tell in town before its goal is settled."""
    marching.regroup(turn)
    harm.revive(turn)
    if turn.state.prize and not turn.book.has_story:
        goals.win(turn)


def carouse(turn: Turn) -> None:
    treasure = turn.state.treasure
    turn.tell(Caroused(treasure, experience.share_of(turn.state, treasure)))
    outfit.spend(turn, treasure)


def sleep(turn: Turn) -> None:
    rests.sleep(turn, sheltered=True, at_inn=True)
    _give_alms(turn)


def _give_alms(turn: Turn) -> None:
    """A party with no light, and no means to buy one, could never go underground again."""
    state, gear = turn.state, turn.book.gear
    if not lights.best(state) and outfit.purse(state) < gear["tinderbox"].cost + gear["torch"].cost:
        state.supplies["tinderbox"] = 1
        state.supplies["torch"] = max(state.have("torch"), ALMS)
        turn.tell(AlmsGiven())

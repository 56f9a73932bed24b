"""The town: rumours, shops, the inn, and coming home."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.core.grammar import counted
from delvekit.games.expedition import lights, members, muster, outfit, procedures
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import Turn
from delvekit.games.expedition.state import HOUR, State

ALMS = 3


def actions(book: Book, state: State) -> Iterator[Action]:
    if state.rumours < len(book.dungeons):
        yield Action("rumour", "Listen for a rumour", "Town")
    if kit := outfit.usual_kit(book, state):
        yield Action("restock", f"Buy the usual supplies and armour ({outfit.price(book, kit)} gold)", "Town")
    yield outfit.shop(book, state)
    if any(state.supplies.values()):
        yield outfit.unloading(book, state)
    if state.treasure:
        yield Action("carouse", f"Spend all {state.treasure} treasure, for experience (shop first)", "Town")
    yield Action("sleep", f"Sleep at the inn ({counted(procedures.night_length(state) // HOUR, 'hour')})", "Town")
    yield from muster.recruits(book, state) if len(state.party) < state.started_with else ()


def come_home(turn: Turn) -> None:
    members.revive(turn)
    if turn.state.prize:
        turn.end("won", turn.book.content.town.ending)


def carouse(turn: Turn) -> None:
    state = turn.state
    turn.say("The town will talk of it for years. Each earns {} experience.", state.treasure // len(state.party))
    outfit.spend(turn, state.treasure)


def sleep(turn: Turn) -> None:
    procedures.sleep(turn, sheltered=True, at_inn=True)
    _alms(turn)


def _alms(turn: Turn) -> None:
    """A party with no light, and no means to buy one, could never go underground again."""
    state, gear = turn.state, turn.book.gear
    if not lights.best(state) and state.gold + state.treasure < gear["tinderbox"].cost + gear["torch"].cost:
        state.supplies["tinderbox"], state.supplies["torch"] = 1, max(state.have("torch"), ALMS)
        turn.say("The innkeeper takes pity, and finds the party a tinderbox and torches.", tone="good")

"""The tracker's few choices that lie under the thumb. The rest are asides, at either pace."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.state import State

Offer = Callable[[Book, State], Iterable[Action]]
MOST, MOST_FIGHTERS = 12, 4
ANYWHERE = ("step", "rest", "threshold", "light:torch", "reaction", "fight", "check", "wound", "search")
UNDERGROUND = (*ANYWHERE, "notice", "light:lantern", "shutter", "grope")
IN_THE_OPEN = (*ANYWHERE, "road", "sleep", "lost")
IN_A_FIGHT = ("initiative", "bout", "harm", "end-fight")


def within_reach(offer: Offer) -> Offer:
    def actions(book: Book, state: State) -> Iterable[Action]:
        return _marked(offer(book, state), _usual(book, state)) if state.tracker else offer(book, state)

    return actions


def _usual(book: Book, state: State) -> tuple[str, ...]:
    if state.phase == "mustering":
        joining = (f"join:{calling}" for calling in book.classes)
        return ("quick-start", "begin", *joining, *(f"amend:{who.id}" for who in state.party))[: MOST + 1]
    if state.band:
        blows = (f"{verb}:{who.id}" for who in state.up[:MOST_FIGHTERS] for verb in ("attack", "defend"))
        return (*IN_A_FIGHT, *blows)
    return UNDERGROUND if state.indoors else IN_THE_OPEN


def _marked(actions: Iterable[Action], usual: tuple[str, ...]) -> Iterator[Action]:
    return (action if action.id in usual else replace(action, aside=True) for action in actions)

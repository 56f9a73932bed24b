"""The real choices. A door to a cleared chamber is not one, since an errand goes to whatever lies that way."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.pace import Sight
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.pace import errands
from delvekit.games.pagequest.state import State


def menu(sight: Sight[Book, State]) -> Iterator[Action]:
    book, state = sight.book, sight.known
    if state.phase == "exploring":
        yield from _ways_on(sight)
        return
    yield from sight.actions.values()
    if state.phase == "fight":
        for offer in errands.fights_as_before(book, state, sight.notes):
            if sight.can(errands.steps_of(book, state, offer.id)[0]):
                yield offer


def _ways_on(sight: Sight[Book, State]) -> Iterator[Action]:
    """Of several ways back to a waiting enemy, only the nearest is listed."""
    book, state = sight.book, sight.known
    listed = {state.chamber}
    for way in book.exits[state.chamber].values():
        if errands.leads_on(book, state, way):
            listed.add(way.chamber)
            yield sight.actions[way.action]
    for lead in errands.leads(book, state):
        is_another_way = lead.way.chamber in state.mapped and lead.way.chamber in listed
        listed.add(lead.way.chamber)
        yield replace(lead.offer(book, state), group="Go", aside=is_another_way)

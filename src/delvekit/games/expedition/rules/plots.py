"""Which encounters can come, and which of their choices are open. Nothing here changes anything."""

from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import Choice, Encounter, Result, Rumour
from delvekit.games.expedition.rules import clock, memory
from delvekit.games.expedition.state import Member, Site, State


def can_come(book: Book, state: State, encounter: Encounter) -> bool:
    day = state.met.get(encounter.id)
    is_unspent = day is None or (encounter.again and day < clock.today(state))
    return is_unspent and memory.holds(book, state, encounter.when)


def could_come(book: Book, state: State, where: str) -> list[Encounter]:
    return [each for each in book.encounters_by_place.get(where, ()) if can_come(book, state, each)]


def placed_at(book: Book, state: State, site: Site) -> Encounter | None:
    """The encounter of a known room, landmark or dungeon's door, if it can come."""
    if not book.encounters:
        return None
    place, dungeon = state.areas[site].place, None if site[0] else state.entrances.get(site[1:])
    key = book.dungeons[dungeon].encounter if dungeon else book.places[place].encounter if place else None
    return book.encounters[key] if key and can_come(book, state, book.encounters[key]) else None


def beckons(book: Book, state: State, site: Site) -> bool:
    """Whether a place has an encounter that the party could do more about than put off."""
    encounter = placed_at(book, state, site)
    if encounter is None:
        return False
    choices = open_choices(book, state, encounter).values()
    return not choices or any(not choice.later for choice in choices)


def actor(book: Book, state: State, choice: Choice) -> Member | None:
    """Of those with its talent, the best at its Check, or else the foremost."""
    able = [who for who in state.in_order if choice.talent in (None, book.classes[who.calling].talent)]
    return max(able, key=lambda who: who.passions[choice.check] if choice.check else 0, default=None)


def open_choices(book: Book, state: State, encounter: Encounter) -> dict[str, Choice]:
    """By their actions' ids."""
    return {
        f"choose:{choice.id or number}": choice
        for number, choice in enumerate(encounter.choices, 1)
        if memory.holds(book, state, choice.when)
        and choice.price <= state.gold + state.treasure
        and all(state.have(supply) >= count for supply, count in (*choice.needs.items(), *choice.uses.items()))
        and actor(book, state, choice)
    }


def gossip(book: Book, state: State) -> list[Rumour]:
    """What could be heard at the inn today."""
    if not book.content.rumours or clock.today(state) in state.heard.values():
        return []
    unheard = (each for each in book.content.rumours if each.id not in state.heard)
    return [each for each in unheard if memory.holds(book, state, each.when) and not _is_stale(book, state, each)]


def _is_stale(book: Book, state: State, rumour: Rumour) -> bool:
    """Whether all that it does is to point to landmarks whose encounters are over."""
    places = rumour.then.reveal
    if not places or rumour.then != Result(reveal=places):
        return False
    keys = (book.landmarks[place].encounter if place in book.landmarks else None for place in places)
    return all(key and key in state.met and not book.encounters[key].again for key in keys)

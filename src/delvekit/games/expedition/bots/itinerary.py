"""Where the skilled bot means to go next."""

from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import goals, places, plots, routes, world
from delvekit.games.expedition.state import DAY, Site, State

PATIENCE = 7 * DAY


def dungeon(book: Book, state: State) -> str:
    """Each that the goal needs, or that would season the party for one, until it is looted or has taken too long.

    Once they are all looted or shut, it is any that has something left in it, or else "".
    """
    known, goal = state.entrances.values(), goals.goal(book, state)
    last = ""
    for number, key in enumerate(book.dungeons, 1):
        if (
            key in known
            and not places.looted(book, state, key)
            and (key not in book.layouts or _is_open(book, state, key))
        ):
            if book.content.goals and not _serves(book, state, key):
                continue
            if state.minute < number * PATIENCE:
                return key
            last = key if key in goal.prizes or last not in goal.prizes else last
    if last or state.prize:
        return last
    left = [key for key in book.dungeons if key in known and _is_open(book, state, key)]
    return min(left, key=lambda key: places.looted(book, state, key), default="")


def _serves(book: Book, state: State, key: str) -> bool:
    prizes = goals.goal(book, state).prizes
    return not prizes or key in prizes or book.tier(key) < max(map(book.tier, prizes))


def _is_open(book: Book, state: State, key: str) -> bool:
    rooms = [site for site, area in state.areas.items() if site[0] == key and area.visited]
    if not rooms or routes.prize_awaits(book, state, key):
        return True
    return any(routes.untried(book, state, site) or has_business(book, state, site) for site in rooms)


def has_business(book: Book, state: State, site: Site) -> bool:
    """Whether a known room or landmark is unsearched, or has an encounter that the party has never settled."""
    if places.awaits_search(book, state.areas[site]):
        return True
    encounter = plots.placed_at(book, state, site)
    return encounter is not None and encounter.id not in state.met and plots.beckons(book, state, site)


def elsewhere(book: Book, state: State) -> Site | None:
    """With no dungeon to go to: the nearest known place with some business, or else the nearest hex not yet trodden."""
    here = (state.lost_since or state.at)[1:]
    hexes = sorted((site for site in state.areas if not site[0]), key=lambda site: world.hexes_apart(here, site[1:]))
    wanted = [site for site in hexes if has_business(book, state, site)]
    return next(iter(wanted or [site for site in hexes if not state.areas[site].visited]), None)

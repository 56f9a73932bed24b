"""What the player knows of which system works what."""

from collections.abc import Iterator

from delvekit.core.view import Trace
from delvekit.games.spelunk.content.book import Book, Fixture
from delvekit.games.spelunk.content.schema import Barrier, System, Thing
from delvekit.games.spelunk.rules import abilities, world
from delvekit.games.spelunk.rules.sight import nearest
from delvekit.games.spelunk.state import State


def is_evident(book: Book, state: State, system: Fixture[System]) -> bool:
    """A hero understands it, or something of its has switched that nothing else could have."""
    if any(abilities.with_trait(book, hero, "use", "understanding") for hero in state.inside()):
        return True
    layout = book.caves[state.cave]
    shared = {key for other in layout.systems.values() if other is not system for key in other.thing.wires}
    switched = [layout.fixtures[key].thing for key in system.thing.wires if key in state.switched and key not in shared]
    return any(not _yields_to_a_hero(book, state, thing) for thing in switched)


def _yields_to_a_hero(book: Book, state: State, thing: Thing) -> bool:
    """To their own skill, or to a treasure that they may have had."""
    if not isinstance(thing, Barrier):
        return False
    ranks = [abilities.top_rank(book, hero, "open") for hero in state.heroes]
    picks = [item.skill for item in book.content.treasures if item.kind == "one-use" and item.skill]
    ranks += [skill.ranks for skill in picks if skill.kind == "open"]
    return bool(thing.key) or thing.difficulty <= max(ranks)


def wired_to(book: Book, state: State, system: Fixture[System]) -> list[Fixture[Thing]]:
    """Those that the player has seen."""
    wired = [book.caves[state.cave].fixtures[key] for key in system.thing.wires]
    return [fixture for fixture in wired if fixture.room in state.monsters and world.is_known(state, fixture)]


def opened(book: Book, state: State, system: Fixture[System]) -> list[Fixture[Thing]]:
    """Its barriers that were shut at first, and that the player knows to be open or broken."""
    barriers = [it for it in wired_to(book, state, system) if isinstance(it.thing, Barrier) and not it.thing.open]
    return [barrier for barrier in barriers if not world.is_shut(state, barrier)]


def wires(book: Book, state: State, system: Fixture[System]) -> Iterator[Trace]:
    """From the system to each thing that it works in its own room."""
    for fixture in wired_to(book, state, system):
        if fixture.room == system.room:
            yield Trace("wire", (system.tiles[0], nearest(fixture.tiles, system.tiles[0])))

"""The second half of a pack's check: all of it is within reach, and its quest can be won."""

from collections.abc import Iterator

from delvekit.core.grammar import counted
from delvekit.core.routes import shortest_routes
from delvekit.games.pagequest.bots.effort import UNKNOWN
from delvekit.games.pagequest.bots.solver import Solver
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Content, Find, Lock
from delvekit.games.pagequest.state import State
from delvekit.packs.decode import Decoded
from delvekit.packs.files import Unfair


def verdict(pack: Decoded[Content]) -> str:
    """Sums up a well-formed pack, or raises `Unfair` with its faults."""
    book = Book(pack.content)
    _reach(pack, book)
    chances = _chances(Solver(book))
    if chances is None:
        pack.fault(pack.content.quest, "the quest cannot be won with any ST or columns. Ease the way to the goal.")
    if pack.faults:
        raise Unfair(pack.faults)
    return pack.verdict(f"{pack.content.name} is sound: {counted(len(book.chambers), 'chamber')}. {chances}")


def _chances(solver: Solver) -> str | None:
    """What is known of winning, or None if the quest cannot be won."""
    quick = solver.with_columns_at_hand(State())
    if quick.winnable:
        spare = solver.spare_stamina(quick.columns)
        return "It can be won from quick-start" + ("." if spare is None else f", with {spare} ST to spare.")
    other = solver.with_any_columns(State())
    if other.winnable:
        but = "but not from quick_start" if quick.winnable is False else "and perhaps from quick_start"
        return f"It can be won by crossing off columns {list(other.columns)}, {but}."
    return None if other.winnable is False else f"Can it be won? {UNKNOWN}"


def _reach(pack: Decoded[Content], book: Book) -> None:
    leads_to = {key: {entry.id for entry in book.chain(key)} for key in book.encounters}
    locks = [entry for entry in book.encounters.values() if isinstance(entry, Lock)]
    locks_of: dict[str, set[str]] = {}
    for lock in locks:
        for option in lock.options:
            if option.key:
                locks_of.setdefault(option.key, set()).add(lock.id)

    def met(shut: set[str]) -> set[str]:
        return {reached for key in _on_the_map(book, shut) for reached in leads_to[key]}

    in_reach = met(set())
    for entry in book.encounters.values():
        if entry.id not in in_reach:
            pack.unused(entry, "nothing within reach leads to this encounter. Place it, or take it out.")
    finds = [entry for entry in book.encounters.values() if isinstance(entry, Find) and entry.id in in_reach]
    for key, own_locks in locks_of.items():
        sources = [find for find in finds if find.item == key]
        if sources and met(own_locks).isdisjoint(find.id for find in sources):
            pack.fault(sources[0], f'the key "{key}" lies behind its own door. Move it, or add another way in.')


def _on_the_map(book: Book, shut: set[str]) -> Iterator[str]:
    """The numbers and the locks that can be reached from the start, without passing the locks that are `shut`."""

    def ways(chamber: str) -> Iterator[tuple[str, str]]:
        return ((way.action, way.chamber) for way in book.exits[chamber].values() if way.lock not in shut)

    for chamber in shortest_routes(book.start, ways):
        yield from book.chambers[chamber].encounters.values()
        yield from (way.lock for way in book.exits[chamber].values() if way.lock)

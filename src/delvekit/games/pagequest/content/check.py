"""Whether a PageQuest pack is well formed: its tables whole, its map joined up, and no move without an end."""

from collections.abc import Collection, Iterable

from delvekit.core.rules import PackFiles
from delvekit.games.pagequest.content.book import Book, distance, squares_of
from delvekit.games.pagequest.content.schema import COPY, Combat, Content, Entry, Event, Find, Item, Lock, Spell
from delvekit.packs.decode import Decoded


def well_formed(files: PackFiles) -> Decoded[Content]:
    """A pack that can be played, though perhaps not won. Any other is refused with all of its faults."""
    pack = Decoded(files, Content, checked=True)
    _tables(pack)
    _encounters(pack)
    _map(pack)
    _memories(pack)
    pack.settle()
    book = Book(pack.content)
    _loops(pack, book)
    _moves_without_runes(pack, book)
    pack.settle()
    return pack


def _ids(entries: Iterable[Item | Spell | Entry]) -> Collection[str]:
    return dict.fromkeys(entry.id for entry in entries)


def _tables(pack: Decoded[Content]) -> None:
    content = pack.content
    for name in ("spells", "items", "encounters", "chambers", "voices"):
        pack.unique(name)
    pack.unique("runes", "letter")
    pack.unique("voices", "enemy")
    pack.unique("combat_table", "letter")
    runes, moves = [rune.letter for rune in content.runes], [move.letter for move in content.combat_table]
    for letter in "".join(content.tome):
        pack.refer("tome", "rune", letter, runes)
    for spell in content.spells:
        for letter in spell.runes:
            pack.refer(spell, "rune", letter, runes)
    heros_moves = [move.letter for move in content.combat_table if move.next]
    for move in content.combat_table:
        for letter in move.next:
            pack.refer(move, "move for the hero", letter, heros_moves)
        if move.spell:
            pack.refer(move, "spell", move.spell, [spell.id for spell in content.spells])
    for item in content.items:
        for letter in item.forbids + item.doubles:
            pack.refer(item, "move", letter, moves)
        if item.free_rune:
            pack.refer(item, "rune", item.free_rune, runes)
        if (item.free_rune or item.forbids or item.doubles) and not item.weapon:
            pack.fault(item, "only a weapon changes spells or moves. Add weapon = true.")
        if item.weapon and item.stamina:
            pack.fault(item, "a weapon cannot add stamina, since giving it up might kill.")
    if len(set(content.quest.quick_start)) < len(content.quest.quick_start):
        pack.fault(content.quest, "quick_start names a column twice.")


def _encounters(pack: Decoded[Content]) -> None:
    content = pack.content
    items, spells = _ids(content.items), _ids(content.spells)
    onward = _ids(entry for entry in content.encounters if not isinstance(entry, Lock))
    for entry in content.encounters:
        if isinstance(entry, Find):
            pack.refer(entry, "item", entry.item, items)
        elif isinstance(entry, Combat):
            for letter in entry.moves.replace(COPY, "").split():
                pack.refer(entry, "move", letter, [move.letter for move in content.combat_table])
        else:
            prices = [option.prices for option in entry.options]
            if max(prices, default=0) > 1 or len({option.id for option in entry.options}) < len(prices):
                pack.fault(entry, "each option needs its own id, and may have one price at most.")
            if isinstance(entry, Event) and min(prices, default=0):
                pack.fault(entry, "every option has a price. Leave one that anybody can take.")
            for option in entry.options:
                if option.then and isinstance(entry, Lock):
                    pack.fault(entry, "a lock's options only open it. Take out `then`.")
                if option.cast:
                    pack.refer(entry, "spell", option.cast, spells)
                if option.key:
                    pack.refer(entry, "item", option.key, items)
                if option.then:
                    pack.refer(entry, "encounter", option.then, onward)
    for chamber in content.chambers:
        for key in chamber.encounters.values():
            pack.refer(chamber, "encounter for a square", key, onward)
    for door in content.doors:
        if door.lock:
            pack.refer(door, "lock", door.lock, [entry.id for entry in content.encounters if isinstance(entry, Lock)])


def _map(pack: Decoded[Content]) -> None:
    content, owner = pack.content, dict[str, str]()
    for chamber in content.chambers:
        squares = list(squares_of(chamber.squares))
        for square in squares:
            if owner.setdefault(square, chamber.id) != chamber.id:
                pack.fault(chamber, f"it overlaps chamber {owner[square]} at {square}. Move one of them.")
        for square in chamber.encounters:
            if square not in squares:
                pack.fault(chamber, f"the encounter at {square} lies outside it.")
    start, ways = owner.get(content.quest.start), set()
    if start is None:
        pack.fault(content.quest, f"the start, {content.quest.start}, is in no chamber.")
    for door in content.doors:
        first, second = door.between
        if distance(first, second) != 1:
            pack.fault(door, f"{first} and {second} are not side by side.")
        elif outside := [square for square in door.between if square not in owner]:
            pack.fault(door, f"this door leads nowhere: {outside[0]} is in no chamber.")
        elif owner[first] == owner[second]:
            pack.fault(door, f"both sides are in chamber {owner[first]}.")
        else:
            for near, beyond in ((first, second), (second, first)):
                if (owner[near], beyond) in ways:
                    pack.fault(door, f"chamber {owner[near]} has another door to {beyond}. Keep one.")
                ways.add((owner[near], beyond))
                if content.index and beyond not in content.index and owner[beyond] != start:
                    pack.fault("index", f'{beyond} lies beyond a door. Add {beyond} = "{owner[beyond]}".')
    for square, key in content.index.items():
        if owner.get(square) != key:
            pack.fault("index", f"{square} is given as chamber {key}, but it is in {owner.get(square, 'none')}.")


def _memories(pack: Decoded[Content]) -> None:
    placed = dict.fromkeys(key for chamber in pack.content.chambers for key in chamber.encounters.values())
    for memory in pack.content.memories:
        for key in filter(None, (memory.cleared, memory.waiting, memory.unseen)):
            pack.refer(memory, "encounter on a square", key, placed)
        if memory.carrying:
            pack.refer(memory, "item", memory.carrying, _ids(pack.content.items))


def _loops(pack: Decoded[Content], book: Book) -> None:
    for entry in book.encounters.values():
        if any(entry.id in book.leads_to[reached.id] for reached in book.chain(entry.id)):
            pack.fault(entry, "its options lead back to it. Break the loop.")


def _moves_without_runes(pack: Decoded[Content], book: Book) -> None:
    for weapon in (None, *(item for item in book.items.values() if item.weapon)):
        for last in ("", *book.openers):
            if all(book.moves[letter].spell for letter in book.follow_ups(last, weapon)):
                pack.fault(weapon or "combat_table", f"after {last or 'the start'}, a hero with no runes has no move.")

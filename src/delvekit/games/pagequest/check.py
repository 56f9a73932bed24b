"""Whether a PageQuest pack is sound: its tables whole, its map joined up, and its quest winnable."""

from delvekit.core.grammar import counted
from delvekit.core.rules import PackFiles
from delvekit.games.pagequest import advice, combat, solver
from delvekit.games.pagequest.book import Book, distance, squares_of
from delvekit.games.pagequest.rules import PageQuest
from delvekit.games.pagequest.schema import Combat, Content, Event, Find, Lock
from delvekit.games.pagequest.state import State
from delvekit.packs.decode import Decoded
from delvekit.packs.files import Unfair


def check(files: PackFiles) -> str:
    pack = Decoded(files, Content, checked=True)
    _tables(pack)
    _encounters(pack)
    _map(pack)
    pack.settle()
    rules = PageQuest(Book(pack.content))
    _flow(pack, rules.book)
    pack.settle()
    _reach(pack, rules.book)
    verdict = advice.plan(rules, State())
    if verdict.winnable is False:
        pack.fault(pack.content.quest, "the quest cannot be won with any ST or columns. Ease the way to the goal.")
    if pack.faults:
        raise Unfair(pack.faults)
    summary = f"{pack.content.name} is sound: {counted(len(pack.content.chambers), 'chamber')}."
    if verdict.winnable is None:
        return f"{summary} Can it be won? {advice.UNKNOWN}"
    if verdict.moves[0] != "quick-start":
        return f"{summary} It can be won by crossing off columns {list(verdict.columns)}, but not from quick_start."
    spare = spare_stamina(rules, verdict.columns)
    return f"{summary} It can be won from quick-start" + ("." if spare is None else f", with {spare} ST to spare.")


def spare_stamina(rules: PageQuest, columns: tuple[int, ...], limit: int = solver.LIMIT // 5) -> int | None:
    """The measure of difficulty: how much ST a winning start could do without, and still win with the same runes."""
    for spare in range(len(columns) - 1, 0, -1):
        state = solver.begun(rules, columns)
        state.stamina -= spare
        state.original -= spare
        winnable = state.stamina > 0 and solver.solve_from(rules, state, limit).winnable
        if winnable is not False:
            return spare if winnable else None
    return 0


def _tables(pack: Decoded[Content]) -> None:
    content = pack.content
    for name in ("spells", "items", "encounters", "chambers"):
        pack.unique(name)
    pack.unique("runes", "letter")
    pack.unique("combat_table", "letter")
    runes, moves = [rune.letter for rune in content.runes], [move.letter for move in content.combat_table]
    for letter in "".join(content.tome):
        pack.refer("tome", "rune", letter, runes)
    for spell in content.spells:
        for letter in spell.runes:
            pack.refer(spell, "rune", letter, runes)
    for move in content.combat_table:
        for letter in move.next:
            pack.refer(
                move, "move for the hero", letter, [other.letter for other in content.combat_table if other.next]
            )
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
    items, onward = [item.id for item in content.items], [e.id for e in content.encounters if not isinstance(e, Lock)]
    for entry in content.encounters:
        if isinstance(entry, Find):
            pack.refer(entry, "item", entry.item, items)
        elif isinstance(entry, Combat):
            for letter in entry.moves.replace("?", "").split():
                pack.refer(entry, "move", letter, [move.letter for move in content.combat_table])
        else:
            prices = [sum(map(bool, (o.cast, o.key, o.stamina, o.drop_item))) for o in entry.options]
            if max(prices, default=0) > 1 or len({option.id for option in entry.options}) < len(prices):
                pack.fault(entry, "each option needs its own id, and may have one price at most.")
            if isinstance(entry, Event) and min(prices, default=0):
                pack.fault(entry, "every option has a price. Leave one that anybody can take.")
            for option in entry.options:
                if option.then and isinstance(entry, Lock):
                    pack.fault(entry, "a lock's options only open it. Take out `then`.")
                known = {"spell": [spell.id for spell in content.spells], "item": items, "encounter": onward}
                for kind, key in zip(known, (option.cast, option.key, option.then), strict=True):
                    if key:
                        pack.refer(entry, kind, key, known[kind])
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
                if beyond not in content.index and owner[beyond] != start:
                    pack.fault("index", f'{beyond} lies beyond a door. Add {beyond} = "{owner[beyond]}".')
    for square, key in content.index.items():
        if owner.get(square) != key:
            pack.fault("index", f"{square} is given as chamber {key}, but it is in {owner.get(square, 'none')}.")


def _flow(pack: Decoded[Content], book: Book) -> None:
    """Faults that would leave a game with no move, or with one that never ends."""
    for entry in book.encounters.values():
        onward = [option.then for option in entry.options if option.then] if isinstance(entry, Event) else []
        if any(entry in book.chain(key) for key in onward):
            pack.fault(entry, "its options lead back to it. Break the loop.")
    for weapon in (None, *(item for item in book.items.values() if item.weapon)):
        for last in ("", *(letter for letter, move in book.moves.items() if move.next)):
            if all(book.moves[letter].spell for letter in combat.follow_ups(book, last, weapon)):
                pack.fault(weapon or "combat_table", f"after {last or 'the start'}, a hero with no runes has no move.")


def _reach(pack: Decoded[Content], book: Book) -> None:
    met = _met(book, None)
    for entry in book.encounters.values():
        if entry.id not in met:
            pack.unused(entry, "nothing within reach leads to this encounter. Place it, or take it out.")
    finds = [entry for entry in book.encounters.values() if isinstance(entry, Find) and entry.id in met]
    for key in dict.fromkeys(
        o.key for e in book.encounters.values() if isinstance(e, Lock) for o in e.options if o.key
    ):
        sources, without = [find for find in finds if find.item == key], _met(book, key)
        if sources and not any(find.id in without for find in sources):
            pack.fault(sources[0], f'the key "{key}" lies behind its own door. Move it, or add another way in.')


def _met(book: Book, key: str | None) -> set[str]:
    """The encounters that can be reached from the start, without passing the doors of one key."""
    todo, met = [book.start], set[str]()
    for chamber in todo:
        met.update(entry.id for number in book.chambers[chamber].encounters.values() for entry in book.chain(number))
        for way in book.exits[chamber].values():
            lock = book.encounters.get(way.lock or "")
            met.update([lock.id] if lock else [])
            barred = key and isinstance(lock, Lock) and any(option.key == key for option in lock.options)
            todo += [way.chamber] * (way.chamber not in todo and not barred)
    return met

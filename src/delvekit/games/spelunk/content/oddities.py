"""What is legal in a pack and surely not meant: text that is never shown, and things that do nothing."""

from collections.abc import Iterator

from delvekit.games.spelunk.content import citing
from delvekit.games.spelunk.content import schema as s
from delvekit.games.spelunk.content.book import Book, Layout
from delvekit.packs.decode import Decoded


def warn(pack: Decoded[s.Content], book: Book) -> None:
    """Nothing is said of an entry that the pack has only inherited."""
    content = pack.content
    things = [thing for cave in content.caves for thing in cave.legend]
    met = {thing.monster for thing in things if isinstance(thing, s.Lair)}
    found = {*content.town_sells, *(monster.drops for monster in content.monsters if monster.id in met)}
    found.update(thing.treasure for thing in things if isinstance(thing, s.Cache))
    found.update(key for thing in things if isinstance(thing, s.Shop) for key in thing.sells)
    for monster in content.monsters:
        if monster.id not in met and not pack.is_inherited(monster):
            pack.warn(monster, "no lair holds this monster, so it is never met.")
    for item in content.treasures:
        for oddity in () if pack.is_inherited(item) else _of_a_treasure(item, is_found=item.id in found):
            pack.warn(item, oddity)
    for layout in book.caves.values():
        for part, oddity in () if pack.is_inherited(layout.cave) else _of_a_cave(layout, found):
            pack.warnings.append(f"{citing.entry(pack, layout.cave, part)}: {oddity}")


def _of_a_treasure(item: s.Treasure, *, is_found: bool) -> Iterator[str]:
    if not is_found:
        yield "no cache, shop or monster has this treasure, so it is never found."
    if item.kind in ("heal", "ammo", "tonic", "quiver", "vigour") and not item.amount:
        yield f'a "{item.kind}" does nothing without an `amount`.'
    if item.skill and item.kind not in ("skill", "one-use", "boost"):
        yield f'a "{item.kind}" gives no skill. Make it a "skill", a "one-use" or a "boost".'


def _of_a_cave(layout: Layout, found: set[str | None]) -> Iterator[tuple[s.Thing | s.Room, str]]:
    legend = layout.cave.legend
    wired = {key for thing in legend if isinstance(thing, s.System) for key in thing.wires}
    entered = {thing.to for thing in legend if isinstance(thing, s.Passage)}
    for thing in legend:
        match thing:
            case s.System() if not (thing.wires or thing.reveals):
                yield thing, f'the system "{thing.char}" does nothing. Give it `wires` or `reveals`.'
            case s.Trap() if not (thing.damage or thing.status):
                yield thing, f'the trap "{thing.char}" does nothing. Give it `damage` or a `status`.'
            case s.Platform() if not (thing.running or thing.char in wired):
                yield thing, f'the platform "{thing.char}" never moves. Wire it to a system, or let it run.'
            case s.Passage() if not (thing.to or thing.char in entered):
                yield thing, f'the passage "{thing.char}" leads nowhere, and none leads to it. Give it a `to`.'
            case s.Barrier() if thing.key and thing.key not in found:
                yield thing, f'the key to "{thing.char}" is in no cache, shop or monster.'
            case s.Shop() if thing.fee and not thing.operates:
                yield thing, f'the shop "{thing.char}" has a `fee`, and no system that it `operates` for it.'
    joined = _joined(layout)
    for room in layout.cave.rooms:
        if room.id not in joined:
            yield room, f"no passage leads from the entrance to the room {room.id}, so it is never shown."


def _joined(layout: Layout) -> set[str]:
    found = {layout.entrance[0]}
    for key in (todo := list(found)):
        for passage in layout.rooms[key].passages:
            if passage.thing.to and (there := layout.fixtures[passage.thing.to].room) not in found:
                found.add(there)
                todo.append(there)
    return found

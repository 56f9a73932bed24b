"""The line on which a part of a cave was written, as a fault or a warning begins."""

from delvekit.games.spelunk.content.schema import Cave, Content, Room, Thing
from delvekit.packs.decode import Decoded
from delvekit.packs.lines import Origin

LONG_QUOTES = ('"""', "'''")


def entry(pack: Decoded[Content], cave: Cave, part: Thing | Room) -> str:
    steps = ("rooms", cave.rooms.index(part)) if isinstance(part, Room) else ("legend", cave.legend.index(part))
    return f"{_origin(pack, cave).cite(steps)}, entry {cave.id}"


def row(pack: Decoded[Content], cave: Cave, room: Room, number: int) -> str:
    """Rows count from 1, and leave out blank lines. A grid that is written on one line has that line."""
    origin = _origin(pack, cave)
    line = origin.line(("rooms", cave.rooms.index(room), "grid"))
    opening = origin.text.split("\n")[line - 1].rstrip()
    drawn = [offset for offset, text in enumerate(room.grid.splitlines()) if text.strip()]
    if any(quotes in opening for quotes in LONG_QUOTES) and 0 < number <= len(drawn):
        line += drawn[number - 1] + opening.endswith(LONG_QUOTES)
    return f"line {line} of {origin.file}, entry {cave.id}"


def _origin(pack: Decoded[Content], cave: Cave) -> Origin:
    origin = pack.origin(cave)
    assert origin is not None, "every cave was written somewhere"
    return origin

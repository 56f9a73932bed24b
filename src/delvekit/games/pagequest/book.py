"""A pack made ready for play: the tables by id, and the map as chambers joined by doors."""

from collections.abc import Iterator

from msgspec import Struct

from delvekit.core.grid import STEPS, Square
from delvekit.games.pagequest.schema import Content, Encounter, Event, Lock

ROWS, COLUMNS = "ABCDEFGHIJKLM", "NOPQRSTUVWXYZ"


def xy(square: str) -> Square:
    return COLUMNS.index(square[1]), ROWS.index(square[0])


def named(x: int, y: int) -> str:
    return ROWS[y] + COLUMNS[x]


def squares_of(blocks: tuple[str, ...]) -> Iterator[str]:
    for block in blocks:
        (x1, y1), (x2, y2) = xy(block[:2]), xy(block[-2:])
        yield from (
            named(x, y) for y in range(min(y1, y2), max(y1, y2) + 1) for x in range(min(x1, x2), max(x1, x2) + 1)
        )


def distance(first: str, second: str) -> int:
    (x1, y1), (x2, y2) = xy(first), xy(second)
    return abs(x1 - x2) + abs(y1 - y2)


class Exit(Struct, frozen=True):
    """A door from one side. `due` is the far chamber's numbered squares, in the order in which they are met."""

    action: str
    door: str
    near: str
    beyond: str
    side: int
    chamber: str
    lock: str | None
    due: tuple[str, ...]


class Book:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.runes = {rune.letter: rune for rune in content.runes}
        self.spells = {spell.id: spell for spell in content.spells}
        self.moves = {move.letter: move for move in content.combat_table}
        self.rank = {letter: rank for rank, letter in enumerate(self.moves)}
        self.items = {item.id: item for item in content.items}
        self.encounters = {entry.id: entry for entry in content.encounters}
        self.chambers = {chamber.id: chamber for chamber in content.chambers}
        self.owner = {square: chamber.id for chamber in content.chambers for square in squares_of(chamber.squares)}
        self.numbers = {square: key for chamber in content.chambers for square, key in chamber.encounters.items()}
        self.start = self.owner[content.quest.start]
        self.exits: dict[str, dict[str, Exit]] = {key: {} for key in self.chambers}
        for door in content.doors:
            for near, beyond in (door.between, door.between[::-1]):
                chamber = content.index.get(beyond, self.start)
                side = STEPS.index((xy(beyond)[0] - xy(near)[0], xy(beyond)[1] - xy(near)[1]))
                action, key = f"door:{beyond.lower()}", "-".join(door.between)
                way = Exit(action, key, near, beyond, side, chamber, door.lock, self.due(chamber, beyond))
                self.exits[self.owner[near]][action] = way

    def due(self, chamber: str, entered_at: str) -> tuple[str, ...]:
        """Nearest to the door first, in orthogonal steps. A tie goes to the lower number."""
        numbers = self.chambers[chamber].encounters
        return tuple(sorted(numbers, key=lambda square: (distance(entered_at, square), numbers[square].zfill(9))))

    def chain(self, key: str) -> Iterator[Encounter]:
        """An encounter and all that it can lead to."""
        seen, todo = {key}, [key]
        while todo:
            entry = self.encounters[todo.pop()]
            yield entry
            for option in entry.options if isinstance(entry, Event | Lock) else ():
                if option.then and option.then not in seen:
                    seen.add(option.then)
                    todo.append(option.then)

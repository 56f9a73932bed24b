"""A pack made ready for play: the tables by id, and the map as chambers joined by doors."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from delvekit.core.grid import STEPS, Square
from delvekit.core.routes import shortest_routes
from delvekit.games.pagequest.content.schema import NO_VOICE, Combat, Content, Encounter, Entry, Event, Item, Voice

BUNDLED = Path(__file__).parent.parent / "adventures" / "auburn-pelt"
ROWS, COLUMNS = "ABCDEFGHIJKLM", "NOPQRSTUVWXYZ"

Kind = TypeVar("Kind", bound=Entry)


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
    which: str = ""  # of the doors that lead the same way, as in "northern"


class Book:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.runes = {rune.letter: rune for rune in content.runes}
        self.spells = {spell.id: spell for spell in content.spells}
        self.moves = {move.letter: move for move in content.combat_table}
        self.rank = {letter: rank for rank, letter in enumerate(self.moves)}
        self.openers = "".join(letter for letter, move in self.moves.items() if move.next)
        self.free_choice = {letter for move in content.combat_table for letter in move.next}
        """Every move that may follow some other."""
        self._voices = {voice.enemy: voice for voice in content.voices}
        self.items = {item.id: item for item in content.items}
        self.encounters = {entry.id: entry for entry in content.encounters}
        self.leads_to = {entry.id: _leads_to(entry) for entry in content.encounters}
        self.chambers = {chamber.id: chamber for chamber in content.chambers}
        self.owner = {square: chamber.id for chamber in content.chambers for square in squares_of(chamber.squares)}
        self.numbers = {square: key for chamber in content.chambers for square, key in chamber.encounters.items()}
        self.start = self.owner[content.quest.start]
        self.worst_traps = max(sum(map(self._harm_unasked, room.encounters.values())) for room in content.chambers)
        """The most ST that entering one chamber can cost."""
        self.exits: dict[str, dict[str, Exit]] = {key: {} for key in self.chambers}
        for door in content.doors:
            for near, beyond in (door.between, door.between[::-1]):
                chamber = self.owner[beyond]
                side = STEPS.index((xy(beyond)[0] - xy(near)[0], xy(beyond)[1] - xy(near)[1]))
                action, key = f"door:{beyond.lower()}", "-".join(door.between)
                way = Exit(action, key, near, beyond, side, chamber, door.lock, self.due(chamber, beyond))
                self.exits[self.owner[near]][action] = way
        for ways in self.exits.values():
            ways |= {key: replace(way, which=_which(way, ways.values())) for key, way in ways.items()}

    def due(self, chamber: str, entered_at: str) -> tuple[str, ...]:
        """Nearest to the door first, in orthogonal steps. A tie goes to the lower number."""
        numbers = self.chambers[chamber].encounters
        return tuple(sorted(numbers, key=lambda square: (distance(entered_at, square), numbers[square].zfill(9))))

    def chain(self, key: str) -> list[Encounter]:
        """An encounter and all that it can lead to."""
        found = shortest_routes(key, lambda reached: ((onward, onward) for onward in self.leads_to[reached]))
        return [self.encounters[reached] for reached in found]

    def entry(self, key: str, kind: type[Kind]) -> Kind:
        """An encounter whose kind is known."""
        entry = self.encounters[key]
        assert isinstance(entry, kind)
        return entry

    def voice(self, enemy: Combat) -> Voice:
        return self._voices.get(enemy.name, NO_VOICE)

    def weapon_among(self, items: Iterable[str]) -> Item | None:
        for key in items:
            if self.items[key].weapon:
                return self.items[key]
        return None

    def follow_ups(self, last: str, weapon: Item | None) -> str:
        """The letters that the hero may play, runes aside. In the first round, that is any but the enemies' own."""
        allowed = self.moves[last].next if last else self.openers
        if weapon and weapon.forbids:
            return "".join(letter for letter in allowed if letter not in weapon.forbids)
        return allowed

    def rune_names(self, letters: str) -> str:
        return ", ".join(self.runes[letter].name for letter in letters)

    def _harm_unasked(self, key: str) -> int:
        """The ST that an encounter takes from a hero who can pay for nothing, before there is anything to choose."""
        traps: dict[str, int] = {}
        while key not in traps and isinstance(entry := self.encounters.get(key), Event):
            traps[key] = entry.hurt
            free = [option for option in entry.options if not option.prices]
            key = free[0].then or "" if len(free) == 1 else ""
        return sum(traps.values())


def _which(way: Exit, ways: Iterable[Exit]) -> str:
    """Nothing for the only door on its side, and its square where no compass word would single it out."""
    axis, first, last = (1, "northern", "southern") if STEPS[way.side][0] else (0, "western", "eastern")
    here = xy(way.beyond)[axis]
    others = [xy(other.beyond)[axis] for other in ways if other.side == way.side and other is not way]
    if not others:
        return ""
    if here < min(others) or here > max(others):
        return first if here < min(others) else last
    return "middle" if len(others) == 2 and here not in others else way.beyond


def _leads_to(entry: Encounter) -> tuple[str, ...]:
    options = entry.options if isinstance(entry, Event) else ()
    return tuple(dict.fromkeys(option.then for option in options if option.then))

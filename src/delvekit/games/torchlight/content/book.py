"""A pack made ready for play: its entries by id, with what it leaves out filled in."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar, get_args

from msgspec.structs import replace

from delvekit.core.actions import Option
from delvekit.core.grammar import capital
from delvekit.games.torchlight.content import effects as do
from delvekit.games.torchlight.content.plans import Plans
from delvekit.games.torchlight.content.schema import Content, Entry, Item, Occasion, QuestStep, Section, Share, Table
from delvekit.games.torchlight.content.scripts import scripts, walk
from delvekit.packs.counters import Counter, Counters
from delvekit.packs.tables import faces

LAST_QUEST_LEVEL = 3
"""Of the usual quest. Below it the lists take no more dice, and creatures come in groups."""
LONG_LISTS, LONG_LIST = ("modifiers", "encounters", "searches"), 30
OWN_OBJECTIVE = "own"
"""The id of the objective that players word and judge for themselves."""
HERO_NAME, SLAIN = "hero-name", "creatures-slain"
"""What any text may mention, beside counters, deeds and items."""
PLAIN_ROOMS = {
    "landing": Section("(landing)", "Foot of the stair", "The steps end here.", ("ahead", "left", "right")),
    "passage": Section("(passage)", "Passage", "A bare passage leads on.", ("ahead",), shape="passage"),
    "last_stair": Section("(stair)", "Stair", "Steps lead down into the dark.", way_down=True),
}
"""For the landmarks that a pack leaves out."""
Listed = TypeVar("Listed", bound=Entry)


class Marks(NamedTuple):
    """The landmarks, with none left out."""

    entrance: str
    landing: str
    shortcut: str
    passage: str
    last_stair: str


class RoomTable(NamedTuple):
    """The section for each face of a die, from 1 up. One that `is_square` has ten rows of ten."""

    sections: tuple[str, ...]
    is_square: bool = False


class Book:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.house = content.house
        self.items = {item.id: item for item in content.items}
        self.creatures = {creature.id: creature for creature in content.creatures}
        self.sections = {one.id: replace(one, way_down=True) if one.below else one for one in content.sections}
        self.landmarks = self._landmarks()
        self.notes = {deed.id: deed.text for deed in content.deeds}
        self.objectives = {objective.id: objective for objective in content.objectives}
        self.counters = Counters(content.counters)
        self.triggers = {trigger.id: trigger for trigger in content.triggers}
        self.occasions = {on: tuple(one for one in content.triggers if one.on == on) for on in get_args(Occasion)}

        self.modifiers = _by_roll(content.modifiers)
        self.lists: dict[str, Mapping[int, Entry]] = {
            "modifiers": self.modifiers,
            "encounters": _by_roll(content.encounters),
            "searches": _by_roll(content.searches),
            "traps": _by_roll(content.traps),
            "objects": _by_roll(content.objects),
        }
        self.graded = {name for name in LONG_LISTS if _is_graded(self.lists[name])}
        """The lists that take a d10 for each level."""

        jumps = [step for script in scripts(content) for step in walk(script.effects) if isinstance(step, do.Goto)]
        self._arrivals = {one.below for one in content.sections} | {jump.section for jump in jumps if jump.down}
        self._arrivals.discard(None)
        self.placed = {*self.landmarks, *self._arrivals, *(jump.section for jump in jumps)}
        """The sections that are reached with no roll and no door."""
        unrolled = self.placed - {self.landmarks.passage, self.landmarks.last_stair}
        self.plans = Plans(
            self.sections, {key for key, one in self.sections.items() if key in unrolled and not one.exits}
        )
        self.keyed = self.plans.wings
        self.has_locks = any(door.needs for doors in self.plans.doors.values() for door in doors.values())
        self.tables = tuple(self._tables())
        self.steps = tuple(self._steps())

        self.options = {item.id: Option(item.id, capital(item.name)) for item in content.items}
        """Each item as a field lists it."""
        self.has_usables = any(item.use for item in content.items)
        self.shop = tuple(item for item in content.items if item.cost)

    @cached_property
    def last_level(self) -> int:
        """Of the quest."""
        content = self.content
        tables = (content.tables.level_1, content.tables.level_2, content.tables.level_3)
        used = [1 + len(self._arrivals), *(depth for depth, table in enumerate(tables, 1) if table)]
        if not content.tables.level_3:
            used += [step.level for step in self.steps]
        return self.house.levels or max(used)

    @cached_property
    def mentions(self) -> Counters:
        """All that text can put in braces. Of two with one id, a counter comes before a deed, and that an item."""
        return Counters((*map(Counter, (HERO_NAME, SLAIN, *self.items, *self.notes)), *self.content.counters))

    @cached_property
    def has_clock(self) -> bool:
        """Whether each further room burns a torch down, does harm, or moves a counter that is on the sheet."""
        steps = [step for on in ("room", "move") for trigger in self.occasions[on] for step in walk(trigger.effects)]
        return bool(self.house.torch_rooms) or any(
            isinstance(step, do.Hurt) or (isinstance(step, do.Add) and self.counters.by_id[step.counter].name)
            for step in steps
        )

    def table(self, depth: int) -> RoomTable:
        return self.tables[min(depth, len(self.tables)) - 1]

    def first_of(self, kind: str) -> Item:
        """The pack's standard torch, say."""
        return next(item for item in self.content.items if item.kind == kind)

    def first_rooms(self) -> dict[str, int]:
        """The entrance, and each section that keyed stairs lead to from there, with its level."""
        levels = {self.landmarks.entrance: 1}
        for first in (reached := list(levels)):
            for key in self.keyed.get(first, ()):
                if (below := self.sections[key].below) and below not in levels:
                    levels[below] = levels[first] + 1
                    reached.append(below)
        return levels

    def level_of(self, key: str) -> int:
        """The first on which a section can be met, as far as is plain."""
        for first, depth in self.first_rooms().items():
            if key == first or key in self.keyed.get(first, ()):
                return depth
        rolled = (depth for depth, table in enumerate(self.tables, 1) if key in table.sections)
        return min(self.sections[key].levels, default=0) or next(rolled, 1)

    def is_paragraph(self, key: str) -> bool:
        """Whether a section is only gone to and gone from, as in a gamebook, and so is played on every visit."""
        section = self.sections[key]
        return key in self.keyed and not (self.plans.doors[key] or section.features or section.way_down)

    def _landmarks(self) -> Marks:
        given, found = self.content.landmarks, {}
        for role, plain in PLAIN_ROOMS.items():
            found[role] = getattr(given, role) or self.sections.setdefault(plain.id, plain).id
        entrance = given.entrance or next(iter(self.sections))
        return Marks(entrance, shortcut=given.shortcut or found["landing"], **found)

    def _tables(self) -> Iterator[RoomTable]:
        sections, given = self.content.sections, self.content.tables
        rolled = [one for one in sections if one.weight or not (one.id in self.keyed or one.id in self.placed)]
        table = RoomTable(tuple(one.id for one in rolled for _ in range(one.weight or 1)))
        for rows in (given.level_1, given.level_2, given.level_3, given.deep):
            if rows:
                is_square = len(rows) == 10 and all(isinstance(row, tuple) and len(row) == 10 for row in rows)
                table = RoomTable(tuple(share.section for share in faces(shares(rows))), is_square)
            yield table

    def _steps(self) -> Iterator[QuestStep]:
        steps, places = self.content.quest.steps, dict[str, str]()
        for script in () if all(step.section for step in steps) else scripts(self.content):
            for effect in walk(script.effects):
                if isinstance(effect, do.Deed) and isinstance(script.entry, Section):
                    places.setdefault(effect.id, script.entry.id)
        return (replace(step, section=step.section or places.get(step.deed)) for step in steps)


def shares(table: Table) -> list[Share]:
    """A table's rows, however they were written."""
    cells = [cell for row in table for cell in (row if isinstance(row, tuple) else (row,))]
    return [Share(cell) if isinstance(cell, str) else cell for cell in cells]


def _by_roll(entries: Sequence[Listed]) -> dict[int, Listed]:
    return dict(enumerate(faces(entries), 1))


def _is_graded(entries: Mapping[int, Entry]) -> bool:
    return len(entries) == LONG_LIST and all(entry.roll for entry in entries.values())

"""What a lucky hero could come by on the quest: each room, list, creature, item, deed and counter, and a win."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from delvekit.games.torchlight.content import effects as do
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import ROLLED, Creature, Item, Section
from delvekit.games.torchlight.content.scripts import LISTS, branches, scripts

Thing = tuple[str, str]
"""A kind and an id."""
WIN: Thing = ("win", "")
ROLLING: Thing = ("rolling", "")
STAIRS: Thing = ("stairs", "")
INDICATED = {"modifier": "modifiers", "encounter": "encounters", "search": "searches"}


def gift(effect: do.Effect) -> Thing | None:
    """What an effect brings within reach."""
    match effect:
        case do.Deed():
            return "deed", effect.id
        case do.Find():
            return "item", effect.item
        case do.Add() | do.Set():
            return "counter", effect.counter
        case do.Fight():
            return "creature", effect.creature
        case do.Roll():
            return "list", effect.list
        case do.Goto() if effect.section:
            return "section", effect.section
        case do.Win():
            return WIN
    return None


class Reach:
    """Each thing follows from others. What must be absent is taken to be so, and Free Play is `("mode", "free")`."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self._ways: list[tuple[frozenset[Thing], Thing]] = []
        self._waiting: dict[Thing, list[int]] = defaultdict(list)
        self._either: set[Thing] = set()
        for item in book.content.items:
            self._add([] if item.cost or item.kind in ("torch", "sharyah") else [("item", item.id)], ("item", item.id))
            self._add([("item", item.id)], ("item", item.counts_as))
        self._add_rooms()
        lists = {id(entry): name for name in LISTS for entry in getattr(book.content, name)}
        for entry, effects, needs, _ in scripts(book.content):
            place = [("list", lists[id(entry)])] if id(entry) in lists else _place(entry)
            self._add_effects(effects, [*place, *self._asked(needs)])

    def things(self, given: Iterable[Thing] = (), without: Thing | None = None) -> set[Thing]:
        """All that can be had. It takes time in proportion to the pack."""
        lacking = [len(needed) for needed, _ in self._ways]
        todo, got = [*given, *(thing for needed, thing in self._ways if not needed)], set()
        while todo:
            if (thing := todo.pop()) not in got and thing != without:
                got.add(thing)
                for way in self._waiting.get(thing, ()):
                    lacking[way] -= 1
                    if not lacking[way]:
                        todo.append(self._ways[way][1])
        return got

    def needed(self, needs: do.Needs | None) -> Iterator[Thing]:
        """All that a condition asks for, beyond a choice of items."""
        if needs:
            start = {key: one.start for key in needs.counters if (one := self.book.counters.by_id.get(key))}
            yield from (("item", key) for key in needs.items)
            yield from (("deed", key) for key in needs.deeds)
            yield from (("counter", key) for key in needs.flags if not start.get(key))
            yield from (("counter", key) for key, least in needs.at_least.items() if least > start.get(key, 0))
            yield from (("counter", key) for key, most in needs.at_most.items() if most < start.get(key, 0))

    def _asked(self, needs: do.Needs | None) -> Iterator[Thing]:
        yield from self.needed(needs)
        if needs and needs.mode == "free":
            yield "mode", "free"
        if needs and needs.any_item:
            either = ("any", " ".join(needs.any_item))
            for key in () if either in self._either else needs.any_item:
                self._add([("item", key)], either)
            self._either.add(either)
            yield either

    def _add(self, needed: Iterable[Thing], thing: Thing) -> None:
        self._ways.append((frozenset(needed), thing))
        for one in self._ways[-1][0]:
            self._waiting[one].append(len(self._ways) - 1)

    def _add_effects(self, effects: do.Effects, needed: list[Thing]) -> None:
        for effect in effects:
            if thing := gift(effect):
                self._add(needed, thing)
            for needs, inner in branches(effect):
                self._add_effects(inner, [*needed, *self._asked(needs)])

    def _add_rooms(self) -> None:
        book, marks = self.book, self.book.landmarks
        self._add([], ("section", marks.entrance))
        self._add([STAIRS], ("section", marks.landing))
        for key in {marks.shortcut, marks.passage, marks.last_stair}.union(*(one.sections for one in book.tables)):
            if section := book.sections.get(key):
                self._add([ROLLING, *self._asked(section.needs)], ("section", key))
        for key, section in book.sections.items():
            here = ("section", key)
            if section.exits:
                self._add([here], ROLLING)
            if section.way_down:
                self._add([here], ("section", section.below) if section.below else STAIRS)
            for indicator in section.indicators:
                self._add([here], ("list", INDICATED[indicator]))
            for door in book.plans.doors.get(key, {}).values():
                self._add([here, *self._asked(door.needs)], ROLLING if door.to == ROLLED else ("section", door.to))


def _place(entry: object) -> list[Thing]:
    """A trigger has none."""
    if isinstance(entry, Section | Creature | Item):
        return [(type(entry).__name__.lower(), entry.id)]
    return []

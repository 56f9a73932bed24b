"""Turning a plan into a keyed dungeon, stocked from the bundled lists."""

import re
from collections import defaultdict
from typing import Any

from delvekit.core.dice import Dice
from delvekit.core.grammar import CONTROL
from delvekit.core.grid import COMPASS, opposite
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.imports import reading
from delvekit.games.expedition.content.imports.reading import Link, Plan, Rect

Table = dict[str, Any]
DOORS: dict[int, Table] = {
    reading.OPENING: {"kind": "open"},
    reading.NARROW: {"kind": "open", "name": "narrow arch"},
    reading.PORTCULLIS: {"kind": "barred", "name": "portcullis"},
    reading.DOUBLE: {"name": "double door"},
    reading.SECRET: {"kind": "secret"},
    reading.STEEL: {"kind": "locked", "name": "steel door"},
    reading.STAIRS_DOWN: {"kind": "open", "name": "stair"},
    reading.STAIRWELL: {"kind": "open", "name": "stairwell"},
}
LEVELS = {1: 1, 2: 4, 3: 6}
"""The party that is a match for each of the bundled tiers."""
KEYS = "keys"
KEYHOLES = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
LOCK = re.compile(rf"\b({'|'.join(KEYHOLES)}) keyholes?\b", re.IGNORECASE)
KEY = re.compile(r"\bkey\b", re.IGNORECASE)
RICHES = re.compile(
    r"\b(gold|gems?|coins?|chest|crate|trunk|box|basket|safe|locker|case|hides|holds|hands)\b", re.IGNORECASE
)
OCCUPIED_ONE_IN, TRAPPED_ONE_IN = 4, 6
FURNISHINGS = ("name", "text", "search", "found", "treasure", "supplies")


def clean(text: str) -> str:
    return " ".join(CONTROL.sub(" ", text).split())


class Stocker:
    def __init__(self, plan: Plan, bundled: Book, dice: Dice) -> None:
        self.plan, self.bundled, self.dice = plan, bundled, dice
        self.model = dice.pick(bundled.content.dungeons)
        """The bundled dungeon whose creatures and treasure it has."""
        self.tier = bundled.tier(self.model.id)
        self.ids = {room: f"room-{number}" for number, room in enumerate(plan.rooms, 1)}
        self.notes = {room: clean(" ".join(note.text for note in plan.notes.get(room, ()))) for room in plan.rooms}
        steps = plan.steps_to()
        self.prize = max(steps, key=lambda room: (room.ending, not room.is_narrow, steps[room]))
        self.links: dict[Rect, list[Link]] = defaultdict(list)
        for link in plan.links:
            for room in filter(None, (link.behind, link.ahead)):
                self.links[room].append(link)
        self.key_rooms = [room for room in plan.rooms if KEY.search(self.notes[room])]
        self.locks = self._locks()
        secret = frozenset(link for link in plan.links if link.type == reading.SECRET)
        in_the_open = plan.steps_to(secret)
        self.may_be_missed = all(room in in_the_open for room in (self.prize, *self.key_rooms))
        """Whether its secret doors can be left to a player's guess. If not, a search finds them."""
        self.descriptions = dice.deal(bundled.content.rooms, len(plan.rooms))
        self.clues = dice.deal([each for each in bundled.content.secrets if each.gives == "way"], len(secret))

    def _locks(self) -> dict[Link, int]:
        """A note that tells of keyholes locks its room's double door, with no more keys than can be found."""
        wanted = {
            link: KEYHOLES[found[1].lower()]
            for room, note in self.notes.items()
            if (found := LOCK.search(note))
            for link in self.links[room]
            if link.type == reading.DOUBLE
        }
        reached = self.plan.steps_to(frozenset(wanted))
        keys = sum(room in reached for room in self.key_rooms)
        return {link: min(count, keys) for link, count in wanted.items() if keys}

    def rooms(self) -> list[Table]:
        return [self._room(room) for room in self.plan.rooms]

    def _room(self, room: Rect) -> Table:
        note = self.notes[room]
        doors = [self._door(link) for link in self.links[room] if link.behind is room and link.ahead]
        is_passage = room.is_narrow and not note and room is not self.prize
        table: Table = {"id": self.ids[room], **self._description(room, note)}
        table["text"] = " ".join((table["text"], *self._ends(room)))
        table |= {
            "at": [room.x, room.y],
            "size": [room.w, room.h],
            "round": room.rotunda,
            "passage": is_passage and not any(door.get("kind") == "secret" for door in doors),
            "way_out": room in self.plan.ways_out and room is not self.plan.rooms[0],
            "note": note,
            "prize": room is self.prize,
        }
        if self.locks and room in self.key_rooms:
            table["searched"] = {"text": "The party takes the key.", "add": {KEYS: 1}}
        table |= self._dangers(room) | {"doors": doors}
        return {key: value for key, value in table.items() if value}

    def _description(self, room: Rect, note: str) -> Table:
        """A room with a note is about that note. Any other is dealt one of the bundled rooms."""
        if not note and not room.is_narrow and self.descriptions:
            dealt = self.descriptions.pop()
            return {key: getattr(dealt, key) for key in FURNISHINGS}
        if room.is_narrow:
            name = "Junction" if len(self.links[room]) > 2 else "Corner" if room.w == room.h else "Corridor"
            runs = "east and west" if room.w > room.h else "north and south"
            text = (
                f"A passage runs {runs}."
                if room.w != room.h
                else f"The passage {'divides' if name == 'Junction' else 'turns'} here."
            )
        else:
            name = "Rotunda" if room.rotunda else "Hall" if room.w * room.h >= 30 else "Chamber"
            across = f"{room.w * 10} feet across" if room.rotunda else f"{room.w * 10} feet by {room.h * 10}"
            text = f"The {name.lower()} is {across}."
        ref = next((clean(str(each.ref))[:8] for each in self.plan.notes.get(room, ())), "")
        return {"name": f"{name} {ref}".strip(), "text": text, "treasure": bool(RICHES.search(note))}

    def _ends(self, room: Rect) -> list[str]:
        """Its doors that lead to no other room."""
        lines = []
        for link in self.links[room]:
            if not (link.behind and link.ahead):
                point = COMPASS[link.side if link.behind else opposite(link.side)]
                is_way_out = link.type == reading.WAY_OUT
                what = "Stairs go down" if link.type == reading.STAIRS_DOWN else "A doorway opens"
                lines.append(
                    f"Steps to the {point} climb to the open air."
                    if is_way_out
                    else f"{what} to the {point}, into rubble."
                )
        return list(dict.fromkeys(lines))

    def _door(self, link: Link) -> Table:
        assert link.ahead
        door: Table = {"to": self.ids[link.ahead], **DOORS.get(link.type, {}), "at": list(link.at)}
        if link in self.locks:
            door |= {"key": KEYS, "keys": self.locks[link]}
        if link.type == reading.SECRET and self.may_be_missed and self.clues:
            secret = self.clues.pop()
            door |= {"clue": secret.clue, "words": list(secret.words), "found": secret.found}
        elif link.type == reading.SECRET:
            door |= {"clue": f"A draught comes from the {COMPASS[link.side]} wall.", "found": "Part of the wall gives."}
        return door

    def _dangers(self, room: Rect) -> Table:
        dice, bundled = self.dice, self.bundled
        if room is self.prize:
            return {"occupants": dice.pick(bundled.dwellers(self.model.id, guardian=True)).id}
        if room.is_narrow or room is self.plan.rooms[0]:
            return {}
        if dice.secret(OCCUPIED_ONE_IN) == 1:
            return {"occupants": dice.pick(bundled.dwellers(self.model.id, guardian=False)).id}
        if dice.secret(TRAPPED_ONE_IN) == 1:
            return {"trap": dice.pick([trap for trap in bundled.content.traps if trap.where == "room"]).id}
        return {}

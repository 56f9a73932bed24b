"""One room, drawn in the test. `<` is where the heroes start, `m` a monster, `D` a barrier and `S` its system."""

import msgspec

from delvekit.core.dice import Dice
from delvekit.core.forms import filled
from delvekit.games.spelunk import movement
from delvekit.games.spelunk.book import Book
from delvekit.games.spelunk.rules import Spelunk
from delvekit.games.spelunk.schema import Content

THINGS = {
    "<": {"kind": "entrance"},
    "m": {"kind": "lair", "monster": "beast"},
    "D": {"kind": "barrier", "difficulty": 0},
    "S": {"kind": "system", "difficulty": 0, "wires": ["D"]},
    "T": {"kind": "trap", "damage": 2},
    "=": {"kind": "platform", "travel": [2, 0]},
    "*": {"kind": "cache", "treasure": "thing"},
    "P": {"kind": "passage", "to": "Q"},
    "Q": {"kind": "passage", "to": "P"},
    "$": {"kind": "shop", "sells": ["thing"]},
}


def skill(text, **more):
    """As in "strike 2 range range"."""
    kind, ranks, *modifiers = text.split()
    return {"kind": kind, "ranks": int(ranks), "modifiers": modifiers, **more}


def content(rooms, skills=(), monster=None, things=None, treasure=None):
    def skills_of(given):
        return [skill(entry) if isinstance(entry, str) else entry for entry in given]

    beast = {"id": "beast", "name": "beast", "text": "", "glyph": "m", "routine": "shoot", "health": 20, "habitat": 20}
    beast |= (monster or {}) | {"skills": skills_of((monster or {}).get("skills", ()))}
    legend = [
        {"char": char, **thing, **(things or {}).get(char, {})} for char, thing in THINGS.items() if char in rooms
    ]
    grids = [
        {"id": f"r{n}", "name": f"Room {n}", "text": "", "grid": "\n".join(grid.split())}
        for n, grid in enumerate(rooms.split("|"))
    ]
    return {
        "game": "spelunk",
        "name": "Test",
        "heroes": [{"id": "ann", "name": "Ann", "skills": skills_of(skills)}],
        "monsters": [beast],
        "treasures": [{"id": "thing", "name": "thing", "text": "", "kind": "goal", "value": 1000, **(treasure or {})}],
        "caves": [{"id": "cave", "name": "Cave", "text": "", "for_hero": "ann", "rooms": grids, "legend": legend}],
    }


class Always(Dice):
    def __init__(self, face):
        super().__init__(0)
        self.face = face

    def roll(self, sides, name=""):
        return min(sides, self.face)

    secret = roll


class Arena:
    def __init__(self, rooms, *skills, face=20, party=1, **more):
        self.rules, self.dice = Spelunk(Book(msgspec.convert(content(rooms, skills, **more), Content))), Always(face)
        self.state = self.rules.start({"hero": ",".join(["ann"] * party)}, None, None)
        self.do("quick-start")

    def do(self, *actions):
        for action in actions:
            legal = next((offer for offer in self.rules.actions(self.state) if offer.id == action), None)
            assert legal, (action, self.ids)
            self.rules.apply(self.state, action, filled(legal, {}), self.dice)
        return self

    def offers(self, start):
        return [key for key in self.ids if key.startswith(start)]

    def strike(self):
        return self.do(self.offers("strike")[0])

    @property
    def ids(self):
        return [action.id for action in self.rules.actions(self.state)]

    @property
    def hero(self):
        return self.state.heroes[0]

    @property
    def foes(self):
        return self.state.monsters["r0"]

    @property
    def reach(self):
        book, hero = self.rules.book, self.state.hero
        return set(
            movement.reach(movement.ground(book, self.state, hero), movement.mover(book, hero), self.state.motion)
        )

"""A small ruin for tests of the rules, played with the dice on show.

Each room table has section n in row n, the first ten of those given. The entrance has exits north, west and east.
"""

import msgspec
import pytest

from delvekit.core.dice import TableDice
from delvekit.core.forms import filled
from delvekit.core.kernel import Engine
from delvekit.games.torchlight import GAME
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import Content
from delvekit.games.torchlight.rules import carrying
from delvekit.games.torchlight.rules.bag import Bag
from delvekit.games.torchlight.rules.questions import KERNEL
from delvekit.games.torchlight.show.routes import route
from delvekit.games.torchlight.show.view import heading, view
from delvekit.packs.files import read_pack

BUNDLED = GAME.rules(read_pack(GAME.bundled_pack)).book
HERO = {"strength": 8, "agility": 7, "luck": 5, "intuition": 5, "endurance": 25, "talents": []}
HERO |= {"weapon": "short-sword", "armour": "none", "rope": 0, "ration": 0}
JUNK = [{"id": f"junk-{n}", "name": f"junk {n}", "kind": "tool", "text": ""} for n in range(9)]
KEY = {"id": "key", "name": "key", "kind": "quest", "text": ""}
FIGHT = {"do": "fight", "creature": "foe"}


def find(item, count=1):
    return {"do": "find", "item": item, "count": count}


def hurt(amount):
    return {"do": "hurt", "amount": amount}


def a_test(attribute, **more):
    """It costs 1 endurance to fail."""
    return {"do": "test", "attribute": attribute, "failed": [hurt(1)], **more}


class Delve:
    def __init__(self, *rooms, foe=None, lists=None, options=None, objective=None, steps=None, **hero):
        rooms = [{"exits": ["ahead"], **room} for room in rooms or [{}]]
        sections = [{"id": f"s{n}", "name": f"Room {n}", "text": "A room.", **room} for n, room in enumerate(rooms, 1)]
        table = [[sections[min(row, len(rooms) - 1)]["id"]] * 10 for row in range(10)]
        data = msgspec.to_builtins(BUNDLED.content)
        landmarks = [msgspec.to_builtins(BUNDLED.sections[key]) for key in data["landmarks"].values()]
        creature = {"id": "foe", "name": "ghoul", "text": "", "cv": 15, "endurance": 20, "motivation": "persistent"}
        data |= {"sections": landmarks + sections, "creatures": [creature | (foe or {})]}
        data |= {"items": [*data["items"], *JUNK, KEY], "deeds": [{"id": "done"}]}
        data["tables"] = dict.fromkeys(data["tables"], table)
        data["quest"]["steps"] = steps or [{"goal": "Win", "deed": "done", "section": "none", "level": 3}]
        for name in ("modifiers", "encounters", "searches", "traps", "objects"):
            given = (lists or {}).get(name, {})
            rolls = range(1, 11 if name in ("traps", "objects") else 31)
            data[name] = [{"roll": n, "name": f"{name} {n}", "text": f"{name} {n}.", **given} for n in rolls]
        if objective:
            data["objectives"] = [{"id": "aim", "label": "The aim", "ending": "Done.", **objective}]
            options = {"objective": "aim"}
        self.rules = Engine(KERNEL, Book(msgspec.convert(data, Content)), view=view, heading=heading, route=route)
        self.state = self.rules.start(options or {}, None, None)
        self.do("create", **HERO | hero)

    def do(self, action, *faces, **values):
        """Play a legal action, which must use exactly these dice."""
        dice = TableDice(0, faces)
        self.events = self.rules.apply(self.state, action, filled(self.action(action), values), dice)
        assert len(dice.log) == len(faces)
        self.rolled = [name for name, _, _ in dice.log]
        return self

    def go(self, direction, room=None, *faces):
        return self.do(direction, *((room, 1) if room else ()), *faces)

    def round(self, hero_rolls, foe_rolls):
        return self.do("fight", hero_rolls, foe_rolls)

    def give(self, *items):
        for item in items:
            self.hero.gear = carrying.gaining(self.rules.book, self.hero.gear, item)
        return self

    def action(self, wanted):
        return next((a for a in self.rules.actions(self.state) if a.id == wanted), None) or pytest.fail(f"no {wanted}")

    def count(self, item):
        held = self.hero.gear
        return (held.bought + held.found + held.stones).count(item)

    @property
    def ids(self):
        return [action.id for action in self.rules.actions(self.state)]

    @property
    def hero(self):
        return self.state.hero

    @property
    def foe(self):
        return self.state.foe

    @property
    def load(self):
        return Bag(self.rules.book, self.hero.gear).load

    @property
    def outcome(self):
        return self.rules.outcome(self.state)

    @property
    def text(self):
        return " ".join(map(str, self.events))

    @property
    def cvs(self):
        """Ours and the foe's for the coming round, as the sheet shows them."""
        theirs, ours = self.rules.view(self.state).panels[1].rows[1].value.split(" against your ")
        return int(ours), int(theirs)

    @property
    def sheet_cv(self):
        return int(self.rules.view(self.state).panels[0].rows[1].value)


def a_fight(foe=None, items=(), **hero):
    """A hero of CV 15 and endurance 25 meets a foe of CV 15 and endurance 20."""
    return Delve({"effects": [FIGHT]}, foe=foe, **hero).give(*items).go("north", 1)

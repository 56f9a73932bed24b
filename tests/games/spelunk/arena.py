"""One room, drawn in the test. `<` is where the heroes start, `m` a monster, `D` a barrier and `S` its system."""

import json

from delvekit.core.dice import Dice
from delvekit.core.forms import filled
from delvekit.games.spelunk import GAME
from delvekit.games.spelunk.rules import movement
from delvekit.packs.files import read_pack
from delvekit.play.catalogue import edition_of
from delvekit.play.game import begin
from delvekit.play.walks import walk

BOOK = GAME.rules(read_pack(GAME.bundled_pack)).book
NAMES = ("ann", "bob", "cy", "di")
STINGER = {"skills": ["strike 1 damage-aura"]}
THINGS = {
    "<": {"kind": "entrance"},
    "m": {"kind": "lair", "monster": "beast"},
    "D": {"kind": "barrier", "difficulty": 0},
    "S": {"kind": "system", "difficulty": 0, "wires": ["D"]},
    "T": {"kind": "trap", "damage": 2},
    "V": {"kind": "spikes", "damage": 3},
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


def content(rooms, skills=(), monster=None, things=None, treasure=None, **top):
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
        "heroes": [{"id": key, "name": key.title(), "skills": skills_of(skills)} for key in NAMES],
        "monsters": [beast] if "m" in rooms else [],
        "treasures": [{"id": "thing", "name": "thing", "text": "", "kind": "goal", "value": 1000, **(treasure or {})}],
        "caves": [{"id": "cave", "name": "Cave", "text": "", "for_hero": "ann", "rooms": grids, "legend": legend}],
        **top,
    }


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(part)}" for key, part in value.items()) + "}"
    return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else json.dumps(value)


def files(rooms, *skills, **more):
    return (("pack.toml", "\n".join(f"{key} = {toml(part)}" for key, part in content(rooms, skills, **more).items())),)


class Always(Dice):
    """Dice that all show one face, or their highest."""

    def __init__(self, face):
        super().__init__(0)
        self.face = face

    def roll(self, sides, name=""):
        return min(sides, self.face)

    secret = roll


def brisk(rooms, *skills, party=1, **more):
    """A whole game at the brisk pace, at its first prompt in the cave."""
    game = begin(
        edition_of("spelunk", files(rooms, *skills, **more)), 1, {"hero": ",".join(NAMES[:party])}, pace="brisk"
    )
    game.act("quick-start")
    return game


class Arena:
    def __init__(self, rooms, *skills, face=20, party=1, **more):
        self.rules, self.dice = GAME.rules(files(rooms, *skills, **more)), Always(face)
        self.state = self.rules.start({"hero": ",".join(NAMES[:party])}, None, None)
        self.do("quick-start")

    def do(self, *actions):
        """`events` are then those of all these actions."""
        self.events = []
        for action in actions:
            legal = next((offer for offer in self.rules.actions(self.state) if offer.id == action), None)
            assert legal, (action, self.ids)
            self.events += self.rules.apply(self.state, action, filled(legal, {}), self.dice)
        return self

    def offers(self, start):
        return [key for key in self.ids if key.startswith(start)]

    def go(self, place):
        self.events = walk(self.rules, self.state, self.rules.route(self.state, place), self.dice)
        return self

    def action(self, key):
        return next(action for action in self.rules.actions(self.state) if action.id == key)

    def told(self, kind):
        return [event for event in self.events if event.kind == kind]

    def strike(self):
        return self.do(self.offers("strike")[0])

    @property
    def ids(self):
        return [action.id for action in self.rules.actions(self.state)]

    @property
    def view(self):
        return self.rules.view(self.state)

    @property
    def tiles(self):
        """Of the heroes."""
        return [(hero.x, hero.y) for hero in self.state.heroes]

    @property
    def foe(self):
        return self.foes[0]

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

"""Small quests: chambers in a row along the top of the map, two squares each, with the pelt at the far end."""

import random

from msgspec.structs import replace

from delvekit.core.dice import Dice
from delvekit.core.kernel import Engine
from delvekit.games.pagequest import GAME
from delvekit.games.pagequest.bots.solver import begun
from delvekit.games.pagequest.content.book import COLUMNS, Book
from delvekit.games.pagequest.content.schema import Chamber, Combat, Door, Event, Lock, Option
from delvekit.games.pagequest.rules.questions import KERNEL
from delvekit.games.pagequest.show.routes import route
from delvekit.games.pagequest.show.view import heading, view
from delvekit.packs.files import extended, read_pack
from delvekit.play.catalogue import Edition
from delvekit.play.game import Game
from delvekit.play.savefile import Settings

BUNDLED = GAME.rules(read_pack(GAME.bundled_pack)).book
PLENTY = "ADEFHILLMNRST" * 3
ENEMIES = {
    "03": (4, "A S T D P S P T S P"),
    "06": (4, "W F F L F L L D F L"),
    "08": (3, "W D D C W K W C C D"),
    "12": (2, "W C D W D C W C D C"),
    "17": (3, "A D D T D T T D S T"),
    "20": (1, "A D F W D W D F D F"),
    "23": (3, "W K D K D K D K K W"),
    "26": (None, "W ? ? ? ? ? ? ? ? ? ?"),
    "30": (3, "D S T D P S P T P K"),
    "33": (4, "A L F L F D L L F F"),
}

ODDITIES = (
    Event("camp", "Camp", "A fire.", restore=True, options=(Option("rest", "Rest", then="23"),)),
    Event("ambush", "Ambush", "Arrows.", hurt=1, options=(Option("duck", "Duck", then="12"),)),
    Event("fork", "Fork", "Two pits.", options=(Option("a", "Left", then="13"), Option("b", "Right", then="19"))),
    Event("slope", "Slope", "Ice.", options=(Option("slide", "Slide", then="fork"), Option("stay", "Stay"))),
    Event("shop", "Shop", "Belts.", options=(Option("buy", "Buy", stamina=1, then="10"), Option("no", "No"))),
    Combat("twin", "Twin", "It is you.", "W C ? C"),
    Combat("rat", "Rat", "A rat.", "W W", endurance=2),
    Lock("toll", "Toll door", "A slot.", (Option("pay", "Pay", drop_item=True),)),
)
"""Entries of kinds that the bundled quest lacks."""


def stranger(text):
    """The files of a pack that extends the bundled one."""
    manifest = f'game = "pagequest"\nname = "Test"\nextends = "bundled"\n{text}'
    return extended((("pack.toml", manifest),), GAME.bundled_pack)


def corridor(*rooms, locks=None, start=0, entries=ODDITIES):
    """A room is its encounters, the one by the door first. `locks` go by the room to their east."""
    rooms = [*rooms[:start], "", *rooms[start:], "14"]
    chambers = tuple(
        Chamber(f"c{n}", f"Room {n}", (f"A{x}-B{x}",), "", dict(zip((f"A{x}", f"B{x}"), room.split(), strict=False)))
        for n, (x, room) in enumerate(zip(COLUMNS, rooms, strict=False))
    )
    doors = tuple(Door((f"A{COLUMNS[n - 1]}", f"A{COLUMNS[n]}"), (locks or {}).get(n)) for n in range(1, len(rooms)))
    content = BUNDLED.content
    index = {f"A{COLUMNS[n]}": f"c{n}" for n in range(len(rooms))}
    quest = replace(content.quest, start=f"A{COLUMNS[start]}")
    encounters = (*content.encounters, *entries)
    return Book(replace(content, encounters=encounters, chambers=chambers, doors=doors, index=index, quest=quest))


class Run:
    def __init__(self, *rooms, st=5, runes=None, **how):
        self.book = corridor(*rooms, **how)
        self.rules = Engine(KERNEL, self.book, view=view, heading=heading, route=route)
        self.state = begun(self.book, tuple(range(1, st + 1)))
        if runes is not None:
            self.state.runes = "".join(sorted(runes))

    def do(self, *actions):
        for action in actions:
            assert action in self.ids, self.ids
            self.events = self.rules.apply(self.state, action, {}, Dice(0))
        return self

    def east(self, step=1):
        return self.do(f"door:a{COLUMNS[COLUMNS.index(self.state.square[1]) + step].lower()}")

    def fight(self, letters):
        return self.do(*(f"move:{letter.lower()}" for letter in letters))

    @property
    def ids(self):
        return [action.id for action in self.rules.actions(self.state)]

    @property
    def moves(self):
        return "".join(action[-1].upper() for action in self.ids)

    def action(self, key):
        return next(action for action in self.rules.actions(self.state) if action.id == key)

    @property
    def view(self):
        return self.rules.view(self.state)


def random_run(seed):
    """A small quest of any entries, a few random moves in."""
    rng = random.Random(seed)
    pool = "01 04 05 06 08 10 15 16 18 21 23 25 26 28 30 32 33 34 19".split()  # noqa: SIM905
    if seed % 2:
        pool = [*rng.sample(pool, 7), *(entry.id for entry in ODDITIES if not isinstance(entry, Lock))]
    rooms = [" ".join(rng.sample(pool, rng.choice([1, 1, 2]))) for _ in range(4)]
    runes = "".join(rng.sample(["HEAL", "LET", "MEND", "FIRE", "DIM", "HALT"], 2))[:7]
    locks = {4: rng.choice(["11", "31", "toll"])}
    run = Run(*rooms, st=rng.randint(1, 4), runes=runes, start=rng.randint(0, 2), locks=locks)
    for _ in range(rng.choice([0, 1, 3, 8])):
        if run.ids:
            run.do(rng.choice(run.ids))
    return run


def brisk(*rooms, st=5, runes=None, **how):
    """A `Game` at the brisk pace, in the first chamber of a corridor."""
    run = Run(*rooms, st=st, runes=runes, **how)
    return Game(Edition(GAME, (), run.rules, "1"), run.state, 0, Settings(pace="brisk"))


def choices(game):
    return {action.id: action.label for action in game.actions() if not action.aside}


def told(events):
    return [str(event) for event in events if not event.detail]


def play(game, *actions):
    """Single letters are moves in a fight. Gives the last action's events."""
    return [game.act(f"move:{action.lower()}" if len(action) == 1 else action) for action in actions][-1]

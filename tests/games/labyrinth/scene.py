"""A small party in a room north of the Maze Gate. Dice are the faces given, and after them always `rest`."""

from contextlib import suppress
from dataclasses import replace

from msgspec import structs

import delvekit
from delvekit.core.dice import Dice
from delvekit.core.forms import filled
from delvekit.core.turn import Over
from delvekit.games.labyrinth import GAME
from delvekit.games.labyrinth.content.effects import Effect
from delvekit.games.labyrinth.rules import maze, meetings
from delvekit.games.labyrinth.rules.turn import Turn
from delvekit.games.labyrinth.state import ENTRANCE, Befall, Fighter, Group, Roll, State, Task
from delvekit.packs.files import extended, read_pack
from delvekit.play.catalogue import edition
from delvekit.play.game import Game
from delvekit.play.savefile import Settings

RULES = GAME.rules(read_pack(GAME.bundled_pack))
BOOK, ROOM = RULES.book, (1, 0, -1)


def pack(text):
    """The files of a stranger's pack that changes the bundled one."""
    manifest = f'game = "labyrinth"\nname = "Theirs"\nextends = "bundled"\n{text}'
    return extended((("pack.toml", manifest),), GAME.bundled_pack)


def table_of(key, effect):
    """A table in TOML, all of whose results are the same."""
    return f'[[tables]]\nid = "{key}"\nname = "{key}"\nresults = [{", ".join([f"{{ effects = [{effect}] }}"] * 6)}]\n'


class Loaded(Dice):
    def __init__(self, faces, rest=6):
        super().__init__(0)
        self.faces, self.rest = list(faces), rest

    def roll(self, sides, name):
        return self.faces.pop(0) if self.faces else self.rest


class Scene:
    """Ann and Bob hold the flanks with swords. Cat stands behind with no weapon. Each has ST 10, RV 2 and CB 0."""

    def __init__(self, *spells, level=1, changes=""):
        self.rules = GAME.rules(pack(changes)) if changes else RULES

        def member(name, slot, **more):
            return Fighter(name.lower(), name, 10, 10, 2, slot=slot, home=slot, gold=100, **more)

        self.ann, self.bob = (member(name, slot, weapons=(("sword", 0),)) for name, slot in (("Ann", 0), ("Bob", 2)))
        self.cat = member("Cat", 4, known=spells, usable=spells, uses={"heal": 2, "rejuvenate": 2})
        self.state = State((), party=[self.ann, self.bob, self.cat], inside=True, at=(level, 0, -1))
        maze.put(self.state, ENTRANCE, "DDWD", room=False, feature="maze-gate")
        maze.put(self.state, self.state.at, "DWDW", room=True, feature="")

    def _run(self, start, faces, rest):
        turn = Turn(self.rules.book, self.state, Loaded(faces, rest), [])
        with suppress(Over):
            start(turn)
            self.rules.kernel.run(turn)
        self.events = turn.events
        return self

    def meet(self, *members, faces=(), fresh=False):
        group = Group(tuple((kind, 10) if isinstance(kind, str) else kind for kind in members))
        return self._run(lambda turn: meetings.meet(turn, group, fresh_room=fresh), faces, 6)

    def fight(self, *members, faces=()):
        return self.meet(*members).do("fight", *faces)

    def table(self, key, *faces, rest=6):
        return self._run(lambda turn: turn.then(Roll(key, "ann")), faces, rest)

    def find(self, key):
        return self._run(lambda turn: turn.then(Befall(Effect("item", key))), (), 6)

    def holding(self, feature):
        self.state.maze[self.state.at] = structs.replace(self.state.maze[self.state.at], feature=feature)
        return self

    def do(self, action, *faces, rest=6, **values):
        legal = next((offer for offer in self.rules.actions(self.state) if offer.id == action), None)
        assert legal, self.ids
        self.events = self.rules.apply(self.state, action, filled(legal, values), Loaded(faces, rest))
        return self

    def cast_in_fight(self, spell, *faces):
        """The front rank stands idle, and the round stops short of the monsters' phase."""
        self.state.agenda = (Task("orders", "cat"), Task("round"), Task("round-over"))
        return self.do(f"cast:{spell}:cat", *faces)

    def enemy_phase(self, *faces, rest=6):
        return self._run(lambda turn: turn.then(Task("enemy")), faces, rest)

    def offer(self, key):
        return next(action for action in self.rules.actions(self.state) if action.id == key)

    def game(self, seed=0):
        return Game(replace(edition("labyrinth"), rules=self.rules), self.state.copy(), seed, Settings())

    def brisk(self, *faces, rest=6, **orders):
        """A game from here at the brisk pace, with these standing orders."""
        game = self.game()
        game.pace = "brisk"
        if orders:
            game.act("standing-orders", **{key.replace("_", "-"): value for key, value in orders.items()})
        game._dice = Loaded(faces, rest)
        return game

    @property
    def ids(self):
        return [action.id for action in self.rules.actions(self.state)]

    @property
    def foe(self):
        return self.state.foes[0]

    @property
    def hp(self):
        return self.ann.hp, self.bob.hp, self.cat.hp


def small(text):
    """The files of a pack that borrows only the party and its magic."""
    manifest = f'game = "labyrinth"\nname = "Small"\nborrow = ["heroes", "races", "weapons", "spells"]\n{text}'
    return extended((("pack.toml", manifest),), GAME.bundled_pack)


def begun(files, seed=0, pace="full", **options):
    """A game of these files or rules, just after its quick start."""
    rules = GAME.rules(files) if isinstance(files, tuple) else files
    game = Game(replace(edition("labyrinth"), rules=rules), rules.start(options, None, Dice(0)), seed, Settings())
    game.pace = pace
    game.act("quick-start")
    return game


def played(game, seed=0):
    """All that is told while the skilled bot plays it out."""
    bot, events = delvekit.bot("labyrinth", "skilled", seed=seed), []
    for _ in range(3000):
        if not game.outcome:
            events += game.act(bot.choose(game))
    return events

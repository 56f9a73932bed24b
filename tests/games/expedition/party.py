"""The ready party, with the dice on show. At a real table it wears no armour.

Brand, Sable, Maud and Orrin have Proportion +3, +3, +3 and +1, and Will d10, d8, d6 and d4.
After the faces given, a d6 shows 6 and any other die 15 or its top.
"""

from msgspec.structs import replace

import delvekit
from delvekit.core.dice import Dice
from delvekit.core.forms import filled
from delvekit.core.pace import ORDER
from delvekit.games.expedition.rules import characters, world
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import Area, Band, Stint

WHOLE = [11, 9, 7, 5]


class Loaded(Dice):
    def __init__(self, state, faces):
        super().__init__(state)
        self.faces = list(faces)

    def roll(self, sides, name):
        self.log.append(name)
        return self.faces.pop(0) if self.faces else min(sides, 15)


class Party:
    def __init__(self, mode="referee", seed=1, *, stragglers="no", **supplies):
        game = delvekit.new("expedition", seed=seed, options={"mode": mode, "stragglers": stragglers})
        game.act("quick-start")
        self.rules, self.state, self.book, self.seed = game._rules, game._state, game._rules.book, seed
        self.state.supplies |= supplies
        for who in self.state.party if mode == "referee" else ():
            who.armour = who.armour_left = 0

    def do(self, action, *faces, times=1, **values):
        for _ in range(times):
            dice = Loaded(self.seed, faces)
            self.events = self.rules.apply(self.state, action, filled(self.offer(action), values), dice)
            self.text = " ".join(map(str, self.events))
            self.rolled, self.seed = dice.log, dice.state
        return self

    def turn(self, *faces):
        return Turn(self.book, self.state, Loaded(0, faces), [])

    def offer(self, action):
        assert action in self.ids
        return next(offer for offer in self.rules.actions(self.state) if offer.id == action)

    def label(self, action):
        return self.offer(action).label

    @property
    def ids(self):
        return [action.id for action in self.rules.actions(self.state)]

    @property
    def health(self):
        return [characters.health(self.book, self.state, who) for who in self.state.party]

    @property
    def view(self):
        return self.rules.view(self.state)

    @property
    def prompt(self):
        return " ".join(self.view.prompt)


def at_the_door(seed=1, **how):
    """Of the first dungeon."""
    party = Party("campaign", seed, **how)
    party.state.at = ("", *next(iter(party.state.entrances)))
    world.furnish(party.turn(), party.state.at)
    world.survey(party.turn(), party.state.at)
    return party


def underground(stragglers="no", **area):
    party = at_the_door(stragglers=stragglers).do("enter")
    party.state.areas[party.state.at] = replace(party.state.area, **area)
    return party


def fighting(health=99, zone=0, **how):
    """Brand alone, with no armour, against the first guardian, whose die is a d6. The party strikes first."""
    party = underground(**how)
    kind = next(kind for kind in party.book.content.creatures if kind.guardian and kind.tier == 1)
    brand = party.state.party[0]
    party.state.party, brand.armour, brand.armour_left = [brand], 0, 0
    party.state.band, party.state.phase = Band(kind.id, (health,), health, zone, surprise="party"), "fight"
    return party


def outdoors(stragglers="no", **area):
    """One hex east of the town."""
    party = Party("campaign", stragglers=stragglers).do("east")
    party.state.areas[party.state.at], party.state.phase = replace(party.state.area, **{"trap": "", **area}), "roaming"
    return party


def lost():
    party = outdoors()
    party.state.lost_since, party.state.at = party.state.at, ("", 2, 0)
    party.state.roads = frozenset()
    return party


def table_fight(**foes):
    return Party().do("threshold").do("order", m4="rear").do("fight", name="orcs", number=2, health=6, **foes)


class Brisk:
    """A party taken up at the brisk pace, under some standing orders, with the same loaded dice."""

    def __init__(self, party, **orders):
        self.game = delvekit.new("expedition", seed=1, pace="brisk")
        self.game._state = self.state = party.state
        self.game._notes = {ORDER + key: value for key, value in orders.items()}

    def do(self, action, *faces, **values):
        self.game._actions = None
        self.events = self.game._act(action, values, Loaded(0, faces))
        self.steps = [step.action for step in self.game._last.steps]
        self.told = [event for event in self.events if not event.detail and event.kind != "Lesson"]
        self.text = " ".join(map(str, self.told))
        return self

    @property
    def choices(self):
        self.game._actions = None
        return {action.id: action.label for action in self.game.actions() if not action.aside}

    @property
    def reason(self):
        return next(event.reason for event in self.events if event.kind == "Stopped")


def on_a_road(length, **supplies):
    """That many hexes east of the town, on a road with nothing else on it."""
    party = Party("campaign", **supplies)
    state = party.state
    state.entrances, state.roads = {}, frozenset((x, 0) for x in range(1, length + 1))
    for cell in state.roads:
        state.areas[("", *cell)] = Area("grassland", visited=True)
        world.survey(party.turn(), ("", *cell))
    state.at = state.came_from = ("", length, 0)
    return party


def in_a_passage(doors="WOWW", **middle):
    """At the east end of three known rooms in a row, whose west end is the way out. `doors` are the middle one's."""
    party = underground()
    state, dungeon = party.state, party.state.at[0]
    state.areas[dungeon, 0, 0] = Area("cistern", "cistern", "WOWW", visited=True)
    state.areas[dungeon, 1, 0] = Area("ossuary", "ossuary", doors[:3] + "O", visited=True, **middle)
    state.areas[dungeon, 2, 0] = Area("forge", "forge", "WWWO", visited=True)
    state.at, state.delving = (dungeon, 2, 0), Stint()
    return party

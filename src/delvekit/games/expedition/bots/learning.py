"""Expedition for a learning agent. Moves name a member by their row of the party."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product

from delvekit.core.actions import Action, Choice, Number
from delvekit.core.grid import COMPASS
from delvekit.core.learning import Axes, Encoding, Figures, Play, around, each, flags, row
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import (
    bands,
    characters,
    doors,
    food,
    goals,
    hidden,
    lights,
    memory,
    outfit,
    places,
    rests,
    routes,
    world,
)
from delvekit.games.expedition.rules.muster import PASSIONS
from delvekit.games.expedition.rules.questions import QUESTIONS, pending
from delvekit.games.expedition.state import DAY, OPEN, POSTS, TOWN, WALL, ZONES, Member, Site, State

REACH = 7
MEMBERS = tuple(f"member-{number}" for number in range(1, 9))
VERBS = (
    *world.HEX_WAYS, "enter", "leave", "grope", "retrace", "track", "search", "try", "rest", "sleep", "camp", "shutter",
    "careful", "hurry", "regroup", "attack", "hail", "talk", "pass", "back-away", "bout", "fight-out", "fall-back",
    "rumour", "gossip", "restock", "carouse", "shop", "unload", "order", "note", "give-up", "explore", "fight-on",
    "search-out", "find-way", "make-camp", "recover", "refit", "restock-again", "go:town", "go:out",
)  # fmt: skip
SHEET = (
    "time of day", "day", "days left", "indoors", "lost", "lit", "light left", "shuttered", "until rest", "fatigue",
    "rests", "days of food", "gold", "treasure", "load", "goal met", "unsearched here", "camp here", "east", "south",
)  # fmt: skip
MEMBER = (
    "present", "health", "share of health", "armour", "shield", "level", "penalty", "hunger", "injuries", "falls",
    "healings used", "down", "astray", *POSTS, *ZONES, *PASSIONS,
)  # fmt: skip
FOE = ("number", "health", "weakest", "damage", "attacks", "shoots", "bouts", "hailed", "surprised", "ambush", *ZONES)
LAND = ("hex", "party", "visited", "road", "town", "dungeon", "looted", "signs", "camp", "unsearched", "marked")
ROOMS = ("room", *COMPASS, "unexplored", "way out", "unsearched", "dwellers")
GOALS = ("town", "dungeon", "marked", "untried door", "way out")


class Expedition(Encoding[Book, State]):
    def moves(self) -> Iterator[str]:
        book = self.book
        yield from VERBS
        yield from self._doors
        yield from each(("force", "explore"), self._doors)
        yield from each("light", lights.FUEL)
        for encounter in book.encounters.values():
            yield from each("choose", (choice.id or number for number, choice in enumerate(encounter.choices, 1)))
        yield from each("join", book.classes)
        yield from each(("shop", "unload"), book.gear)
        yield from each("shop", ("armour", "shield"), MEMBERS)
        yield from each("order", MEMBERS, POSTS)
        yield from each("order:bearer", MEMBERS)
        yield from each("heal", MEMBERS)
        yield from each("step", MEMBERS, range(len(ZONES)))
        yield from each("cast", MEMBERS, book.spells)
        yield from each("go", map(routes.key, self._sites()))

    def plays(self, state: State, actions: Sequence[Action]) -> Iterator[tuple[Action, Play]]:
        names = dict(zip((who.id for who in state.party), MEMBERS, strict=False))
        for action in actions:
            verb, *parts = action.id.split(":")
            if verb in ("heal", "step", "cast"):
                parts[0] = names.get(parts[0], parts[0])
            yield action, (":".join([verb, *parts]), {})
            if verb in ("shop", "unload", "order"):
                yield from ((action, play) for play in self._answers(state, action, names))

    def axes(self) -> Mapping[str, Axes]:
        book = self.book
        return {
            "sheet": (SHEET,),
            "supplies": (tuple(book.gear),),
            "counters": (tuple(book.counters.scaled({})),),
            "goal": (tuple(book.goals),),
            "phase": (tuple(QUESTIONS),),
            "party": (MEMBERS, MEMBER),
            "classes": (MEMBERS, tuple(book.classes)),
            "spells": (MEMBERS, tuple(book.spells)),
            "foe": (FOE,),
            "creature": (tuple(book.creatures),),
            "encounter": (tuple(book.encounters),),
            "place": (tuple(book.places),),
            "dungeons": (tuple(book.dungeons), ("found", "inside", "looted")),
            "ways": (GOALS, (*dict.fromkeys((*world.HEX_WAYS, *self._doors)), "steps")),
            "map": ((*LAND, *each("terrain", book.terrains)), around(book.rim), around(book.rim)),
            "rooms": (ROOMS, around(REACH), around(REACH)),
        }

    def observe(self, state: State) -> Mapping[str, Figures]:
        book, members = self.book, dict(zip(MEMBERS, state.party, strict=False))
        party: dict[Hashable, float] = {}
        for name, who in members.items():
            party |= row(name, self._member(state, who))
        place = "" if state.lost_since else state.area.place
        return {
            "sheet": self._sheet(state),
            "supplies": {key: count / 20 for key, count in state.supplies.items()},
            "counters": book.counters.scaled(memory.values(state)),
            "goal": flags([goals.goal(book, state).id]),
            "phase": flags([pending(state)]),
            "party": party,
            "classes": flags((name, who.calling) for name, who in members.items()),
            "spells": flags(
                (name, key) for name, who in members.items() for key in who.spells if key not in who.lost_spells
            ),
            "foe": self._foe(state),
            "creature": flags([state.band.creature] if state.band else []),
            "encounter": flags([state.encounter] if state.phase == "encounter" else []),
            "place": flags([place] if place else []),
            "dungeons": flags(self._dungeons(state)),
            "ways": {} if state.lost_since else self._ways(state),
            "map": flags((mark, y, x) for mark, (_, x, y) in self._land(state)),
            "rooms": dict(self._rooms(state)) if state.indoors else {},
        }

    def progress(self, state: State) -> float:
        """The dungeons found, the places seen, the goal's prizes and the goal itself, and the party's health."""
        book, prizes = self.book, goals.goal(self.book, state).prizes
        taken = sum(places.looted(book, state, key) for key in prizes) / max(1, len(prizes))
        found = len(state.entrances) / max(1, len(book.dungeons))
        seen = min(1, sum(area.visited for area in state.areas.values()) / 100)
        health = sum(max(0, characters.health(book, state, who)) for who in state.party)
        return 0.1 * found + 0.3 * seen + 0.4 * taken + 0.2 * state.prize + 0.003 * health

    @cached_property
    def _doors(self) -> tuple[str, ...]:
        keyed = (way.way for layout in self.book.layouts.values() for ways in layout.exits.values() for way in ways)
        return tuple(dict.fromkeys((*COMPASS, *keyed)))

    def _sites(self) -> Iterator[Site]:
        book = self.book
        yield from world.hexes(book)
        for key, dungeon in book.dungeons.items():
            if key in book.layouts:
                yield from book.layouts[key].rooms
            else:
                yield from ((key, x, y) for x, y in product(*map(range, dungeon.size)))

    def _answers(self, state: State, form: Action, names: Mapping[str, str]) -> Iterator[Play]:
        """Each least change that a form can make: one thing bought or left, or one member moved."""
        for field in form.fields:
            name = ":".join([form.id, *(names.get(part, part) for part in field.id.split("_"))])
            if isinstance(field, Choice):
                others = (option.id for option in field.options if option.id != field.default)
                yield from ((f"{name}:{names.get(other, other)}", {field.id: other}) for other in others)
            elif isinstance(field, Number) and (form.id == "unload" or self._can_buy(state, field.id)):
                yield name, {field.id: 1}

    def _can_buy(self, state: State, ware: str) -> bool:
        order = {ware: 1}
        return outfit.price(self.book, state, order) <= outfit.purse(state) and outfit.fits(self.book, state, order)

    def _sheet(self, state: State) -> Figures:
        book, day = self.book, state.minute // DAY + 1
        last_day = goals.goal(book, state).days
        return {
            "time of day": state.minute % DAY / DAY,
            "day": day / 50,
            "days left": (last_day - day + 1) / 50 if last_day else 0,
            "indoors": state.indoors,
            "lost": bool(state.lost_since),
            "lit": lights.is_lit(state),
            "light left": max((flame.rounds for flame in state.flames), default=0) / 24,
            "shuttered": state.shuttered,
            "until rest": rests.before_rest(state) / 6,
            "fatigue": (state.fatigue + characters.weariness(state)) / 5,
            "rests": state.rests / 6,
            "days of food": food.days_left(state) / 10 if state.party else 0,
            "gold": state.gold / 1000,
            "treasure": state.treasure / 10_000,
            "load": outfit.slots_filled(book, state) / max(1, outfit.capacity(state)),
            "goal met": state.prize,
            "unsearched here": not state.lost_since and places.awaits_search(book, state.area),
            "camp here": not state.lost_since and not state.indoors and state.cell in state.camps,
            "east": state.cell[0] / 8,
            "south": state.cell[1] / 8,
        }

    def _member(self, state: State, who: Member) -> dict[str, float]:
        health = characters.health(self.book, state, who)
        return {
            "present": 1,
            "health": health / 15,
            "share of health": health / max(1, characters.full_health(self.book, who)),
            "armour": who.armour_left / 15,
            "shield": who.shield,
            "level": characters.level(who) / 5,
            "penalty": characters.penalty(state, who) / 5,
            "hunger": who.hunger / 5,
            "injuries": len(who.injuries) / 2,
            "falls": who.times_out / 2,
            "healings used": who.healings / 3,
            "down": who.out,
            "astray": who.astray,
            who.post: 1,
            ZONES[who.zone]: state.phase == "fight",
            **{passion: value / 3 for passion, value in who.passions.items()},
        }

    def _foe(self, state: State) -> Figures:
        if not state.band:
            return {}
        band, kind = bands.facing(self.book, state)
        return {
            "number": len(band.health) / 6,
            "health": sum(band.health) / 100,
            "weakest": min(band.health, default=0) / 50,
            "damage": kind.damage / 10,
            "attacks": kind.attacks / 2,
            "shoots": kind.shoots,
            "bouts": band.bout / 10,
            "hailed": band.hailed,
            "surprised": band.surprise == "party",
            "ambush": band.surprise == "band",
            ZONES[band.zone]: 1,
        }

    def _dungeons(self, state: State) -> Iterator[tuple[str, str]]:
        for key in state.entrances.values():
            yield key, "found"
            if places.looted(self.book, state, key):
                yield key, "looted"
        if state.indoors:
            yield state.at[0], "inside"

    def _ways(self, state: State) -> Figures:
        """The first step to the nearest of each, and how many there are."""
        found: dict[Hashable, float] = {}
        exits = hidden.ways_out(self.book, state) if state.indoors else {}
        for site, steps in routes.walks(self.book, state).items():
            for goal, route in (*self._goals(state, site, steps), *([("way out", steps)] if site in exits else [])):
                if (goal, "steps") not in found:
                    found[goal, "steps"] = len(route) / 10
                    found |= flags((goal, step) for step in route[:1])
        return found

    def _goals(self, state: State, site: Site, steps: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, ...]]]:
        if state.indoors:
            yield from (("untried door", (*steps, way.way)) for way, _ in routes.untried(self.book, state, site))
            return
        if site == TOWN:
            yield "town", steps
        if site in state.marked:
            yield "marked", steps
        if (key := state.entrances.get(site[1:])) and not places.looted(self.book, state, key):
            yield "dungeon", steps

    def _land(self, state: State) -> Iterator[tuple[str, Site]]:
        """A lost party is where it last knew itself to be."""
        book = self.book
        if not state.indoors:
            yield "party", state.at
        for site, area in state.areas.items():
            if not site[0]:
                cell, dungeon = site[1:], state.entrances.get(site[1:])
                marks = {
                    "hex": True,
                    f"terrain:{area.kind}": area.kind in book.terrains,
                    "visited": area.visited,
                    "road": cell in state.roads,
                    "town": site == TOWN,
                    "dungeon": dungeon,
                    "looted": dungeon and places.looted(book, state, dungeon),
                    "signs": any(lead.cell == cell for lead in state.leads.values()),
                    "camp": cell in state.camps,
                    "unsearched": places.awaits_search(book, area),
                    "marked": site in state.marked,
                }
                yield from ((mark, site) for mark, holds in marks.items() if holds)

    def _rooms(self, state: State) -> Iterator[tuple[Hashable, float]]:
        """An open door is 1, and a locked one -1."""
        book, (dungeon, x, y) = self.book, state.at
        exits = hidden.ways_out(book, state)
        for site, area in state.areas.items():
            if site[0] == dungeon and area.visited:
                at = site[2] - y, site[1] - x
                yield ("room", *at), 1
                yield ("way out", *at), site in exits
                yield ("unsearched", *at), places.awaits_search(book, area)
                yield ("dwellers", *at), bool(area.dwellers)
                for way, stands in doors.of_room(book, state, site):
                    if stands != WALL:
                        yield (COMPASS[way.side], *at), 1 if stands == OPEN else -1
                        if not places.visited(state, way.there):
                            yield ("unexplored", way.there[2] - y, way.there[1] - x), 1


ENCODING = Expedition

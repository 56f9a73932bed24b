"""Torchlight for a learning agent."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import get_args

from delvekit.core.actions import Action, Choice
from delvekit.core.grid import COMPASS, Square, beside
from delvekit.core.learning import Axes, Encoding, Figures, Play, around, each, flags
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Choose, Talent
from delvekit.games.torchlight.content.scripts import scripts, walk
from delvekit.games.torchlight.content.talents import REROLLS
from delvekit.games.torchlight.content.wording import total
from delvekit.games.torchlight.pace.ways import QUEST, REST, STAIRS
from delvekit.games.torchlight.rules import character, goals, moving, offers, rooms
from delvekit.games.torchlight.rules.bag import bag_of
from delvekit.games.torchlight.rules.matchup import matchup
from delvekit.games.torchlight.rules.questions import QUESTIONS
from delvekit.games.torchlight.rules.walks import walks
from delvekit.games.torchlight.state import Asking, AtDoorway, Foe, Offered, Rerolling, Room, State

REACH = 7
MOST_ROOMS = 99
VERBS = (
    *COMPASS, "explore", "descend", "shortcut", "search", "enter", "turn-back", "fight", "fight-on", "fight-to-end",
    "flash", "retreat", "slip-past", "withdraw", "reroll", "accept", "take", "leave", "eat-it", "declare", "give-up",
    "judge:passage", "judge:keep",
)  # fmt: skip
ATTRIBUTES = ("strength", "agility", "luck", "intuition")
SHEET = (
    "endurance", "most endurance", "share of endurance", "combat value", *ATTRIBUTES, "fatigue", "omen", "mastery",
    "torches", "torch burnt", "food", "load", "level", "last level", "rooms", "sections recorded", "slain",
    "business on this level", "objective",
)  # fmt: skip
FOE = (
    "endurance", "share of endurance", "combat value", "lead", "minor blow", "heavy blow", "still to come", "rounds",
    "blinded", "caught", "last stand", "can be hurt", "persistent", "territorial", "ambivalent",
)  # fmt: skip
MARKS = ("room", "number", *COMPASS, "unexplored", "stairs", "sought", "foe", "unfinished", "toll", "feature", "floor")
GOALS = ("unexplored", "stairs", "sought")


class Torchlight(Encoding[Book, State]):
    def moves(self) -> Iterator[str]:
        content = self.book.content
        items, creatures = content.items, content.creatures
        yield from VERBS
        yield from each("go", (STAIRS, QUEST, REST))
        yield from each("choose", (option.id for choice in self._choices for option in choice.options))
        yield from each("do", (feature.id for section in content.sections for feature in section.features))
        yield from each("try", (tactic.id for creature in creatures for tactic in creature.tactics))
        yield from each("give", (key for creature in creatures for key in creature.accepts))
        yield from each("repel", (key for creature in creatures for key in creature.aversions))
        for verb, kind in (("eat", "food"), ("wield", "weapon"), ("wear", "armour"), ("invoke", "sharyah")):
            yield from each(verb, (item.id for item in items if item.kind == kind))
        yield from each("use", (item.id for item in items if item.use))
        yield from each(("pick-up", "swap", "drop"), self.book.items)
        yield from each("go", range(1, MOST_ROOMS + 1))

    def plays(self, state: State, actions: Sequence[Action]) -> Iterator[tuple[Action, Play]]:
        for action in actions:
            match action.id, action.fields:
                case "drop", (Choice() as loose,):
                    for key in dict.fromkeys((loose.default, *(option.id for option in loose.options))):
                        yield action, (f"drop:{key}", {loose.id: key})
                case _:
                    yield action, (action.id, {})

    def axes(self) -> Mapping[str, Axes]:
        book = self.book
        return {
            "sheet": (SHEET,),
            "talents": (get_args(Talent),),
            "pack": (tuple(book.items),),
            "in_use": (tuple(book.items),),
            "counters": (tuple(book.counters.scaled({})),),
            "deeds": ([key for key, text in book.notes.items() if text or key in self._quest],),
            "goals": ([*dict.fromkeys((*self._quest, *book.objectives))],),
            "phase": (tuple(QUESTIONS),),
            "question": ([*dict.fromkeys(choice.question for choice in self._choices)],),
            "section": (tuple(book.sections),),
            "modifier": ([*dict.fromkeys(modifier.name for modifier in book.content.modifiers)],),
            "find": (tuple(book.items),),
            "test": (ATTRIBUTES,),
            "creature": (tuple(book.creatures),),
            "foe": (FOE,),
            "ways": (GOALS, (*COMPASS, "steps")),
            "map": (MARKS, around(REACH), around(REACH)),
        }

    def observe(self, state: State) -> Mapping[str, Figures]:
        book, hero, room, phase = self.book, state.hero, state.room, state.phase
        modifier = book.modifiers.get(room.modifier)
        stones = [key for key in hero.gear.stones if key not in hero.spent_stones]
        seen: dict[str, Figures] = {
            "sheet": self._sheet(state),
            "talents": {key: character.rerolls_left(hero, key) if key in REROLLS else 1 for key in hero.talents},
            "pack": {key: count / 2 for key, count in Counter(hero.gear.owned).items()},
            "in_use": flags(filter(None, (hero.gear.weapon, *hero.gear.worn, *stones))),
            "counters": book.counters.scaled(state.counters),
            "deeds": flags(key for key in state.deeds if book.notes[key] or key in self._quest),
            "goals": flags(
                [state.objective]
                if state.objective in book.objectives
                else [step.deed for step in goals.steps_left(book, state)]
            ),
            "phase": flags([type(phase).__name__] if type(phase).__name__ in QUESTIONS else []),
            "section": flags([room.section]),
            "modifier": flags([modifier.name] if modifier else []),
            "ways": self._ways(state),
            "map": dict(self._map(state)),
        }
        match phase:
            case Asking(choice=choice):
                seen["question"] = flags([choice.question])
            case AtDoorway() if modifier and modifier.way_through:
                seen["question"] = flags([modifier.way_through.question])
            case Offered(item=item):
                seen["find"] = flags([item])
            case Rerolling(trial=trial):
                seen["test"] = flags([trial.attribute])
        if foe := state.foe:
            seen |= {"creature": flags([foe.meeting.creature]), "foe": self._foe(state, foe)}
        return seen

    def progress(self, state: State) -> float:
        """The quest's steps or the objective, the levels gone down, and health with the food that restores it."""
        hero = state.hero
        if objective := self.book.objectives.get(state.objective):
            done, needed = goals.progress(self.book, state, objective)
        else:
            done, needed = len(self._quest.keys() & state.deeds), len(self._quest)
        health = max(0, hero.endurance) + self._food(state) * 0.8 if hero.endurance > 0 else 0
        depth = min(state.depth, state.last_level) / state.last_level
        return min(1, done / max(1, needed)) + 0.5 * depth + 0.005 * health

    @cached_property
    def _choices(self) -> list[Choose]:
        effects = (effect for script in scripts(self.book.content) for effect in walk(script.effects))
        return [effect for effect in effects if isinstance(effect, Choose)]

    @cached_property
    def _quest(self) -> dict[str, None]:
        return dict.fromkeys(step.deed for step in self.book.steps)

    def _food(self, state: State) -> int:
        return sum(item.heals for item in bag_of(self.book, state.hero.gear).of_kind("food"))

    def _sheet(self, state: State) -> Figures:
        book, hero = self.book, state.hero
        bag, objective = bag_of(book, hero.gear), book.objectives.get(state.objective)
        done, needed = goals.progress(book, state, objective) if objective else (0, 1)
        return {
            "endurance": hero.endurance / 35,
            "most endurance": hero.max_endurance / 35,
            "share of endurance": hero.endurance / max(1, hero.max_endurance),
            "combat value": total(character.combat_value(hero, bag)) / 20,
            "strength": total(character.target(hero, bag, "strength")) / 10,
            "agility": total(character.target(hero, bag, "agility")) / 10,
            "luck": total(character.target(hero, bag, "luck")) / 10,
            "intuition": total(character.target(hero, bag, "intuition")) / 10,
            "fatigue": hero.fatigue / 3,
            "omen": hero.omen / 3,
            "mastery": hero.mastery,
            "torches": bag.torches / 3,
            "torch burnt": state.burnt / max(1, book.house.torch_rooms),
            "food": self._food(state) / 30,
            "load": bag.load / max(1, book.house.carry_limit),
            "level": state.depth / 3,
            "last level": not goals.may_descend(state),
            "rooms": len(state.rooms) / 30,
            "sections recorded": (len(state.record) - state.record_spent) / 5,
            "slain": state.kills / 12,
            "business on this level": goals.has_business(book, state),
            "objective": done / max(1, needed),
        }

    def _foe(self, state: State, foe: Foe) -> Figures:
        pairing = matchup(self.book, state, foe)
        creature, stance = pairing.creature, pairing.stance(foe)
        return {
            "endurance": foe.endurance / 20,
            "share of endurance": foe.endurance / creature.endurance,
            "combat value": total(stance.theirs) / 20,
            "lead": stance.lead / 5,
            "minor blow": creature.minor_damage / 4,
            "heavy blow": creature.heavy_damage / 4,
            "still to come": foe.still_to_come / 3,
            "rounds": foe.rounds / 10,
            "blinded": foe.blinded / 2,
            "caught": foe.caught,
            "last stand": foe.last_stand,
            "can be hurt": pairing.hero_can_hurt(foe),
            creature.motivation: 1,
        }

    def _ways(self, state: State) -> Figures:
        """The first step to the nearest of each, and how many there are, however far off the map it lies."""
        sought, ways = goals.sought_sections(self.book, state), dict[Hashable, float]()
        for square, sides, _ in walks(self.book, state, state.at):
            room = state.rooms[square]
            routes = [("unexplored", (*sides, side)) for side in rooms.open_exits(state, square)]
            if moving.has_stairs(state, room):
                routes.append(("stairs", sides))
            if room.section in sought:
                routes.append(("sought", sides))
            for goal, route in routes:
                if (goal, "steps") not in ways:
                    ways[goal, "steps"] = len(route) / 10
                    ways |= flags((goal, COMPASS[side]) for side in route[:1])
        return ways

    def _map(self, state: State) -> Iterator[tuple[Hashable, float]]:
        sought, (x, y) = goals.sought_sections(self.book, state), state.at
        for square, room in state.rooms.items():
            for mark, figure in self._marks(state, room, sought).items():
                yield (mark, square[1] - y, square[0] - x), figure
            for there in self._unexplored(state, square):
                yield ("unexplored", there[1] - y, there[0] - x), 1

    def _unexplored(self, state: State, square: Square) -> list[Square]:
        return [beside(square, side) for side in rooms.open_exits(state, square)]

    def _marks(self, state: State, room: Room, sought: Sequence[str]) -> dict[str, float]:
        return {
            "room": 1,
            "number": room.number / 100,
            **{COMPASS[side]: -1 for side in room.shut},
            **{COMPASS[side]: 1 for side in room.exits},
            "stairs": moving.has_stairs(state, room),
            "sought": room.section in sought,
            "foe": moving.foe_waiting(room) is not None,
            "unfinished": bool(room.pending),
            "toll": moving.toll(self.book, room) / 4,
            "feature": not room.pending and bool(offers.open_features(self.book, state, room)),
            "floor": bool(room.floor),
        }


ENCODING = Torchlight

"""The skilled bot: it talks its way past danger, goes home to heal and train, and seeks the gate when strong."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.dice import Dice, mean
from delvekit.core.grid import COMPASS
from delvekit.core.kernel import Engine
from delvekit.core.rules import Strategy
from delvekit.games.labyrinth.bots import weighing
from delvekit.games.labyrinth.content.book import ARMOUR, WOUNDING, Book
from delvekit.games.labyrinth.content.schema import Spell
from delvekit.games.labyrinth.pace import advice, outlook, readiness
from delvekit.games.labyrinth.pace.ways import first_step, gate_is_next, on_patrol
from delvekit.games.labyrinth.rules import casting, maze, ranks, talking, town, training
from delvekit.games.labyrinth.state import ENTRANCE, EVIL, Fighter, Give, State, Where

HEAD_HOME = 0.74
"""The share of the front rank's strength at which it turns for home."""
RISK = 0.42
"""The share of that strength that it will stake on a fight that it could try to avoid."""
GRAVE = 0.6
"""The share past which it will spend magic or gold to avoid one."""
DIRE = 2
"""How much worse than its wounds a fight is, with a foe that can take a character at a stroke."""
WHIM = 2.5
"""The most, in points of ST, by which it will prefer a choice that seems the worse."""
GOOD_GAMBLE = 1.5
"""The least, in points of ST, that examining a thing must promise on average."""
TILES_A_LEVEL = 20
"""How long it keeps to one level, when what it has to gather may be on any."""
MOST_TILES, MOST_EXITS = 260, 20
"""The tiles, or the exits, after which it tries its luck anyway."""


def skilled(rules: Engine[Book, State]) -> Strategy:
    def choose(state: State, actions: Sequence[Action], dice: Dice) -> Action:
        legal = {action.id: action for action in actions}
        question = state.asked.do.replace("-", "_")
        wishes: Iterable[str] = getattr(_Mind(rules.book, state, legal, dice), question, list)()
        for wish in wishes:
            if wish in legal:
                return legal[wish]
        return actions[0]

    return choose


class _Offer(NamedTuple):
    """A spell that can be cast: its action's id, and the ST that it costs and leaves."""

    key: str
    spell: Spell
    cost: int
    left: int


class _Mind:
    """A method for each question lists what it would like, best first. Any other question gets its first answer.

    An errand is wished for ahead of the plain moves that it stands for, and at full pace it is simply not on offer.
    """

    def __init__(self, book: Book, state: State, legal: Mapping[str, Action], dice: Dice) -> None:
        self.book, self.state, self.legal, self.dice = book, state, list(legal), dice
        self.asides = [key for key, action in legal.items() if action.aside]
        self.is_brisk = bool(self.asides)
        self.front = ranks.front(state.party)

    def _starting(self, *prefixes: str) -> list[str]:
        return [key for prefix in prefixes for key in self.legal if key.startswith(prefix)]

    def _named(self, key: str) -> Fighter:
        """The one whom an action's id names after its verb."""
        return self.state.get(key.split(":")[1])

    @cached_property
    def _danger(self) -> float:
        return outlook.danger(self.book, self.state)

    def _casts(self, *spells: str, keep: int = 2, verb: str = "cast") -> list[str]:
        """Of these spells in this order, from any source, those that leave their caster so much ST."""
        offers = [offer for offer in self._offers(verb) if offer.left >= keep]
        return [offer.key for spell in spells for offer in offers if offer.spell.id == spell]

    def _offers(self, verb: str) -> Iterator[_Offer]:
        for key in self._starting(f"{verb}:"):
            if key.count(":") == 2:
                _, source, caster = key.split(":")
                who = self.state.get(caster)
                cost = casting.cost(self.book, who, source)
                yield _Offer(key, self.book.sources[source], cost, who.hp - cost)

    def meeting(self) -> list[str]:
        state = self.state
        is_dire = any(self.book.powers[foe.monster] in ("charm", "petrify") for foe in state.foes)
        danger = self._danger * (DIRE if is_dire else 1)
        frail = min(who.hp for who in self.front) <= 3 and danger > 0.08
        if danger < RISK and not frail:
            return self._fight()
        wishes = self._casts("oratory") if danger > GRAVE else []
        wishes += ["negotiate"]
        if danger > GRAVE and "bribe" in self.legal and self.bribe():
            wishes.append("bribe")
        return [*wishes, *self._fight()]

    def _fight(self) -> list[str]:
        if not self._needs_orders():
            return ["fight-out"]
        return ["one-round" if "fight" in self.asides else "fight"]

    def bribe(self) -> list[str]:
        """The least that is likely to do. In a fight that looks lost, the best that it can offer at fair odds."""
        offers = list(talking.bribes(self.book, self.state))
        if self._danger > 1:
            return [f"offer:{gold}" for gold, chance in reversed(offers) if chance >= 2]
        return [f"offer:{gold}" for gold, chance in offers if chance >= 4]

    def _needs_orders(self) -> bool:
        if len(self.front) < 3 or any(who.hp <= 4 for who in self.front):
            return True
        back = [who for who in self.state.party if 3 <= who.slot < 6 and who.hp > 2]
        return casting.can_cast(self.book, self.state, back, "combat") and self._danger > 0.15

    def round(self) -> list[str]:
        if not self._needs_orders():
            return ["fight-out"]
        if not self.is_brisk:
            return ["orders"]
        spells = self._spells("spell")
        if len({key.split(":")[2] for key in spells}) > 1:
            return [spells[0].rpartition(":")[0], "orders"]
        has_a_gap = len(self.front) < 3 and any(who.slot >= 3 and who.hp > 4 for who in self.state.party)
        is_pressed = has_a_gap or any(who.hp <= 4 for who in self.front)
        return [*spells, *(["one-round", "orders"] if is_pressed or "one-round" not in self.legal else ["fight-out"])]

    def orders(self) -> list[str]:
        """Never at a friend who has turned, if it can wait. First at whoever the others depend on."""
        masters, heads = {foe.master for foe in self.state.foes}, {self.book.content.gate.lord, *self.book.leaders}

        def urgency(key: str) -> tuple[bool, bool, int]:
            foe = self._named(key)
            return foe.asleep, foe.monster not in heads and foe.id not in masters, foe.hp

        strikes = sorted(self._starting("strike:"), key=urgency)
        at_monsters = [key for key in strikes if self._named(key).monster]
        spare = ["pass"] if strikes and EVIL not in masters else []
        return [*self._spells("aim"), *self._spells("cast"), *at_monsters, *spare, *strikes]

    def _spells(self, verb: str) -> list[str]:
        if not (offers := [offer for offer in self._offers(verb) if offer.left >= 1]):
            return []
        danger, best = self._danger, max(self.state.foes, key=lambda foe: 0 if foe.asleep else foe.hp)
        if danger < 0.15:
            return self._casts("redemption", verb=verb)
        control = ("charm", "sleep") if best.hp > 4 else ()
        truce = ("cease-fire",) if danger > 1 else ()
        rate = 2 if danger > 0.5 else 3
        wounding = [it for it in offers if it.spell.id in WOUNDING and mean(it.spell.dice) >= rate * it.cost]
        wounding.sort(key=lambda offer: -mean(offer.spell.dice))
        return self._casts("redemption", *truce, *control, keep=1, verb=verb) + [offer.key for offer in wounding]

    def target(self) -> list[str]:
        def need(key: str) -> float:
            who = self._named(key)
            if who.master or not who.monster:
                return who.hp / who.st - (who.slot < 3) * 0.3 + bool(who.monster)
            return -(who.hp + who.cb + 20 * (who.monster in (self.book.content.gate.lord, *self.book.leaders)))

        return sorted(self._starting("on:"), key=need)

    def regroup(self) -> list[str]:
        def gain(key: str) -> float:
            who, slot = self._named(key), int(key.split(":")[2])
            if slot < 3 <= who.slot:
                return who.hp - 4.5
            if who.slot < 3 <= slot:
                return 4.5 - who.hp
            return 0.4 if 3 <= who.slot < 6 <= slot and who.hp <= 4 and any(f.hp <= 4 for f in self.front) else -9

        steps = sorted(self._starting("step:"), key=gain, reverse=True)
        advised = self.legal[:1] if self.is_brisk else []
        return [*(key for key in steps if gain(key) > 0), *advised, "hold", *steps]

    def magic(self) -> list[str]:
        return [*self._remedies(), "done"]

    cures = magic

    def _remedies(self) -> Iterator[str]:
        """Cures that would not be wasted, potions that last, and before the goal, any potion."""
        book, state, free = self.book, self.state, self.state.free
        need = max([who.st - who.hp for who in self.front if not who.monster], default=0)
        for who in free if need else ():
            if who.slot >= 3 and who.hp >= 3:
                for source in who.usable + who.items:
                    if source in book.cures and source not in book.tonics and need >= mean(book.sources[source].dice):
                        can_spare = who.hp - casting.cost(book, who, source) >= 3
                        if can_spare and source in book.timely["leisure"] and casting.can_use(book, state, who, source):
                            yield f"cast:{source}:{who.id}"
        for who in free:
            for key in who.items:
                if key in book.tonics and self._is_worth_drinking(who, key):
                    yield f"drink:{key}:{who.id}"

    def _is_worth_drinking(self, who: Fighter, potion: str) -> bool:
        if potion in self.book.cures:
            return who.st - who.hp >= 4
        effect = self.book.items[potion].effects[0]
        return gate_is_next(self.state) or (effect.do in weighing.FOR_EACH_POINT and effect.amount > 0)

    def aftermath(self) -> list[str]:
        return self._starting("cast:")

    def disarm(self) -> list[str]:
        def fitness(who: Fighter) -> int:
            return 3 * who.skill("traps") + who.hp if who.hp > 4 else 0

        return sorted(self._starting("open:"), key=lambda key: -fitness(self._named(key)))

    def give(self) -> list[str]:
        find = self.state.asked
        assert isinstance(find, Give)

        able = [self._named(key) for key in self._starting("give:")]
        if find.thing == ARMOUR or find.thing in self.book.weapons:
            taker = advice.gains_most(self.book, able, find)
        else:
            taker = max((who for who in able if advice.hardiness(who) > 6), key=advice.hardiness, default=None)
        return ["share", f"give:{taker.id}"] if taker else ["leave"]

    def examine(self) -> list[str]:
        return sorted(self._starting("by:"), key=lambda key: -self._named(key).hp - self._named(key).rv)

    def town(self) -> list[str]:
        pupils = [f"train:{who.id}" for who in self.state.free if self._lesson(who)]
        return ["refill", "hire", *self._starting("drill"), *pupils, "return"]

    def _lacks_gate(self) -> bool:
        return advice.lacks_the_gate_ability(self.book, self.state)

    def _lesson(self, who: Fighter) -> list[str]:
        return advice.lessons_for(self.book, self.state, who)

    def train(self) -> list[str]:
        assert self.state.concerned
        return [f"learn:{gain}" for gain in self._lesson(self.state.concerned)]

    def recruit(self) -> list[str]:
        return self._starting(
            "recruit:human" if len(self.front) < 3 or self._lacks_gate() else "recruit:elf", "recruit:"
        )

    def dilemma(self) -> list[str]:
        """Between choices that are worth about the same, it goes by whim."""
        worths = weighing.worths(self.book, self.state)
        whims = {key: worth + WHIM * self.dice.secret(100) / 100 for key, worth in worths.items()}
        return sorted(whims, key=whims.__getitem__, reverse=True)

    def leisure(self) -> Iterator[str]:
        book, state = self.book, self.state
        if state.is_before_the_gate:
            yield from sorted(
                self._starting("destroy:"),
                key=lambda key: -who.skill("gate") if (who := self._named(key)).hp > 1 else 0,
            )
        if self.is_brisk:
            yield from self._starting("tend")
        if "magic" in self.legal and any(self._remedies()):
            yield "magic"
        if not self.is_brisk if state.here.feature == "mirror" else self._is_a_good_gamble():
            yield "examine"
        if state.is_before_the_gate and self._can_win_by_choosing():
            yield "dilemma"
        is_last = town.is_last_adventure(book, state)
        if state.gate == "destroyed" or (not is_last and self._is_weak()):
            yield from self._home()
        might = readiness.might(book, state)
        is_impatient = is_last or len(state.maze) > MOST_TILES or state.exits_made > MOST_EXITS
        ready = is_impatient or might >= readiness.for_the_goal(book, state.gate_level or 1)
        if not is_last and self._wants_lessons(ready):
            yield from self._home()
        if state.gate == "found" and not self._lacks_gate() and self._is_worth_going_back():
            yield "gate"
            yield from self._toward(lambda where: state.maze[where].feature == "black-gate")
        yield from self._explore(self._level(might, ready, is_impatient), ready)
        yield from self._home()

    def _is_a_good_gamble(self) -> bool:
        state = self.state
        is_possible = "examine" in self.legal and any(who.hp > 6 for who in state.free)
        return is_possible and weighing.worth_of_examining(self.book, state) >= GOOD_GAMBLE

    def _home(self) -> Iterator[str]:
        yield from ("home", "triumph", "leave-maze")
        yield from self._toward(ENTRANCE.__eq__, ENTRANCE)

    def _lair(self) -> Where:
        return next(where for where, tile in self.state.maze.items() if tile.feature == "black-gate")

    def _can_win_by_choosing(self) -> bool:
        there = replace(self.state, at=self._lair())
        return there.here.is_posing and max(weighing.worths(self.book, there).values(), default=0) > weighing.GOAL / 10

    def _is_worth_going_back(self) -> bool:
        return self.book.goal.deed != "choose" or self._can_win_by_choosing()

    def _is_weak(self) -> bool:
        """Hurt in front, or short of a character."""
        health = strength = 0
        for who in self.front:
            if who.hp <= 3 and who.hp < who.st:
                return True
            health, strength = health + who.hp, strength + who.st
        characters = [who for who in self.state.party if not who.monster]
        return health < HEAD_HOME * strength or len(characters) < self.book.house.party

    def _wants_lessons(self, ready: bool) -> bool:
        """Two each for three of them, or the one that the goal needs."""
        state, (xp, gold) = self.state, training.price(self.book, self.state, "st")
        pupils = [who for who in state.free if who.xp >= xp + gold // 10 and who.worth >= gold]
        if pupils and self._lacks_gate():
            return True
        return not ready and len([who for who in pupils if who.xp >= 2 * xp and who.worth >= 2 * gold]) >= 3

    def _level(self, might: int, ready: bool, is_impatient: bool) -> int:
        """The one to explore: the goal's when it is ready, and until then the deepest that it is strong enough for.

        With only so many adventures, it also keeps up with the calendar.
        """
        book, state = self.book, self.state
        if ready and state.gate_level:
            return state.gate_level
        if not book.has_a_lair and is_impatient:
            return 1 + len(state.maze) // TILES_A_LEVEL % len(book.floors)
        level = readiness.level_due(book, state)
        while level < len(book.floors) and might >= readiness.for_a_level(book, level + 1):
            level += 1
        is_next_to_the_goal = level == state.gate_level and state.gate_distance == 1
        return level - 1 if is_next_to_the_goal and level > 1 else level

    def _explore(self, level: int, ready: bool) -> Iterator[str]:
        """Until there are stairs to that level, it explores the deepest that it can reach."""
        state, tiles = self.state, self.state.maze
        if level > state.at[0]:
            level = min(level, max(tiles)[0])
        if self.is_brisk:
            yield from (f"level:{level}", *(["gate"] if ready and gate_is_next(state) else []), "explore", "patrol")
        if not ready and gate_is_next(state):  # wait for wanderers
            yield from filter(None, [on_patrol(state)])

        def is_open(where: Where) -> bool:
            if where[0] == level:
                for _, there in maze.openings(where, tiles[where].edges):
                    if there not in tiles:
                        return True
            return False

        yield from self._toward(is_open, None if ready else ENTRANCE)
        yield from (COMPASS[side] for side in maze.open_sides(state, state.at))

    def _toward(self, wanted: Callable[[Where], bool], anchor: Where | None = None) -> Iterator[str]:
        if step := first_step(self.state, wanted, anchor):
            yield step

"""The skilled bot: it talks its way past danger, goes home to heal and train, and seeks the gate when strong."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from delvekit.core.actions import Action
from delvekit.core.dice import Dice, mean
from delvekit.core.grid import COMPASS
from delvekit.core.kernel import Engine
from delvekit.core.rules import Strategy
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.pace import advice, outlook
from delvekit.games.labyrinth.pace.ways import gate_is_next, walks
from delvekit.games.labyrinth.rules import blows, casting, maze, ranks, remedies, talking, training
from delvekit.games.labyrinth.state import ENTRANCE, Fighter, Give, State, Where

HEAD_HOME = 0.62
"""The share of the front rank's strength at which it turns for home."""
RISK = 0.3
"""The share of that strength that it will stake on a fight that it could try to avoid."""
READY_AT = (64, 76, 88)
"""The front rank's ST and bonuses that it wants before it seeks the gate, by the gate's level."""
MOST_TILES, MOST_EXITS = 260, 20
"""The tiles, or the exits, after which it tries its luck anyway."""


def skilled(rules: Engine[Book, State]) -> Strategy:
    def choose(state: State, actions: Sequence[Action], dice: Dice) -> Action:
        legal = {action.id: action for action in actions}
        question = state.asked.do.replace("-", "_")
        wishes: Iterable[str] = getattr(_Mind(rules.book, state, legal), question, list)()
        return next((legal[wish] for wish in wishes if wish in legal), actions[0])

    return choose


class _Mind:
    """A method for each question lists what it would like, best first. Any other question gets its first answer.

    An errand is wished for ahead of the plain moves that it stands for, and at full pace it is simply not on offer.
    """

    def __init__(self, book: Book, state: State, legal: Mapping[str, Action]) -> None:
        self.book, self.state, self.legal = book, state, list(legal)
        self.listed = [key for key, action in legal.items() if not action.aside]
        self.is_brisk = len(self.listed) < len(legal)
        self.front = ranks.front(state.party)

    def _starting(self, *prefixes: str) -> list[str]:
        return [key for prefix in prefixes for key in self.legal if key.startswith(prefix)]

    def _named(self, key: str) -> Fighter:
        """The one whom an action's id names after its verb."""
        return self.state.get(key.split(":")[1])

    def _danger(self) -> float:
        return outlook.danger(self.book, self.state)

    def _casts(self, *names: str, keep: int = 2, verb: str = "cast") -> list[str]:
        found = self._starting(*(f"{verb}:{name}" for name in names))
        pairs = ((key, self.state.get(key.split(":")[2])) for key in found if key.count(":") == 2)
        return [key for key, who in pairs if who.hp - casting.cost(self.book, who, key.split(":")[1]) >= keep]

    def meeting(self) -> list[str]:
        state, danger = self.state, self._danger()
        frail = min(who.hp for who in self.front) <= 3 and danger > 0.08
        if danger < RISK and not frail:
            return self._fight()
        wishes = self._casts("oratory") if danger > 2 * RISK else []
        wishes += ["negotiate"]
        if danger > 1.5 * RISK or frail:
            odds = talking.will_talk(self.book, state) and any(
                chance >= 4 for _, chance in talking.bribes(self.book, state)
            )
            if odds and danger > 2 * RISK:
                wishes.append("bribe")
        return [*wishes, *self._fight()]

    def _fight(self) -> list[str]:
        if self.is_brisk and not self._needs_orders():
            return ["fight-out"]
        return ["fight" if "fight" in self.listed else "one-round"]

    def bribe(self) -> list[str]:
        return [f"offer:{gold}" for gold, chance in talking.bribes(self.book, self.state) if chance >= 4]

    def _needs_orders(self) -> bool:
        back = [who for who in self.state.party if 3 <= who.slot < 6]
        magic = casting.can_cast(self.book, self.state, [who for who in back if who.hp > 2], "combat")
        hurt = any(who.hp <= 4 for who in self.front) or len(self.front) < 3
        return (magic and self._danger() > 0.15) or hurt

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
        strikes = sorted(self._starting("strike:"), key=lambda key: (self._named(key).asleep, self._named(key).hp))
        return self._spells("aim") + self._spells("cast") + strikes

    def _spells(self, verb: str) -> list[str]:
        danger, best = self._danger(), max(self.state.foes, key=lambda foe: 0 if foe.asleep else foe.hp)
        if danger < 0.15:
            return self._casts("redemption", verb=verb)
        control = ("charm", "monster-potion", "person-potion", "sleep") if best.hp > 4 else ()
        truce = ("cease-fire",) if danger > 1 else ()
        wounding = ("wrath", "mind", "lightning") if danger > 0.5 else ("wrath", "mind")
        return self._casts("redemption", *truce, *control, *wounding, keep=1, verb=verb)

    def target(self) -> list[str]:
        def need(key: str) -> float:
            who = self._named(key)
            if who.master or not who.monster:
                return who.hp / who.st - (who.slot < 3) * 0.3 + bool(who.monster)
            return -(who.hp + who.cb + 20 * (who.monster == self.book.content.gate.lord))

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
        return [*self._remedies(self.legal), "done"]

    cures = magic

    def _remedies(self, offered: list[str]) -> Iterator[str]:
        state = self.state
        before_gate = state.gate_distance == 1 and state.at[0] == state.gate_level
        for key in offered:
            verb, source, owner = [*key.split(":"), "", ""][:3]
            if who := state.find(owner):
                need = max((f.st - f.hp for f in self.front if f is not who and not f.monster), default=0)
                spare = who.slot >= 3 and (verb == "drink" or who.hp - casting.cost(self.book, who, source) >= 3)
                healing = source in ("heal", "rejuvenate", "heal-ring", "neutralize-poison")
                if (spare and healing and need >= mean(self.book.sources[source].dice)) or (
                    verb == "drink" and (who.st - who.hp >= 4 if "heal" in source else before_gate)
                ):
                    yield key

    def aftermath(self) -> list[str]:
        return self._starting("cast:")

    def disarm(self) -> list[str]:
        def fitness(who: Fighter) -> int:
            return 3 * who.skill("traps") + who.hp if who.hp > 4 else 0

        return sorted(self._starting("open:"), key=lambda key: -fitness(self._named(key)))

    def give(self) -> list[str]:
        find = self.state.asked
        assert isinstance(find, Give)

        def fit(key: str) -> float:
            who, weapon = self._named(key), self.book.weapons.get(find.thing)
            if weapon:
                held = max(
                    (plus + who.skill(kind) for kind, plus in who.weapons if (kind == "bow") == (weapon.id == "bow")),
                    default=-1,
                )
                return (find.plus + who.skill(weapon.id) - held) * ((who.slot < 3) != (weapon.id == "bow"))
            return who.hp + who.rv * 2 - 6

        best = max(self._starting("give:"), key=fit)
        return ["share", best] if fit(best) > 0 and "dagger" not in find.thing else ["leave"]

    def examine(self) -> list[str]:
        return sorted(self._starting("by:"), key=lambda key: -self._named(key).hp - self._named(key).rv)

    def town(self) -> list[str]:
        pupils = [f"train:{who.id}" for who in self.state.free if self._lesson(who)]
        return ["refill", "hire", *self._starting("drill"), *pupils, "return"]

    def _lacks_gate(self) -> bool:
        return advice.lacks_the_gate_ability(self.state)

    def _lesson(self, who: Fighter) -> list[str]:
        return advice.lessons_for(self.book, self.state, who)

    def train(self) -> list[str]:
        assert self.state.concerned
        return [f"learn:{gain}" for gain in self._lesson(self.state.concerned)]

    def recruit(self) -> list[str]:
        return self._starting(
            "recruit:human" if len(self.front) < 3 or self._lacks_gate() else "recruit:elf", "recruit:"
        )

    def leisure(self) -> Iterator[str]:
        state, tile = self.state, self.state.maze[self.state.at]
        yield from sorted(
            self._starting("destroy:"), key=lambda key: -who.skill("gate") if (who := self._named(key)).hp > 1 else 0
        )
        yield from self._starting("tend")
        if "magic" in self.legal:
            offered = [action.id for action in remedies.at_hand(self.book, state)]
            if any(self._remedies(offered)):
                yield "magic"
        if tile.feature == "mirror" and not self.is_brisk:
            yield "examine"
        arms = ((who, blows.weapon_for(self.book, who) or ("", 0)) for who in self.front)
        might = sum(who.st + blows.bonus(self.book, who, held) for who, held in arms)
        ready = (
            might >= READY_AT[max(1, state.gate_level) - 1]
            or len(state.maze) > MOST_TILES
            or state.exits_made > MOST_EXITS
        )
        xp, gold = training.price(self.book, state, "st")
        learned = not ready and sum(who.xp >= 2 * xp and who.worth >= 2 * gold for who in state.free) >= 3
        share = sum(who.hp for who in self.front) / sum(who.st for who in self.front)
        weak = (
            share < HEAD_HOME
            or min(who.hp for who in self.front) <= 3
            or len([w for w in state.party if not w.monster]) < 6
        )
        able = not self._lacks_gate()
        pupil = not able and any(who.xp >= xp + gold // 10 and who.worth >= gold for who in state.free)
        if state.gate == "destroyed" or weak or pupil or learned:
            yield from ("home", "triumph")
            yield from ["leave-maze"] if state.at == ENTRANCE else self._toward(lambda where: where == ENTRANCE)
        if state.gate == "found" and able:
            yield "gate"
            yield from self._toward(lambda where: state.maze[where].feature == "black-gate")
        yield from self._explore(ready)

    def _explore(self, ready: bool) -> Iterator[str]:
        state = self.state
        level = (
            state.gate_level if ready and state.gate_level and any(w[0] == state.gate_level for w in state.maze) else 1
        )
        yield f"level:{level}"
        if ready and gate_is_next(state):
            yield "gate"
        yield from ("explore", "patrol")
        if (
            not ready and state.gate_level == 1 and state.gate_distance == 1
        ):  # the next tile is the gate: wait for wanderers
            yield from (
                action
                for action, there in maze.links(state, state.at)
                if there[0] == 1 and not state.maze[there].monsters
            )
        if level == 1 and not ready:  # stay near the way out; counting real steps keeps the goal the same on the way
            near = ((w, steps) for w, steps in walks(state) if w[0] == 1 and maze.open_sides(state, w))
            _, steps = min(near, key=lambda way: abs(way[0][1]) + abs(way[0][2]) + len(way[1]) * 1.1, default=(0, ()))
            yield from steps[:1]
        if state.at[0] == level:
            yield from (COMPASS[side] for side in maze.open_sides(state, state.at))
        yield from self._toward(lambda where: where[0] == level and bool(maze.open_sides(state, where)))

    def _toward(self, wanted: Callable[[Where], bool]) -> Iterator[str]:
        yield from next((steps[:1] for where, steps in walks(self.state) if steps and wanted(where)), ())

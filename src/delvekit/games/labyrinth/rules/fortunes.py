"""The effects that befall the party as a whole, whoever brought them on."""

from collections.abc import Callable

from delvekit.core.grammar import the
from delvekit.games.labyrinth.content.effects import Band, Effect
from delvekit.games.labyrinth.rules import black_gate, casting, meetings, ranks, treasure
from delvekit.games.labyrinth.rules.events.tales import AllyJoined, Counted
from delvekit.games.labyrinth.rules.turn import Turn
from delvekit.games.labyrinth.state import NO_PLACE, Experience, Fighter, Group


def _band(turn: Turn, effect: Effect) -> Group:
    return Group(meetings.roll_band(turn, Band(effect.key, effect.dice), scaled=False))


def _fight(turn: Turn, effect: Effect) -> None:
    """There is no talking first."""
    if (group := _band(turn, effect)).members:
        meetings.attack_at_once(turn, group)


def _ally(turn: Turn, effect: Effect) -> None:
    """One monster follows the leader, if the party has room. It relieves the weakest in front."""
    state, kind = turn.state, turn.book.monsters[effect.key]
    if len([who for who in state.party if not who.status]) < casting.LARGEST_PARTY:
        st, master = max(1, turn.throw(kind.st, f"ST: {kind.name}")), state.leader
        ally = Fighter(turn.fresh_id(kind.id), the(kind), st, st, kind.rv, kind.cb, kind.id, master=master.id)
        ally.is_ally = True
        ally.weapons = ((kind.weapon, 0),) if kind.weapon else ()
        relieved = min(ranks.front(state.party), key=lambda who: who.hp + who.cb)
        ally.home, relieved.home = relieved.home, NO_PLACE
        state.party.append(ally)
        ranks.march(state.party)
        turn.tell(AllyJoined(ally.name, master.name, kind.id))


def _count(turn: Turn, effect: Effect) -> None:
    """A change is told if the counter is on the sheet, and it may win the goal."""
    state, counters, goal = turn.state, turn.book.counters, turn.book.goal
    before = counters.value(state.counters, effect.key)
    value = effect.amount if effect.do == "set" else before + (effect.amount or turn.throw(effect.dice, "how many"))
    state.counters = counters.with_value(state.counters, effect.key, value)
    if (name := counters.by_id[effect.key].name) and state.counters[effect.key] != before:
        turn.tell(Counted(name, state.counters[effect.key], state.counters[effect.key] - before))
    if goal.when and turn.holds(goal.when):
        black_gate.achieve(turn)


def _teach(turn: Turn, effect: Effect) -> None:
    """The dice are for each character."""
    turn.then(Experience(turn.throw(effect.dice, "experience") * len(turn.state.free)))


ON_ALL: dict[str, Callable[[Turn, Effect], None]] = {
    "say": lambda *_: None,
    "meet": lambda turn, effect: meetings.meet(turn, _band(turn, effect)),
    "fight": _fight,
    "ally": _ally,
    "heal-all": lambda turn, effect: turn.heal_all(turn.throw(effect.dice, "healing")),
    "gold": lambda turn, effect: treasure.share_gold(turn, turn.throw(effect.dice, "gold")),
    "xp": _teach,
    "count": _count,
    "set": _count,
    "achieve": lambda turn, _: black_gate.achieve(turn),
    "lose": lambda turn, effect: turn.end("lost", effect.key or "a fatal choice"),
}

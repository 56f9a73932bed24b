"""What each spell does."""

from collections.abc import Callable

from delvekit.core.grid import SIDES
from delvekit.games.labyrinth.content.book import WOUNDING
from delvekit.games.labyrinth.content.schema import Spell
from delvekit.games.labyrinth.rules import casting, maze, meetings, ranks, talking
from delvekit.games.labyrinth.rules.events.magic import (
    Armoured,
    Cast,
    Cowed,
    FellAsleep,
    Locked,
    Revived,
    Shielded,
    Strengthened,
    Teleported,
    Truce,
    WonOver,
)
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import ALL_QUARTERS, Fighter, Group, Share, Target, Task

REPEATED = (*WOUNDING, "sleep")
"""The spells that a caster goes on with in a round without orders."""


def begin(turn: Turn, action: str) -> None:
    """From the id of one of `casting.offers`."""
    _verb, source, who = action.split(":")
    if turn.book.sources[source].id in casting.UNTARGETED:
        cast(turn, turn.state.get(who), source, None)
    else:
        turn.then(Target(who, source))


def aim(turn: Turn, task: Target, action: str, values: Answers) -> None:
    state = turn.state
    who, target = state.get(task.who), state.get(action.removeprefix("on:"))
    if "tile" in values:
        target.waits_at = casting.destinations(state)[values["tile"]]
    if task.source in REPEATED and target.monster:  # a weapon follows the aim, so never at a turned friend
        who.aim = target.id
    cast(turn, who, task.source, target)


def cast(turn: Turn, who: Fighter, source: str, target: Fighter | None) -> None:
    spell, price = turn.book.sources[source], casting.cost(turn.book, who, source)
    who.hp -= price
    if source in who.uses:
        who.add_uses(source, -1)
    elif source in who.items:
        who.part_with(source)
    who.order = source if spell.id in REPEATED else ""
    turn.tell(Cast(who.name, spell, price, target.name if target else None, who.id, target.id if target else ""))
    if target is None:
        AT_LARGE[spell.id](turn, who, spell)
    elif spell.id in WOUNDING:
        harm(turn, spell, target, spell.id, who.name)
    elif not (spell.resisted and turn.resists(target)):
        ON_A_TARGET[spell.id](turn, who, target, turn.throw(spell.dice, spell.name))


def harm(turn: Turn, spell: Spell, target: Fighter, cause: str, by: str) -> None:
    if target.shielded:
        turn.tell(Shielded(target.name, turn.book.spells["magic-shield"]))
    elif not (spell.resisted and turn.resists(target)):
        turn.wound(target, turn.throw(spell.dice, spell.name), cause, by)


def _heal(turn: Turn, caster: Fighter, target: Fighter, amount: int) -> None:
    turn.heal(target, amount)


def _neutralize_poison(turn: Turn, caster: Fighter, target: Fighter, amount: int) -> None:
    turn.heal(target, target.poison)
    target.poison = 0


def _sleep(turn: Turn, caster: Fighter, target: Fighter, amount: int) -> None:
    target.asleep = True
    turn.tell(FellAsleep(target.name))


def _win_over(turn: Turn, caster: Fighter, target: Fighter, amount: int) -> None:
    """A monster serves while the caster lives. A character is simply free."""
    turn.change_sides(target, caster.id if target.monster else "")
    turn.tell(WonOver(caster.name, target.name))


def _magic_shield(turn: Turn, caster: Fighter, target: Fighter, amount: int) -> None:
    target.shielded = True


def _mage_armor(turn: Turn, caster: Fighter, target: Fighter, amount: int) -> None:
    target.mage_armor = amount
    turn.tell(Armoured(target.name, amount))


def _strength(turn: Turn, caster: Fighter, target: Fighter, amount: int) -> None:
    target.fight_cb += amount
    turn.tell(Strengthened(target.name, amount))


def _thief(turn: Turn, caster: Fighter, target: Fighter, amount: int) -> None:
    target.thief = amount


def _revive(turn: Turn, caster: Fighter, target: Fighter, amount: int) -> None:
    """The dead come back with 1 ST."""
    target.status, target.hp = "", max(1, target.hp)
    ranks.march(turn.state.party)
    turn.tell(Revived(caster.name, target.name, target.id))


def _teleport(turn: Turn, caster: Fighter, target: Fighter, amount: int) -> None:
    """They wait on the chosen tile. The meeting ends when the last monster is gone."""
    state, where = turn.state, target.waits_at
    assert where is not None
    if target.monster:
        meetings.leave_group(
            state, Group(((target.monster, target.st),), state.met.wandering, state.met.quarters), where
        )
    turn.tell(Teleported(target.name, where, state.maze[where].number))
    turn.remove(target, "away")
    ranks.line_up(ranks.standing(state.foes))
    ranks.march(state.party)
    if state.meeting and not state.foes:
        meetings.break_off(state)
        turn.then(Share())
        meetings.stand_down(turn, fought=state.met.round > 0)


def _explosion(turn: Turn, caster: Fighter, spell: Spell) -> None:
    for who in ranks.standing(turn.state.foes) + ranks.standing(turn.state.party):
        if not who.status:
            harm(turn, spell, who, spell.id, caster.name)


def _cease_fire(turn: Turn, caster: Fighter, spell: Spell) -> None:
    meetings.break_off(turn.state)
    turn.state.met.round += 1
    turn.tell(Truce())
    meetings.agree(turn)


def _hesitate(turn: Turn, caster: Fighter, spell: Spell) -> None:
    turn.then(Task("cures"))


def _lock(turn: Turn, caster: Fighter, spell: Spell) -> None:
    """The room keeps any other known doors. Those that lead nowhere yet go with the one that is sealed."""
    state, room = turn.state, turn.state.at
    meetings.break_off(state)
    meetings.agree(turn)
    way_in = next(side for side in SIDES if maze.beside(room, side) == state.came_from)
    for side in (way_in, *maze.open_sides(state, room)):
        maze.set_edge(state, room, side, maze.WALL)
    state.at = state.came_from
    turn.tell(Locked(room, state.at))


def _cow(turn: Turn, caster: Fighter, spell: Spell) -> None:
    """The strongest resists for them all. Cow wins a quarter of their gold, and Daunt their whole treasure."""
    if not turn.resists(talking.strongest(turn.state)):
        meetings.break_off(turn.state)
        turn.tell(Cowed())
        meetings.agree(turn, ALL_QUARTERS if spell.id == "daunt" else 1)


def _oratory(turn: Turn, caster: Fighter, spell: Spell) -> None:
    turn.state.met.bonus = turn.throw(spell.dice, spell.name)


def _sway(turn: Turn, caster: Fighter, spell: Spell) -> None:
    turn.state.met.sway = turn.throw(spell.dice, spell.name)


ON_A_TARGET: dict[str, Callable[[Turn, Fighter, Fighter, int], None]] = {
    "heal": _heal,
    "rejuvenate": _heal,
    "neutralize-poison": _neutralize_poison,
    "sleep": _sleep,
    "charm": _win_over,
    "redemption": _win_over,
    "magic-shield": _magic_shield,
    "mage-armor": _mage_armor,
    "strength": _strength,
    "thief": _thief,
    "stone-flesh": _revive,
    "resurrect": _revive,
    "teleport": _teleport,
}
AT_LARGE: dict[str, Callable[[Turn, Fighter, Spell], None]] = {
    "explosion": _explosion,
    "cease-fire": _cease_fire,
    "hesitate": _hesitate,
    "lock": _lock,
    "cow": _cow,
    "daunt": _cow,
    "oratory": _oratory,
    "sway": _sway,
    "cajole": _sway,
}

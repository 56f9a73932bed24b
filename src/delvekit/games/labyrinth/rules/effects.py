"""What the effects in a pack do: those of traps, features, magic items, written rooms and happenings.

In an `Effect`, `dice` is how much or how many, `amount` a fixed change, and `key` the table, spell, skill, monster,
hoard or item that is meant.
"""

from collections.abc import Callable

from delvekit.games.labyrinth.content.book import IN_WORDS
from delvekit.games.labyrinth.content.effects import ANYWHERE, Band, Effect
from delvekit.games.labyrinth.content.harm import wounds
from delvekit.games.labyrinth.rules import black_gate, finds, fortunes, meetings, ranks, training, traps, treasure
from delvekit.games.labyrinth.rules.events.maze import (
    Captured,
    CbGained,
    CbLost,
    CutOff,
    Emboldened,
    PoisonWarded,
    Possessed,
    PotentialChanged,
    SkillChanged,
    Smitten,
    SpellGained,
    SpellsFreed,
    Unhurt,
)
from delvekit.games.labyrinth.rules.events.tales import ResistanceChanged, StrengthChanged
from delvekit.games.labyrinth.rules.turn import Turn
from delvekit.games.labyrinth.state import ALL_QUARTERS, EVIL, NO_PLACE, Befall, Fighter, Group, Roll, Share, Task


def roll_table(turn: Turn, task: Roll) -> None:
    results = turn.book.results[task.table]
    face = turn.dice.roll(len(results), f"the {task.table.replace('-', ' ')} table") if len(results) > 1 else 1
    result = results[face - 1]
    if result.text:
        turn.narrate(result.text, task.who, f"A D{len(results)} of {face} on the {task.table} table.")
    turn.befall(task.who, result.effects, IN_WORDS + result.cause if result.cause else task.table)


def apply(turn: Turn, task: Befall) -> None:
    """Nothing more befalls one who has left the party, but what they brought on the whole party still comes."""
    effect, who = task.effect, turn.state.present(task.who)
    if not turn.holds(effect.when) or not (turn.state.inside or effect.do in ANYWHERE):
        return
    is_gone = bool(task.who) and not who
    if effect.text and (not is_gone or effect.do in fortunes.ON_ALL):
        turn.narrate(effect.text, task.who)
    if effect.do in fortunes.ON_ALL:
        fortunes.ON_ALL[effect.do](turn, effect)
    elif is_gone:
        return
    elif effect.do == "roll":
        turn.then(*[Roll(effect.key, task.who) for _ in turn.times(turn.throw(effect.dice, "how many rolls"))])
    elif effect.do == "item":
        finds.find(turn, effect, task.who)
    elif who:
        ON_ONE[effect.do](turn, who, effect, task.cause)


def _wound(turn: Turn, who: Fighter, effect: Effect, cause: str) -> None:
    turn.wound(who, turn.throw(effect.dice, "wounds"), cause)


def _poison(turn: Turn, who: Fighter, effect: Effect, cause: str) -> None:
    if antidotes := [item for key in who.items if (item := turn.book.items[key]).power == "antidote"]:
        turn.tell(PoisonWarded(who.name, antidotes[0]))
        return
    before = who.hp
    turn.wound(who, turn.throw(effect.dice, "poison"), cause)
    who.poison += before - who.hp


def _arrows(turn: Turn, who: Fighter, effect: Effect, cause: str) -> None:
    """Each is a D6 on the bow column. If they wound, `failed` follows."""
    column, arrows = turn.book.weapons["bow"].wounds, turn.throw(effect.dice, "arrows")
    if harm := sum(wounds(column, turn.d6("the arrow")) for _ in turn.times(arrows)):
        turn.wound(who, harm, cause)
        turn.befall(who.id, effect.failed, cause)
    else:
        turn.tell(Unhurt(who.name))


def _blast_all(turn: Turn, _: Fighter, effect: Effect, cause: str) -> None:
    for member in [member for member in turn.state.party if not member.status]:
        _wound(turn, member, effect, cause)


def _each(turn: Turn, _: Fighter, effect: Effect, cause: str) -> None:
    """Everyone rolls, and `failed` befalls those who roll a 1."""
    unlucky = [member for member in turn.state.free if turn.d6(f"the luck of {member.name}") == 1]
    for member in reversed(unlucky):
        turn.befall(member.id, effect.failed, cause)


def _resist(turn: Turn, who: Fighter, effect: Effect, cause: str) -> None:
    turn.befall(who.id, effect.passed if turn.resists(who) else effect.failed, cause)


def _smite(turn: Turn, who: Fighter, effect: Effect, cause: str) -> None:
    spell = turn.book.spells[effect.key]
    harm = turn.throw(spell.dice, spell.name)
    turn.tell(Smitten(who.name, spell, harm, who.id))
    turn.take_wounds(who, harm, cause)


def _capture(turn: Turn, who: Fighter, _: Effect, cause: str) -> None:
    turn.tell(Captured(who.name, turn.state.at, turn.culprit(who, cause)))
    turn.remove(who, "captive")


def _change_cb(turn: Turn, who: Fighter, effect: Effect, _: str) -> None:
    who.cb += effect.amount
    turn.tell(CbGained(who.name, effect.amount) if effect.amount > 0 else CbLost(who.name, -effect.amount))


def _change_rv(turn: Turn, who: Fighter, effect: Effect, cause: str) -> None:
    who.rv = min(training.CAP, who.rv + effect.amount)
    if cause not in turn.book.items:  # an item has said what it does
        turn.tell(ResistanceChanged(who.name, who.rv))


def _change_st(turn: Turn, who: Fighter, effect: Effect, _: str) -> None:
    """It never kills."""
    who.st, who.hp = max(1, who.st + effect.amount), max(1, who.hp + effect.amount)
    turn.tell(StrengthChanged(who.name, who.st))


def _set_a_trap(turn: Turn, who: Fighter, *_: object) -> None:
    if traps.are_laid(turn):
        turn.then(Task("disarm", who.id))


def _whisper(turn: Turn, who: Fighter, _: Effect, cause: str) -> None:
    turn.culprit(who, cause)
    turn.then(Task("possess", who.id))


def _embolden(turn: Turn, who: Fighter, effect: Effect, _: str) -> None:
    who.fight_cb += turn.throw(effect.dice, "strength")
    turn.tell(Emboldened(who.name, who.fight_cb))


def _change_skill(turn: Turn, who: Fighter, effect: Effect, _: str) -> None:
    key = effect.key
    training.change_skill(who, key, -who.skill(key) if effect.do == "lose-skill" else effect.amount)
    turn.tell(SkillChanged(who.name, turn.book.abilities.get(key, key), who.skill(key)))


def _change_potential(turn: Turn, who: Fighter, effect: Effect, _: str) -> None:
    training.change_potential(who, effect.key, effect.amount or turn.throw(effect.dice, "potential"))
    turn.tell(PotentialChanged(who.name, who.potential))


def _gain_spell(turn: Turn, who: Fighter, effect: Effect, _: str) -> None:
    """It can be used under any sun. "cheapen" gives it at the cost of `amount`."""
    spell = turn.book.spells[effect.key]
    cost = effect.amount if effect.do == "cheapen" else spell.cost
    who.known, who.usable = (tuple(dict.fromkeys((*held, spell.id))) for held in (who.known, who.usable))
    who.costs = who.costs | {spell.id: cost}
    turn.tell(SpellGained(who.name, spell, cost))


def _free_spells(turn: Turn, who: Fighter, *_: object) -> None:
    who.free_spells = True
    turn.tell(SpellsFreed(who.name))


def _ask(turn: Turn, who: Fighter, effect: Effect, _: str) -> None:
    turn.then(Task(effect.do, who.id))


def _ambush(turn: Turn, who: Fighter, effect: Effect, _: str) -> None:
    """They fight the first round of an "ambush" alone, and the whole of an "alone". With no `key` it may be nobody."""
    for_one_round = effect.do == "ambush"
    if effect.key:
        group = Group(meetings.roll_band(turn, Band(effect.key, effect.dice), scaled=not for_one_round))
    elif meetings.room_has_monsters(turn):
        group = meetings.roll_group(turn, wandering=False)
    else:
        return
    if not group.members and (not effect.key or effect.key in turn.book.named):
        return
    meetings.attack_at_once(turn, group)
    turn.state.met.alone = "one-round" if for_one_round else "throughout"
    turn.tell(CutOff(who.name, for_one_round))
    for member in turn.state.party:
        member.slot = ranks.CENTRE if member is who else NO_PLACE


def possess(turn: Turn, task: Task) -> None:
    """One thing at a time: a talisman from a hoard waits until the hoard is shared."""
    state, who = turn.state, turn.state.find(task.who)
    if (index := state.place_on_agenda(Share.do)) is not None:
        state.agenda = (*state.agenda[: index + 1], task, *state.agenda[index + 1 :])
    elif who and not who.status:
        turn.tell(Possessed(who.name, who.lost_to))
        turn.change_sides(who, EVIL)
        turn.lose_if_nobody_is_free()
        meetings.attack_at_once(turn, Group(()))


ON_ONE: dict[str, Callable[[Turn, Fighter, Effect, str], None]] = {
    "wound": _wound,
    "poison": _poison,
    "arrow": _arrows,
    "blast-all": _blast_all,
    "each": _each,
    "resist": _resist,
    "spell": _smite,
    "stone": lambda turn, who, _, cause: turn.petrify(who, cause),
    "captive": _capture,
    "heal": lambda turn, who, effect, _: turn.heal(who, turn.throw(effect.dice, "healing")),
    "cb": _change_cb,
    "rv": _change_rv,
    "strength": _embolden,
    "skill": _change_skill,
    "lose-skill": _change_skill,
    "potential": _change_potential,
    "learn": _gain_spell,
    "cheapen": _gain_spell,
    "free-spells": _free_spells,
    "trap": _set_a_trap,
    "st": _change_st,
    "treasure": lambda turn, who, effect, _: treasure.find_hoard(turn, effect.key, ALL_QUARTERS, True, who.id),
    "jewels": lambda turn, who, effect, _: treasure.find_jewels(turn, turn.throw(effect.dice, "jewels"), who),
    "spill-gold": _ask,
    "tapestry": _ask,
    "possess": _whisper,
    "mirror": lambda turn, *_: black_gate.look_in_the_mirror(turn),
    "ambush": _ambush,
    "alone": _ambush,
}

"""The monsters' phase, their powers, and the Black Gate's Blasts."""

from delvekit.games.labyrinth.rules import blows, endings, ranks, spells
from delvekit.games.labyrinth.rules.events.fights import Sickened, Turned
from delvekit.games.labyrinth.rules.events.magic import Cast
from delvekit.games.labyrinth.rules.turn import Turn
from delvekit.games.labyrinth.rules.warnings import CHARM_PHASES
from delvekit.games.labyrinth.state import Fighter

STENCH_PENALTY, PHASES_TO_REGENERATE = 2, 3


def stink(turn: Turn, who: Fighter) -> None:
    """At the start of the fight, they resist or lose 2 CB."""
    if not turn.resists(who):
        who.fight_cb -= STENCH_PENALTY
        turn.tell(Sickened(who.name, STENCH_PENALTY))


def take_their_phase(turn: Turn) -> None:
    state = turn.state
    for foe in ranks.standing(state.foes):
        endings.resolve(turn)
        if not state.foes:
            return
        if not foe.asleep and foe in state.foes:
            _act(turn, foe)
    _blast_from_the_gate(turn)


def _act(turn: Turn, foe: Fighter) -> None:
    book, power = turn.book, turn.book.powers[foe.monster]
    if power == "regenerate":
        _regenerate(turn, foe)
    else:
        foe.phases += 1
    if foe.slot // ranks.WIDTH > ranks.SECOND:
        return
    if power == "lightning" and foe.hp > book.spells["lightning"].cost:
        _cast_lightning(turn, foe)
    elif power == "charm" and foe.phases <= CHARM_PHASES:
        _cast_charm(turn, foe)
    elif held := blows.weapon_for(book, foe):
        blows.strike(turn, foe, held, _one_of(turn, blows.in_reach(foe, turn.state.party)), at_party=True)


def _one_of(turn: Turn, fighters: list[Fighter]) -> Fighter:
    """Among equals, monsters roll."""
    if len(fighters) == 1:
        return fighters[0]
    return sorted(fighters, key=ranks.BY_SLOT)[(turn.d6("whom they go for") - 1) * len(fighters) // 6]


def _regenerate(turn: Turn, foe: Fighter) -> None:
    """Once hurt, it regains 1 ST every third phase."""
    if foe.hp < foe.st:
        foe.phases += 1
        if foe.phases % PHASES_TO_REGENERATE == 0:
            turn.heal(foe, 1)


def _cast_lightning(turn: Turn, foe: Fighter) -> None:
    """It pays the cost, and casts from the front rank too."""
    lightning = turn.book.spells["lightning"]
    foe.hp -= lightning.cost
    victim = _one_of(turn, ranks.front(turn.state.party))
    turn.tell(Cast(foe.name, lightning, lightning.cost, victim.name, foe.id, victim.id))
    spells.harm(turn, lightning, victim, foe.monster, foe.name)


def _cast_charm(turn: Turn, foe: Fighter) -> None:
    """It costs nothing. A monster that the party had charmed is simply freed."""
    victim = _one_of(turn, ranks.front(turn.state.party))
    turn.tell(Cast(foe.name, turn.book.spells["charm"], 0, victim.name, foe.id, victim.id))
    if not turn.resists(victim):
        turn.tell(Turned(foe.name, victim.name, turn.culprit(victim, foe.monster)))
        turn.change_sides(victim, "" if victim.monster else foe.id)
        turn.lose_if_nobody_is_free()


def _blast_from_the_gate(turn: Turn) -> None:
    book, state = turn.book, turn.state
    for _ in range(book.content.gate.blasts):
        if not endings.gate_is_awake(book, state):
            return
        endings.resolve(turn)
        if not state.foes:
            return
        blast, gate = book.spells["blast"], f"the {book.goal.name}"
        victim = _one_of(turn, ranks.front(state.party))
        turn.tell(Cast(gate, blast, 0, victim.name, "black-gate", victim.id))
        spells.harm(turn, blast, victim, "black-gate", gate)

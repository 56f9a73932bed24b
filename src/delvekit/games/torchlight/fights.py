"""Rounds of combat, and how a fight ends."""

from delvekit.core.grammar import a
from delvekit.core.memo import Memo
from delvekit.games.torchlight import events, gear, goals
from delvekit.games.torchlight.matchup import BLIND_ROUNDS, HEAVY_MARGIN, Matchup, blow, matchup
from delvekit.games.torchlight.meetings import facing, fresh_foe
from delvekit.games.torchlight.schema import Creature
from delvekit.games.torchlight.state import Fighting, Foe, Meeting
from delvekit.games.torchlight.turn import D10, Turn

LONGEST_RUN = 200
FIGHTING = Fighting()
ATTACK: Memo[tuple[int, int], str] = Memo(lambda left: "your attack (endurance {} against {})".format(*left))


def fight(turn: Turn, *, to_the_end: bool) -> None:
    """Play a round, or play on until the fight ends or there is something to decide."""
    foe, creature = facing(turn)
    hero, first, endurance = turn.hero, len(turn.events), turn.hero.endurance
    turn.state.phase = FIGHTING
    pairing = matchup(turn.book, turn.state, foe, turn.bag)
    played: list[events.Round] = []
    tempted = _flash_tempts(turn, foe, creature) if to_the_end else 0
    try:
        while True:
            carried, last_chance = hero.gear, foe.last_stand
            played.append(latest := _round(turn, foe, pairing))
            if (foe.endurance <= creature.flees_at or not hero.endurance) and _settle(turn, foe, creature, last_chance):
                break
            if not to_the_end or len(played) == LONGEST_RUN:
                break
            if hero.gear is not carried:
                pairing = matchup(turn.book, turn.state, foe, turn.bag)
            if hero.endurance <= creature.heavy_damage:
                before, tempted = tempted, _flash_tempts(turn, foe, creature)
                if tempted > before:
                    turn.narrate("The next blow could kill you, and you still have a flash charge.", "note")
                    break
            if not latest.damage and not any(pairing.can_hurt(foe)):
                break
    finally:
        if len(played) > 1:
            _sum_up(turn, first, played, creature, endurance, slain=not foe.endurance)


def throw_flash(turn: Turn) -> None:
    flash = turn.bag.flash
    assert flash is not None
    turn.hero.gear = gear.losing(turn.hero.gear, flash.id)
    turn.events.append(events.Handled("You throw {}.", flash))
    blind(turn)


def blind(turn: Turn) -> None:
    """It covers the coming round and the next. A second flash restarts the count."""
    foe, creature = facing(turn)
    foe.blinded, turn.state.phase = BLIND_ROUNDS, FIGHTING
    turn.events.append(events.FoeDid("{} is blinded: -8 to its CV for two rounds.", "good", creature=creature))


def wound(turn: Turn, amount: int) -> None:
    """Harm the foe outside a round."""
    foe, creature = facing(turn)
    foe.endurance = max(0, foe.endurance - amount)
    turn.events.append(
        events.FoeDid(f"{{}} loses {amount} and has {foe.endurance or 'none'} left.", "good", creature=creature)
    )
    turn.state.phase = FIGHTING
    _settle(turn, foe, creature, last_chance=False)


def slip_past(turn: Turn) -> None:
    """The way out of a fight that neither side can win, so that such a foe cannot seal a level."""
    turn.events.append(events.FoeDid("{} can do nothing to stop you, and gives up.", "note", creature=facing(turn)[1]))
    turn.state.foe = None
    turn.then()


def _round(turn: Turn, foe: Foe, pairing: Matchup) -> events.Round:
    hero, creature, dice = turn.hero, pairing.creature, turn.dice
    ours, theirs, lead = pairing.stance(foe)
    foe.rounds += 1
    hero_face = dice.roll(D10, ATTACK[hero.endurance, foe.endurance])
    foe_face = dice.roll(D10, "the foe's attack")
    margin = lead + hero_face - foe_face
    damage, heavy = blow(margin, pairing.weapon, creature), not -HEAVY_MARGIN < margin < HEAVY_MARGIN
    foe.disarmed = False
    if foe.blinded:
        foe.blinded -= 1
    if margin < 0:
        left = hero.endurance = hero.endurance - damage if hero.endurance > damage else 0
    else:
        left = foe.endurance = foe.endurance - damage if foe.endurance > damage else 0
    result = events.Round(creature, hero_face, ours, foe_face, theirs, margin, heavy, damage, left)
    turn.events.append(result)
    dice.settled("nobody is hurt" if not damage else "you deal {}" if margin > 0 else "you take {}", damage)
    if margin < 0:
        foe.shaken = True
        if heavy or creature.drains:
            _press_advantage(turn, foe, creature, heavy)
    return result


def _press_advantage(turn: Turn, foe: Foe, creature: Creature, heavy: bool) -> None:
    """The quirks that follow a creature's blow."""
    if creature.drains and (gain := min(creature.drains, creature.endurance - foe.endurance)):
        foe.endurance += gain
        turn.events.append(events.Setback(f"{{}} feeds on the wound and regains {gain}.", "bad", creature=creature))
    if heavy and not foe.struck_heavily:
        foe.struck_heavily = True
        if creature.first_heavy_blow == "snuff":
            gear.lose(turn, "torch")
        elif creature.first_heavy_blow == "steal-food":
            gear.lose(turn, "food")
        elif creature.first_heavy_blow == "disarm":
            foe.disarmed = True
            turn.events.append(
                events.Setback("{} knocks your weapon wide: -3 CV next round.", "bad", creature=creature)
            )


def _settle(turn: Turn, foe: Foe, creature: Creature, last_chance: bool) -> bool:
    """Deal with whoever has fallen, and say whether the fight is over."""
    hero = turn.hero
    if not foe.endurance:
        turn.events.append(events.Slain(creature))
        if last_chance:
            hero.endurance = 1
            turn.narrate("You live, by the skin of your teeth, with 1 endurance.", "good")
        turn.state.kills += 1
        goals.mark(turn, "slay", creature.id)
        _finish(turn, foe, creature)
        if turn.state.foe is None:  # what a creature leaves behind waits for the last of its group
            turn.state.peril = creature.name
            turn.then(*creature.slain)
        return True
    if not hero.endurance:
        if last_chance or "skin-of-the-teeth" not in hero.talents:
            turn.die(f"You are slain by {a(creature)} on level {turn.state.depth}.")
        foe.last_stand = True
        words = "Skin of the Teeth: you stay on your feet for one more round. Kill or die."
        turn.events.append(events.LastStand(words, "note"))
    elif foe.endurance <= creature.flees_at:
        turn.events.append(events.FoeDid("{} has had enough, and flees.", "good", creature=creature))
        goals.mark(turn, "slay", goals.ROUTED)
        _finish(turn, foe, creature)
        return True
    return False


def _finish(turn: Turn, foe: Foe, creature: Creature) -> None:
    """Each of a group is a fight of its own."""
    hero = turn.hero
    hero.omen = 0
    if creature.dreyadim and "dreyadim-bane" in hero.talents:
        hero.fatigue += 1
        turn.narrate(f"Dreya'dim Bane takes its price: -{hero.fatigue} strength until you eat.", "bad")
    if foe.beaten + 1 < foe.meeting.count:
        turn.state.foe, turn.state.phase = fresh_foe(turn.book, foe.meeting, foe.beaten + 1), Meeting()
    else:
        turn.state.foe = None
        turn.then()


def _flash_tempts(turn: Turn, foe: Foe, creature: Creature) -> int:
    """How pressing a flash charge is: 1 if the next blow could be the last, 2 in a last stand."""
    if turn.hero.endurance > creature.heavy_damage or foe.blinded or creature.eyeless or not turn.bag.flash:
        return 0
    return 1 + foe.last_stand


def _sum_up(
    turn: Turn, first: int, played: list[events.Round], creature: Creature, endurance: int, *, slain: bool
) -> None:
    """The hero cannot lose more than the `endurance` that the run began with."""
    dealt = taken = 0
    for one in played:
        one.summed_up = True
        if one.margin > 0:
            dealt += one.damage
        else:
            taken += one.damage
    for event in turn.events[first:]:
        if type(event) is events.Slain or type(event) is events.Setback:
            event.summed_up = True
        elif type(event) is events.LastStand:
            event.summed_up = slain
    turn.events.insert(first, events.Fought(creature, len(played), dealt, min(taken, endurance), slain))

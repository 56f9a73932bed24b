"""Rounds of combat, and how a fight ends."""

from msgspec.structs import replace

from delvekit.games.torchlight.content.schema import Creature
from delvekit.games.torchlight.rules import carrying, events, goals, triggers
from delvekit.games.torchlight.rules.encounters import fresh_foe
from delvekit.games.torchlight.rules.matchup import BLIND_ROUNDS, DISARMED, Matchup, blow, is_heavy, matchup
from delvekit.games.torchlight.rules.turn import Turn
from delvekit.games.torchlight.state import Fighting, Foe, Hero, Meeting

LONGEST_RUN = 200


def fight_round(turn: Turn) -> None:
    _play_round(turn, matchup(turn.book, turn.state, turn.state.opponent))


def fight_to_end(turn: Turn) -> None:
    """Play rounds until the fight ends or there is something to decide, and sum them up."""
    foe, first, endurance = turn.state.opponent, len(turn.events), turn.hero.endurance
    try:
        _play_run(turn, foe)
    finally:
        _sum_up(turn, first, endurance, slain=not foe.endurance)


def throw_flash(turn: Turn) -> None:
    flash = turn.bag.flash
    assert flash is not None
    carrying.part_with(turn.hero, flash)
    turn.tell(events.Handled("thrown", flash))
    blind(turn)


def blind(turn: Turn) -> None:
    """It covers the coming round and the next. A second flash restarts the count."""
    turn.state.opponent.blinded, turn.state.phase = BLIND_ROUNDS, Fighting()
    turn.tell(events.FoeDid(turn.creature, "blinded"))


def blast(turn: Turn, amount: int) -> None:
    """Harm the foe outside a round."""
    foe = turn.state.opponent
    foe.endurance, turn.state.phase = max(0, foe.endurance - amount), Fighting()
    turn.tell(events.Blasted(turn.creature, amount, foe.endurance))
    _resolve_fallen(turn)


def is_tiring(hero: Hero, creature: Creature) -> bool:
    """Whether Dreya'dim Bane takes a point of strength for this fight."""
    return creature.dreyadim and "dreyadim-bane" in hero.talents


def _play_run(turn: Turn, foe: Foe) -> None:
    """It stops when a flash charge could first save the hero, and again for a last stand."""
    pairing = matchup(turn.book, turn.state, foe)
    warned_of_blow = _flash_could_save(turn, foe, pairing.creature)
    warned_of_last_stand = warned_of_blow and foe.last_stand
    for _ in range(LONGEST_RUN):
        turn.count_step()
        carried = turn.hero.gear
        damage = _play_round(turn, pairing)
        if turn.state.foe is not foe:
            return
        if turn.hero.gear != carried:
            pairing = matchup(turn.book, turn.state, foe)
        is_news = not (warned_of_last_stand if foe.last_stand else warned_of_blow)
        if is_news and _flash_could_save(turn, foe, pairing.creature):
            turn.tell(events.PausedForFlash())
            return
        if not damage and pairing.is_stalemate(foe):
            return


def _flash_could_save(turn: Turn, foe: Foe, creature: Creature) -> bool:
    in_danger = turn.state.hero.endurance <= creature.heavy_damage
    return in_danger and not foe.blinded and not creature.eyeless and turn.bag.flash is not None


def _play_round(turn: Turn, pairing: Matchup) -> int:
    """Each side adds a d10 to its CV, and the lower loses endurance. Returns how much."""
    hero, foe, creature = turn.hero, turn.state.opponent, pairing.creature
    turn.state.phase = Fighting()
    stance = pairing.stance(foe)
    hero_face, foe_face = turn.roll_attacks()
    margin = stance.lead + hero_face - foe_face
    damage, heavy = blow(margin, pairing.weapon, creature), is_heavy(margin)
    foe.rounds, foe.blinded, foe.disarmed = foe.rounds + 1, max(0, foe.blinded - 1), False
    loser = hero if margin < 0 else foe
    loser.endurance = left = max(0, loser.endurance - damage)
    turn.tell(events.Round(creature, hero_face, stance.ours, foe_face, stance.theirs, margin, heavy, damage, left))
    turn.dice.settled("nobody is hurt" if not damage else "you deal {}" if margin > 0 else "you take {}", damage)
    if loser is hero:
        foe.shaken = True
        _feed(turn, foe, creature)
        if heavy and not foe.struck_heavily:
            _play_trick(turn, foe, creature)
    _resolve_fallen(turn)
    return damage


def _feed(turn: Turn, foe: Foe, creature: Creature) -> None:
    if gain := min(creature.drains, creature.endurance - foe.endurance):
        foe.endurance += gain
        turn.tell(events.Setback(creature, "fed", gain))


def _play_trick(turn: Turn, foe: Foe, creature: Creature) -> None:
    """What a creature does with its first heavy blow."""
    foe.struck_heavily = True
    match creature.first_heavy_blow:
        case "snuff":
            carrying.lose(turn, "torch")
        case "steal-food":
            carrying.lose(turn, "food")
        case "disarm":
            foe.disarmed = True
            turn.tell(events.Setback(creature, "disarmed", DISARMED))


def _resolve_fallen(turn: Turn) -> None:
    """A foe is defeated when it is slain or put to flight. Either saves a hero who is making a last stand."""
    foe, creature = turn.state.opponent, turn.creature
    is_standing = turn.hero.endurance > 0 or foe.last_stand
    if not foe.endurance:
        _slay(turn, foe, creature)
    elif is_standing and foe.endurance <= creature.flees_at:
        _rout(turn, foe, creature)
    elif not turn.hero.endurance:
        _fall(turn, foe, creature)


def _slay(turn: Turn, foe: Foe, creature: Creature) -> None:
    """What a creature leaves behind waits for the last of its group."""
    turn.tell(events.Slain(creature))
    turn.state.kills += 1
    _win_fight(turn, foe, creature, counts_as=creature.id)
    if not foe.still_to_come:
        turn.state.peril = creature.name
        turn.then(*creature.slain)


def _rout(turn: Turn, foe: Foe, creature: Creature) -> None:
    turn.tell(events.FoeDid(creature, "fled"))
    _win_fight(turn, foe, creature, counts_as=goals.ROUTED)


def _fall(turn: Turn, foe: Foe, creature: Creature) -> None:
    """Skin of the Teeth gives one more round, once in each fight."""
    if foe.last_stand or "skin-of-the-teeth" not in turn.hero.talents:
        turn.die(events.Died("slain", creature))
    foe.last_stand = True
    turn.tell(events.LastStand(creature))


def _win_fight(turn: Turn, foe: Foe, creature: Creature, counts_as: str) -> None:
    """Each of a group is a fight of its own."""
    hero = turn.hero
    if foe.last_stand:
        hero.endurance = 1
        turn.tell(events.Survived())
    goals.mark(turn, "slay", counts_as)
    hero.omen = 0
    if is_tiring(hero, creature):
        hero.fatigue += 1
        turn.tell(events.Fatigued(hero.fatigue))
    if foe.still_to_come:
        turn.state.foe, turn.state.phase = fresh_foe(turn.book, foe.meeting, foe.beaten + 1), Meeting()
    else:
        turn.state.foe = None
        turn.then(*triggers.on_victory(turn))


def _sum_up(turn: Turn, first: int, endurance: int, *, slain: bool) -> None:
    """Lead a run's events with its result. The hero cannot lose more than the `endurance` that it began with."""
    run = turn.events[first:]
    rounds = [event for event in run if isinstance(event, events.Round)]
    if len(rounds) < 2:
        return
    dealt = sum(one.damage for one in rounds if not one.by_foe)
    taken = sum(one.damage for one in rounds if one.by_foe)
    del turn.events[first:]
    turn.tell(events.Fought(rounds[0].creature, len(rounds), dealt, min(taken, endurance), slain))
    has_survived = any(isinstance(event, events.Survived) for event in run)
    for event in run:
        is_news = isinstance(event, events.LastStand) and not has_survived
        turn.events.append(replace(event, summed_up=True) if isinstance(event, events.InRun) and not is_news else event)

"""Combat: Sides, Bouts, zones, morale and falling back. The players roll everything."""

from functools import lru_cache

from delvekit.core.actions import Action
from delvekit.core.events import Aside, Note
from delvekit.core.grammar import counted, listed, many
from delvekit.games.expedition import bands, members, powers, procedures
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import USUAL, Turn
from delvekit.games.expedition.schema import Creature
from delvekit.games.expedition.state import DISTANT, MELEE, NEAR, POSTS, ZONES, Band, Member, State

LONG_REACH, LONGEST_RUN, FEARLESS = -4, 40, 20
NEWS = ("note", "ending")
FALLING_BACK = (13, 10)
FIGHT_OUT, BOUT = Action("fight-out", "Fight it out"), Action("bout", "Fight one Bout")
FALL_BACK = Action("fall-back", "Fall back (Checks of 13 and 10)")


def begin(turn: Turn, surprise: str) -> None:
    """Front starts in Melee, flank in Near, and rear in Distant."""
    band = bands.facing(turn)[0]
    turn.state.phase, turn.state.may_heal = "fight", True
    band.surprise = "party" if surprise == "party" else "band" if surprise else ""
    for who in turn.state.party:
        who.zone, who.stepped = POSTS.index(who.post), False
    close_in(turn.state)
    turn.teach("fight")


def close_in(state: State) -> None:
    """An empty Melee zone lets the enemy close on the next."""
    gap = DISTANT
    for who in state.party:
        if who.zone < gap and not who.out:
            gap = who.zone
    for who in state.up if gap else ():
        who.zone -= gap


def actions(book: Book, state: State) -> list[Action]:
    found, up = [FIGHT_OUT, BOUT, FALL_BACK, *powers.actions(book, state, powers.IN_A_FIGHT)], state.up
    in_melee = [who.zone for who in up].count(MELEE)
    for who in up:
        if not who.stepped and in_melee > (who.zone == MELEE):  # somebody else must hold Melee
            found += _steps(who.id, who.name, who.zone)
    return found


@lru_cache(maxsize=256)
def _steps(key: str, name: str, zone: int) -> list[Action]:
    zones = [near for near in (zone - 1, zone + 1) if MELEE <= near <= DISTANT]
    return [Action(f"step:{key}:{near}", f"{name} to {ZONES[near]}", "Free steps") for near in zones]


def fight(turn: Turn, action: str) -> None:
    """A free step, or Bouts. Their blows are summed up in a line, and kept as asides."""
    state, (verb, *rest) = turn.state, action.split(":")
    if verb == "step":
        who = state.member(rest[0])
        who.zone, who.stepped = int(rest[1]), True
        turn.say("{} steps to {}.", who.name, ZONES[who.zone])
        return
    (band, kind), first, bouts = bands.facing(turn), len(turn.events), 0
    before = _toll(state, band)
    try:
        while state.phase == "fight" and state.up and bouts < LONGEST_RUN:
            bouts, wounds = bouts + 1, [who.wounds + who.dented for who in state.party]
            _bout(turn, action)
            struck = (who for who, was in zip(state.party, wounds, strict=True) if who.wounds + who.dented > was)
            if verb != "fight-out" or any(_in_peril(turn, who, kind) for who in struck):
                break
    finally:
        dealt, health, armour = (max(0, now - was) for now, was in zip(_toll(state, band), before, strict=True))
        losses = listed([f"{n} {what}" for n, what in ((armour, "Armour"), (health, "Health")) if n]) or "nothing"
        facts = counted(bouts, "Bout"), dealt or "no", losses
        summary = Note("In {} the party deals {} damage, and loses {}.", facts, "bad" if health else "good")
        turn.events[first:] = [
            summary,
            *[e if type(e) is Note and e.mood in NEWS else Aside(e) for e in turn.events[first:]],
        ]
    if state.phase != "fight":
        procedures.explore(turn)


def _in_peril(turn: Turn, who: Member, kind: Creature) -> bool:
    """One more blow could fell them."""
    return who.dented >= who.armour and members.health(turn.book, turn.state, who) <= kind.damage


def _toll(state: State, band: Band) -> tuple[int, int, int]:
    """The band's wounds, the party's wounds, and its lost Armour."""
    wounds = dents = 0
    for who in state.party:
        wounds, dents = wounds + who.wounds, dents + who.dented
    return band.full - sum(band.health), wounds, dents


def initiative(turn: Turn) -> bool:
    """Begin a Bout, and say whether the party acts first: a d6 a Side, with ties to it. Surprise skips the roll."""
    band = bands.facing(turn)[0]
    surprise, band.surprise, band.bout = band.surprise, "", band.bout + 1
    if surprise:
        return surprise == "party"
    return turn.dice.roll(6, "the party's initiative") >= turn.dice.roll(6, "their initiative")


def _bout(turn: Turn, action: str) -> None:
    state, ours_first = turn.state, initiative(turn)
    for ours in (ours_first, not ours_first):
        if state.phase == "fight" and state.up:
            _party_acts(turn, action) if ours else _band_acts(turn)
    for who in state.party:
        who.stepped = False


def _party_acts(turn: Turn, action: str) -> None:
    band, (verb, *rest) = bands.facing(turn)[0], action.split(":")
    if verb == "fall-back":
        fall_back(turn)
        return
    for who in turn.state.up:
        if band.health and rest[:1] == [who.id]:
            powers.use(turn, action)
        elif band.health and bands.reaches(who.zone, band.zone):
            attack(turn, who, band)
    settle(turn)


def settle(turn: Turn) -> None:
    """A band tests morale once, at half strength. The fight ends when it breaks, or when none of it stands."""
    band, kind = bands.facing(turn)
    if not band.health:
        several = band.full > bands.scaled(turn.state, kind.health)
        turn.say("The fight with the {} is won.", many(kind) if several else kind.name, tone="note")
        bands.disperse(turn, gone=True)
    elif not band.tested and sum(band.health) * 2 <= band.full and kind.morale < FEARLESS:
        band.tested, speaker = True, max(turn.state.up, key=lambda who: who.passions["beauty"])
        if turn.check(speaker, "beauty", "a Check to break their morale", kind.morale).passed:
            turn.say("Their nerve breaks, and they {}.", "yield" if kind.talk else "flee", tone="note")
            bands.disperse(turn, gone=True)


def attack(turn: Turn, who: Member, band: Band) -> None:
    """Success deals the Will roll, failure the minimum, a 20 the maximum, and a 1 nothing."""
    calling, dice = turn.book.classes[who.calling], members.will_dice(who)
    roll = turn.check(
        who, "proportion", "an Attack", USUAL, plus=LONG_REACH * (who.zone == MELEE and band.zone == NEAR)
    )
    if roll.face >= (19 if calling.talent == "criticals" else 20):
        damage = members.less_penalty(turn.state, who, dice * calling.will)
    else:
        least = members.less_penalty(turn.state, who, dice)
        damage = 0 if roll.face == 1 else members.will_roll(turn, who, "damage") if roll.passed else least
    bands.wound(turn, band, damage)


def _band_acts(turn: Turn) -> None:
    """Its attacks go round those in reach. Foes in Melee do not take the long reach to Near."""
    band, kind = bands.facing(turn)
    zones = [zone for zone in range(band.zone + 1) if bands.reaches(band.zone, zone)]
    for number in range(bands.scaled(turn.state, len(band.health) * kind.attacks)):
        if within := [who for who in turn.state.party if who.zone in zones and not who.out]:
            defend(turn, within[(number + band.bout) % len(within)])


def defend(turn: Turn, who: Member) -> None:
    """Success takes the minimum, failure the monster's roll, a 20 nothing, and a 1 the maximum."""
    band, kind = bands.facing(turn)
    plus = who.shield - LONG_REACH * (band.zone == MELEE and who.zone == NEAR)
    roll = turn.check(who, "proportion", "a Defense", plus=plus)
    if roll.face in (1, 20):
        damage = kind.damage if roll.face == 1 else 0
    else:
        damage = 1 if roll.passed else turn.dice.roll(kind.damage, "their damage")
    members.hurt(turn, who, damage)
    close_in(turn.state)


def fall_back(turn: Turn) -> None:
    """From Melee takes a Check of 13, and from Near 10. Leaving from Distant is free, once all who stand are there."""
    state = turn.state
    for who in state.up:
        while (
            who.zone < DISTANT and turn.check(who, "proportion", "a Check to fall back", FALLING_BACK[who.zone]).passed
        ):
            who.zone += 1
    if all(who.zone == DISTANT for who in state.up):
        turn.say("The party gets away{}.", ", carrying its fallen" * (len(state.up) < len(state.party)), tone="note")
        bands.disperse(turn, gone=False, back=True)
    else:
        close_in(state)

"""Combat: Sides, Bouts, zones, morale and falling back. The players roll everything."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.events import Aside
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import bands, characters, harm, marching, powers, rests
from delvekit.games.expedition.rules.events.base import News
from delvekit.games.expedition.rules.events.fights import (
    Beaten,
    BoutsFought,
    GotAway,
    Grazed,
    MoraleBroke,
    Parried,
    Stepped,
)
from delvekit.games.expedition.rules.turn import Answers, Turn
from delvekit.games.expedition.state import DISTANT, MELEE, NEAR, POSTS, ZONES, Band, Member, State, Surprise

LONG_REACH, LONGEST_RUN, FEARLESS, LEAST_DAMAGE = 4, 40, 20, 1
NEIGHBOURING = {MELEE: (NEAR,), NEAR: (MELEE, DISTANT), DISTANT: (NEAR,)}
FALLING_BACK = {MELEE: 13, NEAR: 10}
FIGHT_OUT = Action(
    "fight-out", "Fight it out", help="Bouts with no spells, until it is won or a blow could fell someone."
)
BOUT = Action("bout", "Fight one Bout", help="Each side strikes once.")
FALL_BACK = Action(
    "fall-back",
    "Fall back (a Check for each zone left)",
    help="Nobody strikes. The party gets away once all who stand reach Distant.",
)


class Standing(Struct, frozen=True):
    """How a fight stands, so that a run of Bouts can be summed up."""

    foes_health: int
    wounds: int
    armour: int


def begin(turn: Turn, surprise: Surprise) -> None:
    """Front starts in Melee, flank in Near, and rear in Distant."""
    state = turn.state
    band, _ = bands.facing(turn.book, state)
    state.phase, state.may_heal, band.surprise = "fight", True, surprise
    for who in state.party:
        who.zone, who.stepped = POSTS.index(who.post), False
    close_in(state)
    turn.teach("fight")


def close_in(state: State) -> None:
    """An empty Melee zone lets the enemy close on the next."""
    up = state.up
    if gap := min([who.zone for who in up], default=0):
        for who in up:
            who.zone -= gap


def actions(book: Book, state: State) -> list[Action]:
    found, up = [FIGHT_OUT, BOUT, _falling_back(state), *powers.actions(book, state)], state.up
    in_melee = [who for who in up if who.zone == MELEE]
    for who in up:
        holds_melee_alone = len(in_melee) == 1 and who is in_melee[0]
        if not who.stepped and not holds_melee_alone:
            for zone in NEIGHBOURING[who.zone]:
                found.append(_stepping(who.id, who.name, zone))
    return found


@lru_cache(maxsize=128)
def _stepping(who: str, name: str, zone: int) -> Action:
    return Action(f"step:{who}:{zone}", f"{name} to {ZONES[zone]}", "Free steps", actor=name)


def _falling_back(state: State) -> Action:
    for who in state.up:
        best_check = 20 + who.passions["proportion"] - characters.penalty(state, who)
        if best_check < FALLING_BACK.get(who.zone, 0):
            return replace(FALL_BACK, warning=f"{who.name} cannot get away even on a 20, and the foe will strike.")
    return FALL_BACK


def answer(turn: Turn, action: str, values: Answers) -> None:
    match action.split(":"):
        case ["step", who, zone]:
            _take_a_free_step(turn, turn.state.member(who), int(zone))
        case _:
            fight(turn, action)
            if not turn.state.band:  # a whole fight takes one Round or Turn
                rests.explore(turn)


def _take_a_free_step(turn: Turn, who: Member, zone: int) -> None:
    who.zone, who.stepped = zone, True
    turn.tell(Stepped(who.name, zone))


def fight(turn: Turn, action: str) -> None:
    """One Bout, or a run of them, summed up in a line with its blows as asides."""
    state = turn.state
    band, _ = bands.facing(turn.book, state)
    first_event, first_bout, before = len(turn.events), band.bout, _standing(state, band)
    try:
        if action == FIGHT_OUT.id:
            _fight_it_out(turn)
        else:
            _bout(turn, action)
    finally:  # so that the fight that ends a game is summed up too
        after = _standing(state, band)
        summary = BoutsFought(
            band.bout - first_bout,
            dealt=before.foes_health - after.foes_health,
            health_lost=max(0, after.wounds - before.wounds),
            armour_lost=max(0, before.armour - after.armour),
        )
        blows = [event if isinstance(event, News) else Aside(event) for event in turn.events[first_event:]]
        turn.events[first_event:] = [summary, *blows]


def _standing(state: State, band: Band) -> Standing:
    wounds = armour = 0
    for who in state.party:
        wounds += who.wounds
        armour += who.armour_left
    return Standing(sum(band.health), wounds, armour)


def _goes_on(state: State) -> bool:
    """Only at a real table can a fight be left with nobody standing, as a campaign ends at once."""
    return state.band is not None and (not state.tracker or bool(state.up))


def _fight_it_out(turn: Turn) -> None:
    """It stops when someone has been struck whom one more blow could fell."""
    book, state = turn.book, turn.state
    for _ in range(LONGEST_RUN):
        before = [(who, who.armour_left - who.wounds) for who in state.party]
        _bout(turn, BOUT.id)
        struck = [who for who, was in before if who.armour_left - who.wounds < was]
        if not _goes_on(state) or [who for who in struck if is_in_peril(book, state, who)]:
            return


def is_in_peril(book: Book, state: State, who: Member) -> bool:
    """Whether one blow could fell them, if it has not already."""
    return not who.armour_left and characters.health(book, state, who) <= bands.facing(book, state)[1].damage


def initiative(turn: Turn) -> bool:
    """Begin a Bout, and say whether the party acts first: a d6 a Side, with ties to it. Surprise skips the roll."""
    band, _ = bands.facing(turn.book, turn.state)
    band.bout += 1
    surprise, band.surprise = band.surprise, ""
    if surprise:
        return surprise == "party"
    return turn.dice.roll(6, "the party's initiative") >= turn.dice.roll(6, "their initiative")


def _bout(turn: Turn, action: str) -> None:
    if initiative(turn):
        _party_acts(turn, action)
        if _goes_on(turn.state):
            _band_acts(turn)
    else:
        _band_acts(turn)
        if _goes_on(turn.state):
            _party_acts(turn, action)
    for who in turn.state.party:
        who.stepped = False


def _party_acts(turn: Turn, action: str) -> None:
    """All who can reach the foe attack, but for one who uses a power."""
    if action == FALL_BACK.id:
        fall_back(turn)
        return
    band, _ = bands.facing(turn.book, turn.state)
    user = powers.user(turn.state, action)
    for who in turn.state.up:
        if not band.health:
            break
        if who is user:
            powers.use(turn, action)
        elif bands.reaches(who.zone, band.zone):
            attack(turn, who)
    settle(turn)


def settle(turn: Turn) -> None:
    """The fight ends when none of the band stands, or when it breaks."""
    state = turn.state
    band, kind = bands.facing(turn.book, state)
    if not band.health:
        turn.tell(Beaten(kind, several=band.full > bands.scaled(state, kind.health)))
        bands.defeat(state, kind)
    elif not band.tested and sum(band.health) * 2 <= band.full and kind.morale < FEARLESS:
        _test_morale(turn)


def _test_morale(turn: Turn) -> None:
    """Once, at half strength."""
    band, kind = bands.facing(turn.book, turn.state)
    band.tested = True
    if turn.check(characters.best_talker(turn.state), "beauty", "a Check to break their morale", kind.morale).passed:
        turn.tell(MoraleBroke(kind, yields=bool(kind.talk)))
        bands.defeat(turn.state, kind)


def _reach_penalty(striker: int, target: int) -> int:
    """Melee strikes Near at -4."""
    return LONG_REACH if striker == MELEE and target == NEAR else 0


def attack(turn: Turn, who: Member) -> None:
    """Success deals the Will roll, failure the minimum, a 20 the maximum, and a 1 nothing: each less the penalty."""
    state, calling = turn.state, turn.book.classes[who.calling]
    band, _ = bands.facing(turn.book, state)
    roll = turn.check(who, "proportion", "an Attack", plus=-_reach_penalty(who.zone, band.zone))
    least = characters.will_dice(who)
    if roll.face >= (19 if calling.talent == "criticals" else 20):
        bands.wound(turn, who.name, characters.less_penalty(state, who, least * calling.will), blow="critical")
    elif roll.face == 1:
        bands.wound(turn, who.name, 0, blow="miss")
    elif roll.passed:
        bands.wound(turn, who.name, turn.will_roll(who, "damage"))
    else:
        bands.wound(turn, who.name, characters.less_penalty(state, who, least), blow="glancing")


def _band_acts(turn: Turn) -> None:
    """Its attacks go round those in reach. Foes in Melee do not take the long reach to Near."""
    state = turn.state
    band, _ = bands.facing(turn.book, state)
    zones = (MELEE,) if band.zone == MELEE else bands.REACH[band.zone]
    for number in range(bands.attacks(turn.book, state)):
        within = [who for who in state.up if who.zone in zones]
        if not within:
            return
        turn.count_step()
        defend(turn, within[(number + band.bout) % len(within)], number % len(band.health) + 1)


def defend(turn: Turn, who: Member, foe: int = 1) -> None:
    """Success takes the minimum, failure the monster's roll, a 20 nothing, and a 1 the maximum."""
    state = turn.state
    band, kind = bands.facing(turn.book, state)
    shield = 1 if who.shield and marching.has_hand_for_shield(state, who) else 0
    roll = turn.check(who, "proportion", "a Defense", plus=shield + _reach_penalty(band.zone, who.zone))
    if roll.face == 20:
        turn.tell(Parried(who.name, foe))
    elif roll.face == 1:
        harm.strike(turn, who, kind.damage, kind.name, foe)
    elif roll.passed:
        turn.tell(Grazed(kind, who.name, LEAST_DAMAGE))
        harm.strike(turn, who, LEAST_DAMAGE, kind.name, foe)
    else:
        harm.strike(turn, who, turn.dice.roll(kind.damage, "their damage"), kind.name, foe)
    if who.out:
        close_in(state)


def fall_back(turn: Turn) -> None:
    """From Melee takes a Check of 13, and from Near 10. Leaving from Distant is free, once all who stand are there."""
    state = turn.state
    for who in state.up:
        for zone in range(who.zone, DISTANT):
            if not turn.check(who, "proportion", "a Check to fall back", FALLING_BACK[zone]).passed:
                break
            who.zone = zone + 1
    if all(who.zone == DISTANT for who in state.up):
        turn.tell(GotAway(with_fallen=any(who.out for who in state.party)))
        bands.retreat(turn)
    else:
        close_in(state)

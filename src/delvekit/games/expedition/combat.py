"""Meetings and combat: reaction, Sides, Bouts, zones, spells, morale and falling back. The players roll everything."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.events import Aside, Note
from delvekit.core.grammar import counted, many, some
from delvekit.games.expedition import members, muster, procedures
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import USUAL, Turn
from delvekit.games.expedition.schema import Creature
from delvekit.games.expedition.state import Band, Member, State

MELEE, NEAR, DISTANT = range(3)
ZONES = ("Melee", "Near", "Distant")
HOSTILE, GENEROUS, LONG_REACH, LONGEST_RUN = 5, 12, -4, 40
FALLING_BACK = (13, 10)
PURPOSES = {
    "bolt": "strike one foe",
    "burst": "strike them all",
    "sleep": "put foes to sleep",
    "terror": "rout them",
    "ward": "armour the front",
    "mend": "heal",
    "glow": "give light",
    "feast": "make rations",
}


def facing(turn: Turn) -> tuple[Band, Creature]:
    assert turn.state.band is not None
    return turn.state.band, turn.book.creatures[turn.state.band.creature]


def roll_band(turn: Turn, *, guardian: bool = False) -> tuple[str, int]:
    tier = turn.book.tier(turn.state.at[0])
    kinds = [kind for kind in turn.book.content.creatures if kind.tier == tier and kind.guardian == guardian]
    kind = kinds[turn.dice.secret(len(kinds)) - 1]
    return kind.id, turn.throw(kind.number, "how many")


def meet(turn: Turn, dwellers: tuple[str, int], *, wandering: bool, hostile: bool = False, seen: bool = False) -> None:
    """Those who notice the party, and mean it harm, surprise it. Otherwise the party may surprise them or slip by."""
    state, kind = turn.state, turn.book.creatures[dwellers[0]]
    band = state.band = Band(
        kind.id, (kind.health,) * dwellers[1], kind.health * dwellers[1], +kind.shoots, wandering=wandering
    )
    state.phase = "meeting"
    turn.say("The party meets {}. {}", some(dwellers[1], kind), kind.text, tone="bad")
    if hostile or seen or procedures.noticed(turn):
        band.noticed = True
        turn.say("They have seen the party first.")
        react(turn, hostile=hostile)


def react(turn: Turn, *, hostile: bool = False) -> None:
    band, kind = facing(turn)
    roll = 2 if hostile else sum(turn.dice.several(2, 6, "their reaction")) + kind.temper
    band.hailed, why = True, "Reaction is 2d6 plus temper, here {0}: up to 5 attacks, and 12 is generous."
    turn.dice.settled("they attack" if roll <= HOSTILE else "they do not attack")
    if roll <= HOSTILE:
        turn.say("They attack.", roll, tone="bad", why=why)
        begin(turn, "band" if band.noticed else "")
    elif roll >= GENEROUS and kind.talk:
        turn.say("They are glad of company.", roll, tone="good", why=why)
        _befriend(turn)
    else:
        turn.say("They hold back, and watch.", roll, why=why)


def _befriend(turn: Turn) -> None:
    """Each kind of creature makes the party one gift."""
    state, kind = turn.state, facing(turn)[1]
    turn.say("{}", kind.talk)
    if not any(entry.startswith(f"{kind.name}, day ") for entry in state.people):
        state.people += (f"{kind.name}, day {state.minute // procedures.DAY + 1}: {kind.talk}",)
        muster.gather(turn, {"ration": len(state.party), "torch" if state.indoors else "water": len(state.party)})
    _disperse(turn, gone=True)


def meeting_actions(book: Book, state: State) -> Iterator[Action]:
    band = state.band
    assert band is not None
    kind = book.creatures[band.creature]
    yield Action("attack", "Attack" + ", with surprise" * (not band.hailed))
    if not band.hailed:
        yield Action("hail", "Show yourselves")
    elif kind.talk:
        yield Action("talk", "Win them over (Beauty Check; if it fails, they react anew)")
    if not kind.guardian:
        yield Action("pass", "Go on your way" if band.hailed else "Slip by")
    if state.indoors and state.came_from[0] and not band.wandering:
        yield Action("back-away", "Back away")


def parley(turn: Turn, action: str) -> None:
    state, band = turn.state, facing(turn)[0]
    if action == "attack":
        turn.say("The party attacks.")
        begin(turn, "" if band.hailed else "party")
    elif action == "hail":
        react(turn)
    elif action == "talk":
        band.noticed = False
        if turn.check(
            max(state.up, key=lambda who: who.passions["beauty"]), "beauty", "a Check to win them over"
        ).passed:
            _befriend(turn)
        else:
            react(turn)
    else:
        turn.say("The party leaves them be.")
        _disperse(turn, gone=False, back=action == "back-away")


def _disperse(turn: Turn, *, gone: bool, back: bool = False) -> None:
    state, band = turn.state, facing(turn)[0]
    if not band.wandering:
        state.areas[state.at] = replace(state.area, dwellers=None if gone else (band.creature, len(band.health)))
    state.band, state.phase = None, "roaming"
    if back and state.indoors and not state.lost_since and state.at != state.came_from:
        state.at = state.came_from
        turn.say("The party is back in the room that it came from.", tone="note")


def begin(turn: Turn, surprise: str) -> None:
    """Front starts in Melee, flank in Near, and rear in Distant."""
    band = facing(turn)[0]
    turn.state.phase, turn.state.may_heal = "fight", True
    band.surprise = "party" if surprise == "party" else "band" if surprise else ""
    for who in turn.state.party:
        who.zone, who.stepped = list(muster.POSTS).index(who.post), False
    _close_in(turn.state)


def _close_in(state: State) -> None:
    """An empty Melee zone lets the enemy close on the next."""
    gap = min([who.zone for who in state.up], default=0)
    for who in state.up:
        who.zone -= gap


def reaches(ours: int, theirs: int) -> bool:
    return theirs in ((MELEE, NEAR), (MELEE, NEAR), (NEAR, DISTANT))[ours]


def can_heal(book: Book, who: Member) -> bool:
    return book.classes[who.calling].talent == "healing" and who.healings < members.level(who)


def powers(book: Book, state: State, kinds: tuple[str, ...]) -> Iterator[Action]:
    hurt = any(who.wounds for who in state.up)
    for who in state.up:
        if hurt and can_heal(book, who):
            yield Action(f"heal:{who.id}", f"{who.name} heals the worst hurt", "Powers")
        for spell in (book.spells[key] for key in who.spells if key not in who.lost_spells):
            aimed = spell.does not in ("bolt", "burst", "sleep", "terror") or (
                state.band and who.zone and reaches(who.zone, state.band.zone)
            )
            if spell.does in kinds and aimed and (hurt or spell.does != "mend"):
                cost = "" if state.band else f" (a {procedures.unit(state)})"
                label = f"{who.name} casts {spell.name}, to {PURPOSES[spell.does]}{cost}"
                yield Action(f"cast:{who.id}:{spell.id}", label, "Powers")


def fight_actions(book: Book, state: State) -> Iterator[Action]:
    yield from (FIGHT_OUT, BOUT, FALL_BACK)
    yield from powers(book, state, ("bolt", "burst", "sleep", "terror", "ward", "mend"))
    for who in state.up:
        for zone in (who.zone - 1, who.zone + 1):
            if (
                not who.stepped
                and MELEE <= zone <= DISTANT
                and any(other.zone == MELEE for other in state.up if other is not who)
            ):
                yield Action(f"step:{who.id}:{zone}", f"{who.name} to {ZONES[zone]}", "Free steps")


def fight(turn: Turn, action: str) -> None:
    state, (verb, *rest) = turn.state, action.split(":")
    if verb == "step":
        who = next(member for member in state.party if member.id == rest[0])
        who.zone, who.stepped = int(rest[1]), True
        turn.say("{} steps to {}.", who.name, ZONES[who.zone])
        return
    band, first, bouts = facing(turn)[0], len(turn.events), 0
    before = sum(who.wounds for who in state.party), sum(who.dented for who in state.party), len(band.health)
    try:
        while state.phase == "fight" and bouts < (LONGEST_RUN if verb == "fight-out" else 1):
            bouts, wounds = bouts + 1, [who.wounds for who in state.party]
            _bout(turn, action)
            if any(
                who.wounds > was and members.health(turn.book, state, who) <= 3
                for who, was in zip(state.party, wounds, strict=False)
            ):
                break
    finally:
        health, armour = (
            sum(who.wounds for who in state.party) - before[0],
            sum(who.dented for who in state.party) - before[1],
        )
        facts = counted(bouts, "Bout"), before[2] - len(band.health), max(0, health), max(0, armour)
        summary = Note(
            "In {} the party fells {}, and loses {} Health and {} Armour.", facts, "bad" if health > 0 else "good"
        )
        turn.events[first:] = [summary, *(e if e.tone in ("note", "ending") else Aside(e) for e in turn.events[first:])]
    if state.phase != "fight":
        procedures.explore(turn)


def _bout(turn: Turn, action: str) -> None:
    """Both Sides roll a d6, and ties go to the party. Surprise skips the roll."""
    state, band = turn.state, facing(turn)[0]
    ours_first = (
        band.surprise == "party"
        if band.surprise
        else turn.dice.roll(6, "the party's initiative") >= turn.dice.roll(6, "their initiative")
    )
    band.surprise, band.bout = "", band.bout + 1
    for ours in (ours_first, not ours_first):
        if state.phase == "fight":
            (_party_acts if ours else _band_acts)(turn, action)
    for who in state.party:
        who.stepped = False


def _party_acts(turn: Turn, action: str) -> None:
    state, (band, kind), (verb, *rest) = turn.state, facing(turn), action.split(":")
    if verb == "fall-back":
        _fall_back(turn)
        return
    for who in state.up:
        if band.health and rest[:1] == [who.id]:
            use_power(turn, who, rest[1] if verb == "cast" else "")
        elif band.health and reaches(who.zone, band.zone):
            _attack(turn, who, band)
    if band.health and not band.tested and sum(band.health) * 2 <= band.full and kind.morale < 20:
        band.tested = True
        if turn.check(
            max(state.up, key=lambda who: who.passions["beauty"]),
            "beauty",
            "a Check to break their morale",
            kind.morale,
        ).passed:
            turn.say("They {}.", "yield" if kind.talk else "flee", tone="note")
            _disperse(turn, gone=True)
            return
    if not band.health:
        turn.say("The fight with the {} is won.", many(kind) if band.full > kind.health else kind.name, tone="note")
        _disperse(turn, gone=True)


def _attack(turn: Turn, who: Member, band: Band) -> None:
    """Success deals the Will roll, failure the minimum, a 20 the maximum, and a 1 nothing."""
    calling, dice = turn.book.classes[who.calling], members.will_dice(who)
    roll = turn.check(
        who, "proportion", "an Attack", USUAL, plus=LONG_REACH * (who.zone == MELEE and band.zone == NEAR)
    )
    if roll.face >= (19 if calling.talent == "criticals" else 20):
        damage = dice * calling.will
    else:
        damage = 0 if roll.face == 1 else members.will_roll(turn, who, "damage") if roll.passed else dice
    _wound(turn, band, max(0, damage - members.weariness(turn.state)), 1)


def _wound(turn: Turn, band: Band, damage: int, foes: int) -> None:
    band.health = tuple(
        [left for n, health in enumerate(sorted(band.health)) if (left := health - damage * (n < foes)) > 0]
    )
    turn.say("That deals {}, and {} stand.", damage, len(band.health))


def _band_acts(turn: Turn, _: str) -> None:
    """Success takes the minimum, failure the monster's roll, a 20 nothing, and a 1 the maximum."""
    state, (band, kind) = turn.state, facing(turn)
    for number in range(len(band.health)):
        within = [who for who in state.up if who.zone == MELEE or (band.zone == NEAR and who.zone == NEAR)]
        who = within[(number + band.bout) % len(within)]
        roll = turn.check(who, "proportion", "a Defense", plus=who.shield)
        damage = (
            0
            if roll.face == 20
            else kind.damage
            if roll.face == 1
            else 1
            if roll.passed
            else turn.dice.roll(kind.damage, "their damage")
        )
        members.hurt(turn, who, damage)
        _close_in(state)


def _fall_back(turn: Turn) -> None:
    """From Melee takes a Check of 13, and from Near 10. Leaving from Distant is free, once all who stand are there."""
    state = turn.state
    for who in state.up:
        while (
            who.zone < DISTANT and turn.check(who, "proportion", "a Check to fall back", FALLING_BACK[who.zone]).passed
        ):
            who.zone += 1
    if all(who.zone == DISTANT for who in state.up):
        turn.say("The party gets away, carrying its fallen.", tone="note")
        _disperse(turn, gone=False, back=True)
    else:
        _close_in(state)


def use_power(turn: Turn, who: Member, spell_id: str) -> None:
    """A spell takes a Check, and rolls a d12 for each Will die. A failure loses it until a night's sleep."""
    state, band = turn.state, turn.state.band
    worst = max(state.up, key=lambda member: member.wounds)
    if not spell_id:
        who.healings += 1
        members.heal(turn, worst, members.will_roll(turn, who, "healing"))
        return
    spell = turn.book.spells[spell_id]
    if not turn.check(who, spell.passion, f"a Check to cast {spell.name}").passed:
        who.lost_spells += (spell.id,)
        turn.say("{} slips from the mind of {}.", spell.name, who.name, tone="note")
        return
    force = members.will_roll(turn, who, spell.name, 12)
    turn.say("{} works, with a force of {}.", spell.name, force, tone="note")
    if spell.does == "mend":
        members.heal(turn, worst, force)
    elif spell.does == "ward":
        for friend in state.up:
            friend.dented = (
                max(-force, friend.dented - force * (friend.zone == MELEE)) if friend.dented > -force else friend.dented
            )
    elif spell.does == "glow":
        state.light, state.shuttered, state.burning["glow"] = "glow", False, force
    elif spell.does == "feast":
        muster.gather(turn, {"ration": force})
    elif band and spell.does in ("bolt", "burst"):
        _wound(turn, band, *((force, 1) if spell.does == "bolt" else (max(1, force // 2), len(band.health))))
    elif band and spell.does == "terror":
        band.health = () if force >= max(band.health) else band.health
    elif band:
        while band.health and (force := force - min(band.health)) >= 0:
            band.health = tuple(sorted(band.health)[1:])


FIGHT_OUT, BOUT = Action("fight-out", "Fight it out"), Action("bout", "Fight one Bout")
FALL_BACK = Action("fall-back", "Fall back (Checks of 13 and 10)")

"""Spells, and Prophecy's healing."""

from functools import lru_cache

from delvekit.core.actions import Action
from delvekit.games.expedition import bands, members, outfit, procedures
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import Turn
from delvekit.games.expedition.state import MELEE, Member, State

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
AIMED = ("bolt", "burst", "sleep", "terror")
IN_A_FIGHT = (*AIMED, "ward", "mend")
IN_THE_OPEN = ("mend", "feast")
UNDERGROUND = (*IN_THE_OPEN, "glow")


def can_heal(book: Book, who: Member) -> bool:
    return book.classes[who.calling].talent == "healing" and who.healings < members.level(who)


def actions(book: Book, state: State, kinds: tuple[str, ...]) -> list[Action]:
    found, hurt, band = [], False, state.band
    for who in state.party:
        if who.wounds and not who.out:
            hurt = True
    for who in state.party:
        if who.out:
            continue
        if hurt and can_heal(book, who):
            found.append(Action(f"heal:{who.id}", f"{who.name} heals the worst hurt", "Powers"))
        if who.spells:
            aims = band is not None and who.zone > MELEE and bands.reaches(who.zone, band.zone)
            takes = "" if band else procedures.unit(state)
            found += _casts(book, who.id, who.name, who.spells, who.lost_spells, kinds, aims, hurt, takes)
    return found


@lru_cache(maxsize=512)
def _casts(
    book: Book,
    key: str,
    name: str,
    spells: tuple[str, ...],
    lost: tuple[str, ...],
    kinds: tuple[str, ...],
    aims: bool,
    hurt: bool,
    takes: str,
) -> list[Action]:
    cost = f" (a {takes})" if takes else ""
    return [
        Action(f"cast:{key}:{spell.id}", f"{name} casts {spell.name}, to {PURPOSES[spell.does]}{cost}", "Powers")
        for spell in (book.spells[spell_id] for spell_id in spells if spell_id not in lost)
        if spell.does in kinds and (aims or spell.does not in AIMED) and (hurt or spell.does != "mend")
    ]


def use(turn: Turn, action: str) -> None:
    """A spell takes a Check, and rolls a d12 for each Will die. A failure loses it until a night's sleep."""
    state, band, (_, key, *spell_id) = turn.state, turn.state.band, action.split(":")
    who = state.member(key)
    worst = max(state.up, key=lambda member: member.wounds)
    if not spell_id:
        who.healings += 1
        members.heal(turn, worst, members.will_roll(turn, who, "healing"))
        return
    spell = turn.book.spells[spell_id[0]]
    if not turn.check(who, spell.passion, f"a Check to cast {spell.name}").passed:
        who.lost_spells += (spell.id,)
        turn.say("{} slips from the mind of {}.", spell.name, who.name, tone="note")
        return
    force = members.will_roll(turn, who, spell.name, 12)
    turn.say("{} works, with a force of {}.", spell.name, force, tone="note")
    if not force:
        return
    if spell.does == "mend":
        members.heal(turn, worst, force)
    elif spell.does == "ward":
        for friend in state.up:
            if friend.zone == MELEE and friend.dented > -force:  # wards do not pile up
                friend.dented = max(-force, friend.dented - force)
    elif spell.does == "glow":
        state.light, state.shuttered, state.burning["glow"] = "glow", False, force
    elif spell.does == "feast":
        outfit.gather(turn, {"ration": force})
    elif band and spell.does in ("bolt", "burst"):
        damage, foes = (force, 1) if spell.does == "bolt" else (max(1, force // 2), len(band.health))
        bands.wound(turn, band, damage, foes)
    elif band and spell.does == "terror":
        band.health = () if force >= max(band.health) else band.health
    elif band:
        while band.health and (force := force - min(band.health)) >= 0:
            band.health = tuple(sorted(band.health)[1:])

"""Spells, and Prophecy's healing."""

from functools import lru_cache
from operator import attrgetter

from delvekit.core.actions import Action
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import Spell
from delvekit.games.expedition.rules import bands, characters, clock, harm, lights, outfit
from delvekit.games.expedition.rules.events.fights import Overcome, SpellCast, SpellSlipped, Warded
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import MELEE, Member, State

SPELL_DIE = 12
WOUNDS = attrgetter("wounds")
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


def actions(book: Book, state: State) -> list[Action]:
    found, up = [], state.up
    is_anyone_hurt = any(map(WOUNDS, up))
    for who in up:
        if is_anyone_hurt and _can_heal(book, who):
            found.append(_healing(who.id, who.name))
        if who.spells:
            useful, unit = _useful_spells(state, who), "" if state.band else clock.unit(state)
            for key in who.spells:
                spell = book.spells[key]
                if (is_anyone_hurt if spell.does == "mend" else spell.does in useful) and key not in who.lost_spells:
                    found.append(_casting(who.id, who.name, spell, unit))
    return found


@lru_cache(maxsize=64)
def _healing(who: str, name: str) -> Action:
    return Action(f"heal:{who}", f"{name} heals the worst hurt", "Powers", actor=name)


def _can_heal(book: Book, who: Member) -> bool:
    """Once a day for each level."""
    return book.classes[who.calling].talent == "healing" and who.healings < characters.level(who)


def _useful_spells(state: State, who: Member) -> tuple[str, ...]:
    """The kinds, besides healing, that this caster could use here. None can be aimed at a foe from Melee."""
    if band := state.band:
        can_aim = who.zone != MELEE and bands.reaches(who.zone, band.zone)
        return ("ward", "bolt", "burst", "sleep", "terror") if can_aim else ("ward",)
    return ("feast", "glow") if state.indoors and not state.tracker else ("feast",)


@lru_cache(maxsize=256)
def _casting(who: str, name: str, spell: Spell, unit: str) -> Action:
    """In a fight it takes no `unit` of time."""
    label = f"{name} casts {spell.name}, to {PURPOSES[spell.does]}{f' (a {unit})' if unit else ''}"
    return Action(f"cast:{who}:{spell.id}", label, "Powers", actor=name)


def user(state: State, action: str) -> Member | None:
    """Whose power an action is, if it is one."""
    verb, *rest = action.split(":")
    return state.member(rest[0]) if verb in ("heal", "cast") else None


def use(turn: Turn, action: str) -> None:
    match action.split(":"):
        case ["heal", who]:
            _lay_on_hands(turn, turn.state.member(who))
        case [_, who, spell]:
            _cast(turn, turn.state.member(who), turn.book.spells[spell])


def _worst_hurt(state: State) -> Member:
    return max(state.up, key=lambda who: who.wounds)


def _lay_on_hands(turn: Turn, who: Member) -> None:
    who.healings += 1
    harm.heal(turn, _worst_hurt(turn.state), turn.will_roll(who, "healing"))


def _cast(turn: Turn, who: Member, spell: Spell) -> None:
    """A spell takes a Check, and rolls a d12 for each Will die. A failure loses it until a night's sleep."""
    if not turn.check(who, spell.passion, f"a Check to cast {spell.name}").passed:
        who.lost_spells += (spell.id,)
        turn.tell(SpellSlipped(who.name, spell))
        return
    force = turn.will_roll(who, spell.name, SPELL_DIE)
    turn.tell(SpellCast(who.name, spell, force))
    if force:
        _take_effect(turn, who, spell, force)


def _take_effect(turn: Turn, who: Member, spell: Spell, force: int) -> None:
    match spell.does:
        case "mend":
            harm.heal(turn, _worst_hurt(turn.state), force)
        case "ward":
            _ward(turn, who, force)
        case "glow":
            lights.conjure(turn.state, force)
        case "feast":
            outfit.gather(turn, {"ration": force})
        case "bolt":
            bands.wound(turn, who.name, force)
        case "burst":
            band, _ = bands.facing(turn.book, turn.state)
            bands.wound(turn, who.name, max(1, force // 2), foes=len(band.health))
        case "terror":
            _terrify(turn, who, force)
        case "sleep":
            _put_to_sleep(turn, who, force)


def _ward(turn: Turn, caster: Member, force: int) -> None:
    """Wards do not pile up: nobody ends with more than its force above what they wear."""
    for who in turn.state.up:
        gain = min(force, who.armour + force - who.armour_left)
        if who.zone == MELEE and gain > 0:
            who.armour_left += gain
            turn.tell(Warded(caster.name, who.name, gain))


def _terrify(turn: Turn, caster: Member, force: int) -> None:
    """It routs them all if it reaches the Health of the strongest."""
    band, kind = bands.facing(turn.book, turn.state)
    routed = len(band.health) if force >= max(band.health) else 0
    band.health = band.health[routed:]
    turn.tell(Overcome(caster.name, kind, routed))


def _put_to_sleep(turn: Turn, caster: Member, force: int) -> None:
    """It takes that much Health of foes out of the fight, the weakest first."""
    band, kind = bands.facing(turn.book, turn.state)
    awake = sorted(band.health)
    while awake and awake[0] <= force:
        force -= awake.pop(0)
    turn.tell(Overcome(caster.name, kind, len(band.health) - len(awake)))
    band.health = tuple(awake)

"""Wounds, healing, lasting injuries and death."""

from collections.abc import Sequence

from delvekit.core.grammar import a
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import bands, characters, marching
from delvekit.games.expedition.rules.events.party import (
    ArmourStruck,
    CameRound,
    CauseOfDeath,
    Died,
    Felled,
    Healed,
    HealingSpoilt,
    Perished,
    Wounded,
)
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import Member

DEATH, UNHARMED = 1, 10


def strike(turn: Turn, who: Member, amount: int, source: str, foe: int = 0) -> None:
    """Armour goes first, and the blow that empties it does not spill over."""
    if amount and who.armour_left and not who.out:
        absorbed = min(amount, who.armour_left)
        who.armour_left -= absorbed
        turn.tell(ArmourStruck(source, who.name, absorbed, who.armour_left, foe))
    else:
        wound(turn, who, amount, source, foe)


def wound(turn: Turn, who: Member, amount: int, source: str, foe: int = 0) -> None:
    """At 0 Health from wounds, a character is out until carried to safety."""
    if not amount or who.out:
        return
    book, state = turn.book, turn.state
    health = characters.health(book, state, who)
    who.out = amount >= health
    who.wounds = min(who.wounds + amount, characters.full_health(book, who))
    if who.out:
        who.felled_by = a(bands.facing(book, state)[1]) if foe else named(source)
        turn.tell(Felled(source, who.name, amount, foe, health))
        _end_if_nobody_stands(turn, who.felled_by)
        turn.teach("down")
    else:
        turn.tell(Wounded(source, who.name, amount, characters.health(book, state, who), foe))


def named(source: str) -> str:
    """A trap, a catastrophe or an encounter, as a sentence has it."""
    words = source.replace("-", " ")
    first, _, rest = words.partition(" ")
    return f"{first.lower()} {rest}" if first.lower() in ("the", "a", "an") else words and f"the {words}"


def heal(turn: Turn, who: Member, amount: int) -> None:
    if gain := min(amount, who.wounds):
        who.wounds -= gain
        turn.tell(Healed(who.name, gain))
    else:
        turn.tell(HealingSpoilt(who.name))


def die(turn: Turn, who: Member, cause: CauseOfDeath) -> None:
    turn.state.party.remove(who)
    killer = who.felled_by if cause == "wounds" else ""
    turn.tell(Died(who.name, cause, killer))
    _end_if_nobody_stands(turn, killer or cause)


def _end_if_nobody_stands(turn: Turn, cause: str) -> None:
    """The noise brings any straggler back first. At a real table, what comes next is for the referee to say."""
    if turn.state.tracker or turn.state.up:
        return
    marching.regroup(turn)
    if not turn.state.up:
        turn.end("lost", Perished(cause, turn.named_place()))


def revive(turn: Turn) -> None:
    """The party has brought its fallen to safety."""
    for who in [member for member in turn.state.party if member.out]:
        _roll_fate(turn, who)


def _roll_fate(turn: Turn, who: Member) -> None:
    """A d10: 1 is death, 10 unharmed, and the rest a lasting injury. The third time is death."""
    book = turn.book
    face = DEATH if characters.will_not_come_round(who) else turn.dice.roll(10, f"the fate of {who.name}")
    who.times_out += 1
    if face == DEATH:
        die(turn, who, "wounds")
        return
    injury = None if face == UNHARMED else book.content.injuries[(face - 2) % len(book.content.injuries)]
    if injury:
        set_injuries(book, who, (*who.injuries, injury.id))
    if characters.is_starved(book, who):
        die(turn, who, "hunger and thirst")
        return
    who.out, who.felled_by = False, ""
    who.wounds = characters.full_health(book, who) - who.hunger - 1
    turn.tell(CameRound(who.name, injury))


def set_injuries(book: Book, who: Member, injuries: Sequence[str]) -> None:
    """Each costs a point of its Passion, which comes back if a referee strikes the injury off."""
    before = [book.injuries[key].passion for key in who.injuries]
    after = [book.injuries[key].passion for key in injuries]
    who.passions = {key: value + before.count(key) - after.count(key) for key, value in who.passions.items()}
    who.injuries = tuple(injuries)


def keep_alive(book: Book, who: Member) -> None:
    """A referee's change to hunger or to a character's figures never fells or kills."""
    full = characters.full_health(book, who)
    who.hunger = min(who.hunger, full - 1)
    who.wounds = min(who.wounds, full if who.out else full - who.hunger - 1)

"""A character's figures: level, Will, penalties and Health. Nothing here changes anything."""

from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.state import Member, State

LEVEL_TWO, TOP_LEVEL, FATAL_FALL = 2000, 10, 3


def level(who: Member) -> int:
    """Level 2 takes 2,000 experience, and each level doubles it."""
    return 1 if who.xp < LEVEL_TWO else min(TOP_LEVEL, 1 + (who.xp // LEVEL_TWO).bit_length())


def next_level(who: Member) -> int:
    """The experience that it takes."""
    return LEVEL_TWO << (level(who) - 1)


def will_dice(who: Member) -> int:
    """One up to level 3, and one more at each even level."""
    return level(who) // 2 or 1


def weariness(state: State) -> int:
    """The lasting penalty of each Rest in a dungeon after the sixth."""
    extra = state.rests - state.house.whole_rests
    return extra if extra > 0 else 0


def penalty(state: State, who: Member) -> int:
    """On all of a character's rolls, and on Health."""
    tired = state.delving.penalty + state.journeying.penalty + who.hunger
    return tired + weariness(state) if state.rests > state.house.whole_rests else tired


def less_penalty(state: State, who: Member, roll: int) -> int:
    """What is left of a roll for damage, healing or a spell's force."""
    return max(0, roll - penalty(state, who))


def full_health(book: Book, who: Member) -> int:
    """An injury that costs no Passion costs a point of it."""
    full = who.will_health + book.classes[who.calling].bonus
    for key in who.injuries:
        if book.injuries[key].passion is None:
            full -= 1
    return full if full > 1 else 1


def health(book: Book, state: State, who: Member) -> int:
    """Penalties are worked out afresh each time, so they leave no mark. Fatigue never takes the last point."""
    left = full_health(book, who) - who.wounds - who.hunger
    if who.out or left <= 0:
        return 0
    return max(1, left - state.fatigue - weariness(state))


def days_from_starving(book: Book, who: Member) -> int:
    """Whoever is out has no Health for wounds to take, so only hunger counts against them."""
    wounds = 0 if who.out else who.wounds
    return full_health(book, who) - wounds - who.hunger


def is_starved(book: Book, who: Member) -> bool:
    return days_from_starving(book, who) <= 0


def will_not_come_round(who: Member) -> bool:
    """Of one who is out: the third time is death."""
    return who.times_out + 1 >= FATAL_FALL


def best_talker(state: State) -> Member:
    return max(state.up, key=lambda who: who.passions["beauty"])

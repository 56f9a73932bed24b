"""Experience: treasure spent in town."""

from delvekit.games.expedition.rules import characters
from delvekit.games.expedition.rules.events.party import LevelReached, WillDieGained
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import Member, State


def share_of(state: State, treasure: int) -> int:
    return treasure // len(state.party)


def earn(turn: Turn, treasure: int) -> None:
    for who in turn.state.party:
        _advance(turn, who, share_of(turn.state, treasure))


def _advance(turn: Turn, who: Member, xp: int) -> None:
    """A new Will die is rolled for Health. No penalty touches it, as it lasts."""
    old_level, old_dice = characters.level(who), characters.will_dice(who)
    who.xp += xp
    level, dice, sides = characters.level(who), characters.will_dice(who), turn.book.classes[who.calling].will
    for _ in range(dice - old_dice):
        who.will_health += turn.dice.roll(sides, f"{who.name}, a new Will die")
    if dice > old_dice:
        turn.tell(WillDieGained(who.name, level, dice, sides, characters.full_health(turn.book, who)))
    elif level > old_level:
        turn.tell(LevelReached(who.name, level))

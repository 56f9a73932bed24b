"""Hoards, gold and jewels, and who gets them."""

from delvekit.games.labyrinth.rules import meetings, traps
from delvekit.games.labyrinth.rules.events.finds import GoldShared, JewelsFound
from delvekit.games.labyrinth.rules.turn import Turn
from delvekit.games.labyrinth.state import ALL_QUARTERS, Fighter, Loot, OpenHoard, Roll, Share


def loot(turn: Turn, task: Loot) -> None:
    """A deeper level moves its letter on."""
    book, letters = turn.book, list(turn.book.hoards)
    if not (hoards := book.monsters[task.monster].treasure):
        return
    in_a_room, wandering = hoards
    place = letters.index(wandering if task.wandering else in_a_room)
    letter = letters[min(len(letters) - 1, place + meetings.level_of(book, turn.state).treasure)]
    find_hoard(turn, letter, task.quarters, task.with_jewels)


def find_hoard(turn: Turn, letter: str, quarters: int, with_jewels: bool, opener: str = "") -> None:
    """Gold that is handed over by itself does not come in the chest."""
    turn.then(OpenHoard(letter, quarters, with_jewels))
    if with_jewels and turn.book.hoards[letter].chest:
        traps.try_the_chest(turn, opener)


def open_hoard(turn: Turn, task: OpenHoard) -> None:
    hoard = turn.book.hoards[task.letter]
    gold, items = _how_many(turn, "gold", *hoard.gold) * task.quarters // ALL_QUARTERS, 0
    if task.with_jewels:
        find_jewels(turn, _how_many(turn, "jewels", *hoard.jewels))
        items = _how_many(turn, "items", *hoard.items)
    _pool(turn, gold)
    if items and "magic-items" in turn.book.tables:
        turn.then(*[Roll("magic-items") for _ in turn.times(items)])


def _how_many(turn: Turn, name: str, chance: int, formula: str) -> int:
    """There is some on a D6 of `chance` or less."""
    is_there = chance >= 6 or (chance > 0 and turn.d6(f"any {name}") <= chance)
    return turn.throw(formula, name) if is_there else 0


def _pool(turn: Turn, gold: int) -> None:
    """In a meeting, gold is pooled until the last of it is found, so that it is told of once."""
    state = turn.state
    for index, task in enumerate(state.agenda):
        if isinstance(task, Share):
            state.agenda = (*state.agenda[:index], Share(task.gold + gold), *state.agenda[index + 1 :])
            return
    share_gold(turn, gold)


def share(turn: Turn, task: Share) -> None:
    """The meeting is over. A charmed monster whose master fell to the chest's trap makes off."""
    turn.state.meeting, turn.state.foes = None, []
    share_gold(turn, task.gold)


def share_gold(turn: Turn, amount: int) -> None:
    """Equally. The odd coins go to those who have least."""
    if amount:
        free = sorted(turn.state.free, key=lambda who: who.worth)
        each, odd = divmod(amount, len(free))
        for number, who in enumerate(free):
            who.gold += each + 1 if number < odd else each
        turn.tell(GoldShared(amount, turn.state.at))


def roll_jewel(turn: Turn, plus: int = 0) -> int:
    total = min(12, sum(turn.dice.several(2, 6, "a jewel's value")) + plus)
    return turn.book.content.jewels[total - 2]


def find_jewels(turn: Turn, count: int, finder: Fighter | None = None) -> None:
    """From a hoard, each goes to whoever has least."""
    if not count:
        return
    values, takers = tuple(roll_jewel(turn) for _ in turn.times(count)), []
    for value in values:
        who = finder or min(turn.state.free, key=lambda who: who.worth)
        who.jewels += (value,)
        takers.append(who.name)
    turn.tell(JewelsFound(tuple(takers), values, turn.state.at))

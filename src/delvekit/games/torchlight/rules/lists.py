"""Rolling on the five lists."""

from msgspec.structs import replace

from delvekit.games.torchlight.content.book import LAST_QUEST_LEVEL
from delvekit.games.torchlight.content.schema import Entry, Modifier
from delvekit.games.torchlight.content.wording import LISTS, weapon_bonuses
from delvekit.games.torchlight.rules import events
from delvekit.games.torchlight.rules.character import meets
from delvekit.games.torchlight.rules.turn import D10, Turn


def roll(turn: Turn, name: str) -> int:
    """The roll of the entry that comes up, or 0 if none can.

    A long list takes a d10 for each level, up to three, and any other one die. If the entry is out of play, a second
    die picks among the others that the dice could have given.
    """
    entries = turn.book.lists[name]
    if name in turn.book.graded:
        count, sides = min(turn.state.depth, LAST_QUEST_LEVEL), D10
        faces = turn.dice.several(count, sides, LISTS[name])
    else:
        count, sides = 1, len(entries)
        faces = (turn.one_of(sides, LISTS[name]),)
    result = sum(faces)
    if not _is_in_play(turn, name, entries[result]):
        left = [other for other in range(count, count * sides + 1) if _is_in_play(turn, name, entries[other])]
        if not left:
            return 0
        result, faces = left[turn.one_of(len(left), f"{LISTS[name]}, again (among those in play)") - 1], ()
    bring_up(turn, name, result, faces, sides)
    return result


def bring_up(turn: Turn, name: str, result: int, faces: tuple[int, ...] = (), sides: int = D10) -> None:
    entry = turn.book.lists[name][result]
    weapons = weapon_bonuses(turn.book, entry.weapons) if isinstance(entry, Modifier) else ()
    as_told = replace(entry, text=turn.told(entry.text)) if "{" in entry.text else entry
    turn.tell(events.Listed(name, faces, as_told, weapons, sides))
    turn.state.peril = entry.name
    if entry.once:
        turn.state.drawn += (_mark(name, entry),)


def _is_in_play(turn: Turn, name: str, entry: Entry) -> bool:
    is_spent = entry.once and _mark(name, entry) in turn.state.drawn
    return not is_spent and meets(turn.book, turn.state, entry.needs)


def _mark(name: str, entry: Entry) -> str:
    return f"{name}: {entry.id or entry.roll or entry.name}"

"""Signposts: what the player is told of an exit or a risk before taking it."""

from delvekit.core.actions import Action
from delvekit.core.grammar import capital
from delvekit.core.grid import COMPASS, STEPS, opposite
from delvekit.core.memo import Memo
from delvekit.games.torchlight import moving, ruin
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.effects import Effects, Fight, Hurt, Lose, Say, Test
from delvekit.games.torchlight.state import Meet, Room, State

RELATIVE = ("ahead", "right", "back", "left")
FATAL = "This will kill you."
NUMBERED: Memo[int, str] = Memo(", room {}".format)


def ways(book: Book, state: State) -> list[Action]:
    """An action for each exit: ahead, left, right, and back last. This runs for nearly every move, so it is lean."""
    rooms, (x, y), offers = state.rooms, state.at, []
    for dx, dy, facing_side, verb, heading, unexplored in _WAYS[state.facing][rooms[state.at].exits]:
        room = rooms.get((x + dx, y + dy))
        if room is None:
            offers.append(unexplored)
            continue
        label, warning = f"{heading}{book.sections[room.section].name}{NUMBERED[room.number]}", ""
        if not room.exits & facing_side:
            label += ", one-way secret door"
        if room.pending:
            label += f", {unfinished(book, room)}"
        if room.modifier and (toll := moving.toll(book, room)):
            label, warning = f"{label}, costs {toll}", FATAL if toll >= state.hero.endurance else ""
        offers.append(Action(verb, label, "Go", warning))
    return offers


def unfinished(book: Book, room: Room) -> str:
    """What the hero left undone in a room, in a few words."""
    if not room.pending:
        return ""
    if isinstance(step := room.pending[0], Meet):
        return f"{book.creatures[step.creature].name} waiting"
    return book.modifiers[room.modifier].name.lower() if moving.declined(room) else "unfinished"


def way_back_warning(book: Book, state: State) -> str:
    (x, y), (dx, dy) = state.at, STEPS[state.facing]
    behind = state.rooms[x - dx, y - dy]
    return FATAL if behind.modifier and moving.toll(book, behind) >= state.hero.endurance else ""


def risking(book: Book, state: State, key: str, label: str, effects: Effects, warning: str = "") -> Action:
    """An action whose label gives its certain cost and its first test or fight, with a warning if the cost is fatal."""
    cost, torches, test = 0, 0, ""
    for effect in effects:
        if type(effect) is Hurt:
            cost += effect.amount + effect.per_level * (state.depth - 1)
        elif type(effect) is Lose:
            torches += effect.item == "torch"
        elif type(effect) is not Say:
            if type(effect) is Test:
                test = f"{effect.attribute} test at {effect.bonus:+}" if effect.bonus else f"{effect.attribute} test"
            elif type(effect) is Fight:
                test = "a fight" if effect.retreat else "no retreat"
            break
    if cost:
        label = f"{label} (costs {cost}, {test})" if test else f"{label} (costs {cost})"
    elif test:
        label = f"{label} ({test})"
    fatal = cost >= state.hero.endurance or (torches and torches >= book.bags[state.hero.gear].torches)
    return Action(key, label, "Here", FATAL if fatal else warning)


def _signpost(side: int, facing: int) -> tuple[int, int, int, str, str, Action]:
    heading = f"{capital(COMPASS[side])} ({RELATIVE[(side - facing) % 4]}): "
    return (
        *STEPS[side],
        1 << opposite(side),
        COMPASS[side],
        heading,
        Action(COMPASS[side], f"{heading}unexplored", "Go"),
    )


_WAYS = [
    [
        [_signpost(side, facing) for side in ((facing + t) % 4 for t in (0, 3, 1, 2)) if side in sides]
        for sides in ruin.EXITS
    ]
    for facing in range(4)
]

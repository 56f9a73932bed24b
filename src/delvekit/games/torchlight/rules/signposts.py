"""What the player is told of an exit or a risk before taking it."""

from delvekit.core.actions import Action
from delvekit.core.grammar import capital
from delvekit.core.grid import COMPASS, SIDES, STEPS
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Add, Effects, Fight, Hurt, Lose, Say, Set, Test
from delvekit.games.torchlight.rules import moving, rooms
from delvekit.games.torchlight.rules.memory import told
from delvekit.games.torchlight.state import Room, State

WAYS = ("ahead", "left", "right", "back")
HEADINGS = {
    facing: [
        (side, f"{capital(COMPASS[side])} ({way})")
        for side, way in zip(rooms.sides_for(WAYS, facing), WAYS, strict=True)
    ]
    for facing in SIDES
}
"""By the way that the hero faces, each side and its name, as in "East (right)"."""


def exits(book: Book, state: State) -> list[Action]:
    """An action for each exit: ahead, left, right, and back last."""
    offers, (x, y), sides = [], state.at, state.rooms[state.at].exits
    for side, heading in HEADINGS[state.facing]:
        if side in sides:
            dx, dy = STEPS[side]
            beyond = state.rooms.get((x + dx, y + dy))
            sign = _known_room(book, beyond, side) if beyond else door_label(book, state, side) or "unexplored"
            offers.append(Action(COMPASS[side], f"{heading}: {sign}", "Go"))
    return offers


def door_label(book: Book, state: State, side: int) -> str:
    """What the pack says can be seen of a door of this room, if it says anything."""
    doors = book.plans.doors.get(state.room.section)
    return told(book, state, doors[side].label) if doors and side in doors else ""


def unfinished(book: Book, room: Room) -> str:
    """What the hero left undone in a room, in a few words."""
    if meeting := moving.foe_waiting(room):
        return f"{book.creatures[meeting.creature].name} waiting"
    return book.modifiers[room.modifier].name.lower() if moving.is_declined(room) else "unfinished"


def risking(book: Book, state: State, key: str, label: str, effects: Effects, group: str = "Here") -> Action:
    """An action whose label gives its certain cost, and its first test or fight."""
    cost, risk, label = 0, "", told(book, state, label)
    for effect in effects:
        if isinstance(effect, Hurt):
            cost += effect.on_level(state.depth)
        elif not isinstance(effect, Say | Lose | Add | Set):
            risk = _risk(effect)
            break
    notes = ", ".join(note for note in (f"costs {cost}" if cost else "", risk) if note)
    return Action(key, f"{label} ({notes})" if notes else label, group)


def _risk(effect: object) -> str:
    if isinstance(effect, Test):
        return f"{effect.attribute} test at {effect.bonus:+}" if effect.bonus else f"{effect.attribute} test"
    if isinstance(effect, Fight):
        return "a fight" if effect.retreat else "no retreat"
    return ""


def _known_room(book: Book, room: Room, side: int) -> str:
    sign = f"{book.sections[room.section].name}, room {room.number}"
    if rooms.is_secret_door(room, side):
        sign += ", one-way secret door"
    if room.pending:
        sign += f", {unfinished(book, room)}"
    if room.modifier and (toll := moving.toll(book, room)):
        sign += f", costs {toll}"
    return sign

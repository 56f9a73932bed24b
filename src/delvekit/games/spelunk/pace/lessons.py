"""One idea at a time, when it first matters. The basics are taught in a pack's first cave alone."""

from collections.abc import Iterator

from delvekit.core.pace import Lesson, Sight
from delvekit.games.spelunk.content.book import Book, Chamber
from delvekit.games.spelunk.pace.trial import Trial
from delvekit.games.spelunk.rules import belongings, world
from delvekit.games.spelunk.state import State


def lessons(sight: Sight[Book, State]) -> Iterator[Lesson]:
    book, state = sight.book, sight.known
    if state.phase != "cave":
        return
    room = world.room_of(book, state, state.hero.room)
    if state.cave == next(iter(book.caves)):
        yield from _basics(sight, state, room)
    if len(state.heroes) > 1:
        yield Lesson("party", "Each hero has a turn before the cave does. One can stand on another to jump higher.")
    if room.pits:
        yield Lesson("pit", "Falling never hurts, but a blue haze marks a pit with no bottom.")
    if any(world.is_running(state, platform) for platform in room.platforms):
        yield Lesson("platform", "A platform moves when your turn ends, and carries you if you are on it.")


def _basics(sight: Sight[Book, State], state: State, room: Chamber) -> Iterator[Lesson]:
    yield Lesson("errands", "Choose what to do, and your hero runs and jumps there, stopping short of any harm.")
    if "end" in sight.actions and Trial(sight.book, state).risk_of_stopping().weight:
        yield Lesson("danger", "The cave moves when your turn ends. Strike first, or use your steps to get clear.")
    if not (state.moved or state.acted) and not sight.can("fall"):
        yield Lesson("turn", "A turn is a few steps, one jump and one skill, such as a strike, in any order.")
    if "end" not in sight.actions:
        yield Lesson("air", "In the air, each tile up or down lets you take one of your steps sideways.")
    if any(foe.asleep for foe in state.seen(room.id)):
        yield Lesson("sleeper", "A sleeper can be left alone. It wakes to a wound, a crash, or a hero beside it.")
    if belongings.has_prize(sight.book, state):
        yield Lesson("score", "All that you bring out with the prize adds to your score.")
    if len(state.monsters) > 1:
        yield Lesson("steps", 'You can also move by hand, with the arrow keys, or "left", "right" and "jump".')

"""Spot: hidden things, how they come to light, and a copy of the game without them."""

from collections.abc import Iterable
from typing import Literal

from delvekit.core.dice import Dice
from delvekit.games.spelunk.content.book import Book, Fixture, Tile
from delvekit.games.spelunk.content.modifiers import Ability
from delvekit.games.spelunk.content.schema import Barrier, Lair, Passage, Thing, Trap
from delvekit.games.spelunk.rules import abilities, belongings, skills, world
from delvekit.games.spelunk.rules.events import Charted, NothingCharted, Spotted, Unmasked
from delvekit.games.spelunk.rules.sight import distance, in_sight, is_within
from delvekit.games.spelunk.rules.turn import Turn
from delvekit.games.spelunk.state import Body, State

SHORT_RANGE = 5
SORTS: dict[type, str] = {Lair: "ambushes", Trap: "traps", Barrier: "secret passages", Passage: "secret passages"}
"""The ruses that a Spot can be blind to."""


def is_hidden(state: State, fixture: Fixture[Thing]) -> bool:
    return not world.is_known(state, fixture) and not state.disguised


def _lurker(state: State, fixture: Fixture[Thing]) -> Body | None:
    return next((monster for monster in state.monsters.get(fixture.room, ()) if monster.id == fixture.id), None)


def reveal(state: State, fixture: Fixture[Thing]) -> None:
    if is_hidden(state, fixture):
        state.spotted += (fixture.id,)
        if lurker := _lurker(state, fixture):
            lurker.hidden = False


def unmask(turn: Turn, fixture: Fixture[Thing], how: Literal["pounced", "found", "sprung"]) -> None:
    if is_hidden(turn.state, fixture):
        reveal(turn.state, fixture)
        turn.tell(Unmasked(turn.book.mention(fixture), how, fixture.spot))


def chart(turn: Turn, fixtures: Iterable[Fixture[Thing]]) -> None:
    """Show these, wherever in the cave they are."""
    hidden = [fixture for fixture in fixtures if is_hidden(turn.state, fixture)]
    for fixture in hidden:
        reveal(turn.state, fixture)
        turn.tell(Charted(turn.book.mention(fixture), turn.room(fixture.room).mention, fixture.spot))
    if not hidden:
        turn.tell(NothingCharted())


def look(turn: Turn, hero: Body, *, searching: bool = False) -> None:
    """Spot whatever has come into sight. An ambusher next to the hero can hide no longer."""
    state = turn.state
    for fixture in turn.room(hero.room).ruses:
        if not is_hidden(state, fixture):
            continue
        lurker = _lurker(state, fixture)
        tiles = lurker.tiles if lurker else list(fixture.tiles)
        if lurker and is_within(1, hero.tile, tiles):
            unmask(turn, fixture, "found")
            continue
        eyes = () if hero.status == "seal" else abilities.of(turn.book, hero, "spot")
        for able in sorted(eyes, key=lambda able: able.once):
            is_plain = can_spot(able, fixture, searching=searching) and _can_see(turn, hero, able, tiles)
            if is_plain and skills.try_on(turn, hero, able, fixture):
                reveal(state, fixture)
                turn.tell(Spotted(hero.name, turn.book.mention(fixture), hero.tile, (hero.room, *tiles[0])))
                belongings.use_up(turn, hero, able)
                break


def can_spot(able: Ability, fixture: Fixture[Thing], *, searching: bool) -> bool:
    sort = SORTS.get(type(fixture.thing))
    needs_search = sort == "traps" and "active" in able.traits
    return able.rank >= fixture.thing.ruse and sort not in able.barred and (searching or not needs_search)


def _can_see(turn: Turn, hero: Body, able: Ability, tiles: list[Tile]) -> bool:
    room = turn.room(hero.room)
    if "short-range" in able.traits:
        tiles = [tile for tile in tiles if distance(hero.tile, tile) <= SHORT_RANGE]
    blocking = world.obstacles(turn.state, room)
    return any(in_sight(room.space, blocking, hero.tile, tile) for tile in tiles)


def as_known(state: State) -> State:
    """A copy with no unspotted ruse in any room, and no record of what a flawed Spot has missed."""
    twin = state.copy()
    twin.disguised = True
    twin.monsters = {room: twin.seen(room) for room in twin.monsters}
    twin.verdicts = skills.open_verdicts(state)
    return twin


def disguise(book: Book, state: State, dice: Dice) -> State:
    """A cave's author places its ruses, so there is nothing to draw them from anew. They are left out."""
    return as_known(state)

"""The view at the brisk pace. The menu names what can be done, so the prompt names only what cannot."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.grammar import listed, the
from delvekit.core.pace import Sight
from delvekit.core.view import Scene, Trace, View
from delvekit.games.spelunk.content.book import Book, Chamber, name_of
from delvekit.games.spelunk.pace import by_hand, legs, story
from delvekit.games.spelunk.pace.goals import verb_of
from delvekit.games.spelunk.pace.menu import is_watched, menu
from delvekit.games.spelunk.rules import bearings, wiring, world
from delvekit.games.spelunk.state import State

MOST_NAMED = 4


def view(sight: Sight[Book, State], plain: View) -> View:
    book, state = sight.book, sight.known
    if state.phase != "cave" or state.outcome or plain.scene is None:
        return plain
    room, offered = world.room_of(book, state, state.hero.room), {action.id for action in menu(sight)}
    offers = legs.offers(book, state)
    scene = _with_errands(sight, room, plain.scene, [offer for offer in offers if offer.goal.id in offered])
    return replace(plain, prompt=(_status(sight, room, plain), *_beyond_reach(book, state, room, offers)), scene=scene)


def _status(sight: Sight[Book, State], room: Chamber, plain: View) -> str:
    """What is left of the turn is told only when it could matter."""
    state, hero = sight.known, sight.known.hero
    if why := by_hand.hindrance(sight):
        return f"{plain.prompt[0]} {why}"
    is_calm = not is_watched(state) and hero.tile not in room.hazardous
    if is_calm and "end" in sight.actions and not (hero.status or room.platforms or room.pits):
        hurt = f" You have {hero.hp} of {hero.max_hp} health." if hero.hp <= hero.max_hp / 2 else ""
        return f"What now, {hero.name}?{hurt}"
    return plain.prompt[0]


def _beyond_reach(book: Book, state: State, room: Chamber, offers: tuple[legs.Offer, ...]) -> Iterator[str]:
    """Monsters are always named, and things when the hero has just come in."""
    here = state.hero.tile
    subjects = {offer.goal.subject for offer in offers}
    places = {offer.goal.at for offer in offers if verb_of(offer.goal.id) in ("take", "explore")}
    found = [(foe.name, foe.tile) for foe in state.seen(room.id) if foe.id not in subjects]
    if world.beyond(book, state, room, here) or state.hero.spot == book.caves[state.cave].entrance:
        found += [(the(book.treasures[key]), at) for at, key in world.treasures(state, room) if at not in places]
        shut = [it for it in world.machinery(state, room) if it in room.systems or world.is_shut(state, it)]
        found += [(book.mention(it), it.tiles[0]) for it in shut if it.id not in subjects]
        for passage in room.passages:
            there = world.beyond(book, state, room, passage.tiles[0])
            if there and there[0] not in state.monsters and passage.tiles[0] not in places:
                found.append((f"an unexplored {name_of(passage.thing)}", passage.tiles[0]))
    if found:
        things = [f"{name} ({bearings.roughly(here, tile)})" for name, tile in found[:MOST_NAMED]]
        yield f"Beyond you for now: {listed(things)}."


def _with_errands(sight: Sight[Book, State], room: Chamber, scene: Scene, offers: list[legs.Offer]) -> Scene:
    """A click on a thing starts its errand, and each errand shows the path of its first turn."""
    book, state = sight.book, sight.known
    arcs = [Trace("arc", offer.leg.cells, offer.goal.id) for offer in offers if len(offer.leg.cells) > 1]
    worked = [system for system in room.systems if system.id in story.worked(sight.notes)]
    wires = [wire for system in worked for wire in wiring.wires(book, state, system) if wire not in scene.traces]
    starts = {offer.goal.at: offer.goal.id for offer in reversed(offers)}
    cells = [
        cell if cell.action or cell.place else replace(cell, action=starts.get((cell.x, cell.y)))
        for cell in scene.cells
    ]
    return replace(scene, cells=tuple(cells), traces=(*scene.traces, *wires, *arcs))

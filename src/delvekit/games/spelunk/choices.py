"""What the hero whose turn it is may do."""

from collections.abc import Iterator

from delvekit.core.actions import Action, Number
from delvekit.core.grammar import capital
from delvekit.games.spelunk import abilities, devices, loot, movement, routes, skills, strikes, world
from delvekit.games.spelunk.book import Book, Tile
from delvekit.games.spelunk.movement import Ground
from delvekit.games.spelunk.schema import Barrier, System
from delvekit.games.spelunk.skills import ANYWHERE, Ability
from delvekit.games.spelunk.state import Body, State

FATAL = "This will kill you."
STEPS = {
    "left": ("Left", "ArrowLeft"),
    "right": ("Right", "ArrowRight"),
    "jump": ("Jump", "ArrowUp"),
    "rise": ("Rise", "ArrowUp"),
    "fall": ("Fall", "ArrowDown"),
    "climb-left": ("Pull up to the left", "ArrowLeft"),
    "climb-right": ("Pull up to the right", "ArrowRight"),
}
DELAY = Number("turns", "Turns from now", 2, 1, 20)


def load(state: State, hero: Body) -> list[str]:
    """The names of the heroes who stand on this one."""
    return [other.name for other in state.inside(hero.room) if (other.x, other.y + 1) == (hero.x, hero.y)]


def is_helpless(state: State, hero: Body) -> bool:
    """Stunned, or with another hero on top since before they moved."""
    return hero.status == "stun" or (not state.moved and bool(load(state, hero)))


def is_rooted(state: State) -> bool:
    return state.rooted or is_helpless(state, state.hero)


def actions(book: Book, state: State) -> Iterator[Action]:
    hero, m = state.hero, state.motion
    g, who = movement.ground(book, state, hero), movement.mover(book, hero)
    helpless, standing, here = is_helpless(state, hero), movement.supported(g, m.x, m.y), (m.x, m.y)
    for name, after in movement.legal_steps(g, who, m):
        if name == "fall" or not (helpless or state.rooted):
            label, key = STEPS.get(name) or (abilities.title(book, abilities.of(book, hero, "jump")[after.leap]), "")
            key = "" if name == "jump" and m.rise else key  # the up arrow finishes one jump before it spends another
            yield Action(name, capital(label), "Move", FATAL * (g.room.terrain[after.x, after.y] == "pit"), key=key)
    at_rest = movement.can_end(g, who, m)
    if standing and at_rest and not (helpless or state.rooted):
        if there := routes.beyond(book, state, g.room, here):
            known = f" to {world.room_of(book, state, there[0]).mention}" * (there[0] in state.monsters)
            yield Action("pass", f"Go through the passage{known}", "Move")
        if (hero.room, *here) == book.caves[state.cave].entrance:
            prize = world.has_prize(book, state)
            yield Action("exit", "Leave the cave", "Move", "" if prize else "Nobody has the prize yet.")
        if loot.shop_here(book, state):
            yield Action("shop", "Trade", "Move")
    able_to_act = not (helpless or state.acted or hero.status == "seal") and (
        standing or not any("useless-airtime" in leap.traits for leap in who.leaps)
    )
    if able_to_act:
        yield from _skills(book, state, hero, g)
    if at_rest or (g.others and not movement.reach(g, who, m)) or ((helpless or state.rooted) and standing):
        warning = FATAL * _is_deadly(book, state, hero, g, here)
        yield Action("end", "End the turn", "Turn", warning, key="ArrowDown")
        if waiting := [other for other in state.inside() if other is not hero and not other.done]:
            yield Action("end-all", "End the turn for everybody", "Turn", warning or _doom(book, state, waiting))
    if len(state.heroes) > 1 and not (state.moved or state.acted or m.fallen):
        for other in state.inside():
            if other is not hero and not other.done:
                yield Action(f"hero:{other.id}", f"{other.name} goes first", "Turn")
        if any(other.fate == "out" for other in state.heroes):
            yield Action("abandon", f"Abandon {hero.name}", "Turn", f"{hero.name} will be lost, with all they carry.")
    if able_to_act and g.others:
        for able in _strikes(book, state, hero):
            for other in strikes.friends_in_aim(book, state, hero, able):
                yield _strike(book, hero, able, (other.x, other.y), other.name, "Friends", f"{other.name} is a friend.")


def _is_deadly(book: Book, state: State, hero: Body, g: Ground, tile: Tile) -> bool:
    """To end a turn on. Gas never is, since poison stops at 1 health."""
    return routes.peril(book, state, hero, g.room, tile) >= routes.DEADLY and g.room.terrain[tile] != "gas"


def _doom(book: Book, state: State, waiting: list[Body]) -> str:
    """A warning, if any of these heroes would die of doing nothing."""
    for other in waiting:
        g = movement.ground(book, state, other)
        if _is_deadly(book, state, other, g, movement.dropped(g, other.x, other.y)):
            return f"This will kill {other.name}."
    return ""


def _strikes(book: Book, state: State, hero: Body) -> list[Ability]:
    return [
        able
        for able in abilities.of(book, hero, "strike")
        if strikes.ready(hero, able) and not (state.moved and "heavy" in able.traits)
    ]


def _strike(book: Book, hero: Body, able: Ability, tile: Tile, name: str, group: str, warning: str = "") -> Action:
    left = f", {skills.uses(able) - hero.used.get(able.id, 0)} left" if able.finite else ""
    label = f"{capital(abilities.title(book, able))} at {name}, {world.offset_words((hero.x, hero.y), tile)}{left}"
    return Action(f"strike:{able.id}:{tile[0]},{tile[1]}", label, group, warning)


def _skills(book: Book, state: State, hero: Body, g: Ground) -> Iterator[Action]:
    here = hero.x, hero.y
    for able in _strikes(book, state, hero):
        for tile, name in strikes.aims(book, state, hero, able):
            yield _strike(book, hero, able, tile, name, "Skills")
        if able.actions > (hero.charge[2] + 1 if hero.charge and hero.charge[0] == able.id else 1):
            yield Action(f"charge:{able.id}", f"Build up {abilities.title(book, able)}", "Skills")
    furthest = max([able.reach for kind in ("open", "use", "break") for able in abilities.of(book, hero, kind)])
    for room in state.monsters if furthest >= ANYWHERE else (hero.room,):
        for fixture in devices.breakable(state, world.room_of(book, state, room)):
            gap = min([world.distance(here, tile) for tile in fixture.tiles])
            if gap > furthest:
                continue
            name, thing, close = world.name_of(book, fixture), fixture.thing, room == hero.room and gap <= 1
            if close and isinstance(thing, Barrier) and thing.key in hero.items and world.is_shut(state, fixture):
                yield Action(f"unlock:{fixture.id}", f"Unlock the {name}", "Skills")
            occupied = (
                isinstance(thing, Barrier)
                and room == hero.room
                and any(tile in fixture.tiles for tile in (here, *g.others))
            )
            for verb, able in devices.options(book, state, hero, fixture):
                if not occupied and devices.in_reach(book, state, hero, able, fixture):
                    tool = f" with {abilities.title(book, able)}" * (able.id != able.kind)
                    tool += (
                        f": {devices.explanation(book, state, fixture)}"
                        if verb == "use" and "understanding" in able.traits and isinstance(thing, System)
                        else ""
                    )
                    yield Action(
                        f"{verb}:{able.id}:{fixture.id}",
                        f"{verb.title()} the {name}{tool}",
                        "Skills",
                        fields=(DELAY,) * (verb == "program"),
                    )
    if abilities.with_trait(book, hero, "spot", "active"):
        yield Action("search", "Search", "Skills")
    if hero.items:
        yield from loot.item_actions(book, state, hero)

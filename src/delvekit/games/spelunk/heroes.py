"""A hero's turn: what may be done, and doing it."""

from collections.abc import Iterator, Mapping
from typing import Any

from delvekit.core.actions import Action, Number
from delvekit.games.spelunk import abilities, cave, devices, loot, movement, routes, skills, strikes, world
from delvekit.games.spelunk.book import Book
from delvekit.games.spelunk.movement import Ground
from delvekit.games.spelunk.schema import Barrier, System
from delvekit.games.spelunk.skills import ANYWHERE, Ability
from delvekit.games.spelunk.state import Body, State
from delvekit.games.spelunk.turn import Turn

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
GOES = {"left": "goes left", "right": "goes right", "rise": "rises", "fall": "falls"}
GOES |= {"climb-left": "pulls up", "climb-right": "pulls up"}
DELAY = Number("turns", "Turns from now", 2, 1, 20)


def is_helpless(state: State, hero: Body) -> bool:
    """Stunned, or with another hero on top since before they moved."""
    return hero.status == "stun" or (
        not state.moved and any((o.x, o.y + 1) == (hero.x, hero.y) for o in state.inside(hero.room))
    )


def is_rooted(state: State) -> bool:
    return state.rooted or is_helpless(state, state.hero)


def actions(book: Book, state: State) -> Iterator[Action]:
    hero, m = state.hero, state.motion
    g, who = movement.ground(book, state, hero), movement.mover(book, hero)
    helpless, standing, here = is_helpless(state, hero), movement.supported(g, m.x, m.y), (m.x, m.y)
    for name, after in movement.legal_steps(g, who, m):
        if name == "fall" or not (helpless or state.rooted):
            label, key = STEPS.get(name) or (
                f"Jump ({abilities.of(book, hero, 'jump')[after.leap].id.replace('-', ' ')})",
                "",
            )
            yield Action(name, label, "Move", FATAL * (g.room.terrain[after.x, after.y] == "pit"), key=key)
    at_rest = movement.can_end(g, who, m)
    if standing and at_rest and not (helpless or state.rooted):
        if routes.beyond(book, state, g.room, here):
            yield Action("pass", "Go through the passage", "Move")
        if (hero.room, *here) == book.caves[state.cave].entrance:
            prize = any(book.treasures[key].kind == "goal" for member in state.heroes for key in member.items)
            yield Action("exit", "Leave the cave", "Move", "" if prize else "Nobody has the prize yet.")
        if loot.shop_here(book, state):
            yield Action("shop", "Trade", "Move")
    if not (helpless or state.acted or hero.status == "seal") and (
        standing or not any("useless-airtime" in leap.traits for leap in who.leaps)
    ):
        yield from _skills(book, state, hero, g)
    if at_rest or (g.others and not movement.reach(g, who, m)) or ((helpless or state.rooted) and standing):
        yield Action(
            "end",
            "End the turn",
            "Turn",
            FATAL * (routes.peril(book, state, hero, g.room, here) >= routes.DEADLY and g.room.terrain[here] != "gas"),
            key="ArrowDown",
        )
        if any(other is not hero and not other.done for other in state.inside()):
            yield Action("end-all", "End the turn for everybody", "Turn")
    if len(state.heroes) > 1 and not (state.moved or state.acted or m.fallen):
        for other in state.inside():
            if other is not hero and not other.done:
                yield Action(f"hero:{other.id}", f"{other.name} goes first", "Turn")
        if any(other.fate == "out" for other in state.heroes):
            yield Action("abandon", f"Abandon {hero.name}", "Turn", f"{hero.name} will be lost, with all they carry.")


def _title(able: Ability, book: Book) -> str:
    return book.treasures[able.id].name if able.id in book.treasures else able.id.replace("-", " ").title()


def _skills(book: Book, state: State, hero: Body, g: Ground) -> Iterator[Action]:
    here = hero.x, hero.y
    for able in abilities.of(book, hero, "strike"):
        if strikes.ready(hero, able) and not (state.moved and "heavy" in able.traits):
            left = f", {skills.uses(able) - hero.used.get(able.id, 0)} left" if able.finite else ""
            for (x, y), name in strikes.aims(book, state, hero, able):
                yield Action(
                    f"strike:{able.id}:{x},{y}",
                    f"{_title(able, book)} at {name}, {world.offset_words(here, (x, y))}{left}",
                    "Skills",
                )
            if able.actions > (hero.charge[2] + 1 if hero.charge and hero.charge[0] == able.id else 1):
                yield Action(f"charge:{able.id}", f"Build up {_title(able, book)}", "Skills")
    anywhere = any(able.reach >= ANYWHERE for kind in ("open", "use") for able in abilities.of(book, hero, kind))
    for room in state.monsters if anywhere else (hero.room,):
        for fixture in devices.breakable(state, world.room_of(book, state, room)):
            name, thing = world.name_of(book, fixture), fixture.thing
            close = room == hero.room and any(world.distance(here, tile) <= 1 for tile in fixture.tiles)
            if close and isinstance(thing, Barrier) and thing.key in hero.items and world.is_shut(state, fixture):
                yield Action(f"unlock:{fixture.id}", f"Unlock the {name}", "Skills")
            occupied = isinstance(thing, Barrier) and any(tile in fixture.tiles for tile in (here, *g.others))
            for verb, able in devices.options(book, state, hero, fixture):
                if not occupied and devices.in_reach(book, state, hero, able, fixture):
                    tool = f" with {_title(able, book)}" * (able.id != able.kind)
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


def play(turn: Turn, action: str, values: Mapping[str, Any]) -> None:
    book, state, hero = turn.book, turn.state, turn.state.hero
    verb, _, rest = action.partition(":")
    if verb in GOES or verb.startswith("jump"):
        _step(turn, hero, action)
    elif verb in ("end", "end-all"):
        if verb == "end-all":
            for other in state.inside():
                if not other.done and other is not hero:
                    turn.shove(other, 0, 1, movement.FALL)
                other.done = True
        turn.say(
            "{} waits." if not (state.moved or state.acted) else "{} ends the turn.",
            hero.name,
            tone="place" if state.moved else "story",
        )
        cave.next_hero(turn)
        return
    elif verb == "hero":
        cave.take_up(turn, next(n for n, other in enumerate(state.heroes) if other.id == rest))
        turn.say("{} goes first.", state.hero.name)
    elif verb in ("exit", "abandon"):
        hero.fate = "out" if verb == "exit" else "abandoned"
        turn.say("{} {}.", hero.name, "climbs out into the daylight" if verb == "exit" else "is left behind")
    elif verb == "shop":
        state.phase = "shop"
        turn.say("The shopkeeper looks up.")
    elif verb == "pass":
        there = routes.beyond(book, state, world.room_of(book, state, hero.room), (hero.x, hero.y))
        assert there is not None
        hero.room, state.moved = "", True
        cave.arrive(turn, hero, there)
        state.motion = state.motion._replace(run=state.motion.run + 1, rise=0, leap=-1, shift=False)
    else:
        _use_skill(turn, hero, verb, rest, values)
    if hero.fate:
        cave.next_hero(turn)
    elif verb != "hero" and state.motion[:2] != (hero.x, hero.y):
        state.motion = state.motion._replace(x=hero.x, y=hero.y)


def _step(turn: Turn, hero: Body, name: str) -> None:
    book, state = turn.book, turn.state
    state.motion = m = movement.after(
        movement.ground(book, state, hero), movement.mover(book, hero), state.motion, name
    )
    hero.x, hero.y = m.x, m.y
    state.moved |= name != "fall"
    turn.say("{} {}, to column {}, row {}.", hero.name, GOES.get(name, "jumps"), m.x, m.y, tone="place")
    cave.moved(turn, hero)
    for monster in world.seen_monsters(book, state, hero.room) if state.monsters[hero.room] and not m.rise else ():
        if hero.hp and (hero.x, hero.y + 1) in monster.tiles:
            strikes.collide(turn, monster, hero)


def _use_skill(turn: Turn, hero: Body, verb: str, rest: str, values: Mapping[str, Any]) -> None:
    book, state = turn.book, turn.state
    state.acted, (key, _, what) = True, rest.partition(":")
    able, fixtures = abilities.named(book, hero, key), book.caves[state.cave].fixtures
    if verb == "unlock":
        devices.switch(turn, fixtures[rest])
    elif verb == "search":
        devices.build_up(turn, hero, abilities.of(book, hero, "spot")[0], "")
        turn.say("{} searches.", hero.name)
        devices.look(turn, hero, searching=True)
    elif verb in ("consume", "fill", "pour") or able is None:
        loot.use_item(turn, hero, verb, key)
    elif verb in ("strike", "charge"):
        state.rooted, before = "heavy" in able.traits, (hero.x, hero.y)
        x, _, y = what.partition(",")
        if verb == "charge":
            devices.build_up(turn, hero, able, "")
        else:
            strikes.strike(turn, hero, able, (int(x), int(y)))
        if hero.hp and before != (hero.x, hero.y):
            cave.moved(turn, hero)
    else:
        devices.work(turn, hero, verb, able, fixtures[what], values.get("turns", 0))
    if hero.hp:
        devices.look(turn, hero)

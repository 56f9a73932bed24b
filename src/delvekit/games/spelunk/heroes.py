"""A hero's turn: steps, skills, passages and the way out."""

from collections.abc import Mapping
from typing import Any

from delvekit.games.spelunk import abilities, cave, devices, loot, movement, routes, strikes, world
from delvekit.games.spelunk.state import Body
from delvekit.games.spelunk.turn import Turn

GOES = {"left": "goes left", "right": "goes right", "rise": "rises", "fall": "falls"}
GOES |= {"climb-left": "pulls up", "climb-right": "pulls up"}


def play(turn: Turn, action: str, values: Mapping[str, Any]) -> None:
    book, state, hero = turn.book, turn.state, turn.state.hero
    verb, _, rest = action.partition(":")
    if verb in GOES or verb.startswith("jump"):
        _step(turn, hero, action)
    elif verb in ("end", "end-all"):
        if verb == "end-all":
            for other in state.inside():
                if not other.done and other is not hero:
                    turn.shove(
                        other,
                        0,
                        1,
                        movement.dropped(movement.ground(book, state, other), other.x, other.y)[1] - other.y,
                    )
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
    elif verb != "hero" and (state.motion.x != hero.x or state.motion.y != hero.y):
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

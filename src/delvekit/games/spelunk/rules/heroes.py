"""A hero's turn: steps, skills, passages and the way out."""

from delvekit.core.actions import Values
from delvekit.core.events import Said
from delvekit.core.grammar import capital
from delvekit.games.spelunk.content.book import Chamber, Spot, Tile
from delvekit.games.spelunk.content.modifiers import Ability
from delvekit.games.spelunk.rules import (
    abilities,
    belongings,
    devices,
    events,
    harm,
    monsters,
    movement,
    rounds,
    ruses,
    skills,
    strikes,
    treasure,
    world,
)
from delvekit.games.spelunk.rules.turn import Turn
from delvekit.games.spelunk.state import Body

ACTS = (
    "strike", "charge", "open", "close", "use", "program", "disable", "mend", "break", "unlock", "search", "consume",
    "fill", "pour",
)  # fmt: skip
"""The verbs that take a turn's one action."""


def answer(turn: Turn, action: str, values: Values) -> None:
    state, hero = turn.state, turn.state.hero
    verb, _, rest = action.partition(":")
    match verb:
        case "end" | "end-all":
            _end_turn(turn, hero, for_everybody=verb == "end-all")
        case "hero":
            rounds.take_up(turn, next(other for other in state.heroes if other.id == rest))
            turn.tell(events.WentFirst(state.hero.name))
        case "exit":
            _leave(turn, hero)
        case "abandon":
            hero.fate = "abandoned"
            turn.tell(events.Abandoned(hero.name, hero.spot))
        case "shop":
            state.phase = "shop"
            turn.tell(events.ShopEntered(hero.name))
        case "pass":
            _go_through(turn, hero)
        case _ if verb in ACTS:
            _act(turn, hero, verb, rest, values)
        case _:
            _take_step(turn, hero, action)
    if hero is state.hero and (state.motion.x != hero.x or state.motion.y != hero.y):
        state.motion = state.motion._replace(x=hero.x, y=hero.y)


# Moving


def _take_step(turn: Turn, hero: Body, name: str) -> None:
    """One who is still rising may clear a monster's head. To go on from there in any other way is to land on it."""
    book, state = turn.book, turn.state
    then = movement.legal_steps(movement.ground(book, state, hero), movement.mover(book, hero), state.motion)[name]
    if state.motion.rise and name != "rise":
        before = hero.tile, hero.status
        _land_on_monster(turn, hero)
        if not hero.hp or (hero.tile, hero.status) != before:
            state.motion = state.motion._replace(rise=0)
            return
    jump = movement.jump_for(book, hero, name) if then.jumps > state.motion.jumps else None
    state.motion, hero.x, hero.y = then, then.x, then.y
    if name != "fall":
        state.moved = True
    turn.tell(events.Moved(hero.name, name, hero.spot, hero.id))
    if jump:
        belongings.use_up(turn, hero, jump)
    _reach_tile(turn, hero)
    if not then.rise:
        _land_on_monster(turn, hero)


def _land_on_monster(turn: Turn, hero: Body) -> None:
    for monster in turn.state.seen(hero.room):
        if hero.hp and (hero.x, hero.y + 1) in monster.tiles:
            strikes.collide(turn, monster, hero)


def _reach_tile(turn: Turn, hero: Body) -> None:
    """What follows from being on a new tile."""
    room = turn.room(hero.room)
    if hero.tile in room.pits:
        harm.kill(turn, hero, "pit")
        return
    harm.slip_free(turn, hero)
    if room.ruses:
        ruses.look(turn, hero)
    treasure.pick_up(turn, hero)
    if hero.charge and hero.charge.thing:
        able, fixture = abilities.named(turn.book, hero, hero.charge.ability), turn.layout.machinery[hero.charge.thing]
        if not able or not devices.in_reach(turn.book, turn.state, hero, able, fixture):
            skills.lose_build_up(turn, hero)
    strikes.meet_lingering(turn, hero)


def _go_through(turn: Turn, hero: Body) -> None:
    """A passage costs 1 Run, if any of the hero's own is left."""
    book, state, m = turn.book, turn.state, turn.state.motion
    there = world.beyond(book, state, turn.room(hero.room), hero.tile)
    assert there is not None
    run = m.run + 1 if m.run < _own_run(turn, hero) else m.run
    if any(other is not hero for other in state.inside(there[0])):
        turn.tell(events.WentThrough(hero.name, turn.room(there[0]).mention, there))
    hero.room, state.moved, state.motion = "", True, m._replace(run=run, rise=0, style=(), shift=False)
    arrive(turn, hero, there)


def arrive(turn: Turn, hero: Body, spot: Spot) -> None:
    state, room = turn.state, turn.room(spot[0])
    is_new, is_first = room.id not in state.monsters, not state.inside(room.id)
    if is_new:
        state.monsters[room.id] = monsters.spawn(turn.book, state, room)
    hero.x, hero.y = _free_tile(turn, room, spot[1:])
    hero.room = room.id
    if is_first:
        met = tuple(monster.name for monster in state.seen(room.id))
        turn.tell(events.RoomEntered(hero.name, met, room.name, hero.spot))
    if is_new:
        turn.tell(Said(capital(room.text)))
    _reach_tile(turn, hero)


def _free_tile(turn: Turn, room: Chamber, door: Tile) -> Tile:
    """The nearest that is level or higher and not beyond a barrier. Where there is none, heroes crowd the doorway."""
    solid = world.obstacles(turn.state, room)
    taken = solid.union(*[body.tiles for body in turn.state.inside(room.id) + turn.state.monsters[room.id]])
    for x, y in (todo := [door]):
        if (x, y) not in taken:
            return x, y
        for tile in ((x + 1, y), (x - 1, y), (x, y - 1)):
            if tile in room.space and tile not in solid and tile not in room.pits and tile not in todo:
                todo.append(tile)
    return door


def _own_run(turn: Turn, hero: Body) -> int:
    return max(able.rank for able in abilities.of(turn.book, hero, "run") if not able.once)


# Acting


def _act(turn: Turn, hero: Body, verb: str, rest: str, values: Values) -> None:
    key, _, target = rest.partition(":")
    turn.state.acted = True
    strikes.end_persistent(turn.state, hero)
    if verb == "unlock":
        devices.switch(turn, turn.layout.fixtures[rest])
    elif verb == "search":
        turn.tell(events.Searched(hero.name, hero.spot))
    elif verb in ("consume", "fill", "pour"):
        treasure.use(turn, hero, verb, key)
    else:
        able, delay = abilities.named(turn.book, hero, key), values.get("turns", 0)
        assert able is not None and isinstance(delay, int)
        if able.kind == "strike":
            _strike(turn, hero, able, target)
        else:
            devices.work(turn, hero, verb, able, turn.layout.machinery[target], delay)
    if hero.hp:
        ruses.look(turn, hero, searching=verb == "search")


def _strike(turn: Turn, hero: Body, able: Ability, target: str) -> None:
    """With no `target`, it is only built up."""
    turn.state.rooted, before = "heavy" in able.traits, hero.tile
    if not target:
        skills.build_up(turn, hero, able)
        return
    x, y = target.split(",")
    strikes.strike(turn, hero, able, (int(x), int(y)))
    if hero.hp and hero.tile != before:
        _reach_tile(turn, hero)
        _land_on_monster(turn, hero)


# Ending the turn


def _end_turn(turn: Turn, hero: Body, *, for_everybody: bool) -> None:
    state = turn.state
    turn.tell(events.TurnEnded(hero.name, state.moved, state.acted))
    if state.moved:
        _land_on_monster(turn, hero)
    _spend_sprint(turn, hero)
    hero.done = True
    if for_everybody and (waiting := state.waiting()):
        turn.tell(events.TurnsPassed(tuple(other.name for other in waiting)))
        for other in waiting:
            _idle(turn, other)


def _idle(turn: Turn, hero: Body) -> None:
    """A turn in which a hero does nothing but fall."""
    hero.done = True
    for _ in range(movement.dropped(movement.ground(turn.book, turn.state, hero), hero.x, hero.y)):
        if harm.shove(turn, hero, monsters.DOWN, 1) and hero.hp:
            _reach_tile(turn, hero)
            _land_on_monster(turn, hero)


def _leave(turn: Turn, hero: Body) -> None:
    _spend_sprint(turn, hero)
    strikes.end_persistent(turn.state, hero)
    hero.fate = "out"
    turn.tell(events.ClimbedOut(hero.name))


def _spend_sprint(turn: Turn, hero: Body) -> None:
    """A one-use Run is spent by a turn that goes further than the hero's own would."""
    sprints = [able for able in abilities.of(turn.book, hero, "run") if able.once]
    if sprints and (run := turn.state.motion.run) > _own_run(turn, hero):
        belongings.use_up(turn, hero, min(sprints, key=lambda able: (able.rank < run, able.rank)))

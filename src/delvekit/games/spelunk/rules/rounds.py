"""The order of play: each hero's turn, then the cave's, until no hero is left inside."""

from delvekit.games.spelunk.rules import (
    devices,
    endings,
    harm,
    hazards,
    monsters,
    movement,
    ruses,
    skills,
    strikes,
    treasure,
    world,
)
from delvekit.games.spelunk.rules.turn import Turn
from delvekit.games.spelunk.state import Body


def step(turn: Turn) -> bool:
    """Once a hero's turn is over, go on to the next hero's, to the cave's, or to the end."""
    state = turn.state
    if state.phase != "cave" or not (state.hero.done or state.hero.fate):
        return False
    if waiting := state.waiting():
        take_up(turn, waiting[0])
    elif state.inside():
        _caves_turn(turn)
        _begin_heroes_turn(turn)
    else:
        endings.finish(turn)
    return True


def take_up(turn: Turn, hero: Body) -> None:
    state = turn.state
    state.active, state.moved, state.acted, state.rooted = state.heroes.index(hero), False, False, False
    state.motion = movement.start(movement.ground(turn.book, state, hero), hero.x, hero.y)


def _caves_turn(turn: Turn) -> None:
    """Platforms, then hazards, then monsters. Only rooms with a hero in them stir."""
    state, rooms = turn.state, dict.fromkeys([hero.room for hero in turn.state.inside()])
    turn.is_caves_turn, turn.spiked = True, ()
    for key in rooms:
        room = turn.room(key)
        for monster in state.monsters[key]:
            monster.touched = ()
        for platform in room.platforms:
            if world.is_running(state, platform):
                hazards.slide(turn, platform)
        for body in state.bodies(key):
            hazards.take_effect(turn, room, body)
            strikes.meet_lingering(turn, body)
        monsters.act_all(turn, key)
    if state.programs or state.broken or state.disabled:
        devices.run_clockwork(turn)
    if state.lingering:
        strikes.burn_fuses(turn)
    for key in rooms:
        for body in state.bodies(key):
            if body.charge and body.charge.turn < state.turn:
                skills.lose_build_up(turn, body)
    turn.is_caves_turn = False


def _begin_heroes_turn(turn: Turn) -> None:
    """The hero who went last goes first, unless the players choose another."""
    state = turn.state
    state.turn += 1
    for hero in state.inside():
        hero.done = False
        harm.suffer(turn, hero)
        ruses.look(turn, hero)
        treasure.pick_up(turn, hero)
    if not state.hero.fate:
        take_up(turn, state.hero)

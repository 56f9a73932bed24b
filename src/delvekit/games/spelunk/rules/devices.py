"""Open, Use and Break: barriers and systems."""

from collections.abc import Iterator
from typing import Literal

from delvekit.games.spelunk.content.book import Book, Fixture
from delvekit.games.spelunk.content.modifiers import ANYWHERE, Ability
from delvekit.games.spelunk.content.schema import Barrier, System, Thing
from delvekit.games.spelunk.rules import abilities, belongings, events, harm, ruses, skills, world
from delvekit.games.spelunk.rules.sight import distance, in_sight, is_within
from delvekit.games.spelunk.rules.turn import Turn
from delvekit.games.spelunk.state import Body, State

Device = Fixture[Barrier | System]


def in_reach(book: Book, state: State, hero: Body, able: Ability, fixture: Device) -> bool:
    if able.reach >= ANYWHERE:
        return True
    near = [tile for tile in fixture.tiles if distance(hero.tile, tile) <= able.reach]
    if fixture.room != hero.room or not near:
        return False
    room = world.room_of(book, state, hero.room)
    blocking = world.obstacles(state, room).union(*[monster.tiles for monster in state.seen(room.id)])
    return any(in_sight(room.space, blocking, hero.tile, tile) for tile in near)


def suffices(state: State, hero: Body, able: Ability, fixture: Device) -> bool:
    """By rank and make, and unless it is known to fail on this one. Break works on any make."""
    thing = fixture.thing
    is_fit = able.rank >= thing.difficulty and thing.make not in able.barred
    return is_fit and not skills.has_failed(state, hero, able, fixture)


def has_key(hero: Body, fixture: Device) -> bool:
    return isinstance(fixture.thing, Barrier) and fixture.thing.key in hero.items


def can_unlock(state: State, hero: Body, fixture: Device) -> bool:
    if not has_key(hero, fixture) or not world.is_shut(state, fixture):
        return False
    return fixture.room == hero.room and is_within(1, hero.tile, fixture.tiles)


def options(book: Book, state: State, hero: Body, fixture: Device) -> Iterator[tuple[str, Ability]]:
    """Each verb that the hero could work on a thing, from near enough, and the skill for it."""
    is_barrier, rank_to_mend = isinstance(fixture.thing, Barrier), dict(state.disabled).get(fixture.id)
    for able in abilities.of(book, hero, "open" if is_barrier else "use"):
        if not suffices(state, hero, able, fixture):
            continue
        if is_barrier:
            yield "open" if world.is_shut(state, fixture) else "close", able
        elif rank_to_mend is None:
            yield "use", able
            yield from ((verb, able) for verb in ("disable", "program") if verb in able.traits)
        elif able.rank >= rank_to_mend:
            yield "mend", able
    yield from (("break", able) for able in abilities.of(book, hero, "break") if suffices(state, hero, able, fixture))


def work(turn: Turn, hero: Body, verb: str, able: Ability, fixture: Device, delay: int) -> None:
    if not skills.build_up(turn, hero, able, fixture.id):
        return
    if skills.try_on(turn, hero, able, fixture):
        state, facts = turn.state, (hero.name, turn.book.mention(fixture), fixture.spot)
        match verb:
            case "open" | "close":
                switch(turn, fixture)
            case "use":
                turn.tell(events.Worked(*facts))
                switch(turn, fixture)
            case "program":
                state.programs += ((fixture.id, delay),)
                turn.tell(events.Programmed(*facts, delay))
            case "disable":
                state.disabled += ((fixture.id, able.rank),)
                turn.tell(events.Disabled(*facts))
                _go_wrong(turn, hero, fixture)
            case "mend":
                state.disabled = tuple((key, rank) for key, rank in state.disabled if key != fixture.id)
                turn.tell(events.Mended(*facts))
            case "break":
                smash(turn, hero, able, fixture)
    belongings.use_up(turn, hero, able)


def smash(turn: Turn, hero: Body, able: Ability, fixture: Device) -> None:
    """Unless it is Quiet, the room's sleepers wake. A system that was disabled has gone wrong already."""
    state, was_working = turn.state, not world.is_out_of_order(turn.state, fixture.id)
    state.broken += (fixture.id,)
    turn.tell(events.Broke(hero.name, turn.book.mention(fixture), fixture.spot))
    if "quiet" not in able.traits:
        for monster in state.monsters[fixture.room]:
            if monster.asleep and not monster.hidden:
                turn.tell(events.Woke(monster.name, monster.spot, by_noise=True, token=monster.id))
            monster.asleep = False
    if was_working:
        _go_wrong(turn, hero, fixture)


def _go_wrong(turn: Turn, hero: Body, fixture: Device) -> None:
    """A system that is broken or disabled does what its cave says. One gone haywire is left to `run_clockwork`."""
    thing = fixture.thing
    if isinstance(thing, System) and thing.when_broken == "switches":
        switch(turn, fixture)
    elif isinstance(thing, System) and thing.when_broken == "shocks" and not harm.resist(turn, hero, thing.difficulty):
        harm.wound(turn, hero, turn.book.house.shock_damage, "shock", turn.book.mention(fixture))


def revealed_by(book: Book, state: State, system: System) -> list[Fixture[Thing]]:
    return [fixture for fixture in book.caves[state.cave].fixtures.values() if fixture.thing.char in system.reveals]


def switch(turn: Turn, fixture: Fixture[Thing]) -> None:
    """A system switches what it is wired to. A barrier does not shut on anybody."""
    state, thing = turn.state, fixture.thing
    if isinstance(thing, System):
        if thing.reveals:
            ruses.chart(turn, revealed_by(turn.book, state, thing))
        for key in thing.wires:
            turn.count_step()
            switch(turn, turn.layout.fixtures[key])
    elif isinstance(thing, Barrier) and _is_occupied(state, fixture):
        if state.inside(fixture.room) and world.is_known(state, fixture) and fixture.id not in state.broken:
            turn.tell(events.Obstructed(turn.book.mention(fixture), fixture.spot))
    elif fixture.id not in state.broken and world.is_there(state, fixture):
        _toggle(turn, fixture)


def _is_occupied(state: State, fixture: Fixture[Thing]) -> bool:
    bodies = state.inside(fixture.room) + state.monsters.get(fixture.room, [])
    return any(tile in fixture.tiles for body in bodies for tile in body.tiles)


def _toggle(turn: Turn, fixture: Fixture[Thing]) -> None:
    state = turn.state
    if fixture.id in state.switched:
        state.switched = tuple(key for key in state.switched if key != fixture.id)
    else:
        state.switched += (fixture.id,)
    result: Literal["opens", "shuts", "starts", "stops"]
    if isinstance(fixture.thing, Barrier):
        ruses.reveal(state, fixture)
        result = "shuts" if world.is_shut(state, fixture) else "opens"
    else:
        result = "starts" if world.is_running(state, fixture) else "stops"
    if fixture.room in state.monsters and world.is_known(state, fixture):
        turn.tell(events.Switched(turn.book.mention(fixture), result, fixture.spot))
    else:
        turn.tell(events.SwitchedUnseen(result))


def run_clockwork(turn: Turn) -> None:
    """Programs that are due work their systems, and so does each system that has gone haywire."""
    state, systems = turn.state, turn.layout.systems
    due = [key for key, turns in state.programs if turns == 1 and not world.is_out_of_order(state, key)]
    state.programs = tuple([(key, turns - 1) for key, turns in state.programs if turns > 1])
    wrecked = dict.fromkeys((*state.broken, *dict(state.disabled)))
    haywire = [key for key in wrecked if key in systems and systems[key].thing.when_broken == "haywire"]
    for key in due + haywire:
        switch(turn, systems[key])

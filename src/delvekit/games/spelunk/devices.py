"""Open, Break, Use and Spot: barriers, systems and ruses."""

from collections.abc import Iterator

from delvekit.core.grammar import listed
from delvekit.games.spelunk import abilities, world
from delvekit.games.spelunk.book import Book, Chamber, Fixture
from delvekit.games.spelunk.schema import Barrier, Lair, Passage, System, Trap
from delvekit.games.spelunk.skills import ANYWHERE, Ability
from delvekit.games.spelunk.state import Body, State
from delvekit.games.spelunk.turn import Turn

SHORT_RANGE, SHOCK = 5, 3
RUSES: dict[type, str] = {Lair: "ambushes", Trap: "traps", Barrier: "secret passages", Passage: "secret passages"}
"""The kinds that a Spot can be blind to."""


def build_up(turn: Turn, who: Body, able: Ability, thing: str) -> bool:
    """Spend an action on a skill, and say whether it now happens. Any action ends a Persistent strike."""
    state = turn.state
    if state.lingering:
        state.lingering = tuple([effect for effect in state.lingering if effect.owner != who.id or effect.turns >= 0])
    spent = 1 + (who.charge[2] if who.charge and who.charge[:2] == (able.id, thing) else 0)
    who.charge = (able.id, thing, spent) if spent < able.actions else None
    if who.charge:
        turn.say("{} builds up to it: {} of {}.", who.name, spent, able.actions, tone="note")
    return who.charge is None


def use_up(turn: Turn, who: Body, able: Ability) -> None:
    if able.id in who.items and turn.book.treasures[able.id].kind == "one-use":
        index = who.items.index(able.id)
        who.items = who.items[:index] + who.items[index + 1 :]
        turn.say("The {} is used up.", turn.book.treasures[able.id].name)


def breakable(state: State, room: Chamber) -> list[Fixture]:
    return [fixture for fixture in room.machinery if fixture.id not in state.broken and world.known(state, fixture)]


def in_reach(book: Book, state: State, hero: Body, able: Ability, fixture: Fixture) -> bool:
    if able.reach >= ANYWHERE or fixture.room != hero.room:
        return able.reach >= ANYWHERE
    here = hero.x, hero.y
    near = [tile for tile in fixture.tiles if world.distance(here, tile) <= able.reach]
    if not near:
        return False
    room = world.room_of(book, state, hero.room)
    blocking = world.obstacles(state, room).union(
        *[monster.tiles for monster in world.seen_monsters(book, state, room.id)]
    )
    return any(world.in_sight(room.space, blocking, here, tile) for tile in near)


def suffices(state: State, hero: Body, able: Ability, fixture: Fixture) -> bool:
    """By rank and make, and unless it is known to fail on this one. Break works on any make."""
    thing = fixture.thing
    assert isinstance(thing, Barrier | System)
    return (
        able.rank >= thing.difficulty
        and thing.make not in able.barred
        and state.verdicts.get(_pair(hero, able, fixture), True)
    )


def options(book: Book, state: State, hero: Body, fixture: Fixture) -> Iterator[tuple[str, Ability]]:
    """Each verb that the hero could work on a thing, from near enough, and the skill for it."""
    thing, mend = fixture.thing, dict(state.disabled).get(fixture.id)
    for able in abilities.of(book, hero, "open" if isinstance(thing, Barrier) else "use"):
        if not suffices(state, hero, able, fixture):
            continue
        if isinstance(thing, Barrier):
            yield "open" if world.is_shut(state, fixture) else "close", able
        elif mend is not None:
            yield from [("mend", able)] * (able.rank >= mend)
        else:
            yield from ((verb, able) for verb in ("use", "disable", "program") if verb == "use" or verb in able.traits)
    yield from (("break", able) for able in abilities.of(book, hero, "break") if suffices(state, hero, able, fixture))


def _pair(hero: Body, able: Ability, fixture: Fixture) -> str:
    return f"{hero.id} {able.kind} {able.id} {fixture.id}"


def works(turn: Turn, hero: Body, able: Ability, fixture: Fixture) -> bool:
    """Imperfect and Unreliable are decided once for each skill and object. For Spot, the roll is secret."""
    state, pair = turn.state, _pair(hero, able, fixture)
    if able.fails and pair not in state.verdicts:
        face = (
            turn.dice.secret(20)
            if able.kind == "spot"
            else turn.dice.roll(20, f"the skill, which fails on {able.fails} or less")
        )
        state.verdicts = state.verdicts | {pair: face > able.fails}
        turn.dice.settled("it works" if face > able.fails else "it fails")
        if face <= able.fails and able.kind != "spot":
            turn.say("The skill has no hold on the {}, and never will.", world.name_of(turn.book, fixture), tone="bad")
    return state.verdicts.get(pair, True)


def work(turn: Turn, hero: Body, verb: str, able: Ability, fixture: Fixture, delay: int) -> None:
    state, name = turn.state, world.name_of(turn.book, fixture)
    if not build_up(turn, hero, able, fixture.id):
        return
    if verb == "break":
        smash(turn, hero, able, fixture)
    elif works(turn, hero, able, fixture):
        if verb in ("open", "close"):
            switch(turn, fixture)
        elif verb == "use":
            turn.say("{} works the {}.", hero.name, name)
            switch(turn, fixture)
        elif verb == "program":
            state.programs += ((fixture.id, delay),)
            turn.say("The {} is set to work in {} turns.", name, delay)
        else:
            state.disabled = (
                *(entry for entry in state.disabled if entry[0] != fixture.id),
                *[(fixture.id, able.rank)] * (verb == "disable"),
            )
            turn.say("The {} is {}.", name, "out of order" if verb == "disable" else "mended")
    use_up(turn, hero, able)


def explanation(book: Book, state: State, fixture: Fixture) -> str:
    """What Understanding tells of a system."""
    system, fixtures = fixture.thing, book.caves[state.cave].fixtures
    assert isinstance(system, System)
    names = (
        f"the {world.name_of(book, fixtures[key])}" if world.known(state, fixtures[key]) else "something hidden"
        for key in system.wires
    )
    return f"it switches {listed(names)}; broken, it {'goes ' * (system.when_broken == 'haywire')}{system.when_broken}"


def switch(turn: Turn, fixture: Fixture) -> None:
    """A barrier does not shut on anybody."""
    state, thing = turn.state, fixture.thing
    if isinstance(thing, System):
        for key in thing.wires:
            switch(turn, turn.book.caves[state.cave].fixtures[key])
        return
    bodies = state.inside(fixture.room) + state.monsters.get(fixture.room, [])
    if isinstance(thing, Barrier) and fixture.id in state.broken:
        return
    if isinstance(thing, Barrier) and any(tile in fixture.tiles for body in bodies for tile in body.tiles):
        if state.inside(fixture.room) and world.known(state, fixture):
            turn.say("Somebody is in the way of the {}.", world.name_of(turn.book, fixture), tone="note")
        return
    state.switched = tuple(
        [key for key in state.switched if key != fixture.id]
        if fixture.id in state.switched
        else [*state.switched, fixture.id]
    )
    if isinstance(thing, Barrier):
        state.spotted += (fixture.id,) * (not world.known(state, fixture))
        result = "shuts" if world.is_shut(state, fixture) else "opens"
    else:
        result = "stops" if getattr(thing, "running", True) == (fixture.id in state.switched) else "starts"
    if fixture.room in state.monsters and world.known(state, fixture):
        turn.say("The {} {}.", world.name_of(turn.book, fixture), result, tone="good")
    else:
        turn.say("Something {}, out of sight.", result, tone="note")


def smash(turn: Turn, hero: Body, able: Ability, fixture: Fixture) -> None:
    state, thing = turn.state, fixture.thing
    if not suffices(state, hero, able, fixture) or not works(turn, hero, able, fixture):
        return
    state.broken += (fixture.id,)
    turn.say("{} breaks the {}.", hero.name, world.name_of(turn.book, fixture), tone="good")
    for monster in () if "quiet" in able.traits else state.monsters[fixture.room]:
        if monster.asleep and monster in world.seen_monsters(turn.book, state, fixture.room):
            turn.say("The noise wakes {}.", monster.name, tone="bad")
        monster.asleep = False
    if isinstance(thing, System):
        if thing.when_broken == "switches":
            switch(turn, fixture)
        elif thing.when_broken == "shocks" and not turn.withstands(hero, thing.difficulty):
            turn.wound(hero, SHOCK, "the shock")


def reveal(turn: Turn, fixture: Fixture, sentence: str, *facts: object) -> None:
    if not world.known(turn.state, fixture):
        turn.state.spotted += (fixture.id,)
        turn.say(sentence, world.name_of(turn.book, fixture), *facts, tone="note")


def look(turn: Turn, hero: Body, *, searching: bool = False) -> None:
    """Spot whatever has come into sight. An ambusher next to the hero can hide no longer."""
    book, state, here = turn.book, turn.state, (hero.x, hero.y)
    room = world.room_of(book, state, hero.room)
    for fixture in room.ruses:
        if fixture.id in state.spotted:
            continue
        lurker = next((monster for monster in state.monsters[room.id] if monster.id == fixture.id), None)
        tiles = lurker.tiles if lurker else fixture.tiles
        ruse = RUSES.get(type(fixture.thing))
        if lurker and min(world.distance(here, tile) for tile in tiles) <= 1:
            reveal(turn, fixture, "The {} was lying in wait.")
        for able in () if hero.status == "seal" else abilities.of(book, hero, "spot"):
            if able.rank < fixture.thing.ruse or ruse in able.barred or ("active" in able.traits and not searching):
                continue
            near = [
                tile for tile in tiles if "short-range" not in able.traits or world.distance(here, tile) <= SHORT_RANGE
            ]
            if any(world.in_sight(room.space, world.obstacles(state, room), here, tile) for tile in near) and works(
                turn, hero, able, fixture
            ):
                reveal(turn, fixture, "{1} spots the {0}, {2}.", hero.name, world.offset_words(here, tiles[0]))

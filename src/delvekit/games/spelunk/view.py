"""The room from the side, the same in words, and the places that can be gone to."""

from collections.abc import Iterator

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.grammar import capital, listed
from delvekit.core.view import Cell, Panel, Place, Row, Scene, Symbol, Token, View
from delvekit.games.spelunk import abilities, builder, heroes, movement, routes, skills, world
from delvekit.games.spelunk.book import Book, Chamber, Fixture, Tile
from delvekit.games.spelunk.schema import Barrier, Cache, Entrance, Lair, Passage, Platform, System, Trap
from delvekit.games.spelunk.state import Body, State
from delvekit.games.spelunk.turn import SUFFERING

LEGEND = (
    Symbol("hero", "Whose turn it is", "@", "hero"),
    Symbol("friend", "Another hero", "H", "way"),
    Symbol("entrance", "Way out", "<", "way"),
    Symbol("passage", "Passage", ">", "way"),
    Symbol("system", "System", "/", "way"),
    Symbol("shop", "Shop", "$", "way"),
    Symbol("treasure", "Treasure", "*", "thing"),
    Symbol("trap", "Trap or charge", "!", "hazard"),
    Symbol("rock", "Rock", "█", "solid"),
    Symbol("air", "Air", " ", "floor"),
    Symbol("barrier", "Barrier", "+", "path"),
    Symbol("platform", "Platform", "=", "path"),
    Symbol("water", "Water", "~", "water"),
    Symbol("lava", "Lava", "≈", "fire"),
    Symbol("spikes", "Spikes", "^", "hazard"),
    Symbol("gas", "Gas", ":", "rough"),
    Symbol("pit", "Bottomless pit", "v", "water"),
)
NEAREST_TOLD = 4
Routes = dict[str, tuple[Place, tuple[str, ...]]]


def view(book: Book, state: State) -> View:
    cave = book.caves[state.cave].cave
    if not state.monsters:
        draft = [Body("", state.draft.name, state.draft.skills, 0, 0)] if state.draft else []
        asks = {
            "party": f"The party: {listed(hero.name for hero in state.heroes) or 'nobody yet'}.",
            "town": _purse(state) if state.heroes else "",
        }
        asks["building"] = (
            f"Spent {builder.total_cost(draft[0].skills)} of {builder.BUDGET}. Add a skill?" if draft else ""
        )
        return View(
            f"Spelunk: {cave.name}",
            (cave.text,),
            (asks[state.phase],),
            panels=tuple(_sheet(book, body) for body in draft + state.heroes),
        )
    hero, known = state.hero, places(book, state)
    room = world.room_of(book, state, hero.room)
    things = sorted(_things(book, state, room), key=lambda thing: world.distance((hero.x, hero.y), thing[0]))
    near = {place.path[-1] for place, _ in known.values() if place.path}
    lines = [
        f"{capital(text)}: {world.offset_words((hero.x, hero.y), tile)}{', within reach' * (tile in near)}."
        for tile, _, text in things
    ]
    ways = [line for line, (_, kind, _) in zip(lines, things, strict=True) if kind in ("entrance", "passage")]
    others = (_sheet(book, other) for other in state.heroes if other is not hero)
    return View(
        heading=room.name,
        prose=(room.text,),
        prompt=_prompt(book, state, lines),
        exits=tuple(ways),
        panels=(_sheet(book, hero), *_threats(book, state), *others),
        scene=_scene(
            book,
            state,
            room,
            known,
            (f"{room.name}. {hero.name} is at column {hero.x}, row {hero.y}.", *lines, *_ledges(state, room, near)),
        ),
        places=tuple(place for place, _ in known.values()),
    )


def _purse(state: State) -> str:
    return f"{state.hero.name} has {state.hero.coins} coins."


def _prompt(book: Book, state: State, lines: list[str]) -> tuple[str, ...]:
    hero, m = state.hero, state.motion
    if state.outcome or state.phase == "shop":
        return (f"You {state.outcome}, with a score of {state.score}." if state.outcome else _purse(state),)
    g, who = movement.ground(book, state, hero), movement.mover(book, hero)
    left = max(0, who.run - ((m.x, m.y) in g.room.water) - m.run)
    notes = [
        f"{hero.hp} of {hero.max_hp} health",
        f"{left} to run",
        "skill used" * state.acted,
        SUFFERING.get(hero.status, ""),
    ]
    notes.append("in the air" * (not movement.supported(g, m.x, m.y)))
    fresh = not (state.moved or state.acted or m.fallen)
    return (
        f"{hero.name}: {', '.join(filter(None, notes))}.",
        *[" ".join(lines[:NEAREST_TOLD])] * (fresh and bool(lines)),
    )


def _things(book: Book, state: State, room: Chamber) -> Iterator[tuple[Tile, str, str]]:
    """Each known thing's nearest tile, its kind, and its words."""
    here = state.hero.x, state.hero.y

    def nearest(tiles: list[Tile]) -> Tile:
        return min(tiles, key=lambda tile: world.distance(here, tile))

    for fixture in room.fixtures:
        if world.known(state, fixture) and (text := _fixture_words(book, state, fixture)):
            yield nearest(world.tiles_of(state, fixture)), type(fixture.thing).__name__.lower(), text
    yield from ((tile, "treasure", book.treasures[key].name) for _, tile, key in world.treasures(state, room))
    for monster in world.seen_monsters(book, state, room.id):
        yield nearest(monster.tiles), monster.monster, book.monsters[monster.monster].name + ", asleep" * monster.asleep
    yield from (
        ((other.x, other.y), "friend", other.name) for other in state.inside(room.id) if other is not state.hero
    )
    yield from (
        (effect.trigger, "trap", "a charge" if effect.turns >= 0 else "a lingering strike")
        for effect in state.lingering
        if effect.room == room.id
    )
    for kind, name in (
        ("spikes", "spikes"),
        ("lava", "lava"),
        ("gas", "poison gas"),
        ("pit", "blue haze of a bottomless pit"),
        ("water", "water"),
    ):
        if tiles := [
            tile for tile, its in room.terrain.items() if its == kind and (room.id, *tile) not in state.cooled
        ]:
            yield nearest(tiles), "", name


def _fixture_words(book: Book, state: State, fixture: Fixture) -> str:
    thing, name = fixture.thing, world.name_of(book, fixture)
    if isinstance(thing, Lair | Cache) or (isinstance(thing, Barrier) and not world.is_shut(state, fixture)):
        return ""
    if isinstance(thing, Barrier | System):
        return (
            f"{name}, broken" if fixture.id in state.broken else f"{name} ({thing.make}, difficulty {thing.difficulty})"
        )
    return "" if isinstance(thing, Trap) and fixture.id in state.switched else name


def _ledges(state: State, room: Chamber, near: set[Tile]) -> Iterator[str]:
    solid, here = world.obstacles(state, room), (state.hero.x, state.hero.y)
    floor = {
        (x, y)
        for x, y in room.space - solid
        if ((x, y + 1) not in room.space or (x, y + 1) in solid) and room.terrain[x, y] != "pit"
    }
    for x, y in sorted(
        (tile for tile in floor if (tile[0] - 1, tile[1]) not in floor),
        key=lambda tile: (world.distance(here, tile), tile),
    ):
        run = [(x + n, y) for n in range(next(n for n in range(1, 999) if (x + n, y) not in floor))]
        within = ", within reach" * any(tile in near for tile in run)
        yield f"Ledge from {world.offset_words(here, run[0])} to {world.offset_words(here, run[-1])}{within}."


def places(book: Book, state: State) -> Routes:
    """Tiles within this turn; things further off in the room; and, by rooms without monsters, the others visited."""
    hero, here = state.hero, (state.hero.x, state.hero.y)
    if state.outcome or state.phase != "cave" or heroes.is_rooted(state):
        return {}
    g, found = movement.ground(book, state, hero), dict[str, tuple[Place, tuple[str, ...]]]()
    ends = {
        tile: path
        for tile, path in movement.reach(g, movement.mover(book, hero), state.motion).items()
        if g.room.terrain[tile] != "pit"
    }
    for tile, path in ends.items():
        if tile != here:
            words = world.offset_words(here, tile)
            found[words.replace(" ", "-")] = (
                Place(words.replace(" ", "-"), words, path=(here, *(step for _, step in path))),
                tuple(name for name, _ in path),
            )
    if here not in ends or ends[here]:
        return found
    fresh = state.motion == movement.start(g, *here)
    end = "end-all" if len(state.inside()) > 1 else "end"
    calm = {key for key in state.monsters if not world.seen_monsters(book, state, key)}
    layout, wanted = book.caves[state.cave], dict[tuple[str, int, int], tuple[str, str]]()
    for tile, kind, text in _things(book, state, g.room):
        if kind in ("treasure", "passage", "system", "shop", "barrier"):
            beside = (
                [(tile[0] + dx, tile[1] + dy) for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))]
                if kind == "barrier"
                else [tile]
            )
            wanted |= {
                (hero.room, *spot): (f"{kind}-{tile[0]}-{tile[1]}", f"the {text.split(' (')[0]}") for spot in beside
            }
    wanted[layout.entrance] = "out", "the way out"
    for spot, turns in routes.spread(
        book, state, hero, (hero.room, *here), lambda key: key == hero.room or {key, hero.room} <= calm
    ):
        key, label = wanted.get(spot) or ((spot[0], layout.rooms[spot[0]].name) if spot[0] != hero.room else ("", ""))
        if key and key not in found:
            steps = ends[spot[1:]] if spot[0] == hero.room and spot[1:] in ends else None
            way = (
                [name for name, _ in steps]
                if steps is not None
                else [*[end] * (not fresh), *(name for turn in turns for name in (*turn, end))][:-1]
            )
            first = sum(place.offered for place, _ in found.values()) < NEAREST_TOLD and (
                spot[0] == hero.room or key == "out"
            )
            found[key] = Place(key, label, first and bool(way)), tuple(way)
    return {key: entry for key, entry in found.items() if entry[1]}


def route(book: Book, state: State, place: str) -> tuple[str, ...]:
    if place not in (known := places(book, state) if state.monsters else {}):
        raise IllegalAction(f'You cannot get to {quoted(place)} from here. Type "go to" alone for the places.')
    return known[place][1]


def _sheet(book: Book, body: Body) -> Panel:
    rows = [Row("Health", f"{body.hp} of {body.max_hp}", meter=(body.hp, body.max_hp))] * bool(body.max_hp)
    rows += [Row("Status", body.fate or SUFFERING[body.status])] if body.fate or body.status else []
    for able in (able for kind in builder.PURPOSES for able in abilities.of(book, body, kind)):
        if able.rank or able.skill.modifiers:
            left = f"; {skills.uses(able) - body.used.get(able.id, 0)} uses left" * bool(able.finite)
            rows.append(Row(able.id.replace("-", " ").capitalize(), str(able.rank), skills.described(able) + left))
    rows += [Row("Coins", str(body.coins))] * bool(body.coins)
    rows += [
        Row(capital(book.treasures[key].name), f"worth {book.treasures[key].value}", book.treasures[key].text)
        for key in body.items
    ]
    return Panel(body.name, tuple(rows), glance=True)


def _threats(book: Book, state: State) -> Iterator[Panel]:
    rows = []
    for monster in world.seen_monsters(book, state, state.hero.room):
        kind = book.monsters[monster.monster]
        able = (a for its in builder.PURPOSES for a in abilities.of(book, monster, its))
        powers = "; ".join(
            f"{a.kind.title()} {a.rank}" + f" ({skills.described(a)})" * bool(a.skill.modifiers) for a in able
        )
        rows.append(
            Row(f"{capital(kind.name)} ({kind.glyph})", f"{monster.hp} of {monster.max_hp}", f"{kind.text} {powers}.")
        )
    yield from [Panel("Monsters", tuple(rows), glance=True)] * bool(rows)


def _scene(book: Book, state: State, room: Chamber, known: Routes, words: tuple[str, ...]) -> Scene:
    terrain = room.terrain | {(x, y): "rock" for key, x, y in state.cooled if key == room.id}
    tokens, labels = [], dict[Tile, str]()
    for fixture in room.fixtures:
        thing, tiles, seen = fixture.thing, world.tiles_of(state, fixture), world.known(state, fixture)
        if isinstance(thing, Platform) or world.is_shut(state, fixture):
            terrain |= dict.fromkeys(tiles, type(thing).__name__.lower() if seen else "rock")
            labels |= dict.fromkeys(tiles, _fixture_words(book, state, fixture)) if seen else {}
        elif seen and (text := _fixture_words(book, state, fixture)):
            kind = (
                "entrance"
                if isinstance(thing, Entrance)
                else "passage"
                if isinstance(thing, Passage)
                else type(thing).__name__.lower()
            )
            tokens += [Token(*tile, kind, text) for tile in tiles]
    tokens += [Token(*tile, "treasure", book.treasures[key].name) for _, tile, key in world.treasures(state, room)]
    tokens += [Token(*effect.trigger, "trap", "a charge") for effect in state.lingering if effect.room == room.id]
    kinds = {monster.monster: book.monsters[monster.monster] for monster in world.seen_monsters(book, state, room.id)}
    tokens += [
        Token(*tile, f"monster-{m.monster}", m.name)
        for m in world.seen_monsters(book, state, room.id)
        for tile in m.tiles
    ]
    tokens += [
        Token(h.x, h.y, "hero" if h is state.hero else "friend", h.name)
        for h in sorted(state.inside(room.id), key=lambda h: h is state.hero)
    ]
    goes = {place.path[-1]: place.id for place, _ in known.values() if place.path}
    legal = heroes.actions(book, state) if state.phase == "cave" and not state.outcome else ()
    aims = {action.id.split(":")[2]: action.id for action in reversed(list(legal)) if action.id.startswith("strike:")}
    cells = tuple(
        Cell(
            x,
            y,
            kind,
            capital(labels.get((x, y), kind)),
            (),
            "",
            None if (x, y) in goes else aims.get(f"{x},{y}"),
            goes.get((x, y)),
        )
        for (x, y), kind in terrain.items()
    )
    legend = (
        *LEGEND,
        *(Symbol(f"monster-{key}", capital(kind.name), kind.glyph, "foe") for key, kind in kinds.items()),
    )
    return Scene(room.name, "tiles", (state.hero.x, state.hero.y), cells, tuple(tokens), legend, words)

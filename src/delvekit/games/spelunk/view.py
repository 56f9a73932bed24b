"""The prompt and the sheets, with the room and the places put beside them."""

from collections.abc import Iterator

from delvekit.core.grammar import capital, counted, listed
from delvekit.core.view import Panel, Row, View
from delvekit.games.spelunk import abilities, builder, choices, movement, routes, sights, skills, walks, world
from delvekit.games.spelunk.book import Book
from delvekit.games.spelunk.skills import Ability
from delvekit.games.spelunk.state import Body, State
from delvekit.games.spelunk.tips import tips
from delvekit.games.spelunk.turn import SUFFERING

NEAREST_TOLD = 4
EFFECTS = {
    "stun": "no moves or skills",
    "seal": "no skills",
    "poison": "1 health a turn, but never the last",
    "slow": "Run 1",
    "weight": "Jump 1",
}


def view(book: Book, state: State) -> View:
    cave = book.caves[state.cave].cave
    if not state.monsters:
        draft = [Body("", state.draft.name, state.draft.skills, 0, 0)] if state.draft else []
        asks = {
            "party": f"The party: {listed(hero.name for hero in state.heroes) or 'nobody yet'}.",
            "town": _purse(state) if state.heroes else "",
        }
        if draft:
            left = builder.BUDGET - builder.total_cost(draft[0].skills)
            asks["building"] = f"{counted(left, 'point')} left. Add a skill?" if left else "No points are left."
        return View(
            f"Spelunk: {cave.name}",
            (cave.text,),
            (asks[state.phase], *tips(book, state)),
            panels=tuple(_sheet(book, body) for body in draft + state.heroes),
        )
    hero, here = state.hero, (state.hero.x, state.hero.y)
    room, places = (
        world.room_of(book, state, hero.room),
        tuple(walk.place for walk in walks.walks(book, state).values()),
    )
    things = sorted(sights.things(book, state, room), key=lambda thing: world.distance(here, thing[0]))
    near = {tile for place in places for tile in place.path[-1:]}
    lines = [
        (kind, f"{capital(text)}: {world.offset_words(here, tile)}{', within reach' * (tile in near)}.")
        for tile, kind, text in things
    ]
    threat = [line for kind, line in lines if kind == "monster"][:1]
    nearest = [*threat, *(line for _, line in lines if line not in threat)][:NEAREST_TOLD]
    where = f"{room.name}. {hero.name} is at column {hero.x}, row {hero.y}."
    words = (where, *(line for _, line in lines), *sights.ledges(state, room, near))
    others = (_sheet(book, other) for other in state.heroes if other is not hero)
    return View(
        heading=room.name,
        prose=(room.text,),
        prompt=(*_prompt(book, state, nearest), *tips(book, state)),
        exits=tuple(line for kind, line in lines if kind in ("entrance", "passage")),
        panels=(_sheet(book, hero), *_threats(book, state), *others),
        scene=sights.scene(book, state, room, places, words),
        places=places,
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
        "jump used" * all(m.jumps >= leap.each_turn for leap in who.leaps),
        "skill used" * state.acted,
        f"{SUFFERING[hero.status]} ({EFFECTS[hero.status]})" if hero.status else "",
        f"carrying {listed(above)}" if (above := choices.load(state, hero)) and not state.moved else "",
    ]
    notes.append("in the air" * (not movement.supported(g, m.x, m.y)))
    unsafe = routes.peril(book, state, hero, g.room, (m.x, m.y)) > 0
    in_doorway = routes.beyond(book, state, g.room, (m.x, m.y)) is not None
    fresh = in_doorway or not (state.moved or state.acted or m.fallen)
    return (
        f"{hero.name}: {', '.join(filter(None, notes))}." + " It will hurt to stop here." * unsafe,
        *[" ".join(lines)] * (fresh and bool(lines)),
    )


def _sheet(book: Book, body: Body) -> Panel:
    rows = [Row("Health", f"{body.hp} of {body.max_hp}", meter=(body.hp, body.max_hp))] * bool(body.max_hp)
    rows += [Row("Status", body.fate or SUFFERING[body.status])] if body.fate or body.status else []
    for able in (able for kind in builder.PURPOSES for able in abilities.of(book, body, kind)):
        if able.rank or able.skill.modifiers:
            left = f"; {skills.uses(able) - body.used.get(able.id, 0)} uses left" * bool(able.finite)
            rows.append(Row(capital(abilities.title(book, able)), str(able.rank), _explained(able) + left))
    rows += [Row("Coins", str(body.coins))] * bool(body.coins)
    rows += [
        Row(capital(book.treasures[key].name), f"worth {book.treasures[key].value}", book.treasures[key].text)
        for key in body.items
    ]
    return Panel(body.name, tuple(rows), glance=True)


def _explained(able: Ability) -> str:
    table = skills.MODIFIERS[able.kind]
    told = [f"reaches {counted(able.reach, 'tile')}"] * (able.kind == "strike")
    told += [
        f"{table[key].name}: {table[key].text}" for key in dict.fromkeys(able.skill.modifiers) if not table[key].each
    ]
    told += [f"{able.jumps} jumps a turn"] * (able.jumps > 1) + [f"hits {able.area + 1} tiles"] * bool(able.area)
    return "; ".join(told)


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

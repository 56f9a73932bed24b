"""The prompt, with the sheets, the room and the places put beside it."""

from collections.abc import Iterator

from delvekit.core.grammar import capital, counted, listed, the
from delvekit.core.view import View
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.rules import builder, choices, hazards, movement, shops, world
from delvekit.games.spelunk.rules.bearings import exactly
from delvekit.games.spelunk.rules.events import EFFECTS, SUFFERING
from delvekit.games.spelunk.rules.questions import KERNEL
from delvekit.games.spelunk.rules.sight import distance
from delvekit.games.spelunk.show import routes, sheet
from delvekit.games.spelunk.show.map import ledges, scene, sights
from delvekit.games.spelunk.show.tips import tips
from delvekit.games.spelunk.state import Body, State

NEAREST_TOLD = 4


def heading(book: Book, state: State) -> str:
    return f"{', '.join(hero.name for hero in state.heroes) or 'no hero yet'}, {book.caves[state.cave].cave.name}"


def view(book: Book, state: State) -> View:
    return _below_ground(book, state) if state.phase in ("cave", "shop") else _above_ground(book, state)


def _above_ground(book: Book, state: State) -> View:
    cave, panels = book.caves[state.cave].cave, tuple(sheet.hero_sheet(book, hero) for hero in state.heroes)
    if state.draft:
        left = builder.points_left(book, state.draft)
        prompt = [f"{counted(left, 'point')} left. Add a skill?" if left else "No points are left."]
        panels = (sheet.hero_sheet(book, Body("", state.draft.name, state.draft.skills, 0, 0)), *panels)
    elif state.phase == "town":
        prompt, panels = [*_at_the_counter(book, state)], (*panels, *sheet.stock_sheet(book, state))
    else:
        prompt = [f"The party: {listed(hero.name for hero in state.heroes) or 'nobody yet'}."]
        prompt += [f"Par for {book.heroes[cave.for_hero].name} is {counted(cave.par, 'turn')}."] if cave.par else []
    vitals = sheet.vitals(book, state)
    return View(f"Spelunk: {cave.name}", (cave.text,), (*prompt, *tips(book, state, ())), panels=panels, vitals=vitals)


def _below_ground(book: Book, state: State) -> View:
    hero, room, actions = state.hero, world.room_of(book, state, state.hero.room), KERNEL.actions(book, state)
    places = tuple(walk.place for walk in routes.walks(book, state).values())
    near = {place.path[-1] for place in places if place.path}
    lines = []
    for tile, kind, text, _ in sorted(sights(book, state, room), key=lambda sight: distance(hero.tile, sight.tile)):
        within = ", within reach" if tile in near else ""
        lines.append((kind, f"{capital(text)}: {exactly(hero.tile, tile)}{within}."))
    where = f"{room.name}. {hero.name} is at column {hero.x}, row {hero.y}."
    words = (where, *(line for _, line in lines), *ledges(state, room, near))
    stock = sheet.stock_sheet(book, state) if state.phase == "shop" else ()
    others = (sheet.hero_sheet(book, other) for other in state.heroes if other is not hero)
    return View(
        heading=room.name,
        prose=(room.text,),
        prompt=(*_prompt(book, state, lines), *tips(book, state, actions)),
        exits=tuple(line for kind, line in lines if kind in ("entrance", "passage")),
        panels=(sheet.hero_sheet(book, hero), *stock, *sheet.monster_sheet(book, state), *others),
        scene=scene(book, state, room, places, actions, words),
        places=places,
        vitals=sheet.vitals(book, state),
    )


def _at_the_counter(book: Book, state: State) -> Iterator[str]:
    """The purse, and what is not among the choices because it is too dear or of no use."""
    hero, shop, stock = state.hero, shops.current(book, state), sheet.stock(book, state)
    yield f"{hero.name} has {counted(hero.coins, 'coin')}."
    useful = [item for item in stock if shops.is_of_use(book, state, item)]
    dear = [f"{the(item)} ({shops.price(book, item)})" for item in useful if shops.price(book, item) > hero.coins]
    if shop.operates and shop.fee > hero.coins and shops.would_work_system(book, state, shop):
        dear.append(f"having {book.mention(book.caves[state.cave].systems[shop.operates])} worked ({shop.fee})")
    if dear:
        yield f"Too dear for now: {listed(dear)}."
    if idle := [the(item) for item in stock if item not in useful]:
        yield f"Of no use to {hero.name} just now: {listed(idle)}."


def _prompt(book: Book, state: State, lines: list[tuple[str, str]]) -> Iterator[str]:
    """A turn, and a room, opens with the nearest monster and the nearest things."""
    if state.outcome:
        yield f"You {state.outcome}, with a score of {state.score}."
        return
    if state.phase == "shop":
        yield from _at_the_counter(book, state)
        return
    hero, room = state.hero, world.room_of(book, state, state.hero.room)
    risk = " It will hurt to stop here." if hazards.peril(book, state, hero, room, hero.tile) else ""
    yield f"{hero.name}: {', '.join(_turn_so_far(book, state))}.{risk}"
    is_fresh = not (state.moved or state.acted or state.motion.fallen)
    if lines and (is_fresh or world.beyond(book, state, room, hero.tile)):
        threat = [line for kind, line in lines if kind == "monster"][:1]
        yield " ".join([*threat, *(line for _, line in lines if line not in threat)][:NEAREST_TOLD])


def _turn_so_far(book: Book, state: State) -> Iterator[str]:
    hero, m = state.hero, state.motion
    g, who = movement.ground(book, state, hero), movement.mover(book, hero)
    yield f"{hero.hp} of {hero.max_hp} health"
    yield f"{counted(choices.steps_left(book, state), 'step')} left"
    if all(m.jumps >= leap.each_turn for leap in who.leaps):
        yield "jump used"
    if state.acted:
        yield "skill used"
    elif hero.charge:
        yield "a build-up to keep going"
    if hero.status:
        yield f"{SUFFERING[hero.status]} ({EFFECTS[hero.status]})"
    if not state.moved and (above := choices.load(state, hero)):
        yield f"carrying {listed(above)}"
    if not g.supports(m.x, m.y):
        yield "swimming" if hero.tile in g.room.water and not who.sinks else "in the air"

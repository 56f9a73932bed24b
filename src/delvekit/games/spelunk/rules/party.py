"""Before the cave: gathering a party, and choosing where to go."""

from collections.abc import Iterator, Mapping
from itertools import count

from delvekit.core.actions import Action, Choice, Option, Text, Values
from delvekit.core.dice import Dice
from delvekit.core.errors import DelvekitError, IllegalAction, check_options, unknown
from delvekit.core.events import Said
from delvekit.core.grammar import capital, counted
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.content.hero_files import read_heroes
from delvekit.games.spelunk.content.schema import Hero
from delvekit.games.spelunk.rules import abilities, events, heroes, rounds
from delvekit.games.spelunk.rules.turn import Turn
from delvekit.games.spelunk.state import Body, State

PARTY, LONGEST_NAME = 4, 20
OPTIONS = ("cave", "room", "hero", "heroes")


def start(book: Book, options: Mapping[str, object], carry: State | None, dice: Dice) -> State:
    check_options("Spelunk", options, OPTIONS)
    caves = list(book.caves)
    state = State(cave=str(options.get("cave", _next_cave(caves, carry))).lower())
    if state.cave not in caves:
        raise DelvekitError(f"This pack has {unknown('cave', state.cave, caves)}")
    state.first_room, rooms = str(options.get("room", "")).lower(), book.caves[state.cave].rooms
    if state.first_room and state.first_room not in rooms:
        raise DelvekitError(
            f"{capital(book.caves[state.cave].cave.name)} has {unknown('room', state.first_room, rooms)}"
        )
    for survivor in carry.heroes if carry else ():
        if survivor.fate == "out":
            _carry_over(book, state, survivor)
    for key in filter(None, (key.strip().lower() for key in str(options.get("hero", "")).split(","))):
        if key not in book.heroes:
            raise DelvekitError(f"This pack has {unknown('hero', key, book.heroes)}")
        _refuse_namesake(state, book.heroes[key].name)
        enlist(book, state, book.heroes[key])
    kept = read_heroes(str(options["heroes"]), book.house.points) if "heroes" in options else ()
    for hero in kept:
        _refuse_namesake(state, hero.name)
    for hero in kept:
        enlist(book, state, hero)
    if len(state.heroes) > PARTY:
        raise DelvekitError(f"A party has {PARTY} heroes at most, and that makes {len(state.heroes)}.")
    return state


def _next_cave(caves: list[str], carry: State | None) -> str:
    """After a win the next, if there is one. After a loss the same again."""
    if carry is None or carry.cave not in caves:
        return caves[0]
    is_done = carry.outcome == "won" and carry.cave != caves[-1]
    return caves[caves.index(carry.cave) + 1] if is_done else carry.cave


def _carry_over(book: Book, state: State, old: Body) -> None:
    """Healed, with their treasure, and with the prize's value in coins."""
    if missing := [key for key in old.items if key not in book.treasures]:
        raise DelvekitError(f'This pack has no treasure "{missing[0]}", so {old.name} cannot carry it in.')
    prizes = [key for key in old.items if book.treasures[key].kind == "goal"]
    hero = enlist(book, state, Hero(old.name, skills=old.skills))
    hero.hp = hero.max_hp = old.max_hp
    hero.items = tuple(key for key in old.items if key not in prizes)
    hero.coins = old.coins + sum(book.treasures[key].value for key in prizes)


def enlist(book: Book, state: State, hero: Hero) -> Body:
    """Namesakes who come together, from one file or one finished game, are told apart by a number."""
    body = Body(f"hero-{len(state.heroes) + 1}", _free_name(state, hero.name), hero.skills, 0, 0)
    body.hp = body.max_hp = abilities.full_health(book, body)
    state.heroes.append(body)
    return body


def _is_taken(state: State, name: str) -> bool:
    return any(hero.name.casefold() == name.casefold() for hero in state.heroes)


def _free_name(state: State, name: str) -> str:
    if not _is_taken(state, name):
        return name
    numbered = (f"{name[: LONGEST_NAME - 2]} {number}" for number in count(2))
    return next(name for name in numbered if not _is_taken(state, name))


def _refuse_namesake(state: State, name: str) -> None:
    if _is_taken(state, name):
        raise IllegalAction(f"The party has a hero called {name} already. Each needs a name of their own.")


def actions(book: Book, state: State) -> Iterator[Action]:
    cave = book.caves[state.cave].cave
    who = "" if state.heroes else f" as {book.heroes[cave.for_hero].name}"
    yield Action("quick-start", f"Enter {cave.name}{who}")
    caves = tuple(Option(key, layout.cave.name) for key, layout in book.caves.items())
    yield Action(
        "cave", "Choose another cave", fields=(Choice("cave", "Cave", state.cave, caves),), aside=not caves[1:]
    )
    for number, hero in enumerate(state.heroes):
        if hero.coins or hero.items:
            yield Action(f"town:{number}", f"{hero.name} goes shopping ({counted(hero.coins, 'coin')})")
    if len(state.heroes) < PARTY:
        name = Text("name", "Name", _free_name(state, "Spelunker"), LONGEST_NAME)
        yield Action("build", "Build a hero", "Add to the party", fields=(name,))
        for key, ready in book.heroes.items():
            if not _is_taken(state, ready.name):
                label = f"{ready.name}: {ready.text}" if ready.text else ready.name
                yield Action(f"ready:{key}", label, "Add to the party", likeness=book.hero_likeness(ready.name))


def answer(turn: Turn, action: str, values: Values) -> None:
    book, state = turn.book, turn.state
    verb, _, key = action.partition(":")
    match verb:
        case "ready":
            turn.tell(events.Joined(enlist(book, state, book.heroes[key]).name))
        case "build":
            name = str(values["name"])
            _refuse_namesake(state, name)
            state.draft, state.phase = Hero(name), "building"
            turn.tell(events.BuildBegun(name, book.house.points))
        case "cave":
            state.cave, state.first_room = str(values["cave"]), ""
            turn.tell(Said(capital(turn.layout.cave.text)))
        case "town":
            state.phase, state.active = "town", int(key)
            turn.tell(events.ShopEntered(state.hero.name))
        case "quick-start":
            _enter_cave(turn)


def _enter_cave(turn: Turn) -> None:
    state, cave = turn.state, turn.layout.cave
    if not state.heroes:
        enlist(turn.book, state, turn.book.heroes[cave.for_hero])
    door = turn.layout.doorway(state.first_room) if state.first_room else turn.layout.entrance
    state.phase, state.first_room = "cave", ""
    turn.tell(events.CaveEntered(cave.name, cave.text))
    for hero in state.heroes:
        heroes.arrive(turn, hero, door)
    rounds.take_up(turn, state.heroes[0])

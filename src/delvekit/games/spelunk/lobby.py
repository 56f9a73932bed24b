"""Before the cave: gathering a party, building a hero, the shop above ground, and choosing where to go."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from delvekit.core.actions import Action, Choice, Option, Text
from delvekit.core.errors import DelvekitError, IllegalAction, check_options, unknown
from delvekit.core.grammar import counted
from delvekit.games.spelunk import abilities, builder, cave
from delvekit.games.spelunk.book import Book
from delvekit.games.spelunk.schema import Hero, Skill
from delvekit.games.spelunk.state import Body, State
from delvekit.games.spelunk.turn import Turn

PARTY = 4
OPTIONS = ("cave", "hero", "heroes")


def opening(book: Book, options: Mapping[str, object], carry: State | None) -> State:
    check_options("Spelunk", options, OPTIONS)
    caves = list(book.caves)
    onward = caves.index(carry.cave) + (carry.outcome == "won") if carry and carry.cave in caves else 0
    state = State(cave=str(options.get("cave", caves[min(onward, len(caves) - 1)])).lower())
    if state.cave not in caves:
        raise DelvekitError(f"This pack has {unknown('cave', state.cave, caves)}")
    for old in (hero for hero in carry.heroes if hero.fate == "out") if carry else ():
        if missing := [key for key in old.items if key not in book.treasures]:
            raise DelvekitError(f'This pack has no treasure "{missing[0]}", so {old.name} cannot carry it in.')
        prizes = [key for key in old.items if book.treasures[key].kind == "goal"]
        coins, items = (
            old.coins + sum(book.treasures[key].value for key in prizes),
            tuple(k for k in old.items if k not in prizes),
        )
        state.heroes.append(
            Body(
                f"hero-{len(state.heroes) + 1}", old.name, old.skills, old.max_hp, old.max_hp, items=items, coins=coins
            )
        )
    named = [key.strip().lower() for key in str(options.get("hero", "")).split(",") if key.strip()]
    for key in set(named) - book.heroes.keys():
        raise DelvekitError(f"This pack has {unknown('hero', key, book.heroes)}")
    for hero in (
        *(book.heroes[key] for key in named),
        *(builder.read_heroes(str(options["heroes"])) if "heroes" in options else ()),
    ):
        enlist(book, state, hero)
    if len(state.heroes) > PARTY:
        raise DelvekitError(f"A party has {PARTY} heroes at most, and that makes {len(state.heroes)}.")
    return state


def enlist(book: Book, state: State, hero: Hero) -> None:
    body = Body(f"hero-{len(state.heroes) + 1}", hero.name, hero.skills, 0, 0)
    body.hp = body.max_hp = abilities.full_health(book, body)
    state.heroes.append(body)


def actions(book: Book, state: State) -> Iterator[Action]:
    if state.draft:
        skills = state.draft.skills
        left = builder.BUDGET - builder.total_cost(skills)
        for kind in builder.PURPOSES:
            if not any(builder.faults((*skills, Skill(kind, 1)))):
                yield builder.form(kind, left)
        for index, skill in enumerate(skills):
            if not any(builder.faults(skills[:index] + skills[index + 1 :])):  # its free ranks may pass to another
                refund = counted(builder.cost(skills, index), "point")
                yield Action(f"remove:{index + 1}", f"Remove {skill.kind.title()} ({refund})", "Undo")
        yield Action("finish", f"{state.draft.name} is ready", "Done")
        return
    layout = book.caves[state.cave]
    who = "" if state.heroes else f" as {book.heroes[layout.cave.for_hero].name}"
    yield Action("quick-start", f"Enter {layout.cave.name}{who}")
    caves = tuple(Option(key, other.cave.name) for key, other in book.caves.items())
    yield Action("cave", "Choose another cave", fields=(Choice("cave", "Cave", state.cave, caves),))
    for number, hero in enumerate(state.heroes):
        if hero.coins or hero.items:
            yield Action(f"town:{number}", f"{hero.name} goes shopping ({hero.coins} coins)")
    if len(state.heroes) < PARTY:
        yield Action("build", "Build a hero", "Add to the party", fields=(Text("name", "Name", "Spelunker", 20),))
        for key, ready in book.heroes.items():
            if all(hero.name != ready.name for hero in state.heroes):
                yield Action(f"ready:{key}", f"{ready.name}: {ready.text}", "Add to the party")


def play(turn: Turn, action: str, values: Mapping[str, Any]) -> None:
    book, state, draft = turn.book, turn.state, turn.state.draft
    verb, _, key = action.partition(":")
    if draft and verb != "finish":
        skills = tuple(skill for n, skill in enumerate(draft.skills, 1) if str(n) != key)
        skills += (builder.skill_from(key, values),) if verb == "add" else ()  # type: ignore[arg-type]
        if found := list(builder.faults(skills)):
            raise IllegalAction(" ".join(found))
        state.draft = replace(draft, skills=skills)
        turn.say("{} has spent {} of {}.", draft.name, builder.total_cost(skills), builder.BUDGET)
    elif verb in ("finish", "ready"):
        enlist(book, state, draft or book.heroes[key])
        state.draft, state.phase = None, "party"
        turn.say("{} joins the party.", state.heroes[-1].name)
    elif verb == "build":
        state.draft, state.phase = Hero(values["name"]), "building"
        turn.say("Run 3, Jump 2 and Strike 1 are free. There are {} points to spend.", builder.BUDGET)
    elif verb == "cave":
        state.cave = values["cave"]
        turn.say("{}", book.caves[state.cave].cave.text)
    elif verb == "town":
        state.phase, state.active = "town", int(key)
        turn.say("The shopkeeper looks up.")
    else:
        if not state.heroes:
            enlist(book, state, book.heroes[book.caves[state.cave].cave.for_hero])
        cave.begin(turn)

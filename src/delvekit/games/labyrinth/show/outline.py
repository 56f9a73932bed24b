"""The whole adventure laid open for its author. The maze is laid in play, so it has a graph and no map."""

from collections.abc import Iterator
from itertools import pairwise

from delvekit.core.figures import likeness
from delvekit.core.grammar import capital, listed, many, the
from delvekit.core.kernel import Engine
from delvekit.core.outline import Card, Graph, Link, Node, Outline, Party
from delvekit.core.view import Row
from delvekit.games.labyrinth.content import scripts
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.content.effects import Answer, Band, Effect, Room, Table
from delvekit.games.labyrinth.content.floors import Companies
from delvekit.games.labyrinth.content.schema import Monster, Profile
from delvekit.games.labyrinth.rules import black_gate
from delvekit.games.labyrinth.rules.openings import GOAL
from delvekit.games.labyrinth.show import sheet
from delvekit.games.labyrinth.show.glossary import POWERS
from delvekit.games.labyrinth.state import State
from delvekit.packs.counters import When

TRAININGS = (("A new party", 0), ("A seasoned party", 6), ("Veterans", 14))
Source = tuple[str, ...]


def outline(rules: Engine[Book, State]) -> Outline:
    book, content = rules.book, rules.book.content
    cards = [_goal(book), *(_level(book, depth) for depth in book.floors)]
    cards += [_room(book, room) for room in content.rooms]
    cards += [_monster(monster) for monster in content.monsters]
    cards += [_table(book, table) for table in content.tables]
    for it in content.happenings:
        facts = _rows({"On": it.on, "When": _when(it.when), "Effects": _script(it.effects), "Again": "yes" * it.again})
        cards.append(Card(source=("happenings", it.id), name=it.id, prose=_prose(book, it.text), facts=facts))
    for end in content.endings:
        facts = _rows({"Outcome": end.outcome or "either", "When": _when(end.when)})
        cards.append(Card(source=("endings", end.id), name=end.id, prose=(end.text,), facts=facts))
    for item in content.items:
        figure = likeness(item.name, item.figure, item.tint, otherwise="thing")
        cards.append(Card(source=("items", item.id), name=item.name, prose=(capital(item.text),), likeness=figure))
    cards += [_hero(book, hero) for hero in content.heroes]
    return Outline(cards=tuple(cards), graphs=tuple(_graphs(book)), parties=tuple(_parties(book)))


def _rows(facts: dict[str, object]) -> tuple[Row, ...]:
    return tuple(Row(label, str(value)) for label, value in facts.items() if value not in ("", None))


def _prose(book: Book, *texts: str) -> tuple[str, ...]:
    """As it reads with the counters at their start."""
    return tuple(filter(None, (book.counters.worded(text.replace("{who}", "Someone"), {}) for text in texts)))


def _when(when: When | None) -> str:
    if when is None:
        return ""
    parts = [*when.flags, *(f"not {key}" for key in when.not_flags)]
    parts += [f"{key} at least {least}" for key, least in when.at_least.items()]
    return listed([*parts, *(f"{key} at most {most}" for key, most in when.at_most.items())])


def _script(effects: tuple[Effect, ...]) -> str:
    return ", ".join(map(_effect, effects))


def _effect(effect: Effect) -> str:
    words = [
        effect.do,
        effect.key,
        effect.dice if effect.dice != "1" else "",
        f"{effect.amount:+}" * bool(effect.amount),
    ]
    branches = (("passed", _script(effect.passed)), ("failed", _script(effect.failed)), ("if", _when(effect.when)))
    return " ".join(filter(None, (*words, *(f"({name}: {what})" for name, what in branches if what))))


def _band(book: Book, band: Band) -> str:
    kind = book.monsters[band.monster]
    return kind.name if band.count == "1" else f"{band.count} {many(kind)}"


def _companies(book: Book, rows: Companies) -> str:
    named = (" with ".join(_band(book, band) for band in company) for row in rows for company in row)
    return ", ".join(dict.fromkeys(named))


def _goal(book: Book) -> Card:
    goal, gate = book.goal, book.content.gate
    facts: dict[str, object] = {"Aim": " ".join(_prose(book, sheet.task(book))), "Won when": _when(goal.when)}
    if book.has_a_lair:
        facts |= {"Level": listed(map(str, _lair_levels(book)), "or"), "Distance": f"{gate.distance} new tiles"}
        facts |= {"Guard": listed(_band(book, band) for band in black_gate.guardians(book))}
    return Card(
        source=("goal",),
        name=f"the {goal.name}" if book.has_a_lair else "the goal",
        prose=_prose(book, goal.opening, book.content.scenery.gate, goal.done, goal.won, goal.lost),
        facts=_rows(facts),
        likeness=likeness(goal.name, goal.figure, goal.tint, otherwise="gate"),
        start={"room": GOAL} if book.has_a_lair else None,
    )


def _lair_levels(book: Book) -> list[int]:
    deepest = len(book.floors)
    return sorted({min(level, deepest) for level in book.content.gate.levels or (deepest,)})


def _level(book: Book, depth: int) -> Card:
    floor, level = book.floors[depth], book.floors[depth].level
    facts: dict[str, object] = {
        "Dwellers": _companies(book, floor.dwellers),
        "Wanderers": _companies(book, floor.wanderers),
        "Monsters have": f"+{level.st} ST and +{level.cb} to blows",
        "Rooms with monsters": f"{floor.occupied} in 6",
        "Features": listed(map(book.feature_name, level.features)),
        "Written rooms": len(floor.rooms),
    }
    name, prose = capital(floor.title), _prose(book, level.text)
    return Card(source=("levels", str(depth)), name=name, prose=prose, facts=_rows(facts), start={"level": str(depth)})


def _room(book: Book, room: Room) -> Card:
    facts = {
        "Levels": listed(map(str, room.levels)),
        "When": _when(room.when),
        "Monsters": listed(_band(book, band) for band in room.monsters),
        "Effects": _script(room.effects),
    }
    answers = tuple(Row(answer.label, _answer(book, answer)) for answer in room.choices)
    return Card(
        source=("rooms", room.id),
        name=room.name,
        prose=_prose(book, room.text, room.prompt),
        facts=_rows({**facts}) + answers,
        likeness=likeness(room.name, room.figure, room.tint, otherwise="door"),
        start={"room": room.id},
    )


def _answer(book: Book, answer: Answer) -> str:
    terms = {"If": _when(answer.when), "Needs": answer.needs, "Costs": f"{answer.gold} gold" * bool(answer.gold)}
    parts = [f"{name} {what}." for name, what in terms.items() if what]
    parts.append(_told(book, answer.text, answer.effects))
    if answer.test:
        parts.append(f"Tests {answer.test} {answer.bonus:+}.")
        for name, upshot in (("Passed", answer.passed), ("Failed", answer.failed)):
            parts.append(f"{name}: {_told(book, upshot.text, upshot.effects) or 'nothing.'}")
    return " ".join(filter(None, (*parts, "The room stays open." * answer.again))) or "Nothing comes of it."


def _told(book: Book, text: str, effects: tuple[Effect, ...]) -> str:
    return " ".join((*_prose(book, text), *([f"[{_script(effects)}]"] if effects else [])))


def _monster(monster: Monster) -> Card:
    facts = {
        "ST": monster.st,
        "CB": monster.cb,
        "RV": monster.rv,
        "NV": "will not talk" if monster.nv is None else monster.nv,
    }
    return Card(
        source=("monsters", monster.id),
        name=the(monster) if monster.named else monster.name,
        prose=tuple(filter(None, (monster.text, POWERS.get(monster.power or "")))),
        facts=_rows(facts | {"Weapon": monster.weapon, "When slain": _script(monster.slain)}),
        likeness=likeness(monster.name, monster.figure, monster.tint),
        start={"encounter": monster.id},
    )


def _table(book: Book, table: Table) -> Card:
    rows = (Row(f"{share:.0%}", _told(book, it.text, it.effects) or "Nothing.") for it, share in book.shares[table.id])
    figure = likeness(table.name, table.figure, table.tint, otherwise="thing") if table.name else None
    name = table.name or table.id
    return Card(source=("tables", table.id), name=name, prose=table.sights, facts=tuple(rows), likeness=figure)


def _hero(book: Book, hero: Profile) -> Card:
    skills = ", ".join(f"{book.abilities.get(key, key)} {value}" for key, value in hero.skills.items())
    facts = {"Race": hero.race, "ST": hero.st, "RV": hero.rv, "CB": hero.cb, "Skills": skills}
    figure = book.likeness(hero.id, hero.name, hero.race, "")
    return Card(source=("heroes", hero.id), name=hero.name, facts=_rows(facts), likeness=figure)


def _parties(book: Book) -> Iterator[Party]:
    yield from (Party(label, {"training": str(lessons)}) for label, lessons in TRAININGS)
    count = min(book.house.heroes, book.house.party)
    fighters = sorted(book.content.heroes, key=lambda hero: -hero.st - hero.cb)[:count]
    casters = sorted(book.content.heroes, key=lambda hero: -sum(hero.potential))[:count]
    for heroes in (fighters, casters) if len(book.content.heroes) > count else ():
        yield Party(listed(hero.name for hero in heroes), {"party": ",".join(hero.id for hero in heroes)})


def _graphs(book: Book) -> Iterator[Graph]:
    """The way down to the goal, and then what leads to what."""
    levels: list[Source] = [("levels", str(depth)) for depth in book.floors]
    links = [Link(upper, lower, "stairs") for upper, lower in pairwise(levels)]
    links += [Link(levels[depth - 1], ("goal",), one_way=True) for depth in _lair_levels(book) if book.has_a_lair]
    for room in book.content.rooms:
        homes = [levels[depth - 1] for depth in room.levels or book.floors if depth in book.floors]
        links += [Link(home, ("rooms", room.id)) for home in ([("goal",)] if room.id == book.goal.room else homes)]
    yield _graph("The levels and their rooms", links, [*levels, ("goal",)])
    if sequels := list(_sequels(book)):
        yield _graph("What leads to what", sequels, [])


def _graph(title: str, links: list[Link], sources: list[Source]) -> Graph:
    sources = sources + [source for link in links for source in (link.start, link.end)]
    return Graph(title, tuple(map(Node, dict.fromkeys(sources))), tuple(dict.fromkeys(links)))


def _sequels(book: Book) -> Iterator[Link]:
    """From each entry that changes a counter to each that waits on it."""
    content = book.content
    lists = ("rooms", "monsters", "tables", "items", "happenings", "endings")
    sources: dict[int, Source] = {id(it): (name, it.id) for name in lists for it in getattr(content, name)}
    sources[id(book.goal)] = ("goal",)
    changers: dict[str, dict[Source, None]] = {}
    for entry, effect in scripts.effects(content):
        if effect.do in ("count", "set"):
            changers.setdefault(effect.key, {})[sources[id(entry)]] = None
    for entry, when in scripts.conditions(content):
        waiter = sources[id(entry)]
        for key in when.counters:
            yield from (Link(it, waiter, key, one_way=True) for it in changers.get(key, ()) if it != waiter)

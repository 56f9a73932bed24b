"""The whole adventure laid open, for its author's preview."""

from collections.abc import Iterator

from delvekit.core.figures import likeness
from delvekit.core.grammar import capital, counted, listed
from delvekit.core.kernel import Engine
from delvekit.core.outline import Card, Graph, Link, Node, Outline, Party
from delvekit.core.view import Cell, Row, Scene, Token
from delvekit.games.expedition.content import figures
from delvekit.games.expedition.content.book import Book, distance, room_key
from delvekit.games.expedition.content.layout import Exit, hex_at, hex_id
from delvekit.games.expedition.content.schema import (
    Choice,
    Dungeon,
    Encounter,
    KeyedRoom,
    Landmark,
    Place,
    Result,
    Supplies,
)
from delvekit.games.expedition.rules import doors, muster, powers, world
from delvekit.games.expedition.show import floors
from delvekit.games.expedition.show.map import MARKS
from delvekit.games.expedition.state import OPEN, WALL, Site, State
from delvekit.packs.counters import When

LEVELS = (1, 4, 6)


def outline(rules: Engine[Book, State]) -> Outline:
    book = rules.book
    keyed = [dungeon for dungeon in book.content.dungeons if dungeon.rooms]
    return Outline(
        cards=(*_places(book), *_story(book), *_lists(book)),
        graphs=tuple(_sequels(book)),
        maps=(*(_map(book, dungeon) for dungeon in keyed), *_wilderness(book)),
        parties=tuple(_parties(book)),
    )


def _parties(book: Book) -> Iterator[Party]:
    yield Party("The ready party")
    for level in LEVELS:
        if level != book.content.party.level:
            yield Party(f"The ready party at level {level}", {"level": str(level)})
    yield from (Party(f"{each.hero} alone", {"party": each.id}) for each in book.classes.values())


def _prose(book: Book, *texts: str) -> tuple[str, ...]:
    """As it reads at the start of a game."""
    return tuple(book.counters.worded(text, {}) for text in texts if text)


def _facts(**facts: object) -> tuple[Row, ...]:
    return tuple(Row(capital(label.replace("_", " ")), str(value)) for label, value in facts.items() if value)


def _stock(supplies: Supplies) -> str:
    return listed(f"{count} {supply}" for supply, count in supplies.items())


def _condition(when: When | None) -> str:
    if when is None:
        return ""
    parts = [*when.flags, *(f"not {key}" for key in when.not_flags)]
    parts += [f"{key} at least {least}" for key, least in when.at_least.items()]
    return listed([*parts, *(f"{key} at most {most}" for key, most in when.at_most.items())])


def _outcome(book: Book, result: Result | None) -> str:
    if result is None:
        return ""
    parts = {
        "sets": listed(result.set),
        "clears": listed(result.clear),
        "adds": listed(f"{amount:+} {key}" for key, amount in result.add.items()),
        "treasure": result.treasure,
        "gives": _stock(result.supplies),
        "loses": _stock(result.loses),
        "teaches": result.teaches,
        "heals": result.heal,
        "hurts one for": result.hurt,
        "hurts all for": result.hurt_all,
        "takes": result.hours and counted(result.hours, "hour"),
        "reveals": listed(result.reveal),
        "the game is": result.end,
        "a fight with": result.fight,
        "leads to": result.next,
    }
    effects = "; ".join(f"{verb} {what}" for verb, what in parts.items() if what)
    return " ".join((*_prose(book, result.text), f"({effects})" if effects else "")).strip()


def _finds(book: Book, place: Place) -> tuple[Row, ...]:
    return _facts(
        a_search_takes=place.search,
        treasure=place.treasure and "yes",
        supplies=_stock(place.supplies),
        once_searched=_outcome(book, place.searched),
        encounter=place.encounter,
    )


def _places(book: Book) -> Iterator[Card]:
    content, town = book.content, book.content.town
    prose = _prose(book, town.briefing, town.text, town.ending)
    yield Card(source=("town",), name=town.name, prose=prose, likeness=figures.of_place(town, "town"), start={})
    for dungeon in content.dungeons:
        way = dungeon.hidden_entrance
        yield Card(
            source=("dungeons", dungeon.id),
            name=dungeon.name,
            prose=_prose(
                book, dungeon.rumour, dungeon.text, dungeon.prize, *((way.sign, way.clue, way.found) if way else ())
            ),
            facts=_facts(
                rooms=f"{len(dungeon.rooms)}, keyed"
                if dungeon.rooms
                else f"{dungeon.size[0]} by {dungeon.size[1]}, rolled",
                lies=dungeon.hex or f"{counted(dungeon.distance, 'hex')} from town",
                creatures=listed(kind.name for kind in book.dwellers(dungeon.id, guardian=False)[:12]),
                guardian=dungeon.guardian,
                treasure=dungeon.treasure,
                encounter=dungeon.encounter,
                once_taken=_outcome(book, dungeon.taken),
            ),
            likeness=figures.of_place(dungeon, "cave"),
            start={"room": dungeon.id},
        )
        yield from (_keyed_room(book, dungeon, room) for room in dungeon.rooms)
    for key, entries in (("landmarks", content.landmarks), ("rooms", content.rooms)):
        for place in entries:
            drawn = figures.of_place(place, "ruin") if place.figure or key == "landmarks" else None
            prose = _prose(book, place.text, place.found)
            yield Card(source=(key, place.id), name=place.name, prose=prose, facts=_finds(book, place), likeness=drawn)


def _keyed_room(book: Book, dungeon: Dungeon, room: KeyedRoom) -> Card:
    layout = book.layouts[dungeon.id]
    site = layout.sites[room.id]
    clues = [text for door in room.doors for text in (door.clue, door.found)]
    ways = [Row(capital(way.name), f"{layout.rooms[way.there].name} ({_door(way)})") for way in layout.exits[site]]
    within = _facts(occupants=room.occupants, trap=room.trap, secret=room.secret, prize=site == layout.prize and "here")
    return Card(
        source=("dungeons", dungeon.id, room.id),
        name=room.name,
        prose=_prose(book, room.text, room.note, *clues, room.found),
        facts=(*ways, *within, *(() if room.passage else _finds(book, room))),
        likeness=figures.of_creature(book.creatures[room.occupants]) if room.occupants in book.creatures else None,
        start={"room": room_key(dungeon.id, room.id)},
    )


def _door(way: Exit) -> str:
    door = way.door
    assert door
    return ", ".join(filter(None, (door.name, door.kind, door.key and f"needs {door.key}", listed(door.words, "or"))))


def _choice(book: Book, choice: Choice) -> Row:
    asks = (
        _condition(choice.when),
        choice.talent,
        _stock(choice.needs | choice.uses),
        choice.price and f"{choice.price} gold",
        choice.check and f"a Check of {capital(choice.check)}, {choice.against}",
    )
    parts = [f"Needs {listed(map(str, filter(None, asks)))}." if any(asks) else "", _outcome(book, choice.then)]
    if choice.check:
        parts.append(f"On a failure: {_outcome(book, choice.failed) or 'nothing.'}")
    if choice.later:
        parts.append("It comes again.")
    return Row(choice.label, " ".join(filter(None, parts)) or "Nothing comes of it.")


def _story(book: Book) -> Iterator[Card]:
    content = book.content
    for goal in content.goals:
        can_fail = goal.days or goal.lost_when
        yield Card(
            source=("goals", goal.id),
            name=goal.name,
            prose=_prose(book, goal.briefing, goal.ending, goal.failure if can_fail else ""),
            facts=_facts(
                prizes=listed(goal.prizes),
                when=_condition(goal.when),
                days=goal.days,
                lost_when=_condition(goal.lost_when),
            ),
            start={"goal": goal.id},
        )
    for each in content.encounters:
        facts = _facts(where=each.where, when=_condition(each.when), at_once=_outcome(book, each.then))
        yield Card(
            source=("encounters", each.id),
            name=each.name,
            prose=_prose(book, each.text),
            facts=(*facts, *(_choice(book, choice) for choice in each.choices)),
            likeness=likeness(each.name, each.figure, each.tint, otherwise="person"),
            start={"encounter": each.id},
        )
    for rumour in content.rumours:
        facts = _facts(when=_condition(rumour.when), then=_outcome(book, rumour.then))
        yield Card(source=("rumours", rumour.id), name=_titled(rumour.id), prose=_prose(book, rumour.text), facts=facts)
    for number, last in enumerate(content.epilogues, 1):
        facts = _facts(after=last.after, when=_condition(last.when))
        yield Card(source=("epilogues", str(number)), name=f"Epilogue {number}", prose=(last.text,), facts=facts)
    for counter in content.counters:
        facts = _facts(starts_at=str(counter.start), on_the_sheet="yes" if counter.name else "no")
        yield Card(source=("counters", counter.id), name=counter.name or _titled(counter.id), facts=facts)


def _titled(key: str) -> str:
    return capital(key.replace("-", " "))


def _lists(book: Book) -> Iterator[Card]:
    content = book.content

    def card(key: str, id: str, name: str, *prose: str, **facts: object) -> Card:
        return Card(source=(key, id), name=capital(name), prose=_prose(book, *prose), facts=_facts(**facts))

    for kind in content.creatures:
        yield Card(
            source=("creatures", kind.id),
            name=capital(kind.name),
            prose=_prose(book, kind.text, kind.talk),
            facts=_facts(
                tier=kind.tier is not None and f"{kind.tier}{', a guardian' if kind.guardian else ''}",
                number=kind.number,
                health=kind.health,
                blows=f"{counted(kind.attacks, 'attack')} of up to {kind.damage}",
                morale=kind.morale,
                when=_condition(kind.when),
                once_beaten=_outcome(book, kind.beaten),
                once_befriended=_outcome(book, kind.befriended),
            ),
            likeness=figures.of_creature(kind),
        )
    for trap in content.traps:
        yield card("traps", trap.id, trap.name, trap.warning, trap.sprung, check=trap.difficulty, damage=trap.damage)
    for secret in content.secrets:
        words, then = listed(secret.words, "or"), _outcome(book, secret.then)
        yield card("secrets", secret.id, _titled(secret.id), secret.clue, secret.found, words=words, then=then)
    yield from (card("catastrophes", c.id, _titled(c.id), c.text, damage=c.damage) for c in content.catastrophes)
    yield from (card("terrains", t.id, t.name, *t.text, t.found, check=t.difficulty) for t in content.terrains)
    yield from (card("spells", s.id, s.name, s.text, cast_to=powers.PURPOSES[s.does]) for s in content.spells)
    yield from (
        card("classes", c.id, c.name, will=f"d{c.will}", talent=muster.TALENTS[c.talent]) for c in content.classes
    )
    yield from (card("gear", gear.id, gear.name, cost=gear.cost) for gear in content.gear)
    yield from (card("injuries", i.id, i.name, costs=capital(i.passion or "health")) for i in content.injuries)


def _links(encounter: Encounter) -> Iterator[Link]:
    results = [("", encounter.then), *((c.label, each) for c in encounter.choices for each in (c.then, c.failed))]
    for label, result in results:
        if result.next:
            yield Link(("encounters", encounter.id), ("encounters", result.next), " ".join(label.split()[:3]), True)


def _sequels(book: Book) -> Iterator[Graph]:
    links = tuple(dict.fromkeys(link for each in book.content.encounters for link in _links(each)))
    if links:
        sources = dict.fromkeys(end for link in links for end in (link.start, link.end))
        yield Graph("Encounters that lead on", tuple(map(Node, sources)), links)


def _map(book: Book, dungeon: Dungeon) -> Scene:
    layout = book.layouts[dungeon.id]
    seen = {
        site: [(way, doors.as_built(way).replace(WALL, OPEN)) for way in exits] for site, exits in layout.exits.items()
    }

    def cell(site: Site) -> Cell:
        room = layout.rooms[site]
        return Cell(*site[1:], "room", room.name, place=f"dungeons/{dungeon.id}/{room.id}")

    drawing = floors.drawn(layout, seen, cell)
    tokens = [*drawing.tokens, Token(0, 0, "way-out", "Way out"), Token(*layout.prize[1:], "place", "The prize")]
    tokens += [Token(*site[1:], "way-out", "Way out") for site in layout.ways_out]
    for site, room in layout.rooms.items():
        if kind := book.creatures.get(room.occupants or ""):
            tokens.append(Token(*site[1:], "dwellers", capital(kind.name), likeness=figures.of_creature(kind)))
    words = tuple(
        f"{room.name}: {listed(f'{way.name} to {layout.rooms[way.there].name}' for way in layout.exits[site])}."
        for site, room in layout.rooms.items()
    )
    return Scene(dungeon.name, drawing.grid, (0, 0), drawing.cells, tuple(tokens), (*MARKS, *floors.MARKS), words)


def _wilderness(book: Book) -> Iterator[Scene]:
    """Only what the author has fixed. The rest differs from game to game."""
    town = book.content.town
    entries: list[tuple[str, Dungeon | Landmark]] = [("dungeons", each) for each in book.content.dungeons]
    entries += [("landmarks", each) for each in book.content.landmarks]
    fixed = {hex_at(place.hex): (key, place) for key, place in entries if place.hex}
    if not fixed:
        return
    sources = {cell: f"{key}/{place.id}" for cell, (key, place) in fixed.items()} | {(0, 0): "town"}
    cells = tuple(Cell(x, y, "room", hex_id((x, y)), place=sources.get((x, y))) for _, x, y in world.hexes(book))
    tokens = [Token(0, 0, "town", town.name, likeness=figures.of_place(town, "town"))]
    for cell, (key, place) in fixed.items():
        kind, otherwise = ("dungeon", "cave") if key == "dungeons" else ("place", "ruin")
        tokens.append(Token(*cell, kind, place.name, likeness=figures.of_place(place, otherwise)))
    words = tuple(f"{p.name} is at {p.hex}, {counted(distance(p), 'hex')} from {town.name}." for _, p in fixed.values())
    yield Scene("The wilderness", "hexes", (0, 0), cells, tuple(tokens), MARKS, words)

"""The maze, the two formations and each sheet, as the players know them."""

from collections.abc import Iterator

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.grammar import capital, counted, listed
from delvekit.core.grid import COMPASS, bearing
from delvekit.core.view import Cell, Chip, Edge, Panel, Place, Row, Scene, Symbol, Token, View
from delvekit.games.labyrinth import agenda, exploring, maze, party, ranks, treasure
from delvekit.games.labyrinth.book import ABILITIES, SUNS, Book
from delvekit.games.labyrinth.state import ENTRANCE, Fighter, State

EDGES: dict[str, Edge] = {"W": "wall", "D": "door", "C": "open"}
LEGEND = (
    Symbol("party", "The party", "@", "hero"),
    Symbol("unexplored", "Unexplored", "?", "unknown"),
    Symbol("maze-gate", "Maze Gate", "<", "way"),
    Symbol("stairs", "Stairs", ">", "way"),
    Symbol("black-gate", "Black Gate", "!", "hazard"),
    Symbol("monsters", "Monsters", "&", "foe"),
    Symbol("feature", "Not yet examined", "*", "thing"),
    Symbol("room", "Room", " ", "floor"),
    Symbol("corridor", "Corridor", " ", "path"),
)
POWERS = {
    "fire": "breathes fire",
    "stench": "stinks",
    "lightning": "casts Lightning",
    "heads": "+1 CB a wound",
    "petrify": "petrifies",
    "regenerate": "heals",
    "charm": "charms",
}
LANDMARKS = {
    "exit": "the nearest open exit",
    "out": "the Maze Gate",
    "stairs": "the nearest stairs",
    "gate": "the Black Gate",
}


def heading(book: Book, state: State) -> str:
    if not state.inside:
        return "outside the maze" if state.exits_made else "gathering a party"
    return f"level {state.at[0]}, {exploring.tile_name(book, state.maze[state.at])}"


def view(book: Book, state: State) -> View:
    known = routes(book, state)
    prose = [
        "Somewhere on three levels of shifting maze stands the Black Gate. Find it by the mirrors, break it, and live."
    ]
    return View(
        heading=capital(heading(book, state)),
        prose=tuple([_gate_news(state)] if state.inside else prose),
        prompt=_prompt(book, state),
        exits=tuple(action.label for action in exploring.exits(book, state)) if state.inside else (),
        panels=tuple(_panels(book, state)) if state.party else (),
        scene=_scene(book, state, known) if state.maze else None,
        places=tuple(Place(key, label, key in ("exit", "out")) for key, (label, steps) in known.items() if steps),
    )


def routes(book: Book, state: State) -> dict[str, tuple[str, tuple[str, ...]]]:
    if state.agenda or state.outcome:
        return {}
    marks: dict[str, tuple[str, tuple[str, ...]]] = {}
    tiles = {}
    for where, steps in maze.walks(state):
        tile, here = state.maze[where], where[0] == state.at[0]
        kinds = ("exit" * bool(here and maze.open_sides(state, where)), "out" * (where == ENTRANCE))
        for kind in (*kinds, {"stairs": "stairs", "black-gate": "gate"}.get(tile.feature, "")):
            if kind:
                marks.setdefault(kind, (LANDMARKS[kind], steps))
        if here:
            tiles[str(tile.number)] = exploring.tile_name(book, tile), steps
    return marks | tiles


def route(book: Book, state: State, place: str) -> tuple[str, ...]:
    if state.agenda:
        raise IllegalAction("The party cannot walk off just now. Make your choice here first.")
    if place not in (known := routes(book, state)):
        raise IllegalAction(f"There is no place {quoted(place)} on your map.")
    if not known[place][1]:
        raise IllegalAction("That is right here.")
    return known[place][1]


def _gate_news(state: State) -> str:
    if state.gate != "hidden":
        return f"The Black Gate is {state.gate}, on level {state.gate_level}."
    if state.gate_distance:
        return f"The Black Gate is {counted(state.gate_distance, 'new tile')} away, on level {state.gate_level}."
    return (
        f"Find a mirror on level {state.gate_level}."
        if state.gate_level
        else "Find a mirror, to learn the Black Gate's level."
    )


def _health(side: list[Fighter]) -> str:
    return ", ".join(f"{who.name} {who.hp}/{who.st}" for who in side)


def _threat(book: Book, foe: Fighter) -> str:
    monster = book.monsters[foe.monster]
    gift = f", {POWERS[monster.power]}" if monster.power else ""
    return f"{capital(monster.name)}: CB {foe.cb}, RV {foe.rv}{gift}."


def _prompt(book: Book, state: State) -> tuple[str, ...]:
    if state.outcome:
        return (f"The party {state.outcome}, after {counted(max(1, state.exits_made + state.inside), 'adventure')}.",)
    task = agenda.asked(state)
    who, words = state.find(task.who), agenda.QUESTIONS[task.do].words
    if task.do == "give":
        words = f"Who has {treasure.described(book, state, task)}?"
    elif task.do in ("town", "train"):
        words += " Training costs {} experience and {} gold.".format(*party.price(book, state, "st"))
    elif task.do == "spells":
        words = "Which spells do they know?" if task.key == "known" else "Which spells will they use under this sun?"
    elif task.do == "round":
        words = f"Round {state.met.round + 1}."
    words = f"{who.name}: {words}" if who else words
    if state.players > 1:
        player = who.player if who else state.next_player if task.do == "recruit" else 0
        words = f"{f'Player {player}' if player else 'All players'}. {words}"
    if state.foes:
        foes = ranks.standing(state.foes)
        front = ranks.front(foes)
        more = f", and {len(foes) - len(front)} behind" if len(foes) > len(front) else ""
        threats = dict.fromkeys(_threat(book, foe) for foe in foes if foe.monster and task.do == "meeting")
        return (
            " ".join((f"{words} Facing {_health(front)}{more}.", *threats)),
            f"In front: {_health(ranks.front(ranks.standing(state.party)))}.",
        )
    hurt = [who for who in state.free if who.hp < who.st]
    return (words + (f" Wounded: {_health(hurt)}." if hurt else ""),)


def _chips(side: list[Fighter], current: str) -> list[tuple[Chip, ...]]:
    places = {who.slot: who for who in side if who.slot >= 0}

    def chip(who: Fighter | None) -> Chip:
        if who is None:
            return Chip("")
        state = "current" if who.id == current else "struck" if who.asleep else "plain"
        return Chip(f"{who.name.removeprefix('the ').split()[0][:8]} {who.hp}", who.name, state)  # type: ignore[arg-type]

    return [
        tuple(chip(places.get(start + file)) for file in range(3)) for start in range(0, max(places, default=-1) + 1, 3)
    ]


def _panels(book: Book, state: State) -> Iterator[Panel]:
    gold = sum(who.gold for who in state.free)
    rolled = state.inside or (
        bool(state.agenda) and all(task.do not in ("sun", "set-out", "town") for task in state.agenda)
    )
    yield Panel(
        "The party",
        (
            Row("Sun", SUNS[state.sun] if rolled else "not yet rolled"),
            Row("Gold", str(gold)),
            Row("Aim", _gate_news(state)),
        ),
        True,
    )
    current = agenda.asked(state).who
    rows = [
        Row(capital(who.name), f"{who.hp} of {who.st}", _foe(book, who), (who.hp, who.st))
        for who in ranks.standing(state.foes)
    ]
    rows += [
        Row(who.name, f"{who.hp} of {who.st}", ranks.place_name(who.slot), (who.hp, who.st))
        for who in ranks.standing(state.party)
    ]
    line = [(Chip(""), Chip("against", state="heading"), Chip(""))] * bool(state.foes)
    board = (*_chips(state.foes, current)[2::-1], *line, *_chips(state.party, current))
    if rows:
        yield Panel("The fight" if state.foes else "Marching order", tuple(rows), True, board)
    yield from (_sheet(book, state, who) for who in state.party if not who.monster)


def _foe(book: Book, who: Fighter) -> str:
    gift = POWERS.get(book.monsters[who.monster].power or "", "") if who.monster else "turned against you"
    return ", ".join(
        filter(None, (ranks.place_name(who.slot), f"CB {who.cb}", f"RV {who.rv}", gift, "asleep" * who.asleep))
    )


def _sheet(book: Book, state: State, who: Fighter) -> Panel:
    def spell(key: str) -> str:
        return book.spells[key].name + (f" ({who.uses[key]} left)" if key in who.uses else "")

    rows = {
        "Race": who.race,
        "Player": str(who.player) * (state.players > 1),
        "State": {"away": "waiting elsewhere"}.get(who.status, who.status),
        "ST": f"{who.hp} of {who.st}",
        "RV": str(who.rv),
        "CB": str(who.cb) + f" {who.fight_cb:+}" * bool(who.fight_cb),
        "Potential": "/".join(map(str, who.potential)),
        "Experience": str(who.xp),
        "Gold's worth": str(party.worth(who)),
        "Weapons": listed(map(book.weapon_name, who.weapons)),
        "Skills": ", ".join(f"{ABILITIES.get(key, key)} {value}" for key, value in who.skills.items() if value),
        "Spells": ", ".join(map(spell, who.usable)),
        "Other suns": ", ".join(book.spells[key].name for key in who.known if key not in who.usable),
        "Items": ", ".join(book.items[key].name for key in who.items),
    }
    return Panel(who.name, tuple(Row(label, value) for label, value in rows.items() if value))


def _scene(book: Book, state: State, known: dict[str, tuple[str, tuple[str, ...]]]) -> Scene:
    level, here = state.at[0], state.at[1:]
    steps = (
        {maze.beside(state.at, COMPASS.index(a.id))[1:]: a.id for a in exploring.exits(book, state)} if known else {}
    )
    cells, tokens, words = {}, [], []
    for where, tile in sorted(
        state.maze.items(), key=lambda item: abs(item[0][1] - here[0]) + abs(item[0][2] - here[1])
    ):
        if where[0] != level:
            continue
        xy, key, name = where[1:], str(tile.number), capital(exploring.tile_name(book, tile))
        place = key if key in known and known[key][1] else None
        cells[xy] = Cell(
            *xy,
            "room" if tile.room else "corridor",
            name,
            tuple(EDGES[e] for e in tile.edges),
            key,
            steps.get(xy),
            place,
        )
        for side in maze.open_sides(state, where):
            there = maze.beside(where, side)[1:]
            cells.setdefault(there, Cell(*there, "unexplored", "Unexplored", action=steps.get(there), place=place))
        kinds = [tile.feature if tile.feature in exploring.FIXTURES else "feature" * (not tile.examined)]
        kinds.append("monsters" * bool(tile.monsters or (where == state.at and state.foes)))
        tokens += [Token(*xy, kind, kind.replace("-", " ")) for kind in kinds if kind]
        ways = [
            f"{COMPASS[side]} "
            + (f"to {other.number}" if (other := state.maze.get(maze.beside(where, side))) else "unexplored")
            for side, edge in enumerate(tile.edges)
            if edge != "W"
        ]
        notes = " Not yet examined." * ("feature" in kinds) + " Monsters." * ("monsters" in kinds)
        words.append(f"{name}, {bearing(here, xy)}.{notes} Exits: {', '.join(ways) or 'none'}.")
    tokens.append(Token(*here, "party", "The party"))
    summary = f"Level {level}: {counted(len(words), 'tile')}."
    return Scene(f"Level {level}", "rooms", here, tuple(cells.values()), tuple(tokens), LEGEND, (summary, *words))

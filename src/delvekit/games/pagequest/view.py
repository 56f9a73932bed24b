"""The map so far, the Tome, and the fight, as the player knows them."""

from collections import Counter

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.grammar import capital, counted, listed
from delvekit.core.grid import COMPASS, SIDES, beside
from delvekit.core.view import Cell, Chip, Edge, Panel, Place, Row, Scene, Symbol, Token, View
from delvekit.games.pagequest import choices, combat, delving, magic
from delvekit.games.pagequest.book import COLUMNS, ROWS, Book, named, xy
from delvekit.games.pagequest.schema import Combat, Event, Lock
from delvekit.games.pagequest.state import State

EXIT = "exit"
LEGEND = (
    Symbol("hero", "You", "@", "hero"),
    Symbol("number", "Encounter", "&", "foe"),
    Symbol("lock", "Locked door", "!", "hazard"),
    Symbol("beyond", "Unexplored", "?", "unknown"),
    Symbol("floor", "Chamber", " ", "floor"),
    Symbol("blank", "Unmapped", " ", "void"),
)


def view(book: Book, state: State) -> View:
    if not state.chamber:
        prose = (
            book.content.quest.briefing,
            "There are no dice. Each column of the Tome that you cross off buys 1 ST.",
        )
        prompt = f"ST {len(state.columns)}. You could cast {listed(_castable(book, state)) or 'nothing'}."
        return View(
            f"PageQuest: {book.content.name}",
            prose,
            (prompt if state.phase == "columns" else "How will you divide stamina and magic?",),
            panels=(_tome(book, state), _spells(book, state)),
        )
    chamber, entry = book.chambers[state.chamber], book.encounters.get(state.encounter)
    fight = (_fight(book, state, entry),) if isinstance(entry, Combat) else ()
    known = routes(book, state)
    return View(
        heading=f"Chamber {chamber.id}: {chamber.name}",
        prose=tuple(filter(None, (chamber.text, getattr(entry, "text", "")))),
        prompt=_prompt(book, state),
        exits=tuple(choices.door(book, state, way).label for way in book.exits[chamber.id].values()),
        panels=(_hero(book, state), *fight, _tome(book, state), _spells(book, state), _table(book)),
        scene=_scene(book, state, known),
        places=tuple(
            Place(
                key,
                "the nearest open exit" if key == EXIT else f"{book.chambers[key].name}, chamber {key}",
                key == EXIT,
            )
            for key, steps in known.items()
            if steps
        ),
    )


def routes(book: Book, state: State) -> dict[str, tuple[str, ...]]:
    """The doors to each mapped chamber, by ways that pass no waiting enemy."""
    if state.phase != "exploring":
        return {}
    found: dict[str, tuple[str, ...]] = {state.chamber: ()}
    todo, nearest = [state.chamber], dict[str, tuple[str, ...]]()
    for chamber in todo:
        for way in book.exits[chamber].values():
            locked = delving.is_locked(state, way)
            if way.chamber not in state.mapped:
                if not nearest and (not locked or delving.can_open(book, state, way)):
                    nearest = {EXIT: found[chamber]}
            elif not locked and way.chamber not in found:
                found[way.chamber] = (*found[chamber], way.action)
                todo += [way.chamber] * all(square in state.crossed for square in way.due)
    return nearest | found


def route(book: Book, state: State, place: str) -> tuple[str, ...]:
    if state.phase != "exploring":
        raise IllegalAction("You cannot walk off just now. Make your choice here first.")
    steps = routes(book, state).get(place)
    if steps is None:
        raise IllegalAction(f"You know no clear way to {quoted(place)}.")
    if not steps:
        raise IllegalAction("There is an open exit right here." if place == EXIT else "You are there already.")
    return steps


def _prompt(book: Book, state: State) -> tuple[str, ...]:
    entry = book.encounters.get(state.encounter)
    standing = f"ST {state.stamina} of {state.original}, {counted(len(state.runes), 'rune')}."
    if state.phase in ("won", "lost"):
        return (f"You {state.phase}, with {counted(len(state.mapped), 'chamber')} mapped. {standing}",)
    if state.phase == "drain":
        return ("Which rune does it drain?",)
    if isinstance(entry, Combat):
        now, *later = _coming(book, state, entry)
        return (
            f"Round {len(state.played) + 1}: the {entry.name}, EN {state.enemy}, will {now}. {standing}",
            f"Then: {', '.join(later)}." if later else "This is its last move.",
        )
    if isinstance(entry, Lock | Event):
        lacking = [o for o in entry.options if (o.cast or o.key) and not delving.affords(book, state, o)]
        wants = [
            f"the runes for {book.spells[o.cast].name}" if o.cast else f"the {book.items[o.key or ''].name}"
            for o in lacking
        ]
        return (f"{entry.name}. " + (f"You lack {listed(wants)}. " if wants else "") + standing,)
    return (standing,)


def _coming(book: Book, state: State, enemy: Combat) -> list[str]:
    letters = enemy.moves.split()[len(state.played) :]
    letters[:1] = [combat.enemy_move(enemy.moves, state.played)] if letters else []
    return ["copy you" if letter == "?" else book.moves[letter].name for letter in letters]


def _hero(book: Book, state: State) -> Panel:
    items = [Row(capital(book.items[key].name), "", choices.powers(book, book.items[key])) for key in state.items]
    stamina = Row("ST", f"{state.stamina} of {state.original}", meter=(state.stamina, state.original))
    return Panel(state.name, (stamina, Row("Runes", str(len(state.runes))), *items), glance=True)


def _fight(book: Book, state: State, enemy: Combat) -> Panel:
    now = len(state.played)
    theirs = [
        combat.enemy_move(enemy.moves, state.played[:n]) if n <= now else m for n, m in enumerate(enemy.moves.split())
    ]

    def line(title: str, letters: list[str]) -> tuple[Chip, ...]:
        chips = (
            Chip(m, book.moves[m].name if m in book.moves else "", "current" if n == now else "plain")
            for n, m in enumerate(letters)
        )
        return (Chip(title, state="heading"), *chips)

    rows = (
        Row("EN", str(state.enemy), meter=(state.enemy, enemy.endurance or max(state.enemy, state.original))),
        Row("Its moves", ", ".join(book.moves[m].name if m in book.moves else "copy" for m in theirs)),
        Row("Yours", ", ".join(book.moves[m].name for m in state.played) or "none yet"),
    )
    return Panel(enemy.name, rows, True, (line("It", theirs), line("You", [*state.played.ljust(len(theirs), ".")])))


def _runes(book: Book, state: State) -> str:
    return state.runes if state.chamber else magic.runes_kept(book, state.columns)


def _tome(book: Book, state: State) -> Panel:
    left, columns = Counter(_runes(book, state)), []
    held = ", ".join(f"{book.runes[letter].name} {count}" for letter, count in left.items())
    for number, letters in enumerate(book.content.tome, 1):
        column = [Chip(str(number), state="heading")]
        for letter in letters:
            kept = number not in state.columns and left[letter] > 0
            left[letter] -= kept
            rune = book.runes[letter]
            column.append(Chip(letter, rune.name, "plain" if kept else "struck", rune.strokes))
        columns.append(column)
    return Panel("Tome", (Row("Left", held or "no runes"),), True, tuple(zip(*columns, strict=True)))


def _castable(book: Book, state: State) -> list[str]:
    weapon, runes = combat.weapon_of(book, state.items), _runes(book, state)
    return [
        s.name for s in book.spells.values() if magic.after_casting(runes, magic.price(book, s.id, weapon)) is not None
    ]


def _spells(book: Book, state: State) -> Panel:
    ready = _castable(book, state)
    rows = (
        Row(s.name, "ready" if s.name in ready else "no", magic.rune_names(book, s.runes)) for s in book.spells.values()
    )
    return Panel("Spells", tuple(rows))


def _table(book: Book) -> Panel:
    rows = (
        Row(
            f"{m.letter} {m.name}",
            m.type,
            f"then {', '.join(book.moves[n].name for n in m.next)}" if m.next else "enemies only",
        )
        for m in book.moves.values()
    )
    return Panel("Combat Table", tuple(rows))


def _scene(book: Book, state: State, known: dict[str, tuple[str, ...]]) -> Scene:
    ways = [way for key in state.mapped for way in book.exits[key].values()]
    doors = {(way.near, way.side) for way in ways}
    steps = {way.beyond: way.action for way in book.exits[state.chamber].values()} if known else {}
    beyond = {way.beyond: book.owner[way.near] for way in ways if way.chamber not in state.mapped}
    floor = {xy(square): owner for square, owner in book.owner.items() if owner in state.mapped}
    cells = []
    for y in range(len(ROWS)):
        for x in range(len(COLUMNS)):
            square, owner = named(x, y), floor.get((x, y))
            walk = owner or beyond.get(square, "")
            action, place = steps.get(square), walk if known.get(walk) else None
            if owner is None:
                cells.append(Cell(x, y, "beyond" if square in beyond else "blank", square, (), "", action, place))
                continue
            edges: tuple[Edge, ...] = tuple(
                "open" if floor.get(beside((x, y), side)) == owner else "door" if (square, side) in doors else "wall"
                for side in SIDES
            )
            mark = book.numbers.get(square, "") if square not in state.crossed else ""
            cells.append(Cell(x, y, "floor", f"{square}, {book.chambers[owner].name}", edges, mark[:2], action, place))
    tokens = [
        Token(*xy(way.near), "lock", delving.lock_of(book, way).name) for way in ways if delving.is_locked(state, way)
    ]
    tokens += [Token(cell.x, cell.y, "number", f"Encounter {cell.mark}") for cell in cells if cell.mark]
    tokens.append(Token(*xy(state.square), "hero", state.name))
    words = [f"{counted(len(state.mapped), 'chamber')} mapped. You are at {state.square}, in chamber {state.chamber}."]
    words += [_in_words(book, state, key) for key in dict.fromkeys((state.chamber, *reversed(state.mapped)))]
    return Scene("Adventure map", "plan", xy(state.square), tuple(cells), tuple(tokens), LEGEND, tuple(words))


def _in_words(book: Book, state: State, key: str) -> str:
    chamber, doors = book.chambers[key], []
    for way in book.exits[key].values():
        lock = f" ({delving.lock_of(book, way).name.lower()})" if delving.is_locked(state, way) else ""
        doors.append(
            f"{COMPASS[way.side]} {f'to {way.chamber}' if way.chamber in state.mapped else 'unexplored'}{lock}"
        )
    left = [
        f"encounter {number} at {square}"
        for square, number in chamber.encounters.items()
        if square not in state.crossed
    ]
    return (
        f"Chamber {key}, {chamber.name}. "
        + (f"{capital(listed(left))}. " if left else "")
        + f"Doors: {', '.join(doors)}."
    )

"""Drawing a scene in characters."""

from collections import defaultdict

from rich.text import Text

from delvekit.core.view import Cell, Scene, Symbol

STYLES = {
    "floor": "",
    "path": "",
    "rough": "green",
    "solid": "bright_black",
    "unknown": "bright_black",
    "void": "bright_black",
    "water": "blue",
    "fire": "bold red",
    "hero": "bold reverse yellow",
    "foe": "bold red",
    "hazard": "bold magenta",
    "way": "bold cyan",
    "thing": "bold green",
}
PITCH = {"rooms": (5, 2), "plan": (3, 1), "tiles": (2, 1), "hexes": (4, 1)}
BRACKETS = {"path": (" ", " "), "rough": ("(", ")"), "unknown": (" ", " ")}
LINKS = {"open": "│─│─", "door": "╪╫╪╫", "one-way": "↑→↓←"}
LINK_AT = ((1, -1), (4, 0), (1, 1), (-1, 0))
TALLEST = 1000
UNLISTED = Symbol("", "", "?", "unknown")

Canvas = dict[tuple[int, int], tuple[str, str]]


def sketch(scene: Scene, width: int, height: int) -> Text:
    """As much of the scene as fits, with its focus in sight."""
    canvas = _paint(scene)
    focus = _corner(scene, *scene.focus)
    xs, ys = [x for x, _ in canvas] or [0], [y for _, y in canvas] or [0]
    left, top = _window(min(xs), max(xs), focus[0] + 1, width), _window(min(ys), max(ys), focus[1], height)
    return _cut(canvas, left, top, width, height)


def legend(scene: Scene) -> Text:
    shown = {cell.terrain for cell in scene.cells} | {token.kind for token in scene.tokens}
    symbols = [symbol for symbol in scene.legend if symbol.kind in shown and symbol.glyph.strip()]
    entries = [
        Text.assemble((s.glyph, STYLES[s.role]), f" {s.label}".replace(" ", "\N{NO-BREAK SPACE}")) for s in symbols
    ]
    if _has_both_doors_and_openings(scene):
        entries.append(Text.assemble(("╫", "yellow"), "\N{NO-BREAK SPACE}Door"))
    if any("one-way" in cell.edges for cell in scene.cells):
        entries.append(Text.assemble(("→", "cyan"), "\N{NO-BREAK SPACE}One-way"))
    return Text("   ").join(entries)


def strips(scene: Scene, width: int) -> list[Text]:
    """The whole scene, from west to east, in as many pieces as it takes."""
    canvas = _paint(scene)
    xs = [x for x, _ in canvas] or [0]
    first, pieces = min(_window(min(xs), max(xs), min(xs), width), min(xs)), []
    for left in sorted({x - (x - first) % width for x in xs}):
        ys = [y for x, y in canvas if left <= x < left + width] or [0]
        pieces.append(_cut(canvas, left, min(ys), width, min(max(ys) - min(ys) + 1, TALLEST)))
    return pieces


def _cut(canvas: Canvas, left: int, top: int, width: int, height: int) -> Text:
    lines = [Text.assemble(*(canvas.get((left + x, top + y), " ") for x in range(width))) for y in range(height)]
    return Text("\n", no_wrap=True).join(lines)


def _has_both_doors_and_openings(scene: Scene) -> bool:
    """Where every way is a door, marking them would only be clutter."""
    return scene.grid == "rooms" and {"door", "open"} <= {edge for cell in scene.cells for edge in cell.edges}


def _window(low: int, high: int, focus: int, size: int) -> int:
    """Where a window starts: centred on everything if that fits, and otherwise as near to the focus as is useful."""
    if high - low < size:
        return low - (size - (high - low + 1)) // 2
    return max(low, min(focus - size // 2, high - size + 1))


def _corner(scene: Scene, x: int, y: int) -> tuple[int, int]:
    across, down = PITCH[scene.grid]
    return x * across + (y * across // 2 if scene.grid == "hexes" else 0), y * down


def _paint(scene: Scene) -> Canvas:
    symbols = defaultdict(lambda: UNLISTED, {symbol.kind: symbol for symbol in scene.legend})
    links = LINKS if _has_both_doors_and_openings(scene) else LINKS | {"door": LINKS["open"]}
    tokens = {(token.x, token.y): symbols[token.kind] for token in scene.tokens}
    canvas: Canvas = {}
    for cell in scene.cells:
        x, y = _corner(scene, cell.x, cell.y)
        ground, token = symbols[cell.terrain], tokens.get((cell.x, cell.y))
        if scene.grid == "rooms":
            _paint_room(canvas, x, y, cell, ground, token, links)
        elif scene.grid == "plan":
            _paint_square(canvas, x, y, cell, ground, token)
        else:
            style = STYLES[(token or ground).role]
            glyphs = token.glyph.ljust(2) if token else "· " if cell.place and ground.glyph == " " else ground.glyph * 2
            canvas.update({(x + offset, y): (glyph, style) for offset, glyph in enumerate(glyphs[:2])})
    return canvas


def _paint_room(
    canvas: Canvas, x: int, y: int, cell: Cell, ground: Symbol, token: Symbol | None, links: dict[str, str]
) -> None:
    opening, closing = BRACKETS.get(ground.role, ("[", "]"))
    if ground.role == "path" and len(cell.edges) == 4:
        opening, closing = ("─" if cell.edges[side] != "wall" else " " for side in (3, 1))
    mark = cell.mark if len(cell.mark) in (1, 2, 3) else "" if token else ground.glyph
    chars = [(char, STYLES[ground.role]) for char in mark] + ([(token.glyph, STYLES[token.role])] if token else [])
    chars += [(" ", "")] * (2 - len(chars))
    for offset, painted in enumerate([*[(opening, "yellow")] * (len(chars) < 4), *chars, (closing, "yellow")][:4]):
        canvas[x + offset, y] = painted
    for side, edge in enumerate(cell.edges):
        if edge != "wall":
            dx, dy = LINK_AT[side]
            canvas[x + dx, y + dy] = links[edge][side], "cyan" if edge == "one-way" else "yellow"


def _paint_square(canvas: Canvas, x: int, y: int, cell: Cell, ground: Symbol, token: Symbol | None) -> None:
    """Walls to the north and south are underscores, so that a square takes one row."""
    text = token.glyph if token and token.role == "hero" else cell.mark or (token or ground).glyph
    for offset, char in enumerate(text.ljust(2)[:2]):
        if char != " " and (cell.edges or (x + offset, y) not in canvas):
            canvas[x + offset, y] = char, STYLES[(token or ground).role]
    for side, edge in enumerate(cell.edges):
        spots = (
            ((x + 2, y),)
            if side == 1
            else ((x - 1, y),)
            if side == 3
            else ((x, y - 1 + side // 2), (x + 1, y - 1 + side // 2))
        )
        for spot in spots if edge != "open" else ():
            char, style = canvas.get(spot, (" ", ""))
            if side % 2 or char in " _+" or style == STYLES["unknown"]:
                canvas[spot] = ("+", "bold cyan") if edge != "wall" else ("│" if side % 2 else "_", "yellow")
            elif edge == "wall":
                canvas[spot] = char, f"{style} underline"

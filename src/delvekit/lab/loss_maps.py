"""Losses drawn on the maps that an adventure's author drew. A map that the dice build is in no outline."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import sqrt
from textwrap import fill
from typing import Any

from delvekit.core.outline import Graph, Outline
from delvekit.core.view import Scene
from delvekit.lab.plots import ACCENT, FAINT, INK, WIDTH, image, new_axes
from delvekit.lab.tally import Tally

Spot = tuple[int, int]
MOST_MAPS, MOST_NAMED_ACROSS = 12, 7
TALLEST, LARGEST_CELL = 7.0, 1.0
"""In inches."""
GROUND = "#fffaee"
SHADES = {"solid": "#6b5d48", "water": "#9cc3d5", "fire": "#e8975a", "hazard": "#e3bd92", "void": "#b9b3c9"}
SIDES = (((-1, -1), (1, -1)), ((1, -1), (1, 1)), ((1, 1), (-1, 1)), ((-1, 1), (-1, -1)))
"""The corners at the ends of each of a cell's edges, clockwise from the north."""


def pictures(outline: Outline, tally: Tally) -> Iterator[str]:
    """The deadliest maps first."""
    names = {"/".join(card.source): card.name for card in outline.cards}
    marked = [(scene, _losses_on(scene, outline, names, tally)) for scene in outline.maps]
    marked = sorted((pair for pair in marked if pair[1]), key=lambda pair: -pair[1].total())
    yield from (_map(scene, losses) for scene, losses in marked[:MOST_MAPS])
    for graph in () if marked else outline.graphs[:MOST_MAPS]:
        rooms = {node.source: names.get("/".join(node.source), "") for node in graph.nodes}
        if any(tally.places[name] for name in rooms.values() if name):
            yield _graph(graph, rooms, tally.places)


def _losses_on(scene: Scene, outline: Outline, names: Mapping[str, str], tally: Tally) -> Counter[Spot]:
    """Cell by cell if it is a map that is seen in play, and otherwise in the middle of each named place."""
    if seen := tally.scenes.get(scene.title):
        ground = {(cell.x, cell.y, cell.terrain) for cell in seen.cells}
        namesakes = (other for other in outline.maps if other.title == scene.title)
        likest = max(namesakes, key=lambda other: sum((c.x, c.y, c.terrain) in ground for c in other.cells))
        return tally.spots[scene.title] if likest is scene else Counter()
    places: dict[str, list[Spot]] = {}
    for cell in scene.cells:
        name = names.get(cell.place or "", "")
        if name and tally.places[name] and not any(other.title in tally.scenes for other in outline.maps):
            places.setdefault(name, []).append((cell.x, cell.y))
    return Counter({cells[len(cells) // 2]: tally.places[name] for name, cells in places.items()})


def _map(scene: Scene, losses: Counter[Spot]) -> str:
    def centre(x: int, y: int) -> tuple[float, float]:
        return (x + y / 2, y * sqrt(3) / 2) if scene.grid == "hexes" else (x, y)

    from matplotlib.collections import LineCollection, PolyCollection

    roles = {symbol.kind: symbol.role for symbol in scene.legend}
    centres = [centre(cell.x, cell.y) for cell in scene.cells]
    axes = _sheet(scene.title, centres, 0.6)
    squares = [[(x + dx / 2, y + dy / 2) for (dx, dy), _ in SIDES] for x, y in centres]
    shades = [SHADES.get(roles.get(cell.terrain, ""), GROUND) for cell in scene.cells]
    axes.add_collection(PolyCollection(squares, facecolors=shades, edgecolors="#d9c9a3", linewidths=0.3))
    walls = [
        [(x + dx / 2, y + dy / 2) for dx, dy in stretch]
        for cell, (x, y) in zip(scene.cells, centres, strict=True)
        for edge, side in zip(cell.edges, SIDES, strict=False)
        for stretch in _wall(edge, *side)
    ]
    axes.add_collection(LineCollection(walls, colors=INK, linewidths=1.2))
    for spot, count in reversed(losses.most_common()):
        _mark(axes, centre(*spot), count, max(losses.values()))
    labels = {(cell.x, cell.y): cell.label for cell in scene.cells}
    if scene.grid != "tiles" and len({x for x, _ in labels}) <= MOST_NAMED_ACROSS:
        for spot, label in labels.items():
            _name(axes, centre(*spot), label)
    told = (f"{count} at {labels.get(spot, 'a place')} {spot}" for spot, count in losses.most_common())
    return image(axes, [f"losses on the map of {scene.title}", *told])


def _wall(edge: str, start: Spot, end: Spot) -> list[Sequence[tuple[float, float]]]:
    """All of a side that is a wall, and the two ends of one that has a door in it."""
    (x, y), (across, down) = start, (end[0] - start[0], end[1] - start[1])
    stretches = {"wall": [(0, 1)], "open": []}.get(edge, [(0, 0.33), (0.67, 1)])
    return [[(x + across * part, y + down * part) for part in stretch] for stretch in stretches]


def _graph(graph: Graph, rooms: Mapping[tuple[str, ...], str], losses: Counter[str]) -> str:
    """Where the author placed no squares, the rooms stand in rows of four."""
    is_placed = all(node.at for node in graph.nodes)
    at = {node.source: node.at if node.at and is_placed else (n % 4, n // 4) for n, node in enumerate(graph.nodes)}
    axes = _sheet(graph.title, list(at.values()), 0.6)
    for link in graph.links:
        if link.start in at and link.end in at:
            axes.plot(*zip(at[link.start], at[link.end], strict=True), color=FAINT, linewidth=1, zorder=1)
    for source, (x, y) in at.items():
        axes.plot(x, y, "o", color=GROUND, markeredgecolor=INK)
        _name(axes, (x, y), rooms[source])
        if count := losses[rooms[source]]:
            _mark(axes, (x, y), count, max(losses.values()))
    told = (f"{losses[name]} in {name}" for name in rooms.values() if losses[name])
    return image(axes, [f"losses on the map of {graph.title}", *told])


def _sheet(title: str, centres: Sequence[tuple[float, float]], margin: float) -> Any:
    xs, ys = zip(*centres, strict=True)
    left, right, top, bottom = min(xs) - margin, max(xs) + margin, min(ys) - margin, max(ys) + margin
    axes = new_axes(min(TALLEST, 0.4 + (bottom - top) * min(LARGEST_CELL, WIDTH / (right - left))))
    axes.set(xlim=(left, right), ylim=(bottom, top), aspect="equal")
    axes.set_title(title, loc="left", parse_math=False)
    axes.set_axis_off()
    return axes


def _name(axes: Any, at: tuple[float, float], name: str) -> None:
    folded = fill(name, 14, max_lines=2, placeholder="…")
    axes.annotate(folded, at, (0, -12), textcoords="offset points", ha="center", va="top", size=7, parse_math=False)


def _mark(axes: Any, at: tuple[float, float], count: int, most: int) -> None:
    axes.plot(*at, "o", color=ACCENT, markeredgecolor="white", markersize=13 + 11 * sqrt(count / most), zorder=3)
    axes.text(*at, str(count), color="white", size=8, weight="bold", ha="center", va="center_baseline", zorder=4)

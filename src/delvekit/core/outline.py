"""An adventure laid open for its author, secrets and all, in terms that know no game."""

from msgspec import Struct

from delvekit.core.figures import Likeness
from delvekit.core.view import Row, Scene

Options = dict[str, str]


class Card(Struct, frozen=True, kw_only=True):
    """One entry of the pack, or a room inside one, as a player would read it.

    `source` is the entry's top-level key and then the id, roll or letter of each entry on the way to it, such as
    ("dungeons", "mine", "forge"). With `start`, the game's options, a game can begin here.
    """

    source: tuple[str, ...]
    name: str
    prose: tuple[str, ...] = ()
    facts: tuple[Row, ...] = ()
    likeness: Likeness | None = None
    start: Options | None = None


class Node(Struct, frozen=True):
    """A place on a graph, which stands for the card with this `source`. If it is not `at` a square, one is found."""

    source: tuple[str, ...]
    at: tuple[int, int] | None = None


class Link(Struct, frozen=True):
    """A way between two nodes. The label is a word or two, such as "locked"."""

    start: tuple[str, ...]
    end: tuple[str, ...]
    label: str = ""
    one_way: bool = False


class Graph(Struct, frozen=True):
    title: str
    nodes: tuple[Node, ...]
    links: tuple[Link, ...]


class Party(Struct, frozen=True):
    """Who can be sent in. With these options and a card's, `quick-start` begins the game at that card."""

    label: str
    options: Options = {}


class Outline(Struct, frozen=True, kw_only=True):
    """`maps` are drawn as in play, with nothing hidden. There, a cell's `place` is a card's source joined by "/"."""

    cards: tuple[Card, ...]
    graphs: tuple[Graph, ...] = ()
    maps: tuple[Scene, ...] = ()
    parties: tuple[Party, ...] = ()

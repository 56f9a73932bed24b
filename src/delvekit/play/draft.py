"""A pack that is being written: read afresh when it changes, laid open, and played from any place in it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, structs

from delvekit.core.errors import DelvekitError, quoted
from delvekit.core.outline import Card, Outline
from delvekit.core.rules import PackFiles
from delvekit.packs.files import WARNING, is_borrowed, read_pack
from delvekit.packs.layers import KEYS, Entries, Given, Layer, Layers
from delvekit.packs.lines import Steps, cited
from delvekit.play.catalogue import Edition, check_pack, checked_edition, game_for
from delvekit.play.game import Game, begin

LINES_AROUND = 2
QUICK_START = "quick-start"


class Finding(Struct, frozen=True):
    """A fault or a warning, with the lines around it. `source` is that of the card which it is about, if any."""

    text: str
    is_fault: bool
    line: int = 0
    excerpt: tuple[tuple[int, str], ...] = ()
    source: tuple[str, ...] = ()


class Entry(Struct, frozen=True):
    """A card, and where it is written. A borrowed one comes from a bundled adventure."""

    card: Card
    place: str
    is_borrowed: bool


class Proof(Struct, frozen=True):
    """While the pack has faults it `is_stale`, and the entries and outline are those that it last had."""

    version: int = 0
    title: str = ""
    look: str = "plain"
    summary: str = ""
    is_stale: bool = True
    findings: tuple[Finding, ...] = ()
    entries: tuple[Entry, ...] = ()
    outline: Outline | None = None


class Draft:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._read: PackFiles | str = read_pack(path)
        self._edition: Edition | None = None
        self._proof = self._proved(Proof(title=path.name))

    def proof(self) -> Proof:
        """The pack as it is on the disk now."""
        before = self._read
        try:
            self._read = read_pack(self._path)
        except DelvekitError as error:
            self._read = str(error)
        if self._read != before:
            self._proof = self._proved(self._proof)
        return self._proof

    def play(self, source: tuple[str, ...], party: int) -> Game:
        """A game that has just come to a card's place."""
        proof = self.proof()
        if proof.is_stale or proof.outline is None or self._edition is None:
            raise DelvekitError("Mend the pack's faults first.")
        start = next((entry.card.start for entry in proof.entries if entry.card.source == source), None)
        if start is None:
            raise DelvekitError(f"A game cannot begin at {quoted('/'.join(source))}.")
        parties = dict(enumerate(proof.outline.parties))
        game = begin(self._edition, None, (parties[party].options if party in parties else {}) | start, pace="brisk")
        if any(action.id == QUICK_START for action in game.actions()):
            game.act(QUICK_START)
        return game

    def _proved(self, last: Proof) -> Proof:
        try:
            summary, *lines = check_pack(self._path).splitlines()
        except DelvekitError as error:
            summary, lines = "", str(error).splitlines()
        proof = structs.replace(last, version=last.version + 1, summary=summary, is_stale=True)
        files = () if isinstance(self._read, str) else self._read
        parts: Layer = {}
        with suppress(DelvekitError):
            if files:
                game = game_for(files)
                parts = Layers(files, game.schema).merged
                self._edition = checked_edition(game.name, files, sound=False)
                proof = _laid_open(proof, self._edition)
        return structs.replace(proof, findings=tuple(_finding(line, files, parts, proof.entries) for line in lines))


def _laid_open(proof: Proof, edition: Edition) -> Proof:
    game = edition.game
    outline = game.outline(edition.rules) if game.outline else Outline(cards=())
    parts = Layers(edition.files, game.schema).merged
    entries = tuple(_entry(card, parts) for card in outline.cards)
    without_cards = structs.replace(outline, cards=())
    return structs.replace(
        proof, title=edition.title, look=game.look, is_stale=False, entries=entries, outline=without_cards
    )


def _entry(card: Card, parts: Layer) -> Entry:
    given, inner = _written(card.source, parts)
    if given is None:
        return Entry(card, "", is_borrowed=False)
    return Entry(card, given.origin.cite(inner), is_borrowed(given.origin.file))


def _finding(message: str, files: PackFiles, parts: Layer, entries: tuple[Entry, ...]) -> Finding:
    finding = Finding(message.removeprefix(WARNING), is_fault=not message.startswith(WARNING))
    file, line = cited(message) or ("", 0)
    lines = dict(files).get(file, "").split("\n") if file else []
    excerpt = tuple((n, text) for n, text in enumerate(lines, 1) if abs(n - line) <= LINES_AROUND)
    sources = (
        entry.card.source
        for entry in entries
        for given, inner in [_written(entry.card.source, parts)]
        if given and given.origin.file == file and given.origin.covers(line, inner)
    )
    return structs.replace(finding, line=line, excerpt=excerpt, source=max(sources, key=len, default=()))


def _written(source: tuple[str, ...], parts: Layer) -> tuple[Given | None, Steps]:
    """The top-level table or entry that holds a card, and the way to the card inside that."""
    part, names = parts.get(source[0]), source[1:]
    if isinstance(part, Entries):
        named = (entry for n, entry in enumerate(part.entries, 1) if names[:1] == (_name(entry.raw, n),))
        part, names = next(named, None), names[1:]
    return part, next(_ways(part.raw, names), ()) if part else ()


def _ways(raw: object, names: tuple[str, ...]) -> Iterator[Steps]:
    if not names:
        yield ()
    elif isinstance(raw, dict | list):
        for step, part in raw.items() if isinstance(raw, dict) else enumerate(raw):
            rest = names[1:] if names[0] in (step, _name(part, None)) else names
            yield from ((step, *way) for way in _ways(part, rest))


def _name(raw: object, position: int | None) -> str:
    given = (raw[key] for key in KEYS if isinstance(raw, dict) and key in raw)
    return str(next(given, position))

"""One worker's share of a simulation. All that it needs comes with it, so it can run on any machine."""

import importlib
import re
import sys
import textwrap
import time
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from delvekit.core.dice import MAX_SEED
from delvekit.core.errors import DelvekitError, Endless, quoted
from delvekit.core.events import Event
from delvekit.core.rules import GameType, PackFiles
from delvekit.core.study import Study
from delvekit.core.view import Scene
from delvekit.packs.decode import Decoded
from delvekit.packs.files import is_borrowed
from delvekit.play.bots import bot
from delvekit.play.catalogue import Edition, edition_of
from delvekit.play.game import Game, begin
from delvekit.play.history import backwards

ENDLESS = "a move that never ends"
QUICK_START = "quick-start"
TELLING = 30
"""The length, in characters, of a stretch of text that no other entry is likely to have."""
SHEETS_READ = 10
"""A view is slow to make, and only a party drawn by lot starts each game differently."""
STAGES = 20
"""A game's gauges are kept at its start, and at the end of each of this many equal parts."""


class Variant(NamedTuple):
    """One of the things compared: a pack, and the action that starts its games."""

    label: str
    files: PackFiles
    start: str = QUICK_START


class Plan(NamedTuple):
    game: str
    bot: str
    seed: int
    games: int
    move_limit: int
    options: dict[str, str]
    variants: tuple[Variant, ...]
    pace: str
    is_traced: bool = False
    """Whether to keep what only the plots need."""


class Row(NamedTuple):
    seed: int
    variant: str
    outcome: str
    moves: int
    cause: str
    place: str


class Batch(NamedTuple):
    numbers: range
    unseen: frozenset[str] | None
    """The pack's entries that no game has come upon yet, if any game has been counted."""


class Trace(NamedTuple):
    """A game of the first variant: each gauge at each stage, and the map as it was at a loss."""

    outcome: str
    gauges: dict[str, list[int]]
    scene: Scene | None


class Played(NamedTuple):
    rows: list[Row]
    """One for each seed and variant."""
    unseen: set[str]
    traces: list[Trace]
    games: int
    seconds: float


def study_of(game: GameType) -> Study[Any, Any]:
    if not game.study:
        raise DelvekitError(f"{game.title} does not say what there is to weigh in it. Try simulate with --set.")
    study: Study[Any, Any] = importlib.import_module(game.study).STUDY
    return study


def player(game: str, name: str, seed: int) -> Any:
    """One's own bot is "module:name", called with the seed to give something with `choose(game)`."""
    if ":" not in name:
        return bot(game, name, seed)
    module, _, attribute = name.partition(":")
    if "" not in sys.path:
        sys.path.append("")
    try:
        return getattr(importlib.import_module(module), attribute)(seed)
    except Exception as error:
        raise DelvekitError(f"The bot {quoted(name)} could not be made: {type(error).__name__}: {error}") from error


class Shown(NamedTuple):
    """The words by which an entry is known to have come up. One that the pack patches is not borrowed."""

    words: tuple[str, ...]
    is_borrowed: bool


@lru_cache(maxsize=8)
def contents(edition: Edition) -> dict[str, Shown]:
    """Each entry that has words to show, by its list and name."""
    pack: Decoded[Any] = Decoded(edition.files, edition.game.schema)
    content, found = pack.content, {}
    for name in content.__struct_fields__:
        for entry in entries if isinstance(entries := getattr(content, name), tuple) and name != "heroes" else ():
            words = [
                text
                for text in (getattr(entry, "text", ""), getattr(entry, "name", ""))
                if isinstance(text, str) and text
            ]
            if words and (name != "levels" or getattr(entry, "text", "")):  # no event gives a level's name
                origin, stretches = pack.origin(entry), tuple(part for text in words for part in _fixed(text))
                shown = Shown(stretches, origin is None or is_borrowed(origin.file))
                found[f"{name}: {textwrap.shorten(words[-1], 60, placeholder='...')}"] = shown
    return found


def _fixed(text: str) -> tuple[str, ...]:
    """The stretches by which it is known, whichever words its counters choose: the longest, and any that is telling."""
    stretches = sorted(map(str.strip, re.split(r"\{[^{}?]*[?}]|[|}]", text)), key=len, reverse=True)
    return (stretches[0] or text, *(other for other in stretches[1:] if len(other) >= TELLING))


def _strings(value: object) -> Iterator[str]:
    """What an event holds, without wording it."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, msgspec.Struct):
        parts = (
            (getattr(value, "name", ""),)
            if hasattr(value, "text") and hasattr(value, "name")
            else msgspec.structs.astuple(value)
        )
        for part in parts:
            if isinstance(part, str | msgspec.Struct):
                yield from _strings(part)
        yield from (fact for fact in getattr(value, "facts", ()) if isinstance(fact, str))


def _sheet(game: Game) -> list[str]:
    """What a hero starts with is seen, though no event may ever name it."""
    words = [f"{row.label} {row.value}" for panel in game.view().panels for row in panel.rows]
    return [*words, *map(str.lower, words)]


def _ending(game: Game) -> tuple[str, str]:
    """The cause of a loss and its place. If no event names a cause, the last words stand for it."""
    events = [event for event in game._last.events if isinstance(event, Event)] if game._last else []
    causes = [event.cause_of_loss for event in events if event.cause_of_loss]
    last_words = [str(event) for event in events if not event.detail][-1:]
    scene = game.view().scene
    places = [event.place_of_loss for event in events if event.place_of_loss]
    return (causes or last_words or [""])[-1], (places or [scene.title if scene else ""])[-1]


@lru_cache(maxsize=1)
def _editions(game: str, variants: tuple[Variant, ...]) -> list[Edition]:
    """A sweep has more of them than the catalogue keeps."""
    return [edition_of(game, variant.files) for variant in variants]


def play_batch(plan: Plan, batch: Batch) -> Played:
    started, rows, traces = time.perf_counter(), [], []
    editions = _editions(plan.game, plan.variants)
    entries = contents(editions[0])
    unseen = set(entries if batch.unseen is None else batch.unseen)
    for number in batch.numbers:
        seed = (plan.seed + number) & MAX_SEED
        for variant, edition in zip(plan.variants, editions, strict=True):
            game, is_first = opened(plan, edition, variant.start, seed), variant is plan.variants[0]
            sheet = _sheet(game) if is_first and number < SHEETS_READ else []
            readings: list[Any] | None = [] if plan.is_traced and is_first and edition.game.study else None
            ending = played_out(plan, game, seed, readings)
            rows.append(Row(seed, variant.label, game.outcome or "unfinished", game.moves, *ending))
            if plan.is_traced and is_first:
                traces.append(_trace(game, readings or []))
            if unseen and is_first:
                events = (event for move in backwards(game._last) for event in move.events)
                met = "\0".join({*sheet, *(text for event in events for text in _strings(event))})
                unseen = {key for key in unseen if not any(text in met for text in entries[key].words)}
    return Played(rows, unseen, traces, len(batch.numbers), time.perf_counter() - started)


def opened(plan: Plan, edition: Edition, start: str, seed: int) -> Game:
    game = begin(edition, seed, plan.options, pace=plan.pace)
    game._settings = msgspec.structs.replace(game._settings, simulated=True)
    set_out(game, start)
    return game


def set_out(game: Game, start: str) -> Sequence[Event]:
    """A `start` may only add a hero to the party."""
    events = game.act(start)
    if QUICK_START in (action.id for action in game.actions()):
        return [*events, *game.act(QUICK_START)]
    return events


def played_out(plan: Plan, game: Game, seed: int, readings: list[Any] | None = None) -> tuple[str, str]:
    """Its cause and place, if it was lost or could not go on. `readings` gains the gauges at each position."""
    mind = player(plan.game, plan.bot, seed)
    gauges = None if readings is None else study_of(game._edition.game).gauges
    try:
        while True:
            if gauges and readings is not None:
                readings.append(gauges(game._rules.book, game._state))  # type: ignore[attr-defined]
            if game.outcome or game.moves >= plan.move_limit:
                return _ending(game) if game.outcome == "lost" else ("", "")
            game.act(mind.choose(game))
    except Endless:
        return ENDLESS, _ending(game)[1]


def _trace(game: Game, readings: Sequence[dict[str, int]]) -> Trace:
    stages = [readings[(len(readings) - 1) * stage // STAGES] for stage in range(STAGES + 1)] if readings else [{}]
    gauges = {name: [stage[name] for stage in stages] for name in stages[0]}
    return Trace(game.outcome or "unfinished", gauges, game.view().scene if game.outcome == "lost" else None)

"""One worker's share of a simulation. All that it needs comes with it, so it can run on any machine."""

import importlib
import sys
import textwrap
import time
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from delvekit.core.dice import MAX_SEED
from delvekit.core.errors import DelvekitError, Endless, quoted
from delvekit.core.events import Event
from delvekit.core.rules import PackFiles
from delvekit.packs.decode import Decoded
from delvekit.play.bots import bot
from delvekit.play.catalogue import Edition, edition_of
from delvekit.play.game import Game, begin
from delvekit.play.history import backwards

ENDLESS = "a move that never ends"


class Variant(NamedTuple):
    """One of the things compared: a pack, and the action that starts its games."""

    label: str
    files: PackFiles
    start: str = "quick-start"


class Plan(NamedTuple):
    game: str
    bot: str
    seed: int
    games: int
    move_limit: int
    options: dict[str, str]
    variants: tuple[Variant, ...]
    pace: str


class Row(NamedTuple):
    seed: int
    variant: str
    outcome: str
    moves: int
    cause: str
    place: str


class Batch(NamedTuple):
    first: int
    games: int
    unseen: frozenset[str] | None
    """The pack's entries that no game has come upon yet, if any game has been counted."""


class Played(NamedTuple):
    rows: list[Row]
    """One for each seed and variant."""
    unseen: set[str]
    seconds_a_game: float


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


@lru_cache(maxsize=8)
def contents(edition: Edition) -> dict[str, str]:
    """For each entry that has words to show, its list and name, and those words."""
    content, found = Decoded(edition.files, edition.game.schema).content, {}  # type: ignore[var-annotated]
    for name in content.__struct_fields__:
        for entry in entries if isinstance(entries := getattr(content, name), tuple) and name != "heroes" else ():
            words = [
                text
                for text in (getattr(entry, "text", ""), getattr(entry, "name", ""))
                if isinstance(text, str) and text
            ]
            if words:
                found[f"{name}: {textwrap.shorten(words[-1], 60, placeholder='...')}"] = "\0".join(words)
    return found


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


def play_batch(plan: Plan, batch: Batch) -> Played:
    started, rows = time.perf_counter(), []
    entries = contents(edition_of(plan.game, plan.variants[0].files))
    unseen = set(entries if batch.unseen is None else batch.unseen)
    for number in range(batch.first, batch.first + batch.games):
        seed = (plan.seed + number) & MAX_SEED
        for variant in plan.variants:
            game, mind = _opened(plan, variant, seed), player(plan.game, plan.bot, seed)
            watching = bool(unseen) and variant is plan.variants[0]
            sheet = _sheet(game) if watching else []
            ending = _played_out(game, mind, plan.move_limit)
            rows.append(Row(seed, variant.label, game.outcome or "unfinished", game.moves, *ending))
            if watching:
                events = (event for move in backwards(game._last) for event in move.events)
                met = "\0".join({*sheet, *(text for event in events for text in _strings(event))})
                unseen = {key for key in unseen if not any(text in met for text in entries[key].split("\0"))}
    return Played(rows, unseen, (time.perf_counter() - started) / batch.games)


def _played_out(game: Game, mind: Any, move_limit: int) -> tuple[str, str]:
    """Its cause and place, if it was lost or could not go on."""
    try:
        while game.outcome is None and game.moves < move_limit:
            game.act(mind.choose(game))
    except Endless:
        return ENDLESS, _ending(game)[1]
    return _ending(game) if game.outcome == "lost" else ("", "")


def _opened(plan: Plan, variant: Variant, seed: int) -> Game:
    game = begin(edition_of(plan.game, variant.files), seed, plan.options, pace=plan.pace)
    game.act(variant.start)
    if "quick-start" in (action.id for action in game.actions()):
        game.act("quick-start")
    return game

"""Moves made under older rules, made again under today's. If they come out the same, they can be looked back on."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from msgspec import msgpack, structs

from delvekit.core.actions import Action
from delvekit.core.dice import TableDice
from delvekit.core.rules import Rules
from delvekit.play.catalogue import Edition
from delvekit.play.game import Game
from delvekit.play.history import RESIGN, TRAVEL, Move, since
from delvekit.play.savefile import Settings


def retraced(game: Game) -> Game:
    """A copy whose history is all of today's rules, or else the game itself.

    Each older move must be on offer and roll the same dice, and together they must reach the position that was saved.
    """
    moves = since(None, game._last)[1]
    older = _last_older(game, moves)
    if not older or (again := _made_again(game._edition, moves[older - 1])) is None:
        return game
    after = moves[older].checkpoint if older < len(moves) else None
    state, dice = (after.state, after.dice) if after else (game._state, game._dice.state)
    if dice != again._dice.state or _standing(game._rules, state) != _standing(game._rules, again._state):
        return game
    copy = game.clone()
    copy._last, copy._bookmark = again._last, None
    for move in moves[older:]:
        copy._last = structs.replace(move, previous=copy._last)
    return copy


def older_positions(game: Game) -> Iterator[Game]:
    """The game after each older move, with that move's events as they are today. Nothing, if they go otherwise."""
    moves = since(None, game._last)[1]
    if retraced(game) is not game:
        again = _opening(game._edition, moves[0])
        for move in moves[: _last_older(game, moves)]:
            _make(again, move)
            yield again


def _last_older(game: Game, moves: Sequence[Move]) -> int:
    return max((move.number for move in moves if move.version != game._edition.version), default=0)


@lru_cache(maxsize=4)
def _made_again(edition: Edition, last: Move) -> Game | None:
    moves = since(None, last)[1]
    try:
        game = _opening(edition, moves[0])
        for move in moves:
            _make(game, move)
            assert game._last is not None
            if [roll[1:] for roll in game._last.rolls] != [tuple(roll[1:]) for roll in move.rolls]:
                return None
            game._last = structs.replace(game._last, label=move.label, events=move.events, notes=move.notes)
    except Exception:  # today's rules owe nothing to yesterday's positions, and may fail on them in any way
        return None
    return game


def _opening(edition: Edition, first: Move) -> Game:
    """The first release named its rules by a fingerprint, which counts as version 1."""
    assert first.checkpoint is not None
    kind, state = edition.game, first.checkpoint.state
    version = int(first.version) if first.version.isdecimal() and len(first.version) < 4 else 1
    if kind.upgrade and version != kind.version:
        state = msgpack.encode(kind.upgrade(edition.rules, msgpack.decode(state), version))
    return Game(edition, msgpack.decode(state, type=edition.rules.state_type), first.checkpoint.dice, Settings())


def _make(game: Game, move: Move) -> None:
    game.pace, game._notes = move.pace, move.notes
    dice = TableDice(game._dice.state, [face for _, _, face in move.rolls]) if move.typed else game._dice
    if move.action in (TRAVEL, RESIGN):
        game._move(Action(move.action, move.label), move.values, dice)
    else:
        game._act(move.action, move.values, dice)


def _standing(rules: Rules[Any], state: Any) -> object:
    """What a player goes by. The states themselves may differ, in what older rules did not keep."""
    view = rules.view(state)
    return view.heading, view.panels, view.scene and view.scene.focus, [action.id for action in rules.actions(state)]

"""One worker's share of `balance`: for each seed, an ordinary game, and games with and without each subject.

Until something first comes up, a game without it is the ordinary game. So that one is taken up from the move
before, and where the thing never came up there is nothing more to play.
"""

import copy
import dataclasses
import time
from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from delvekit.core.dice import MAX_SEED, Dice
from delvekit.core.errors import Endless
from delvekit.core.study import Key, Seen, Subject, Trial
from delvekit.lab.batch import QUICK_START, Plan, player, set_out, study_of
from delvekit.play.bots import Bot
from delvekit.play.catalogue import Edition, edition_of
from delvekit.play.game import Game, begin

SALT = 0x7121A17121A17121
"""Keeps the lots that a trial draws apart from the game's dice."""


class Pair(NamedTuple):
    """One seed's evidence on one subject. It was `tried` if the game with it had it, and `came_up` if unaided."""

    won_with: bool
    won_without: bool
    uses: int
    tried: bool
    came_up: bool


class Weighed(NamedTuple):
    won: list[bool]
    """For each seed, whether the ordinary game was won."""
    pairs: list[dict[Key, Pair]]
    seconds: float

    @property
    def games(self) -> int:
        return len(self.won)


class _Fork(NamedTuple):
    """The position before a move, that move, and the player as it was on making it."""

    game: Game
    action: str
    mind: Any


class _Played(NamedTuple):
    won: bool
    uses: Counter[Key]
    forks: dict[Key, _Fork]


def weigh_batch(plan: Plan, subjects: tuple[Subject, ...], numbers: range) -> Weighed:
    started, scales = time.perf_counter(), _scales(edition_of(plan.game, plan.variants[0].files))
    won, pairs = [], []
    for number in numbers:
        seed = _Seed(scales, plan, number)
        won.append(seed.ordinary.won)
        pairs.append({subject.key: pair for subject in subjects if (pair := seed.pair(subject))})
    return Weighed(won, pairs, time.perf_counter() - started)


class _Scales:
    """A pack, and the rules for each trial of it, made once."""

    def __init__(self, edition: Edition) -> None:
        self.edition, self.study = edition, study_of(edition.game)
        self.book = edition.rules.book  # type: ignore[attr-defined]
        self.starts = [subject.start for subject in self.study.subjects(self.book) if subject.start]
        self.given = cache(lambda subject: self._ready(self.study.given(self.book, subject)))
        self.withheld = cache(lambda subject: self._ready(self.study.withheld(self.book, subject)))

    def _ready(self, trial: Trial[Any, Any] | None) -> "_Way | None":
        if trial is None:
            return None
        rules: Any = copy.copy(self.edition.rules)
        rules.book = trial.book
        return _Way(dataclasses.replace(self.edition, rules=rules), trial.adjust)


class _Way(NamedTuple):
    edition: Edition
    adjust: Callable[[Any, Dice], None] | None = None


_scales = lru_cache(maxsize=1)(_Scales)


class _Seed:
    """All the games of one seed."""

    def __init__(self, scales: _Scales, plan: Plan, number: int) -> None:
        self.scales, self.plan, self.seed = scales, plan, (plan.seed + number) & MAX_SEED
        settings = scales.study.settings(scales.book, plan.options)
        self.round, turn = divmod(number, len(settings))
        opening = begin(scales.edition, self.seed, settings[turn % len(settings)])
        self.opening, self.usual = opening, _Way(scales.edition)
        self.ordinary = self._play(self.usual, self._start(QUICK_START), is_watched=True)
        self.won_as = cache(lambda start: self._play(self.usual, self._start(start)).won)

    def pair(self, subject: Subject) -> Pair | None:
        if subject.start:
            return self._against_a_rival(subject.start)
        fork, uses = self.ordinary.forks.get(subject.key), self.ordinary.uses[subject.key]
        came_up, had = fork is not None, self.ordinary
        gift = None if fork and not fork.game.moves else self.scales.given(subject)
        if gift:
            had = self._play(gift, self._start(QUICK_START), is_watched=subject.optional)
            uses = had.uses[subject.key] or 1 if subject.optional else uses
        if not self.scales.edition.game.has_dice:  # its player may plan the whole game, and must know from the start
            fork = self._start(QUICK_START)
        lacked = self._play(self.scales.withheld(subject), fork) if fork else self.ordinary
        return Pair(had.won, lacked.won, uses, came_up or bool(gift), came_up)

    def _against_a_rival(self, start: str) -> Pair | None:
        """The rivals take turns."""
        offered = {action.id for action in self.opening.actions()}
        rivals = [other for other in self.scales.starts if other != start and other in offered]
        if start not in offered or not rivals:
            return None
        return Pair(self.won_as(start), self.won_as(rivals[self.round % len(rivals)]), 1, tried=True, came_up=True)

    def _start(self, action: str) -> _Fork:
        return _Fork(self.opening, action, None)

    def _play(self, way: Any, fork: _Fork, *, is_watched: bool = False) -> _Played:
        rules, old = way.edition.rules, fork.game
        game = Game(way.edition, rules.copy(old._state), old._dice.state, old._settings, old._last)
        mind = copy.copy(fork.mind) if fork.mind else player(self.plan.game, self.plan.bot, self.seed)
        uses, forks = Counter[Key](), dict[Key, _Fork]()

        def play(action: Any, name: str) -> None:
            before = (
                _Fork(game.clone(), name, copy.copy(mind) if isinstance(mind, Bot) else None) if is_watched else None
            )
            events = game.act(action) if game.moves else set_out(game, name)
            if before:
                seen = Seen(before.game._state, name, events, game._state, is_start=not before.game.moves)
                for key in self.scales.study.uses(rules.book, seen):
                    uses[key] += 1
                    forks.setdefault(key, before)

        try:
            if any(action.id == fork.action for action in game.actions()):
                play(fork.action, fork.action)
            if way.adjust and game.outcome is None:
                way.adjust(game._state, Dice(self.seed ^ SALT))
                game._actions = None
            while game.outcome is None and game.moves < self.plan.move_limit:
                action = mind.choose(game)
                play(action, getattr(action, "id", action))
        except Endless:
            pass
        return _Played(game.outcome == "won", uses, forks)

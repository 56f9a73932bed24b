"""Where did it go wrong? The chance to win along a finished game, and the moves that changed it most.

It is worked out in small steps and in ever finer rounds, so that a caller can show what is known, or stop, between any
two. Each round measures evenly spaced positions, and then halves the steepest stretches down to single moves.
The moves in which the party was hurt most are measured as well, as the likeliest suspects.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from delvekit.core.actions import Action
from delvekit.core.errors import IllegalAction
from delvekit.core.grammar import counted, sentence
from delvekit.play.bots import RANDOM, Bot
from delvekit.play.game import Game
from delvekit.play.history import RESIGN, TRAVEL, Move, backwards
from delvekit.play.odds import chances, percent
from delvekit.play.savefile import NOT_STORY
from delvekit.play.session import Session, guarded

ROUNDS = ((6, 6), (10, 16), (16, 40), (24, 100))
"""For each, the stretches that the game is cut into, and the games that the bot plays from each position."""
FEWEST_TO_SHOW = ROUNDS[0][1]
CLOSER = 2
"""So many times as many are played about a turning point, since noise alone makes some move look like one."""
TURNING_POINTS = 3
MOVES_A_STEP = 25
MOVE_LIMIT = 3000
Z = 1.96
Work = Iterator[None]


class Point(Struct, frozen=True):
    """The chance to win after a move, with its 95% interval. One that is exact has no `trials`."""

    move: int
    chance: float
    low: float
    high: float
    trials: int = 0


class TurningPoint(Struct, frozen=True):
    move: int
    label: str
    kind: Literal["choice", "luck"]
    before: Point
    after: Point
    is_clear: bool
    """Whether the two intervals lie apart. The best play and a bot's may differ where no move made the difference."""
    words: str
    odds: str
    """For a stroke of luck, the exact odds that the choice had, if they can be told."""


class Findings(Struct, frozen=True):
    points: list[Point]
    turning_points: list[TurningPoint]
    """The greatest first."""
    is_exact: bool
    basis: str
    """How the figures were come by, in a sentence or two."""
    rounds: int
    """How many are finished, of `len(ROUNDS)`."""
    is_done: bool
    otherwise: str
    """What can be said while there is no turning point."""


class Review:
    """Call `step` until it returns false, or until you like, and `findings` at any time."""

    def __init__(self, session: Session) -> None:
        session.must_be_over()
        if session.view.dashboard:
            raise IllegalAction("A referee's record is not won or lost, so there is nothing to weigh.")
        self._game, self._kind = session.game.clone(), session.game_type
        self._first, self._last = session.earliest_move, session.game.moves
        if self._first == self._last:
            raise IllegalAction("This game's moves were made under older rules, so its positions cannot be weighed.")
        self._moves = {move.number: move for move in backwards(session.last_move)}
        self._bot = "skilled" if "skilled" in self._kind.strategies else RANDOM
        self._exact: dict[int, float | None] = {self._last: float(session.game.outcome == "won")}
        self._from, self._with = _Tally(), _Tally()
        """Games played from the position after a move, and from the one before it with that move made again."""
        self._suspects = self._most_hurtful(session.run.friends)
        self._weighed: dict[int, str] = {}
        """The moves whose choice and luck have been told apart, with their odds."""
        self._rounds = 0
        self._work = self._all_rounds()

    def step(self) -> bool:
        """Do a little more, and say whether more remains."""
        with guarded():
            return next(self._work, False) is None

    def findings(self) -> Findings:
        points = [point for point in map(self._point, self._measured()) if not 0 < point.trials < FEWEST_TO_SHOW]
        is_exact = len(points) > 1 and not any(point.trials for point in points)
        turns = [self._turning_point(move) for move in self._sharpest() if move in self._weighed][:TURNING_POINTS]
        basis = self._basis(points)
        if self._first:
            basis += f" The moves up to move {self._first} were made under older rules, and are left out."
        otherwise = "" if turns else self._otherwise(points)
        return Findings(points, turns, is_exact, basis, self._rounds, self._rounds == len(ROUNDS), otherwise)

    def _otherwise(self, points: list[Point]) -> str:
        if self._rounds:
            return "No move changed the chance."
        way, sign = ("rise", 1) if self._game.outcome == "won" else ("fall", -1)
        stretches = [(sign * (end.chance - start.chance), start.move, end.move) for start, end in pairwise(points)]
        change, first, last = max(stretches, default=(0, 0, 0))
        where = f" So far the greatest {way} lies between moves {first} and {last}." if change > 0 else ""
        return f"No turning point has been found yet.{where}"

    def _basis(self, points: list[Point]) -> str:
        if len(points) < 2:
            return "No position has been weighed yet."
        if not (trials := [point.trials for point in points if point.trials]):
            return "These chances are exact, for the best play."
        fewest, most = min(trials), max(trials)
        games = f"{fewest} to {most}" if fewest < most else most
        proven = sum(not point.trials for point in points if point.move != self._last)
        exact = f" At {counted(proven, 'position')} the chance is exact, for the best play." if proven else ""
        return (
            f"This is an estimate, from {games} games that the {self._bot} bot played on from each position with "
            f"fresh dice. The ranges are 95% intervals.{exact}"
        )

    def _all_rounds(self) -> Work:
        for stretches, trials in ROUNDS:
            span = self._last - self._first
            grid = sorted({self._first + round(span * n / stretches) for n in range(stretches + 1)})
            for move in grid:
                yield from self._measure(move, trials)
            steepest = sorted(pairwise(grid), key=lambda ends: -abs(self._change(*ends)))
            for start, end in steepest[: TURNING_POINTS + 1]:
                yield from self._narrow(start, end, trials)
                if not self._weighed and (sharpest := self._sharpest()):  # so that there is soon something to read
                    yield from self._weigh(sharpest[0], trials)
            for move in self._suspects:
                yield from self._measure(move - 1, trials)
                yield from self._measure(move, trials)
            closer = trials * CLOSER
            while doubtful := [move for move in self._sharpest()[:TURNING_POINTS] if not self._is_known(move, closer)]:
                yield from self._weigh(doubtful[0], closer)
            self._rounds += 1

    def _most_hurtful(self, friends: tuple[str, ...]) -> list[int]:
        hurt = Counter[int]()
        for number in range(self._first + 1, self._last):
            for cue in (event.cue for event in self._moves[number].events):
                if cue and cue.kind == "blow" and cue.whom in friends:
                    hurt[number] += cue.amount
        return [self._last, *(number for number, _ in hurt.most_common(TURNING_POINTS - 1))]

    def _narrow(self, start: int, end: int, trials: int) -> Work:
        """Follow a rise or a fall into whichever half has more of it."""
        direction = self._change(start, end)
        while direction and end - start > 1:
            middle = (start + end) // 2
            yield from self._measure(middle, trials)
            is_early = self._change(start, middle) * direction > self._change(middle, end) * direction
            start, end = (start, middle) if is_early else (middle, end)

    def _is_known(self, move: int, trials: int) -> bool:
        return move in self._weighed and not any(0 < self._point(n).trials < trials for n in (move - 1, move))

    def _measure(self, move: int, trials: int) -> Work:
        if self._exact.get(move) is not None or self._from.games[move] >= trials:
            return
        then = self._game._at(move)
        if move not in self._exact:
            self._exact[move] = self._kind.chance(then._rules, then._state) if self._kind.chance else None
            yield
        while self._exact[move] is None and (seed := self._from.games[move]) < trials:
            fork = then.fork(seed)  # every position gets the same seeds, so that two differ less by chance
            if move == 0:
                fork.act("quick-start")
            yield from self._play_out(fork, seed)
            self._from.add(move, fork)

    def _weigh(self, move: int, trials: int) -> Work:
        """Make the move again with other dice. What it does then is the choice's part, and the rest was luck."""
        yield from self._measure(move - 1, trials)
        yield from self._measure(move, trials)
        before = self._game._at(move - 1)
        for seed in range(self._with.games[move], trials) if self._may_be_luck(self._moves[move]) else ():
            if fork := _made_again(before.fork(seed), self._moves[move]):
                yield from self._play_out(fork, seed)
                self._with.add(move, fork)
        if move not in self._weighed:
            self._weighed[move] = _odds(before, self._moves[move]) if self._may_be_luck(self._moves[move]) else ""

    def _may_be_luck(self, move: Move) -> bool:
        return self._kind.has_dice and move.action != RESIGN

    def _play_out(self, fork: Game, seed: int) -> Work:
        bot, fork.pace = Bot(fork.name, self._bot, seed), "full"
        while not fork.outcome and fork.moves < MOVE_LIMIT:
            fork.act(bot.choose(fork))
            if fork.moves % MOVES_A_STEP == 0:
                yield
        yield

    def _measured(self) -> list[int]:
        return sorted({*self._from.games, *(move for move, chance in self._exact.items() if chance is not None)})

    def _point(self, move: int) -> Point:
        if (exact := self._exact.get(move)) is not None:
            return Point(move, exact, exact, exact)
        wins, games = self._from.wins[move], self._from.games[move]
        return Point(move, wins / games, *_wilson(wins, games), games)

    def _change(self, start: int, end: int) -> float:
        return self._point(end).chance - self._point(start).chance

    def _sharpest(self) -> list[int]:
        """The moves known to have changed the chance, the weightiest first."""
        moves = [end for start, end in pairwise(self._measured()) if end == start + 1 and self._change(start, end)]
        return sorted(moves, key=self._weight, reverse=True)

    def _weight(self, move: int) -> float:
        """The change beyond one standard error. One that went against the game's outcome counts for half."""
        change = self._change(move - 1, move)
        was_reversed = (change > 0) != (self._game.outcome == "won")
        return abs(change) / (2 if was_reversed else 1) - self._scatter(move)

    def _scatter(self, move: int) -> float:
        return math.hypot(*((point.high - point.low) / (2 * Z) for point in map(self._point, (move - 1, move))))

    def _turning_point(self, number: int) -> TurningPoint:
        move, before, after = self._moves[number], self._point(number - 1), self._point(number)
        games, change = self._with.games[number], after.chance - before.chance
        by_choice = self._with.wins[number] / games - before.chance if games else change
        kind: Literal["choice", "luck"] = "choice" if by_choice / change >= 0.5 else "luck"
        is_one_measure = bool(before.trials) == bool(after.trials) or number == self._last
        is_clear = is_one_measure and (after.high < before.low or after.low > before.high)
        verdict = (
            f"{'Good' if change > 0 else 'Bad'} luck"
            if kind == "luck"
            else f"A {'good' if change > 0 else 'costly'} choice"
        )
        words = (
            f"Move {number}, {verdict.lower()}{'' if is_clear else ', perhaps'}: {sentence(move.label)} {_gist(move)}"
            f"The chance {'rose' if change > 0 else 'fell'} from {in_words(before)} to {in_words(after)}."
        )
        odds = self._weighed[number] if kind == "luck" else ""
        return TurningPoint(number, move.label, kind, before, after, is_clear, words, odds)


class _Tally:
    def __init__(self) -> None:
        self.wins, self.games = Counter[int](), Counter[int]()

    def add(self, move: int, played: Game) -> None:
        self.games[move] += 1
        self.wins[move] += played.outcome == "won"


def in_words(point: Point) -> str:
    interval = f" ({point.low * 100:.0f} to {point.high:.0%})" if point.trials else ""
    return f"{point.chance:.0%}{interval}"


def _made_again(fork: Game, move: Move) -> Game | None:
    """None if, with its secrets drawn anew, the position does not offer that move."""
    fork.pace = move.pace
    try:
        if move.action == TRAVEL:
            fork._move(Action(TRAVEL, move.label), move.values, fork._dice)
        else:
            fork._act(move.action, move.values, fork._dice)
    except IllegalAction:
        return None
    return fork


def _odds(before: Game, move: Move) -> str:
    action = next((action for action in before.actions() if action.id == move.action and not action.fields), None)
    odds = "; ".join(f"{percent(chance)} {what}" for what, chance in (chances(before, action) if action else ()))
    return f"Its odds: {odds}." if odds else ""


def _gist(move: Move) -> str:
    """The first sentence of the last thing that it did."""
    story = [told for told in move.told() if not told.detail and told.kind not in NOT_STORY]
    telling = [told for told in story if told.cue and told.cue.kind not in ("step", "door")] or story
    if not telling or move.action == RESIGN:
        return ""
    return f"{re.split(r'(?<=[a-z][.!?]) ', telling[-1].text, maxsplit=1)[0]} "


def _wilson(wins: int, games: int) -> tuple[float, float]:
    centre = (wins + Z * Z / 2) / (games + Z * Z)
    reach = Z * math.sqrt(wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z)
    return max(0.0, centre - reach), min(1.0, centre + reach)

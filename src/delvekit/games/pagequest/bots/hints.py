"""Hints, each worked out afresh from the position, which win when they are followed one after another.

The solver gives a way to win, and not the shortest, so plans made in two places may each lead through the other. A
hint therefore starts from the *circuit*: all the positions that the hero can go to and come back from, by walking,
trying locks and outlasting enemies. The whole circuit shares one plan, and the hint is the shortest way to where that
plan leaves it. So each hint either comes nearer to that place, or leaves the circuit for good and can still win.
"""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from delvekit.core.errors import Endless
from delvekit.core.grammar import sentence
from delvekit.core.routes import shortest_routes
from delvekit.games.pagequest.bots.effort import UNKNOWN, Exhausted
from delvekit.games.pagequest.bots.solver import Solver, Verdict
from delvekit.games.pagequest.bots.survey import restores
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Combat
from delvekit.games.pagequest.pace.errands import Lead, leads, leads_on
from delvekit.games.pagequest.rules.questions import KERNEL
from delvekit.games.pagequest.state import State

LOST = "This position can no longer be won. A win needs a different choice earlier on."
HOPELESS = "This quest cannot be won, with any columns."


def hint(book: Book, state: State) -> Sequence[str]:
    verdict = advice(book, state)
    if verdict.winnable is None:
        return [UNKNOWN]
    if not verdict.winnable:
        return [LOST if state.chamber else HOPELESS]
    step = sentence(KERNEL.offers(book, state)[verdict.moves[0]])
    if lead := _lead_taken(book, state, verdict.moves):
        step = f"{sentence(lead.offer(book, state).label)} Its first step: {step}"
    return ["This position can still be won.", f"One way goes on with: {step}"]


def chance(book: Book, state: State) -> float | None:
    """With no dice it is all or nothing, or unknown if the search gives up."""
    solver = Solver(book)
    winnable = (solver.from_position(state) if state.chamber else solver.plan(state)).winnable
    return None if winnable is None else float(winnable)


def _lead_taken(book: Book, state: State, moves: Sequence[str]) -> Lead | None:
    """The door in another chamber that these moves first walk to, which the brisk menu offers as one choice."""
    chamber = state.chamber
    for move in moves if state.phase == "exploring" else ():
        if (way := book.exits[chamber].get(move)) is None:
            break
        if leads_on(book, state, way):
            return next((lead for lead in leads(book, state) if lead.way == way), None)
        chamber = way.chamber
    return None


def advice(book: Book, state: State) -> Verdict:
    """Whether a live game can be won, and the first moves to make."""
    solver = Solver(book)
    if not state.chamber:
        return solver.plan(state)
    try:
        return Circuit(solver, state).way_out()
    except (Exhausted, Endless):
        return Verdict(None)


class Spot(NamedTuple):
    """What tells apart the positions of one circuit."""

    chamber: str
    phase: str
    door: str
    due: tuple[str, ...]
    encounter: str
    rounds_fought: int
    last_move: str
    endurance: int
    stamina: int


def _spot(state: State) -> Spot:
    fight = len(state.played), state.played[-1:], state.enemy
    return Spot(state.chamber, state.phase, state.door, state.due, state.encounter, *fight, state.stamina)


class Circuit:
    def __init__(self, solver: Solver, state: State) -> None:
        self.solver, self.book, self.state = solver, solver.book, state
        self._has_endless_meal = any(
            restores(chain) and any(isinstance(entry, Combat) for entry in chain)
            for chain in solver.survey.chains.values()
        )
        here = _spot(state)
        self._positions = {here: state}
        self._ways_into: dict[Spot, list[tuple[str, Spot]]] = {}
        self._routes = shortest_routes(here, self._free_moves)
        self._spots = shortest_routes(here, lambda spot: self._ways_into.get(spot, ())).keys()

    def way_out(self) -> Verdict:
        position = self._positions[min(self._spots, key=self._precedence)]
        verdict = self.solver.from_position(position)
        for move in verdict.moves:
            after = KERNEL.after(self.book, position, move)
            if not (self._is_free(after) and _spot(after) in self._spots):
                return Verdict(True, (*self._routes[_spot(position)], move))
            position = after
        return verdict

    def _precedence(self, spot: Spot) -> tuple[object, ...]:
        """Any fixed order would do. This one plans from the newest chamber, where the hero is most likely to be."""
        return spot.phase != "exploring", -self.state.mapped.index(spot.chamber), spot

    def _free_moves(self, spot: Spot) -> Iterator[tuple[str, Spot]]:
        position = self._positions[spot]
        for action in KERNEL.offers(self.book, position):
            self.solver.effort.spend(300)
            after = KERNEL.after(self.book, position, action)
            if self._is_free(after):
                onward = _spot(after)
                self._positions.setdefault(onward, after)
                self._ways_into.setdefault(onward, []).append((action, spot))
                yield action, onward

    def _is_free(self, position: State) -> bool:
        """Whether a position is reached with nothing done that is done for good."""
        return not KERNEL.outcome(position) and self._lasting(position) == self._lasting(self.state)

    def _lasting(self, state: State) -> Hashable:
        """ST is lost for good too, unless a meal comes round again whenever an enemy flees."""
        return state.mapped, state.crossed, state.items, state.runes, None if self._has_endless_meal else state.stamina

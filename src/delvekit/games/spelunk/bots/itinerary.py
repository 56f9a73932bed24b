"""Which deeds to do, in what order, and how far each place is from the end of them all."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from delvekit.games.spelunk.bots import deeds
from delvekit.games.spelunk.bots.atlas import TURN, Atlas, Costs, Surveyor
from delvekit.games.spelunk.bots.deeds import Deed
from delvekit.games.spelunk.bots.positions import Budget, key
from delvekit.games.spelunk.content.book import Book, Spot, Tile
from delvekit.games.spelunk.rules import belongings, movement
from delvekit.games.spelunk.state import State

ACTION, BLOW = 15, 25
"""What each action of a deed costs. They are dearer than turns, so that doing a deed is always progress."""


class Stage(NamedTuple):
    deed: Deed
    tiles: frozenset[Tile]  # from which it is done
    costs: Costs  # from each place to the end of the itinerary, but for this deed's own actions


Itinerary = tuple[Stage, ...]


class Guide:
    """Makes itineraries. Unless it `knows_all`, it goes by the rooms that have been seen."""

    def __init__(self, book: Book, budget: Budget, *, knows_all: bool) -> None:
        self.book, self.knows_all, self._surveyor = book, knows_all, Surveyor(budget)
        self._atlases: dict[bytes, Atlas] = {}

    def to_the_end(self, state: State) -> Itinerary:
        """The nearest deed again and again until the prize can come out, and then without those that did not help."""
        start, places = deeds.sketch_of(self.book, state, knows_all=True), self.places(state)
        sketch, here, chosen = start, places, list[Deed]()
        while not chosen or chosen[-1].verb != "exit":
            since_the_prize = next((chosen[n:] for n, it in enumerate(chosen) if self._is_prize(start, it)), chosen)
            tried, has_prize = (
                [it for it in since_the_prize if it.verb == "work"],
                belongings.has_prize(self.book, sketch),
            )
            if not (options := self._options(sketch, here, tried, has_prize=has_prize)):
                return ()
            deed, spot = options[0]
            chosen.append(deed)
            sketch, here = deeds.after(self.book, sketch, deed, knows_all=True), {spot: 0}
        best = self._staged(start, chosen)
        for index in reversed(range(len(chosen) - 1)):
            fewer = chosen[:index] + chosen[index + 1 :]
            trial = () if self._is_prize(start, chosen[index]) else self._staged(start, fewer)
            if trial and _total(self.book, start, trial, places) < _total(self.book, start, best, places):
                best, chosen = trial, fewer
        return best

    def next_steps(self, state: State) -> Iterator[Itinerary]:
        """Itineraries of one deed each, the best first."""
        sketch = deeds.sketch_of(self.book, state, knows_all=self.knows_all)
        options = self._options(sketch, self.places(state), [], has_prize=belongings.has_prize(self.book, state))
        return (self._staged(sketch, [deed]) for deed, _ in options)

    def places(self, state: State) -> Costs:
        """Where the turn under way could end."""
        hero = state.hero
        ends = movement.reach(movement.ground(self.book, state, hero), movement.mover(self.book, hero), state.motion)
        return {(hero.room, *tile): TURN for tile in ends} | {hero.spot: 0}

    def _atlas(self, sketch: State) -> Atlas:
        if (position := key(self.book, sketch)) not in self._atlases:
            self._atlases[position] = Atlas(self.book, sketch, self._surveyor)
        return self._atlases[position]

    def _is_prize(self, state: State, deed: Deed) -> bool:
        item = deeds.yield_of(self.book, state, deed)
        return item is not None and item.kind == "goal"

    def _options(
        self, sketch: State, here: Costs, tried: Sequence[Deed], *, has_prize: bool
    ) -> list[tuple[Deed, Spot]]:
        """Each deed within reach and where it leaves the hero. Those from which there is a way back come first."""
        book, atlas = self.book, self._atlas(sketch)
        away, back = atlas.costs_from(here), atlas.costs_to(here)
        wanted = [deed for deed in deeds.wanted(book, sketch, knows_all=self.knows_all) if deed not in tried]
        if has_prize:
            wanted = [Deed("exit", book.caves[sketch.cave].entrance), *wanted]
        found = []
        for deed in wanted:
            tiles = deeds.tiles_for(book, sketch, deed)
            starts = [spot for spot, touched in atlas.floors[deed.spot[0]].touched.items() if touched & tiles]
            if starts := [spot for spot in starts if spot in away]:
                spot = min(starts, key=lambda spot: (spot not in back, away[spot], spot))
                end = deed.spot if deed.verb == "take" and deed.spot in away else spot
                rank = deed.verb != "exit", end not in back, self._reluctance(sketch, deed, has_prize), away[spot]
                found.append((rank, deed, end))
        return [(deed, end) for _, deed, end in sorted(found)]

    def _reluctance(self, sketch: State, deed: Deed, has_prize: bool) -> int:
        """A new Run or Jump means a new atlas, so it waits until nothing else will do. So does a spent treasure."""
        item = deeds.yield_of(self.book, sketch, deed)
        if item and item.kind == "goal":
            return 4 if has_prize else 1 if deed.verb == "slay" else 0 if self.knows_all else -1
        if item and item.skill and item.skill.kind in ("run", "jump"):
            return 2
        if deed.verb == "work" and deeds.is_tried(sketch, self.book.caves[sketch.cave].systems[deed.subject].thing):
            return 3
        if deed.verb in ("open", "work"):
            _, able = deeds.means(self.book, sketch, deed)[0]
            return 3 if able and able.once else 0
        return 0

    def _staged(self, sketch: State, chosen: Sequence[Deed]) -> Itinerary:
        """Nothing, if the means for one of them are lacking."""
        book, steps = self.book, []
        for deed in chosen:
            if not (tiles := deeds.tiles_for(book, sketch, deed)):
                return ()
            steps.append((deed, tiles, sketch))
            if deed is not chosen[-1]:
                sketch = deeds.after(book, sketch, deed, knows_all=self.knows_all)
        stages: Itinerary = ()
        later, price = None, 0
        for deed, tiles, sketch in reversed(steps):
            atlas = self._atlas(sketch)
            costs = atlas.costs_to({spot: cost + price for spot, cost in _launches(atlas, deed, tiles, later).items()})
            stages, later, price = (Stage(deed, tiles, costs), *stages), costs, price_of(book, sketch, deed)
        return stages


def _launches(atlas: Atlas, deed: Deed, tiles: frozenset[Tile], later: Costs | None) -> Costs:
    """Where a turn that does the deed can start, and what is still to pay after it."""
    room, found = deed.spot[0], {}
    floor = atlas.floors[room]
    for spot, touched in floor.touched.items():
        if sites := touched & tiles:
            ends = [there if (there := (room, *tile)) in floor.touched else spot for tile in sites]
            if costs := [0] if later is None else [later[end] for end in ends if end in later]:
                found[spot] = min(costs) + (0 if spot[1:] in tiles else TURN // 2)
    return found


def price_of(book: Book, state: State, deed: Deed) -> int:
    return deeds.turns_for(book, state, deed) * (BLOW if deed.verb == "slay" else ACTION)


def _total(book: Book, sketch: State, plan: Itinerary, places: Costs) -> float:
    costs = [cost + plan[0].costs[spot] for spot, cost in places.items() if plan and spot in plan[0].costs]
    return min(costs) + price_of(book, sketch, plan[0].deed) if costs else float("inf")

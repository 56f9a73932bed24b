"""Finding the shortest way, on any map whose steps all cost the same."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Place = TypeVar("Place", bound=Hashable)
Step = TypeVar("Step")


def shortest_routes(
    start: Place, ways_from: Callable[[Place], Iterable[tuple[Step, Place]]]
) -> dict[Place, tuple[Step, ...]]:
    """The steps to each place that can be reached, the nearest first. Of equal routes, the way listed first wins.

    `ways_from` gives each step that leads on from a place, and where to. It gives none for a place not to be passed.
    """
    routes: dict[Place, tuple[Step, ...]] = {start: ()}
    reached = [start]
    for place in reached:
        for step, beyond in ways_from(place):
            if beyond not in routes:
                routes[beyond] = (*routes[place], step)
                reached.append(beyond)
    return routes

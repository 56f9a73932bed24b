"""The brisk pace. It walks known ways and repeats the player's own fights, and never looks for a solution."""

from delvekit.core.pace import Pace
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.pace import errands, lessons, menu, orders, story
from delvekit.games.pagequest.state import State

PACE = Pace[Book, State](
    menu=menu.menu,
    errands={errands.RETURN: errands.go_back, errands.AS_BEFORE: errands.fight_as_before},
    orders=orders.orders,
    routine=orders.routine,
    retell=story.retell,
    lessons=lessons.lessons,
)

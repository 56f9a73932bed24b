"""The brisk pace: errands that do the running and jumping, and orders that end a spent turn."""

from delvekit.core.pace import Pace
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.pace import errands, lessons, menu, orders, prompt, story
from delvekit.games.spelunk.state import State

PACE: Pace[Book, State] = Pace(
    menu=menu.menu,
    errands=errands.ERRANDS,
    orders=orders.orders,
    routine=orders.routine,
    retell=story.retell,
    lessons=lessons.lessons,
    view=prompt.view,
    numbers=menu.NUMBERS,
)

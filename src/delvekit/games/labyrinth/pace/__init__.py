"""Labyrinth's brisk pace."""

from delvekit.core.pace import Pace
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.pace import errands, lessons, menu, orders, prompt, story
from delvekit.games.labyrinth.state import State

PACE = Pace[Book, State](
    menu=menu.menu,
    errands=errands.ERRANDS,
    orders=orders.form,
    routine=orders.routine,
    retell=story.retell,
    lessons=lessons.lessons,
    view=prompt.view,
    numbers=menu.NUMBERS,
)

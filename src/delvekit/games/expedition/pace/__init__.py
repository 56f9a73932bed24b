"""The brisk pace: errands, standing orders, short menus and short stories. A referee's tracker gets none of them."""

from delvekit.core.pace import Pace
from delvekit.games.expedition.pace import errands, lessons, menu, orders, prompt, story

PACE = Pace(
    menu=menu.menu,
    errands=errands.ERRANDS,
    orders=orders.orders,
    routine=orders.routine,
    retell=story.retell,
    lessons=lessons.lessons,
    view=prompt.view,
    numbers=menu.NUMBERS,
)

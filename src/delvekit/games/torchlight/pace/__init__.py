"""Torchlight's brisk pace: errands, standing orders, short menus and a story told in brief."""

from delvekit.core.pace import Pace
from delvekit.games.torchlight.pace import errands, lessons, menu, orders, prompt, story

PACE = Pace(
    menu=menu.menu,
    errands={"explore": errands.explore, "go": errands.go, "fight-on": errands.fight_on},
    orders=orders.form,
    routine=orders.routine,
    retell=story.retell,
    lessons=lessons.lessons,
    view=prompt.view,
    numbers={
        **dict.fromkeys(("explore", "fight-on"), 1),
        **dict.fromkeys(("go:stairs", "descend", "shortcut", "retreat", "turn-back"), 2),
        **dict.fromkeys(("go:quest", "flash"), 3),
        "go:rest": 4,
    },
)

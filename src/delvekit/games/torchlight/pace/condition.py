"""How the hero is faring, in the terms that orders and menus go by."""

from delvekit.games.torchlight.state import Hero

ENOUGH_TORCHES = 3


def wounds(hero: Hero) -> int:
    return hero.max_endurance - hero.endurance


def is_half_spent(hero: Hero) -> bool:
    return hero.endurance * 2 <= hero.max_endurance


def is_badly_hurt(hero: Hero) -> bool:
    return hero.endurance * 3 <= hero.max_endurance

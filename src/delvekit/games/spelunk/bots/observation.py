"""What the player knows, as numbers for a learning agent."""

from delvekit.games.spelunk.state import State


def observe(state: State) -> list[float]:
    if not state.heroes:
        return [0.0]
    hero, motion = state.hero, state.motion
    seen = [hero.hp / 20, hero.x / 30, hero.y / 15, len(hero.items) / 10, bool(hero.status), len(state.monsters) / 10]
    seen += [motion.run / 5, motion.fallen / 6, motion.rise / 5, motion.jumps / 3, state.acted]
    for monster in state.seen(hero.room)[:6]:
        seen += [(monster.x - hero.x) / 30, (monster.y - hero.y) / 15, monster.hp / 20]
    return seen

"""What the player knows, as numbers for a learning agent."""

from delvekit.games.torchlight.state import State


def observe(state: State) -> list[float]:
    hero, foe = state.hero, state.foe
    sheet = [hero.endurance / 35, hero.max_endurance / 35, hero.strength / 8, hero.agility / 8, hero.luck / 8]
    carried = [len(hero.gear.bought) / 20, len(hero.gear.found) / 6, len(hero.gear.stones) / 3, hero.intuition / 8]
    ruin = [state.depth / 3, len(state.rooms) / 40, len(state.deeds) / 10, state.stairs_found / 3, state.may_search]
    return [*sheet, *carried, *ruin, *((1, foe.endurance / 30, foe.blinded / 2, foe.caught) if foe else ())]

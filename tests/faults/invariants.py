"""What must hold of each game's state after every move, as its rulebook has it."""


def torchlight(book, state):
    hero = state.hero
    assert 0 <= hero.endurance <= hero.max_endurance
    assert len(set(hero.gear.stones)) == len(hero.gear.stones) <= 3
    assert {hero.gear.weapon, *hero.gear.worn} <= {"", *hero.gear.bought, *hero.gear.found}
    assert state.mode == "free" or state.depth <= 3
    assert not state.depth or state.at in state.rooms


INVARIANTS = {"torchlight": torchlight}

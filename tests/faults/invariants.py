"""What must hold of each game's state after every move, as its rulebook has it."""


def torchlight(book, state):
    hero = state.hero
    assert 0 <= hero.endurance <= hero.max_endurance
    assert len(set(hero.gear.stones)) == len(hero.gear.stones) <= 3
    assert {hero.gear.weapon, *hero.gear.worn} <= {"", *hero.gear.bought, *hero.gear.found}
    assert state.mode == "free" or state.depth <= book.last_level
    assert not state.depth or state.at in state.rooms


def pagequest(book, state):
    assert state.stamina >= 0 and state.enemy >= 0
    assert len(set(state.crossed)) == len(state.crossed) and len(set(state.mapped)) == len(state.mapped)
    assert not state.chamber or state.chamber in state.mapped
    assert state.phase != "fight" or state.enemy


def labyrinth(book, state):
    fighters = state.party + state.foes
    assert len({who.id for who in fighters}) == len(fighters)
    assert all(0 <= who.hp <= who.st and who.gold >= 0 and who.xp >= 0 and len(who.weapons) <= 2 for who in fighters)
    assert all(who.hp or who.status for who in fighters)
    for side in (state.party, state.foes):
        slots = [who.slot for who in side if who.slot >= 0]
        assert len(set(slots)) == len(slots)
    if tile := state.maze.get(state.at):
        level, x, y = state.at
        for side, (dx, dy) in enumerate(((0, -1), (1, 0), (0, 1), (-1, 0))):
            neighbour = state.maze.get((level, x + dx, y + dy))
            assert neighbour is None or neighbour.edges[(side + 2) % 4] == tile.edges[side]
    if not state.agenda and not state.outcome:
        slots = [who.slot for who in state.party if not who.status]
        assert min(slots) >= 0 and sum(slot < 3 for slot in slots) >= min(2, len(slots))
        assert not state.foes and state.meeting is None


def spelunk(book, state):
    monsters = [monster for room in state.monsters.values() for monster in room]
    assert all(0 <= body.hp <= body.max_hp and body.coins >= 0 for body in state.heroes + monsters)
    if state.phase == "cave" and not state.outcome:
        assert not state.hero.fate and all(hero.hp for hero in state.inside())


def expedition(book, state):
    assert len(state.party) <= (20 if state.tracker else 6) and len({who.id for who in state.party}) == len(state.party)
    assert min([state.gold, state.treasure, state.fatigue, *state.supplies.values()]) >= 0
    assert all(light.rounds > 0 for light in (*state.flames, *state.stubs))
    assert all(who.wounds >= 0 and who.hunger >= 0 and who.armour_left >= 0 for who in state.party)
    assert all(
        (who.armour <= book.classes[who.calling].armour_cap and 0 <= who.zone <= 2) or who.out for who in state.party
    )
    if not state.tracker and not state.outcome and state.phase != "mustering":
        assert state.up and state.indoors == bool(state.at[0])
        assert (state.band is not None) == (state.phase in ("meeting", "fight"))


INVARIANTS = {check.__name__: check for check in (torchlight, pagequest, labyrinth, spelunk, expedition)}

from delvekit.core.dice import Dice
from delvekit.core.grid import SIDES
from delvekit.games.expedition.rules import world
from delvekit.games.expedition.rules.turn import Turn
from tests.games.expedition.party import Party


def test_in_500_worlds_the_goal_can_be_reached():
    for seed in range(500):
        party = Party("campaign", seed)
        turn, goal = Turn(party.book, party.state, Dice(seed), []), party.book.content.dungeons[-1].id
        party.do("rumour", times=2)
        assert (
            all(world.on_map(party.book, ("", *cell)) for cell in party.state.entrances)
            and goal in party.state.entrances.values()
        )
        party.state.at, todo = (goal, 0, 0), [(goal, 0, 0)]
        while todo and world.last_room(party.book, goal) not in party.state.areas:
            world.furnish(turn, site := todo.pop(seed % len(todo)))
            onward = (world.beside(site, side) for side in SIDES if party.state.areas[site].doors[side] != "W")
            todo += [there for there in onward if there not in party.state.areas and there not in todo]
        assert party.state.areas[world.last_room(party.book, goal)].prize


def whole_world(seed, *, backwards):
    party = Party("campaign", seed)
    party.state.party = party.state.party[: 4 - backwards]
    party.do("rumour", times=2 * backwards)
    turn, span = Turn(party.book, party.state, Dice(backwards), []), range(-8, 9)
    sites = [(key, x, y) for key in ("", *party.book.dungeons) for x in span for y in span]
    for site in sites[:: -1 if backwards else 1]:
        if world.on_map(party.book, site) and site != ("", 0, 0):
            world.furnish(turn, site)
    return party.state.areas, set(party.state.roads), party.state.entrances


def test_a_seed_gives_one_world_in_whatever_order_it_is_seen():
    for seed in range(10):
        assert whole_world(seed, backwards=False) == whole_world(seed, backwards=True)
    assert whole_world(0, backwards=False) != whole_world(1, backwards=False)


def test_a_world_has_every_secret_and_hazards_and_trails():
    areas, _, entrances = whole_world(1, backwards=False)
    assert len(entrances) == 3 and len({area.secret for area in areas.values()} - {""}) == 16
    assert any(area.trap for site, area in areas.items() if not site[0]) and any(a.trail for a in areas.values())


def test_every_dungeon_has_a_loop_a_lock_a_trap_and_a_secret_way():
    for seed in range(100):
        party = Party("campaign", seed)
        book, turn = party.book, Turn(party.book, party.state, Dice(0), [])
        for key, dungeon in book.dungeons.items():
            sites = [(key, x, y) for x in range(dungeon.size[0]) for y in range(dungeon.size[1])]
            for site in sites:
                world.furnish(turn, site)
            rooms = {site: party.state.areas[site] for site in sites}
            doors = "".join(room.doors for room in rooms.values())
            assert (doors.count("O") + doors.count("L")) // 2 >= len(rooms) and "L" in doors
            assert any(room.trap for room in rooms.values())
            assert any(
                room.doors[side] == "W" and world.beside(site, side) in rooms
                for site, room in rooms.items()
                if room.secret and book.secrets[room.secret].gives == "way"
                for side in SIDES
            )

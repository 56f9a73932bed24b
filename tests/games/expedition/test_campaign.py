import pytest
from msgspec.structs import replace

import delvekit
from delvekit.core.dice import Dice
from delvekit.core.grid import SIDES
from delvekit.games.expedition import bands, meetings, members, muster, routes, tips, world
from delvekit.games.expedition.state import Area, Band
from tests.games.expedition.party import Loaded, Party


def underground(**area):
    party = Party("campaign")
    party.state.at = ("", *next(iter(party.state.entrances)))
    world.survey(members.Turn(party.book, party.state, Dice(0), []), party.state.at)
    party.do("enter")
    party.state.areas[party.state.at] = replace(party.state.area, **area)
    return party


def fighting(health=99, zone=0):
    """Brand alone, with no armour, against the first guardian, whose die is a d6. The party strikes first."""
    party = underground()
    kind = next(kind for kind in party.book.content.creatures if kind.guardian and kind.tier == 1)
    party.state.party[1:], party.state.party[0].armour = [], 0
    party.state.band, party.state.phase = Band(kind.id, (health,), health, zone, surprise="party"), "fight"
    return party


def test_the_pack_is_a_full_one():
    content = Party().book.content
    sizes = [
        len(getattr(content, name)) for name in ("creatures", "rooms", "landmarks", "secrets", "catastrophes", "spells")
    ]
    assert all(size >= least for size, least in zip(sizes, (25, 40, 25, 15, 10, 8), strict=True))
    assert all(
        set(secret.words)
        & set(
            secret.clue.lower().replace(",", "").replace(".", "").replace("s ", " ").split()
            + secret.clue.lower().rstrip(".").replace(",", "").split()
        )
        for secret in content.secrets
    )


@pytest.mark.parametrize(("faces", "dealt"), [((10, 7), 7), ((9,), 1), ((19,), 10), ((1,), 0)])
def test_an_attack(faces, dealt):
    assert fighting().do("bout", *faces, 20).state.band.health == (99 - dealt,)


@pytest.mark.parametrize(("faces", "taken"), [((10,), 1), ((9, 4), 4), ((20,), 0), ((1,), 6)])
def test_a_defense(faces, taken):
    assert fighting().do("bout", 1, *faces).health == [11 - taken]


def test_melee_strikes_near_at_four_less():
    assert [fighting(zone=1).do("bout", face, 7, 20).state.band.health for face in (13, 14)] == [(98,), (92,)]
    assert [[bands.reaches(ours, theirs) for theirs in range(3)] for ours in range(3)] == [[True, True, False]] * 2 + [
        [False, True, True]
    ]


def test_the_blow_that_empties_armour_does_not_spill_over():
    party = fighting()
    party.state.party[0].armour = 1
    assert party.do("bout", 1, 1).health == [11] and party.do("bout", 6, 6, 1, 1).health == [5]


def test_falling_back_takes_a_13_and_then_a_10():
    assert (
        fighting().do("fall-back", 10, 7).state.phase == "roaming"
        and fighting().do("fall-back", 10, 6).state.phase == "fight"
    )


def test_a_failed_spell_is_lost_until_a_nights_sleep():
    party = Party("campaign")
    party.state.party[0].wounds = 5
    mend = party.state.party[3].spells[2]
    assert party.do(f"cast:m4:{mend}", 19, 3).health[0] == 9
    assert (
        party.do(f"cast:m4:{mend}", 2).state.party[3].lost_spells and not party.do("sleep").state.party[3].lost_spells
    )


@pytest.mark.parametrize(
    ("faces", "phase", "met"),
    [((1, 1, 1), "fight", 0), ((1, 4, 4), "meeting", 0), ((1, 6, 6), "roaming", 1), ((4,), "meeting", 0)],
)
def test_noticing_and_reaction(faces, phase, met):
    party = underground()
    kind = next(kind for kind in party.book.content.creatures if kind.talk and kind.temper in (0, 1, 2))
    meetings.meet(members.Turn(party.book, party.state, Loaded(0, faces), []), (kind.id, 1), wandering=True)
    assert (party.state.phase, len(party.state.people)) == (phase, met)
    assert phase != "fight" or (party.state.band.surprise, [who.zone for who in party.state.party]) == (
        "band",
        [0, 0, 1, 1],
    )


def test_a_search_is_never_rolled_and_finds_no_secret():
    party = underground()
    place = next(place for place in party.book.content.rooms if place.search > 1 and place.treasure)
    secret = next(secret for secret in party.book.content.secrets if secret.gives == "treasure")
    party = underground(place=place.id, secret=secret.id)
    assert secret.clue in party.view.prose[0] and not party.do("search", times=place.search - 1).state.treasure
    found = party.do("search").state.treasure
    assert found and party.do("try", what="shout").state.treasure == found
    assert party.do("try", what=f"Pull the {secret.words[0].upper()}!").state.treasure > found


def test_a_lost_party_is_off_the_map_until_it_meets_a_known_place():
    party = Party("campaign")
    party.state.roads, party.state.at = (), ("", 2, 0)
    party.state.areas |= {("", x, 0): Area(party.book.content.terrains[0].id, visited=x < 3) for x in (1, 2, 3)}
    world.survey(members.Turn(party.book, party.state, Dice(0), []), party.state.at)
    party.do("east", 1)
    assert party.state.at != ("", 3, 0) and "party" not in [token.kind for token in party.view.scene.tokens]
    back = next(way for side, way in enumerate(world.HEX_WAYS) if world.beside(party.state.at, side) == ("", 2, 0))
    assert not party.do(back).state.lost_since


@pytest.mark.parametrize(("age", "checked"), [(2, False), (3, True)])
def test_a_trail_three_days_old_needs_a_check(age, checked):
    party = Party("campaign")
    party.state.areas[party.state.at] = replace(party.state.area, trail=(1, -age))
    assert any("trail" in name for name in party.do("track").rolled) == checked


def test_gold_slots_and_experience():
    game = delvekit.new("expedition", seed=1)
    game.act("join:warfare")
    game.act("begin")
    for order, rule in (({"ration": 23}, "115"), ({"rope": 10}, "11 slots")):
        with pytest.raises(delvekit.IllegalAction, match=rule):
            game.act("shop", **order)
    game._state.treasure = 8000
    game.act("carouse")
    who = game._state.party[0]
    assert (members.level(who), members.will_dice(who), game._state.gold) == (
        4,
        2,
        muster.PURSE,
    ) and who.will_health > 10


def test_in_500_worlds_the_goal_can_be_reached():
    for seed in range(500):
        party = Party("campaign", seed)
        turn, goal = members.Turn(party.book, party.state, Dice(seed), []), party.book.content.dungeons[-1].id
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


def outdoors(**area):
    party = Party("campaign")
    party.do("east")
    party.state.areas[party.state.at], party.state.phase = replace(party.state.area, **{"trap": "", **area}), "roaming"
    return party


def test_a_search_by_night_needs_a_light_and_burns_it():
    party = outdoors(place=Party().book.content.landmarks[0].id, secret="")
    party.state.minute, party.state.supplies = 22 * 60, {"torch": 1}
    assert "search" not in party.ids
    party.state.supplies["tinderbox"] = 1
    assert "torch goes out" in party.do("search").text and not party.state.light


def test_a_spell_outside_a_fight_takes_time():
    party = underground()
    party.state.party[3].spells, before = ("widows-table",), party.state.minute
    assert party.do("cast:m4:widows-table").state.minute == before + 10


def test_each_kind_of_creature_makes_one_gift():
    party = underground()
    party.state.supplies = {"lantern": 1}
    for _ in range(2):
        meetings.meet(members.Turn(party.book, party.state, Loaded(0, (1, 6, 6)), []), ("smuggler", 1), wandering=True)
        assert (party.state.phase, party.state.have("ration")) == ("roaming", 4)


def test_falling_back_in_the_open_is_no_free_march():
    party = outdoors()
    here = party.state.at
    meetings.meet(members.Turn(party.book, party.state, Loaded(0, ()), []), ("wolf", 1), wandering=True, hostile=True)
    assert (party.do("fall-back").state.phase, party.state.at) == ("roaming", here)


@pytest.mark.parametrize(("face", "phase"), [(3, "fight"), (4, "roaming")])
def test_dwellers_may_notice_a_party_that_lingers(face, phase):
    assert underground(dwellers=("salt-rat", 3)).do("rest", face, 2, 2).state.phase == phase


def test_a_stale_camp_can_be_set_up_afresh():
    party = outdoors().do("rest")
    assert "camp" not in party.ids
    party.state.minute += 72 * 60
    gear = party.state.have("camp")
    assert not party.do("camp").do("rest").rolled and party.state.have("camp") == gear - 4


def test_a_catastrophe_in_the_campaign_comes_from_the_pack():
    party = outdoors()
    party.state.supplies["camp"] = 0
    assert party.book.content.catastrophes[0].text in party.do("rest", 1, 1).text


def test_a_shuttered_lantern_stays_so_when_it_is_refilled():
    party = underground().do("shutter")
    party.state.burning["lantern"] = 1
    assert party.do("rest").state.shuttered and party.state.burning["lantern"] == 23


def test_a_penniless_party_is_not_left_without_light():
    party = Party("campaign")
    party.state.supplies, party.state.gold = {}, 0
    assert party.do("sleep", times=3).state.supplies == {"tinderbox": 1, "torch": 3}


def test_the_view_of_a_lost_party_is_the_same_wherever_it_is():
    party = outdoors()
    party.state.lost_since, party.state.at = party.state.at, ("", 3, 3)
    view, ids = party.view, party.ids
    party.state.at = ("", -8, 0)
    assert (party.view, party.ids) == (view, ids)


def test_the_ready_party_has_slots_for_the_armour_that_treasure_buys():
    party = Party("campaign")
    before, party.state.treasure = sum(who.armour for who in party.state.party), 500
    assert before < sum(who.armour for who in party.do("restock").state.party) == 15 + 10 + 5 + 1


def test_the_usual_supplies_are_priced_beforehand_and_offered_only_while_something_is_lacking():
    game = delvekit.new("expedition", seed=1)
    game.act("quick-start")
    assert "restock" not in [action.id for action in game.actions()]
    game.act("unload", torch=2)
    game._state.gold, game._state.treasure = 2 * (each := game._rules.book.gear["torch"].cost), 0
    assert f"Buy the usual supplies and armour ({2 * each} gold)" in [action.label for action in game.actions()]
    game.act("restock")
    assert game._state.gold == 0 and "restock" not in [action.id for action in game.actions()]


def test_supplies_can_be_left_in_town():
    assert Party("campaign", rope=3).do("unload", rope=2).state.have("rope") == 1


def whole_world(seed, *, backwards):
    party = Party("campaign", seed)
    party.state.party = party.state.party[: 4 - backwards]
    party.do("rumour", times=2 * backwards)
    turn, span = members.Turn(party.book, party.state, Dice(backwards), []), range(-8, 9)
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
        book, turn = party.book, members.Turn(party.book, party.state, Dice(0), [])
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


def test_a_creature_met_in_the_dark_is_not_described():
    party = Party("campaign")
    party.state.indoors, turn = True, members.Turn(party.book, party.state, Dice(0), [])
    kind = party.book.content.creatures[0]
    meetings.meet(turn, (kind.id, 1), wandering=True, hostile=True)
    text = " ".join(map(str, turn.events))
    assert "in the dark." in text and kind.text not in text and f"The {kind.name} attacks." in text


def test_a_fork_draws_the_unseen_world_anew():
    game = delvekit.new("expedition", seed=1)
    game.act("quick-start")
    forks = [game.fork(seed) for seed in range(8)]
    for fork in forks:
        fork.act("rumour")
    assert len({tuple(fork._state.entrances) for fork in forks}) > 1
    assert all(len(fork._state.entrances) == 2 for fork in forks)


@pytest.mark.parametrize(("post", "phase", "armour"), [("flank", "trap", 8), ("rear", "roaming", 5)])
def test_navigators_are_warned_of_a_hazard_first(post, phase, armour):
    party = outdoors(trap="old-shaft").do("west").do("order", m3=post, m4=post)
    brand = party.do("east", 1, 3).state.party[0]
    assert (party.state.phase, brand.armour - brand.dented) == (phase, armour)


def lost():
    party = outdoors()
    party.state.lost_since, party.state.at = party.state.at, ("", 2, 0)
    party.state.roads = ()
    return party


def test_a_lost_party_can_retrace_its_steps():
    party = lost()
    assert party.do("retrace", 12, 12).state.lost_since and not party.do("retrace", 2, 13).state.lost_since


def test_a_lost_party_camps_at_one_item_a_person():
    party = lost()
    gear = party.state.have("camp")
    assert not party.do("rest").rolled and party.state.have("camp") == gear - 4 and not party.state.camps


def test_rests_after_the_sixth_weaken_weapons_and_spells():
    party = fighting()
    party.state.rests, party.state.party[0].spells = 8, ("herons-lance",)
    assert party.do("bout", 15, 7, 20).state.band.health == (94,)
    party.state.party[0].zone, party.state.band.surprise = 1, "party"
    party.state.party.append(replace(party.state.party[0], id="m2", zone=0))
    assert party.do("cast:m1:herons-lance", 20, 7, 1, 20).state.band.health == (89,)


def test_dwellers_who_hold_back_keep_the_peace():
    party = underground(dwellers=("smuggler", 2)).do("rest", 1, 4, 4).do("pass")
    assert party.do("rest", 2).state.phase == "roaming" and party.state.area.dwellers


def test_a_dungeon_is_not_entered_without_a_light():
    party = underground().do("leave")
    party.state.supplies, party.state.burning = {}, {}
    assert "enter" not in party.ids and "without a light" in party.view.prompt[-1]


@pytest.mark.parametrize(("size", "health", "defenses"), [(1, 25, 1), (2, 50, 2), (4, 100, 4), (6, 100, 4)])
def test_foes_shrink_for_a_small_party(size, health, defenses):
    party = underground()
    party.state.started_with = size
    meetings.meet(members.Turn(party.book, party.state, Dice(0), []), ("winter-queen", 1), wandering=True, hostile=True)
    assert party.state.band.full == health
    assert sum("Defense" in name for name in party.do("bout").rolled) == defenses


def test_go_to_crosses_fog_and_stops_where_a_rest_falls_due():
    party = Party("campaign").do("rumour", times=2)
    assert [place.label for place in party.view.places if place.offered] == ["Saltgate Cellars (3 Turns)"]
    barrow = routes.key(("", *list(party.state.entrances)[-1]))
    assert len(party.rules.route(party.state, barrow)) == 4


def test_each_tip_is_given_once_and_alone():
    game, bot, told = delvekit.new("expedition", seed=2), delvekit.bot("expedition", "skilled"), []
    while game.outcome is None:
        given = [str(event) for event in game.act(bot.choose(game)) if str(event).startswith("Tip:")]
        assert len(given) <= 1
        told += given
    assert len(tips.TIPS) - 3 <= len(told) == len(set(told))


def test_fighting_it_out_stops_when_one_more_blow_could_fell_someone():
    assert fighting().do("fight-out", 1, 9, 4, 6, 1, 1, 10).health == [6]


def test_the_signpost_points_where_the_map_shows_the_dungeon():
    game = delvekit.new("expedition", seed=11)
    game.act("quick-start")
    assert "Saltgate Cellars: 3 hexes north-west." in game.view().prompt

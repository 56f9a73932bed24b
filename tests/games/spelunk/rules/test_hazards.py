"""Hazards, statuses and platforms."""

import pytest

from delvekit.games.spelunk.rules import harm
from delvekit.games.spelunk.rules.turn import Turn
from tests.games.spelunk.arena import Arena, skill


@pytest.mark.parametrize(
    ("tile", "resist", "health"), [("^", 10, 19), ("%", 7, 7), ("%", 8, 18), (",", 3, 12), (",", 4, 14)]
)
def test_hazards_act_on_the_caves_turn(tile, resist, health):
    arena = Arena(f"<{tile}.", f"resist {resist}")
    assert arena.do("right", "right", "left").hero.hp == 10 + resist and arena.do("end").hero.hp == health


def test_poison_lasts_five_turns_and_stops_at_one_health():
    arena = Arena("<,").do("right", "end", "left", *["end"] * 7)
    assert (arena.hero.hp, arena.hero.status) == (5, "") and arena.do("right", *["end"] * 7).hero.hp == 1


@pytest.mark.parametrize(
    ("status", "reach"), [("stun", {(1, 2)}), ("slow", {(0, 2), (1, 2), (2, 0)}), ("weight", {(0, 2), (1, 2)})]
)
def test_statuses_hamper(status, reach):
    arena = Arena(".... ..## <T##", things={"T": {"status": status}}).do("right", "end")
    assert (arena.ids == ["end"]) if status == "stun" else arena.reach == reach


def test_seal_stops_skills_and_the_cave_keeps_the_worst_status():
    arena = Arena("<Tm", things={"T": {"status": "seal"}}).do("right", "end")
    harm.afflict(Turn(arena.rules.book, arena.state, None, []), arena.hero, "poison")
    assert arena.hero.status == "seal" and not arena.offers("strike")


def test_a_stunning_trap_lets_its_victim_go():
    assert "left" in Arena("<T", things={"T": {"status": "stun"}}).do("right", "end", "end").ids


def test_a_platform_carries_and_crushes():
    assert Arena("<... =... ____").do("end", "end").hero.x == 2
    assert Arena("=.<").do("end", "end").state.outcome == "lost"
    assert Arena("=.<", "resist 1").do("end", "end").state.platforms == {"=": 1}


@pytest.mark.parametrize(("travel", "tower"), [([2, 0], [(1, 2), (1, 1)]), ([0, -1], [(0, 1), (0, 0)])])
def test_a_platform_carries_a_tower_of_heroes(travel, tower):
    arena = Arena("... ... <.. =..", party=2, things={"=": {"travel": travel}})
    arena.state.heroes[1].x, arena.state.heroes[1].y = 0, 1
    heroes = arena.do("end-all").state.heroes
    assert [(hero.x, hero.y) for hero in heroes] == tower and [hero.hp for hero in heroes] == [10, 10]


def test_spikes_hurt_a_monster_that_crosses_them_once_a_turn():
    arena = Arena("<.^^m", monster={"routine": "chase", "skills": ["run 3"]}).do("end")
    assert (arena.foe.x, arena.foe.hp) == (1, 19)


def test_spikes_hurt_a_hero_who_is_knocked_onto_them_in_the_caves_turn():
    assert Arena("^<m", monster={"skills": ["strike 2 knock"]}).do("end").hero.hp == 7


def test_spikes_do_nothing_in_the_heroes_turn():
    assert Arena("<m^.", "strike 0 powerful-knock").strike().foe.hp == 19


def test_sharper_spikes_hurt_more_and_are_named_so():
    arena = Arena("<V^", "resist 10")
    assert "Spikes (3 damage): just to your right" in arena.view.prompt[1]
    assert arena.do("right", "end").hero.hp == 17 and arena.do("right", "end").hero.hp == 16


def test_a_status_in_its_last_turn_gives_way_to_a_milder_one():
    arena = Arena("<T.,", things={"T": {"status": "seal", "damage": 0}}).do("right", "end", "right", "end", "end")
    assert arena.hero.status == "seal"
    assert arena.do("right", "end").hero.status == "poison"


def test_a_monster_can_be_stunned_turn_after_turn():
    arena = Arena("<m", "strike 0 stun-hazard", monster={"skills": ["strike 3"]})
    assert arena.strike().do("end").strike().do("end").hero.hp == 10
    assert arena.do("end").hero.hp == 7


def test_a_monster_that_stuns_and_does_no_damage_lets_its_victim_go():
    assert "left" in Arena(".<m", monster={"skills": ["strike 0 stun-hazard"]}).do("end", "end").ids


def test_a_treasure_may_stun_for_two_turns():
    revolver = {"kind": "skill", "skill": skill("strike 1 stun-hazard", stun_turns=2)}
    arena = Arena("<*m", treasure=revolver, monster={"skills": ["strike 3"]}).do("right", "strike:thing:2,0")
    assert [arena.do("end").hero.hp for _ in range(3)] == [10, 10, 7]


def test_a_trap_may_say_how_long_its_status_lasts():
    arena = Arena("<T", things={"T": {"status": "stun", "turns": 3, "damage": 0}}).do("right")
    assert ["left" in arena.do("end").ids for _ in range(4)] == [False, False, False, True]


@pytest.mark.parametrize("status", ["slow", "weight", "seal"])
def test_a_status_may_end_as_soon_as_its_cause_is_left(status):
    def after_leaving(until_left):
        arena = Arena("<T.", things={"T": {"status": status, "until_left": until_left, "damage": 0}})
        assert arena.do("right", *["end"] * 7).hero.status == status
        return arena.do("right").hero.status

    assert (after_leaving(True), after_leaving(False)) == ("", status)


def test_seal_stops_resist_but_leaves_its_health():
    arena = Arena("<T%", "resist 8", things={"T": {"status": "seal", "damage": 0}}).do("right", "end", "right", "end")
    assert (arena.hero.hp, arena.hero.max_hp) == (8, 18)


def test_a_platform_pushes_a_row_of_heroes_who_have_room():
    arena = Arena("=<...", party=3).do("end-all")
    assert arena.tiles == [(2, 0), (3, 0), (4, 0)] and all(hero.hp == 10 for hero in arena.state.heroes)
    assert [hero.hp for hero in arena.do("end-all").state.heroes] == [0, 10, 10]

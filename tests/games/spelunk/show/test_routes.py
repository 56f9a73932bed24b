"""Going somewhere in one move."""

import pytest

from delvekit.games.spelunk.pace.paths import MOST_EFFORT
from delvekit.games.spelunk.rules import movement
from tests.games.spelunk.arena import STINGER, Arena


def test_a_passage_and_fast_travel():
    arena = Arena("<....P|Q....")
    for step in arena.rules.route(arena.state, "passage-5-0"):
        arena.do(step)
    assert arena.do("pass", "end", "right", "end").hero.room == "r1"
    assert arena.do(*arena.rules.route(arena.state, "out")).hero.x == 0


def test_a_walk_uses_what_is_left_of_this_turn_even_in_the_air():
    arena = Arena("....... <.....*").do("jump").go("treasure-6-1")
    assert arena.hero.items == ("thing",) and arena.state.turn == 2


def test_the_last_of_a_party_to_go_can_walk_for_several_turns():
    arena = Arena("<...........*", party=2).do("end").go("treasure-12-0")
    assert arena.state.heroes[1].items == ("thing",)


def test_a_walk_leaps_for_treasure_in_mid_air():
    assert Arena(".*. ... <..").go("treasure-1-0").hero.items == ("thing",)


@pytest.mark.parametrize("gap", range(1, 8))
def test_a_walk_never_lands_on_a_monster_and_stops_only_where_it_can_strike(gap):
    row = f"<{'.' * gap}m..*"
    arena = Arena(f"{'.' * len(row)} {row}", monster=STINGER).go(f"treasure-{len(row) - 1}-1")
    assert arena.hero.hp == 10 and (arena.hero.items or arena.offers("strike"))


def test_where_a_walk_stops_gives_no_ruse_away():
    plain, trapped = (
        Arena(f"........... <..{char}...m..*", monster=STINGER, things={"T": {"ruse": 9}}) for char in ".T"
    )
    assert plain.rules.route(plain.state, "treasure-10-1") == trapped.rules.route(trapped.state, "treasure-10-1")


@pytest.mark.parametrize(("resist", "offered"), [(3, True), (2, False)])
def test_a_walk_counts_all_of_a_heros_health(resist, offered):
    places = Arena("<...TTTT*", f"resist {resist}", things={"T": {"damage": 12}}).view.places
    assert ("treasure-8-0" in [place.id for place in places]) == offered


def test_a_walk_says_that_it_spends_the_others_turns():
    arena = Arena("<.......*", party=2)
    assert "the thing, while Bob waits" in [place.label for place in arena.view.places]
    assert [event.whom for event in arena.go("treasure-8-0").told("TurnsPassed")] == [("Bob",), ("Bob",)]


def test_a_walk_stops_before_a_waiting_hero_is_hurt():
    arena = Arena("*......<.m", party=2, monster={"skills": ["strike 4"]}).go("treasure-0-0")
    assert arena.state.heroes[1].hp == 10 and arena.told("StoppedShort")


@pytest.mark.parametrize("skills", [("jump 30", "run 30"), ("jump 28 grab-the-ledge max-height", "run 7")])
def test_the_search_for_walks_is_bounded_in_a_great_hall(monkeypatch, skills):
    hall, searched, flood = " ".join(["." * 60] * 29 + ["<" + "." * 58 + "*"]), [], movement.flood
    monkeypatch.setattr(movement, "flood", lambda *args: searched.append(flood(*args)) or searched[-1])
    assert Arena(hall, *skills).view.places and sum(map(len, searched)) < 2 * MOST_EFFORT

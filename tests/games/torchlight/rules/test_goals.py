import pytest

import delvekit
from tests.games.torchlight.table import BUNDLED, FIGHT, Delve, find, hurt
from tests.support import bot_play

STAIRS = {"way_down": True}
WIN = {"effects": [{"do": "win", "text": "Yours."}]}


def test_only_the_quest_is_won_by_its_prize():
    assert Delve(WIN).go("north", 1).outcome == "won"
    assert Delve(WIN, options={"mode": "free"}).go("north", 1).outcome is None


def test_an_objective_counts_on_its_own_level_and_warns_before_it_is_left():
    delve = Delve(STAIRS, objective={"kind": "stairs", "count": 2, "level": 2}).go("north", 1).go("north", 1)
    assert not delve.action("descend").warning
    assert delve.do("descend").go("north", 1).action("descend").warning
    assert delve.go("north", 1).outcome == "won"


def test_a_slayer_must_live_to_tell():
    slain = {"endurance": 1, "slain": [hurt(25)]}
    delve = Delve({"effects": [FIGHT]}, foe=slain, objective={"kind": "slay", "targets": ["foe"]})
    assert delve.go("north", 1).round(10, 1).outcome == "lost"


def test_sharyah_count_by_kind():
    rooms = [{"effects": [find(stone)]} for stone in ("calm-stone", "force-stone")]
    delve = Delve(*rooms, objective={"kind": "sharyah", "count": 2})
    assert [delve.go("north", room).outcome for room in (1, 1, 2)] == [None, None, "won"]


@pytest.mark.parametrize(("descents", "outcome"), [(2, "lost"), (3, "won")])
def test_the_long_descent_ends_only_in_death(descents, outcome):
    delve = Delve(STAIRS, {"effects": [hurt(25)]}, objective={"kind": "depth", "count": 4})
    for _ in range(descents):
        assert delve.go("north", 1).do("descend").outcome is None
    assert delve.go("north", 2).outcome == outcome


def test_the_player_judges_their_own_objective():
    game = delvekit.new("torchlight", seed=1)
    game.act("free-play")
    game.act("own-objective", text="Count the stairs")
    assert "Count the stairs" in " ".join(map(str, game.act("quick-start")))
    game.act("declare")
    assert game.outcome == "won"


def test_there_are_eleven_objectives():
    assert len(BUNDLED.objectives) == 11


@pytest.mark.parametrize("objective", BUNDLED.objectives)
def test_each_objective_can_be_met_in_the_bundled_pack(objective):
    games = (bot_play("torchlight", seed, options={"objective": objective}) for seed in range(150))
    assert any(game.outcome == "won" for game in games)


@pytest.mark.parametrize(
    "options", [{"mode": "x"}, {"mood": "free"}, {"objective": "x"}, {"judgement": "x"}, {"own-objective": "\x1b"}]
)
def test_a_bad_option_is_refused(options):
    with pytest.raises(delvekit.DelvekitError):
        delvekit.new("torchlight", options=options)


def test_picking_up_your_own_stone_is_not_finding_one():
    delve = Delve(objective={"kind": "sharyah"}).give("calm-stone")
    assert delve.do("drop", item="calm-stone").do("pick-up:calm-stone").outcome is None


@pytest.mark.parametrize(("targets", "outcome"), [([], "won"), (["foe"], None)])
def test_a_creature_put_to_flight_is_defeated_but_not_slain(targets, outcome):
    delve = Delve({"effects": [FIGHT]}, foe={"flees_at": 16}, objective={"kind": "slay", "targets": targets})
    assert delve.go("north", 1).round(10, 1).outcome == outcome


def test_a_twin_sharyah_that_meets_the_objective_wins_at_once():
    delve = Delve({"effects": [find("calm-stone")]}, objective={"kind": "sharyah"}).give("calm-stone")
    assert delve.go("north", 1).outcome == "won"

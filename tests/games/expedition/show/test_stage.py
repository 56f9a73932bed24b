import random

import pytest

import delvekit
from delvekit.core.events import Cue
from delvekit.core.figures import FIGURES, TINTS
from delvekit.games.expedition.content import figures
from tests.games.expedition.party import Party, fighting, outdoors, table_fight, underground
from tests.support import bot_play


def cues(party):
    return [event.cue for event in party.events if event.cue]


def test_a_foe_keeps_its_id_when_another_falls():
    party = table_fight().do("attack:m1", 10, 4)
    assert [(foe.id, foe.health) for foe in party.view.stage.foes] == [("foe:2", (2, 6)), ("foe:1", (6, 6))]
    party.do("attack:m1", 10, 9, 1)
    assert cues(party) == [Cue("blow", "hero:Brand", "foe:2", 2), Cue("death", "hero:Brand", "foe:2")]
    assert [foe.id for foe in party.view.stage.foes] == ["foe:1"]


def test_both_halves_of_a_bout_have_one_cue_for_each_blow():
    party = fighting().do("bout", 1, 2, 5)  # a fumble, a failed Defense, and 5 damage
    assert cues(party) == [Cue("miss", "hero:Brand", "foe:1"), Cue("blow", "foe:1", "hero:Brand", 5)]
    assert party.view.stage.friends[0].health == party.view.vitals[0].meter == (6, 11)


def test_a_step_to_the_east_is_heard_on_the_right():
    assert Cue("step", "party", side="right") in cues(outdoors())


def test_a_torch_reaches_the_next_room_and_a_candle_does_not():
    party = underground()
    assert (party.view.scene.light, party.do("light:candle").view.scene.light) == (1, 0)
    assert outdoors().view.scene.light is None


def test_no_two_bundled_creatures_or_terrains_look_alike():
    content = Party().book.content
    drawn = [figures.of_creature(kind) for kind in content.creatures]
    assert len(set(drawn)) == len(drawn)
    assert len({figures.texture(terrain) for terrain in content.terrains}) == len(content.terrains)
    for entry in (*content.creatures, *content.landmarks, *content.dungeons):
        assert entry.figure in ("", *FIGURES) and entry.tint in ("", *TINTS)


def test_every_lost_game_names_its_cause_in_its_last_move():
    games = [bot_play("expedition", seed, bot="random") for seed in range(12)]
    lost = [game for game in games if game.outcome == "lost"]
    assert len(lost) > 8 and all(game._last.events[-1].cause_of_loss for game in lost)


def test_the_ending_names_the_killer():
    party = fighting()
    party.state.party[0].wounds = 10
    ending = party.do("bout", 1, 1).events[-1]
    assert ending.cause_of_loss == "the tollkeeper" and "falls to the tollkeeper" in str(ending)


def test_the_tracker_counts_down_to_the_next_roll_for_wanderers():
    party = Party().do("threshold")
    due = [{row.label: row.value for row in party.do("step").view.vitals}["Monster roll"] for _ in range(2)]
    assert due == ["in 1 Round", "in 2 Rounds"] and "wandering" in party.rolled[0]


@pytest.mark.parametrize("seed", range(3))
def test_the_tracker_keeps_twelve_choices_at_most_under_the_thumb(seed):
    game, rng = delvekit.new("expedition", seed, options={"mode": "referee"}), random.Random(seed)
    for action in ("quick-start", "muster", *["join:warfare"] * 3 * seed, "begin"):
        game.act(action)
    while game.moves < 150:
        usual = [action for action in game.actions() if not action.aside]
        assert len(usual) <= 12 and usual[0].id in ("step", "initiative", "begin", "quick-start")
        game.act(rng.choice([action for action in game.actions() if action.id != "close"]))


def test_a_room_that_awaits_a_search_is_marked_and_promises_no_treasure():
    scene = underground().view.scene
    (mark,) = (token for token in scene.tokens if token.kind == "place")
    (symbol,) = (symbol for symbol in scene.legend if symbol.kind == "place")
    assert (mark.likeness, symbol.likeness, symbol.glyph) == (None, None, "*")


def test_armour_is_named_beside_health():
    party = fighting()
    assert party.view.vitals[0].value == "11" and party.view.prompt[-1] == "Melee: Brand 11."
    party.state.party[0].armour_left = 8
    assert party.view.vitals[0].value == "11, Armour 8" and party.view.prompt[-1] == "Melee: Brand 11 (Armour 8)."


def test_an_adventures_first_counter_is_kept_in_sight_from_the_start():
    game = delvekit.new("expedition", 1, adventure="the-held-breath")
    game.act("quick-start")
    assert game.view().vitals[-1].label == "Heartbeats spent"

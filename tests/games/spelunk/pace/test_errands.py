"""Errands: where they go, what they say that they will cost, and why they stop."""

import pytest

import delvekit
from delvekit.core.pace import Stopped
from tests.games.spelunk.arena import STINGER, brisk, skill

CHASER = {"routine": "chase", "skills": ["run 2", "strike 2 damage-aura"]}


def choices(game):
    return {action.id: action.label for action in game.actions() if not action.aside}


def told(events):
    return [str(event) for event in events if not event.detail and event.kind != "Lesson"]


def reason(events):
    return next(event.reason for event in events if isinstance(event, Stopped))


def test_a_far_treasure_is_one_choice_told_in_two_lines():
    game = brisk("<..^^....*")
    assert choices(game) == {"take:9,0": "Take the thing, far to your right (the prize)"}
    assert told(game.act("take:9,0")) == ["Ann runs to the right, through the spikes.", "Ann takes the thing. "]
    assert (game._state.hero.hp, game.moves) == (10, 2)


def test_a_treasure_in_mid_air_is_leapt_for():
    game = brisk(".......*. ......... <........")
    game.act("take:7,0")
    assert game._state.hero.items == ("thing",) and game._state.hero.y == 2


def test_the_way_out_is_one_choice_through_every_room():
    game = brisk("<....P|Q....*")
    game.act("explore:P")
    game.act("take:5,0")
    assert next(iter(choices(game).values())) == "Go out with the thing"
    game.act("home")
    assert game.outcome == "won"


def test_a_shield_is_struck_from_its_other_side():
    shielded = {"skills": ["strike 1 damage-aura", skill("resist 0 shield", side="left")]}
    game = brisk("........ ........ <...m...", monster=shielded)
    game.act("attack:strike:m-r0-1")
    assert (game._state.monsters["r0"][0].hp, game._state.hero.hp) == (19, 10) and game._state.hero.x == 5


def test_a_rocket_is_not_fired_from_inside_its_own_blast():
    rocket = skill("strike 4 range range area dangerous", area=[[-1, 0]])
    game = brisk("..<m", rocket)
    game.act("attack:strike:m-r0-1")
    assert (game._state.monsters["r0"][0].hp, game._state.hero.hp) == (15, 10)


def test_an_errand_stops_before_harm_and_then_says_its_stake():
    game = brisk("<....^^^^^*")
    assert reason(game.act("take:10,0")) == "You stop short. To go on, you would lose 1 health to the spikes."
    assert game._state.hero.hp == 10 and "lose 1 health to the spikes" in choices(game)["take:10,0"]
    game.act("take:10,0")
    assert game._state.hero.hp == 9


def test_no_errand_is_offered_that_would_kill():
    assert "take:6,0" not in {action.id for action in brisk("<%%%%%*").actions()}


def test_an_errand_clears_a_monster_without_treading_on_it():
    game = brisk("...... ...... <.m..*", monster=STINGER)
    game.act("take:5,2")
    assert (game._state.hero.items, game._state.hero.hp) == (("thing",), 10)


def test_an_errand_leaps_over_food_that_would_be_wasted():
    game = brisk("...... ...... <*...P|Q.", treasure={"kind": "heal", "amount": 3})
    game.act("explore:P")
    assert game._state.hero.room == "r1" and not game._state.taken


def test_an_errand_knows_nothing_of_a_hidden_trap():
    plain, trapped = (brisk(f"<..{char}....*", things={"T": {"ruse": 9}}) for char in ".T")
    assert plain.actions() == trapped.actions()
    trapped.act("take:8,0")
    assert (trapped._state.hero.tile, trapped._state.hero.hp) == ((3, 0), 8)


def test_a_drop_with_no_way_back_is_said_to_be_one():
    assert "no known way back" in choices(brisk("<. #. #. #*"))["take:1,3"]


def test_a_slow_skill_is_seen_through():
    game = brisk("<...D*", "open 3 slow", things={"D": {"difficulty": 2}})
    assert "takes 3 turns" in choices(game)["go-open:open:D"]
    assert told(game.act("go-open:open:D"))[-1] == "The barrier opens."


def test_a_long_fight_is_summed_up():
    game = brisk("<m", monster={"health": 6})
    assert "fight:strike:m-r0-1" not in choices(game)
    game.act("strike:strike:1,0")
    assert told(game.act("fight:strike:m-r0-1")) == [
        "Ann hits the beast 4 times for 4, leaving 1 health.",
        "Ann kills the beast.",
    ]


def test_a_fight_does_not_dodge_for_the_player():
    game = brisk("....<m", monster={"skills": ["strike 3 slow"]})
    game.act("strike:strike:5,0")
    assert "lose 3 health to the beast" in reason(game.act("fight:strike:m-r0-1"))
    assert (game._state.hero.tile, game._state.hero.hp) == ((4, 0), 10)


def test_ending_the_turn_says_its_stake_and_getting_clear_avoids_it():
    game = brisk("....<.m", monster=CHASER)
    assert choices(game)["end"] == "End the turn here (you would lose 2 health to the beast)"
    game.act("retreat")
    assert (game._state.turn, game._state.hero.hp) == (2, 10)


def test_a_platform_is_waited_for_and_ridden():
    game = brisk("............ <..........* #........=.# #__________#", things={"=": {"travel": [-7, 0]}})
    game.act("board:=")
    assert "riding the platform" in choices(game)["end"]
    while "take:11,1" not in choices(game) and game.moves < 20:
        game.act("end")
    game.act("take:11,1")
    assert game._state.hero.items == ("thing",)


def test_single_steps_are_real_choices_only_where_no_errand_is():
    assert "right" not in choices(brisk("<.*")) and "right" in choices(brisk("<.."))
    assert next(action for action in brisk("<.*").actions() if action.id == "right").pad == "right"


def test_a_lever_that_has_been_worked_is_set_aside_and_shows_its_wire():
    game = brisk("*<..S..D")
    game.act("go-use:use:S")
    game.act("end")
    assert "use:use:S" not in choices(game) and "use:use:S" in {action.id for action in game.actions()}
    assert [trace.cells for trace in game.view().scene.traces if trace.kind == "wire"] == [((4, 0), (7, 0))]


def test_an_errand_shows_its_arc_and_starts_at_a_click():
    scene = brisk("...... <#...*").view().scene
    (arc,) = [trace.cells for trace in scene.traces if trace.action == "take:5,1"]
    assert arc[:3] == ((0, 1), (0, 0), (1, 0))
    assert [cell.action for cell in scene.cells if (cell.x, cell.y) == (5, 1)] == ["take:5,1"]


def test_a_shop_with_nothing_to_do_still_shows_its_stock():
    assert "The stock is the thing at 2000." in told(brisk("<.$").act("visit:$"))[-1]


@pytest.mark.parametrize("cave", ["badger-hole", "drowned-mine"])
def test_the_skilled_bot_wins_in_few_choices(cave):
    game, bot = delvekit.new("spelunk", 2, pace="brisk", options={"cave": cave}), delvekit.bot("spelunk", "skilled")
    while game.outcome is None and game.moves < 55:
        game.act(bot.choose(game))
    assert game.outcome == "won"


def test_a_dearer_strike_is_a_real_choice_only_where_the_free_one_would_hurt_or_cannot_reach():
    rocket, beast = skill("strike 0 range range range finite", name="rocket"), {"health": 1}
    assert "attack:strike-2:m-r0-1" not in choices(brisk("<.....m", "strike 0", rocket, monster=beast))
    assert "attack:strike-2:m-r0-1" in choices(brisk("<..___m", "strike 0", rocket, monster=beast))


FOOD = {"kind": "heal", "amount": 3}


def test_an_errand_takes_a_turn_longer_to_spare_food():
    game = brisk("..... ..... <.*.D", treasure=FOOD)
    for step in ("jump", "right", "fall", "go-open:open:D"):
        game.act(step)
    assert game._state.switched and not game._state.taken


def test_an_errand_goes_over_the_top_to_spare_dropped_food():
    game = delvekit.new("spelunk", 11, pace="brisk")
    while not game._state.loose:
        game.act(game.actions()[0].id)
    game.act("go-open:open:P")
    assert "P" in game._state.switched and game._state.loose


def test_food_on_the_only_footing_is_in_the_label_from_the_start():
    game = brisk("<......*D", treasure=FOOD)
    assert "wastes the thing" in choices(game)["go-open:open:D"]
    game.act("go-open:open:D")
    assert game._state.switched


def test_food_that_cannot_be_spared_is_asked_about():
    game = brisk("<....*.D", treasure=FOOD)
    assert reason(game.act("go-open:open:D")) == "You stop short. To go on, you would waste the thing."
    assert not game._state.taken and "wastes the thing" in choices(game)["go-open:open:D"]
    game.act("go-open:open:D")
    assert game._state.switched


@pytest.mark.parametrize(("skills", "is_told"), [((), False), (("use 1 understanding",), True)])
def test_a_lever_that_would_shut_an_opened_door_is_set_aside(skills, is_told):
    game = brisk("S.<D..*", *skills)
    assert "go-use:use:S" in choices(game)
    game.act("open:open:D")
    lever = next(action for action in game.actions() if action.id == "go-use:use:S")
    assert lever.aside and ("shuts the barrier again" in lever.label) == is_told


def test_a_rider_with_nothing_in_reach_is_not_urged_to_turn_back():
    game = brisk("<P|Q...........* #==_________#", things={"=": {"travel": [8, 0]}})
    for move in ("explore:P", "board:="):
        game.act(move)
    real = [action.id for action in game.actions() if not action.aside]
    assert "end" in real and not [key for key in real if key.startswith(("return", "home"))]
    assert "return:r0" in [action.id for action in game.actions()]

"""The Wedding Under the Hill and Ground Rent."""

import pytest

import delvekit
from delvekit.lab.batch import contents
from delvekit.play.catalogue import edition
from tests.games.labyrinth.scene import played

WEDDING, RENT = "the-wedding-under-the-hill", "ground-rent"


def begun(adventure, seed=0, **options):
    game = delvekit.new("labyrinth", seed, pace="brisk", adventure=adventure, options=options)
    game.act("quick-start")
    return game


def play_until(game, is_there):
    bot, told = delvekit.bot("labyrinth", "skilled"), []
    while not is_there(game._state):
        told += map(str, game.act(bot.choose(game)))
    return " ".join(told)


def answers(game):
    return [action.id for action in game.actions() if action.id.startswith("choose:")]


def test_a_night_under_the_hill_can_be_won_or_lost():
    games = [begun(WEDDING, seed) for seed in range(8)]
    for game in games:
        played(game)
    assert {game.outcome for game in games} == {"won", "lost"}


def test_the_fifth_dance_of_the_last_hour_brings_the_hunt_on_the_next_tile():
    game = begun(WEDDING, training=40)
    game._state.counters = {"hours": 1, "dances": 4}
    told = play_until(game, lambda state: "huntsman" in state.beaten)
    assert "a cock crows" in told and len(game._state.maze) == 1 + 2


@pytest.mark.parametrize(
    ("adventure", "counters", "answer", "foe", "ending"),
    [
        (WEDDING, {"favour": 6}, "choose:1", "white hound", "gave Col up freely"),
        (WEDDING, {"name": 1}, "choose:2", "white hound", "You have the Queen's name"),
        (RENT, {"witnesses": 6}, "choose:1", "pinioned Landlord", "On the word of 6 witnesses"),
        (RENT, {"tallies": 3}, "choose:2", "overdrawn Landlord", "The three tallies matched"),
    ],
)
def test_what_was_gathered_opens_a_way_to_win_with_its_own_ending(adventure, counters, answer, foe, ending):
    game = begun(adventure, room="goal", training=50)
    play_until(game, lambda state: state.asked.do == "dilemma")
    game._state.counters = {key: value - 1 for key, value in counters.items()}
    assert answers(game.clone()) == ["choose:3", "choose:4"]
    game._state.counters = counters
    game = game.clone()
    story = " ".join(map(str, [*game.act(answer), *played(game)]))
    assert game.outcome == "won" and foe in story and ending in story


def test_a_level_is_not_called_too_hard_once_the_calendar_is_pressing():
    def is_warned(weeks):
        game = begun(RENT, level=2)
        game._state.exits_made = weeks
        game.act("up")
        play_until(game, lambda state: state.asked.do == "leisure")
        return "too hard" in next(action.label for action in game.actions() if action.id == "level:2")

    assert (is_warned(1), is_warned(2)) == (True, False)


def test_each_of_the_four_cities_has_its_own_colour():
    assert len({begun(RENT, level=level).view().scene.tint for level in (1, 2, 3, 4)} - {""}) == 4


def test_a_maze_of_one_level_does_not_number_it():
    view = begun(WEDDING).view()
    assert "level" not in " ".join((view.heading, *view.prose, *(row.label for row in view.vitals))).lower()


def test_a_text_with_a_counter_in_it_is_looked_for_by_the_words_that_do_not_change():
    texts = contents(edition("labyrinth", adventure=RENT)).values()
    assert any(text.startswith("witnesses, the lease was found void") for shown in texts for text in shown.words)


def test_an_ending_is_known_by_either_of_its_wordings():
    entries = contents(edition("labyrinth", adventure=RENT))
    [words] = (shown.words for key, shown in entries.items() if "near thing" in key)
    assert [stretch[:16] for stretch in sorted(words)] == ["It was a near th", "It was done in g"]


def story_of(game, liked):
    """The skilled bot's game, but for any answer whose label begins in one of these ways."""
    bot, told = delvekit.bot("labyrinth", "skilled"), []
    while not game.outcome:
        wish = next((action for action in game.actions() if action.label.startswith(liked)), None)
        told += map(str, game.act(wish or bot.choose(game)))
    return " ".join(told)


def test_a_party_that_eats_all_that_it_is_offered_comes_home_to_the_fiddlers_daughter():
    meals = ("Sit down and eat", "Taste it", "Eat the red", "Drink to")
    assert any("is Col's daughter" in story_of(begun(WEDDING, seed), meals) for seed in range(40))


def test_one_who_bears_the_weight_becomes_the_landlord_and_an_early_end_is_in_good_time():
    stories = (story_of(begun(RENT, seed, room="goal", training=50), ("Put a thumb",)) for seed in range(12))
    assert any("One of you is the landlord now" in story and "in good time" in story for story in stories)


def test_with_no_town_to_train_in_the_goal_comes_first_and_the_patrol_is_put_aside():
    game = begun(WEDDING, training=40)
    play_until(game, lambda state: state.gate_distance == 1 and state.asked.do == "leisure")
    menu = [action.id for action in game.actions() if not action.aside]
    assert menu[0] == "gate" and "patrol" not in menu


def test_a_counter_explains_itself():
    assert begun(WEDDING).explain("favour").startswith("Favour stands at 0. Good manners raise it.")

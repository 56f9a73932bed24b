"""The adventures beside the default one."""

import re

import pytest

import delvekit
from delvekit.core.figures import FIGURES, TINTS
from delvekit.games.torchlight.content.effects import Choose, Win
from delvekit.games.torchlight.content.scripts import scripts, walk

SHELF = ("telling-the-bees", "april-in-pawn", "the-long-kiln")


def begun(adventure, seed=0, **options):
    game = delvekit.new("torchlight", seed, pace="brisk", adventure=adventure, options=options)
    game.act("quick-start")
    return game


@pytest.fixture(params=SHELF)
def content(request):
    return begun(request.param)._rules.book.content


def test_the_default_adventure_stays_first():
    assert delvekit.adventures("torchlight") == ["ruins-of-traebor", *SHELF]


def test_each_has_its_line_on_the_shelf_and_several_ways_to_win(content):
    assert content.blurb and content.duration and content.difficulty
    wins = {step.text for script in scripts(content) for step in walk(script.effects) if isinstance(step, Win)}
    assert len(wins) >= 4


def test_every_creature_has_a_figure_that_can_be_drawn(content):
    assert [one.id for one in content.creatures if one.figure not in FIGURES or one.tint not in TINTS] == []


def test_a_place_has_at_most_four_sentences_and_none_is_used_twice(content):
    plain = [section.text for section in content.sections if "{" not in section.text]
    sentences = [re.findall(r"[^.!?]+[.!?]", text) for text in plain]
    assert [found for found in sentences if not 2 <= len(found) <= 4] == []
    every = [sentence.strip() for found in sentences for sentence in found]
    assert len(set(every)) == len(every)


def test_every_choice_has_two_answers_and_each_answer_has_an_outcome(content):
    choices = [step for script in scripts(content) for step in walk(script.effects) if isinstance(step, Choose)]
    assert [one.question for one in choices if len(one.options) < 2] == []
    assert [option.label for one in choices for option in one.options if not option.then] == []


@pytest.mark.parametrize("adventure", SHELF)
def test_the_skilled_bot_both_wins_and_loses(adventure):
    outcomes = set()
    for seed in range(15):
        game, bot = begun(adventure, seed), delvekit.bot("torchlight", "skilled", seed)
        while game.outcome is None and game.moves < 300:
            game.act(bot.choose(game))
        outcomes.add(game.outcome)
    assert outcomes == {"won", "lost"}


def test_a_thing_to_use_up_is_listed_after_the_ways_on_and_not_while_it_would_be_wasted():
    def menu(game):
        return [action.id for action in game.actions() if not action.aside]

    assert menu(begun("april-in-pawn")) == ["north", "use:cheque"]
    games = (begun("telling-the-bees", seed) for seed in range(50))
    with_smoker = next(game for game in games if "use:smoker" in [action.id for action in game.actions()])
    assert menu(with_smoker) == ["north"]


@pytest.mark.parametrize(("debt", "promise"), [(0, "debt stays at 0"), (1, "debt -1"), (6, "debt -4")])
def test_a_choice_promises_no_more_relief_than_there_is_debt(debt, promise):
    game = begun("april-in-pawn", room="good-names")
    while not any(action.label.startswith("Pawn your good name") for action in game.actions()):
        game.act(delvekit.bot("torchlight", "skilled").choose(game))
    game._state.counters = {"debt": debt}
    assert f"Pawn your good name ({promise})" in [action.label for action in game.clone().actions()]


def test_every_counter_on_the_sheet_says_what_it_means(content):
    assert all(counter.text for counter in content.counters if counter.name)
    assert "at 6 the bees swarm" in begun("telling-the-bees").explain("hum")

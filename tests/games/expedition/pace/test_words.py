import pytest

import delvekit
from delvekit.core.pace import Lesson
from delvekit.games.expedition.state import Dwellers
from delvekit.play.language import understand
from delvekit.play.session import Session
from tests.games.expedition.party import Brisk, Party, at_the_door, fighting, in_a_passage, lost, on_a_road, underground


def test_a_risky_choice_says_its_chance():
    """Brand has +3 and a rope, so the tripwire's 13 fails on 8 faces of 20, twice over. From Near, a 7 gets away."""
    assert "16%" in Brisk(in_a_passage(trap="tripwire")).do("west").choices["hurry"]
    from_near = fighting()
    from_near.state.party[0].zone = 1
    assert "70%" in Brisk(from_near).choices["fall-back"]


def test_a_kind_of_creature_is_pictured_once():
    party = Brisk(underground())
    told = []
    for _ in range(2):
        party.state.rounds = 1
        told.append(party.do("try", 1, 6, 6, what="nothing").text)
        kind = party.game._rules.book.creatures[party.state.band.creature]
        party.do("pass")
    assert [kind.text in text for text in told] == [True, False]


def test_the_fall_of_the_last_foe_is_told_once():
    told = Brisk(fighting(health=5)).do("fight-on").text
    assert told.count("the tollkeeper") == 1 and told.startswith("Brand ")


def test_a_whole_game_has_only_lessons_for_tips_and_no_bare_check():
    game, bot, told = delvekit.new("expedition", 2, pace="brisk"), delvekit.bot("expedition", "skilled"), []
    while game.outcome is None:
        told += [event for event in game.act(bot.choose(game)) if not event.detail]
    assert not {"Tip", "Checked", "BoutsFought"} & {event.kind for event in told}
    assert sum(isinstance(event, Lesson) for event in told) >= 8


def meeting():
    return in_a_passage(dwellers=Dwellers("salt-rat", 2)).do("west")


@pytest.mark.parametrize("pace", ["full", "brisk"])
@pytest.mark.parametrize(
    ("position", "line", "meant"),
    [
        (fighting, "attack", "bout"),
        (fighting, "attack it", "bout"),
        (fighting, "kill the tollkeeper", "bout"),
        (fighting, "run away", "fall-back"),
        (meeting, "kill the rat", "attack"),
        (meeting, "flee", "back-away"),
        (lambda: in_a_passage("WOLO").do("west"), "open the door", "force:south"),
        (underground, "use torch", "light:torch"),
        (underground, "wait", "rest"),
        (underground, "sleep", "rest"),
        (lambda: Party("campaign"), "rest", "sleep"),
        (lambda: Party("campaign"), "drop", "unload"),
    ],
)
def test_an_ordinary_verb_reaches_what_it_means(position, line, meant, pace, tmp_path):
    game = Brisk(position()).game
    game.pace = pace
    assert understand(Session.begin(game, tmp_path / "g.delve"), line).action.id == meant


@pytest.mark.parametrize(("line", "meant"), [("go to town", "go:town"), ("camp", "make-camp")])
def test_plain_words_reach_an_errand(line, meant, tmp_path):
    assert understand(Session.begin(Brisk(on_a_road(2)).game, tmp_path / "g.delve"), line).action.id == meant


def test_a_step_in_the_dark_says_its_risk():
    """The Check is 13, with no Passion."""
    start = in_a_passage()
    start.state.flames, start.state.supplies = (), {}
    assert Brisk(start).choices["west"] == "West: Ossuary (60% to lose the way)"


@pytest.mark.parametrize(("pace", "meant"), [("full", "search"), ("brisk", "search-out")])
def test_to_search_is_what_the_menu_offers_for_it(pace, meant):
    game = Brisk(underground()).game
    game.pace = pace
    assert understand(Session(game, None), "search").action.id == meant


@pytest.mark.parametrize(
    ("position", "asked"),
    [
        (lambda: Party("campaign"), "What will you do before you set out?"),
        (lambda: on_a_road(1), "Where to next?"),
        (lost, "The party is lost. Which way?"),
        (at_the_door, "Go underground, or somewhere else?"),
        (underground, "Which way now, or will you search here first?"),
        (lambda: underground(searched=99), "Which way now?"),
        (meeting, "What will you do about the salt rats?"),
        (fighting, "Fight on, or fall back?"),
    ],
)
def test_the_prompt_ends_with_what_is_being_asked(position, asked):
    assert Brisk(position()).game.view().prompt[-1] == asked


def test_the_prompt_at_a_trap_is_about_the_trap_alone():
    party = Brisk(in_a_passage(trap="deadfall")).do("west")
    assert party.game.view().prompt == ("How will you get past the deadfall?",)


@pytest.mark.parametrize(("order", "is_counted"), [("due", False), ("ask", True), ("never", True)])
def test_the_prompt_counts_down_to_a_rest_that_no_order_will_take(order, is_counted):
    assert ("Rest in 4 Turns." in Brisk(on_a_road(1), rest=order).game.view().prompt) == is_counted


def test_a_place_passed_on_the_way_is_named_on_the_line_that_pictures_it():
    game = delvekit.new("expedition", 11, pace="brisk")
    game.act("quick-start")
    told = [str(event) for _ in range(6) for event in game.act(game.actions()[0]) if not event.detail]
    assert "Hills: A goat track threads the slope, one boot wide." in told
    assert sum("goat track" in line for line in told) == 1 and not any(line.endswith(":") for line in told)

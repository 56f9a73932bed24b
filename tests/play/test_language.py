"""The words of the prompt, which are the same in every game."""

from types import SimpleNamespace

import pytest

import delvekit
from delvekit.core.view import Group, Term
from delvekit.play.explain import explain
from delvekit.play.language import Choose, Command, Go, in_turn, understand
from delvekit.play.matching import Unclear
from delvekit.play.session import Session
from tests.support import bot_play, run


def meaning(game, line):
    found = understand(Session(game, None), line)
    return found.action.id if isinstance(found, Choose) else found


@pytest.fixture
def gate():
    return bot_play("torchlight", 7, moves=1)


@pytest.fixture
def fight():
    games = (bot_play("torchlight", 1, moves=moves) for moves in range(2, 60))
    return next(game for game in games if "fight" in [action.id for action in game.actions()])


@pytest.mark.parametrize("line", ["please go to the north", "I want to walk north, please", "head n", "let's go north"])
def test_filler_is_ignored(gate, line):
    assert meaning(gate, line) == "north"


@pytest.mark.parametrize("line", ["attack", "attack it", "hit", "kill it now", "Fight!"])
def test_to_attack_one_foe_is_one_round(fight, line):
    assert meaning(fight, line) == "fight"


@pytest.mark.parametrize("line", ["attack the moon", "eat the door", "open sesame", "take"])
def test_a_verb_with_nothing_to_act_on_plays_nothing(fight, line):
    with pytest.raises(delvekit.IllegalAction):
        meaning(fight, line)


@pytest.mark.parametrize(
    ("line", "command"),
    [
        *((line, Command("x", "cv")) for line in ("x cv", "examine CV", "what is cv?", "help cv", "look at cv")),
        *((line, Command("status")) for line in ("status", "health", "hp")),
        ("inventory", Command("sheet")),
        ("pace brisk", Command("pace", "brisk")),
        ("save", Command("save")),
        ("help", Command("help")),
        ("go to 7", Go("7")),
    ],
)
def test_commands_have_their_usual_names(gate, line, command):
    assert meaning(gate, line) == command


@pytest.mark.parametrize("line", ["n. e", "n then e", "n, then e", "n; e.", "n and then e"])
def test_a_line_may_hold_several_moves(gate, line):
    assert in_turn(Session(gate, None), line) == ["n", "e"]


def test_a_number_is_never_carried_to_a_later_menu(gate):
    with pytest.raises(Unclear, match="use words"):
        in_turn(Session(gate, None), "1. 1")


def test_moves_in_turn_stop_at_the_first_surprise(home):
    def meets_a_foe_to_the_north(seed):
        game = bot_play("torchlight", seed, moves=1)
        return any(event.stops_walk for event in game.act("north"))

    for seed, moves in ((next(filter(meets_a_foe_to_the_north, range(99))), 2), (7, 3)):
        line = "n. drop torch" if moves == 2 else "drop torch then drop rope"
        said = run("play", "torchlight", "--seed", seed, "--save", f"{home}{seed}", typed=["1", line]).stdout
        assert delvekit.load(f"{home}{seed}").moves == moves and ("was not played" in said) == (moves == 2)


def test_an_unknown_word_is_not_explained(gate):
    with pytest.raises(delvekit.IllegalAction, match='nothing to tell of "zeppelin"'):
        gate.explain("zeppelin")


def menu(*labels, verbs):
    actions = tuple(delvekit.Action(key, label) for key, label in labels)
    view = delvekit.View("", groups=(Group("", actions),))
    game = SimpleNamespace(_why_not=lambda *_: "")
    return SimpleNamespace(view=view, game=game, game_type=SimpleNamespace(verbs=verbs))


@pytest.mark.parametrize("line", ["rest", "open", "drink", "light", "pull"])
def test_an_ordinary_verb_never_reaches_a_choice_that_only_looks_like_it(line):
    choices = [("restock", "Buy supplies"), ("leave", "Go out to the open air"), ("wield", "Take up the sword")]
    with pytest.raises(Unclear, match=f"You cannot {line} just now"):
        understand(menu(*choices, verbs={"use": ("wield",)}), line)


def test_a_verb_with_two_meanings_gets_a_question():
    session = menu(("dash", "Risk it, and run between gusts"), ("back", "Turn back"), verbs={"flee": ("back",)})
    assert understand(session, "flee").action.id == "back"
    with pytest.raises(Unclear, match='Which do you mean: 2 "Turn back" or 1 "Risk it'):
        understand(session, "run")


@pytest.mark.parametrize(("line", "meant"), [("up", "jump"), ("e", "right"), ("go right", "right")])
def test_a_direction_means_the_move_on_that_arrow_key(line, meant):
    assert meaning(bot_play("spelunk", 1, moves=1), line) == meant


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("take a rest", "do:1"),
        ("sleep", "do:1"),
        ("go back", "south"),
        ("go through east door", "east"),
        ("hit with axe", "fight"),
    ],
)
def test_everyday_phrases_reach_the_choice_that_they_mean(line, meant):
    choices = [
        ("do:1", "Rest on the bed"),
        ("south", "South (back): the hall"),
        ("east", "East: a door"),
        ("fight", "Fight"),
    ]
    assert understand(menu(*choices, verbs={"attack": ("fight",)}), line).action.id == meant


def test_a_word_of_the_prose_is_explained_by_its_sentence_before_a_term_that_only_starts_alike():
    terms, prose = [Term(("proportion",), "A Passion.")], ["It is dark. Two props hold up the roof. Run."]
    assert explain("prop", terms, prose) == "Two props hold up the roof."
    assert explain("propo", terms, prose) == "A Passion."


def test_more_words_after_a_forms_own_word_open_that_form():
    assert meaning(bot_play("expedition", 5, moves=1), "buy torches") == "shop"

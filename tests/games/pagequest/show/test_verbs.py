import pytest

from delvekit.play.language import understand
from delvekit.play.matching import Unclear
from delvekit.play.session import Session
from tests.games.pagequest.folio import PLENTY, brisk, play

pytestmark = pytest.mark.parametrize("pace", ["full", "brisk"])


def meaning(pace, line, room, *moves, **how):
    game = brisk(room, runes=PLENTY, **how)
    game.pace = pace
    play(game, "door:ao", *moves)
    return understand(Session(game, None), line).action.id


@pytest.mark.parametrize(
    ("room", "line", "action"),
    [
        ("08", "attack", "move:k"),
        ("08", "attack it", "move:k"),
        ("08", "kill the red cap", "move:k"),
        ("08", "attack with slash", "move:s"),
        ("08", "parry", "move:p"),
        ("08", "s", "move:s"),
        ("08", "wait", "move:w"),
        ("08", "cast lightning", "move:l"),
        ("32", "take axe", "take"),
        ("32", "get it", "take"),
        ("01", "eat", "choose:eat"),
        ("01", "cast purify", "choose:purify"),
        ("05", "run", "choose:run"),
        ("15", "use sleep", "choose:sleep"),
        ("15", "wait", "choose:wait"),
        ("", "east", "door:ap"),
    ],
)
def test_a_verb_reaches_the_choice_that_it_means(pace, room, line, action):
    assert meaning(pace, line, room) == action


def test_the_axe_can_be_dropped(pace):
    assert meaning(pace, "drop axe", "32", "take") == "drop:axe"


@pytest.mark.parametrize("line", ["dodge", "thrust", "parry", "flee"])
def test_a_move_that_is_not_on_offer_never_plays_one_whose_label_mentions_it(pace, line):
    with pytest.raises(Unclear):
        meaning(pace, line, "08", "K")


def test_a_door_with_two_ways_to_open_it_gets_a_question(pace):
    with pytest.raises(Unclear, match="Which do you mean"):
        meaning(pace, "open", "", locks={1: "31"})
    assert meaning(pace, "cast unlock", "", locks={1: "31"}) == "choose:unlock"

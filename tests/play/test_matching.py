import pytest

from delvekit.play.matching import Unclear, pick

THINGS = [
    ("south", "South: the nearest unexplored exit"),
    ("fight", "Fight a round"),
    ("leave", "Leave the cave"),
    ("", "Go to the rune room"),
    ("drink:2", "Drink the healing potion"),
    ("north", "North: the great hall"),
]


def test_a_choice_is_not_picked_by_the_words_of_its_consequence():
    things = [("w", "Wait. Its Dodge cannot hurt you."), ("t", "Greet Mr. Toad")]
    assert [pick(line, things, 2) for line in ("wait", "toad")] == [0, 1]
    with pytest.raises(Unclear):
        pick("dodge", things, 2)


@pytest.mark.parametrize("line", ["n. n", "run", "save", "near", "no", "the", "a", "heal", "yes"])
def test_a_loose_match_neither_plays_nor_suggests_something_else(line):
    with pytest.raises(Unclear, match=r"not a choice just now\. Press Enter"):
        pick(line, THINGS, len(THINGS), needs_verb=True)


@pytest.mark.parametrize(
    ("line", "meant"),
    [("sou", 0), ("fi", 1), ("cave", 2), ("rune room", 3), ("drink heal", 4), ("potion", 4)],
)
def test_the_start_of_a_choice_or_whole_words_of_it_are_enough(line, meant):
    assert pick(line, THINGS, len(THINGS), needs_verb=True) == meant


def test_a_slip_of_the_finger_is_offered_its_choice():
    with pytest.raises(Unclear, match='Did you mean "Fight a round"'):
        pick("figth", THINGS, len(THINGS), needs_verb=True)

import pytest

from delvekit.play.matching import Unclear
from tests.games.expedition.party import Brisk, Party, fighting, in_a_passage, on_a_road


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("torch", "6 Rounds"),
        ("torches", "has 16"),
        ("food", "4 days"),
        ("rest", "next is in 4 Turns"),
        ("Orrin", "5 of 5 Health"),
        ("heron's lance", "strike one foe"),
        ("xp", "2,000"),
    ],
)
def test_a_term_gives_the_present_figure(word, said):
    assert said in Brisk(on_a_road(1)).game.explain(word)


def test_a_creature_is_explained_only_once_it_is_seen():
    assert "up to 6" in Brisk(fighting()).game.explain("tollkeeper")
    with pytest.raises(Unclear):
        Brisk(Party("campaign")).game.explain("tollkeeper")


def test_a_thing_in_sight_comes_before_a_term_that_only_starts_alike():
    game = Brisk(in_a_passage(trap="deadfall")).do("west").game
    assert "slender prop" in game.explain("prop") and "The Passion" in game.explain("proportion")

import pytest

from delvekit.play.matching import Unclear
from tests.games.expedition.party import Brisk, Party, fighting, on_a_road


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

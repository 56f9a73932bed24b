from fractions import Fraction

from delvekit.play.odds import chances, odds_lines
from tests.games.labyrinth.scene import Scene


def odds(scene, action):
    return {what.partition(" (")[0]: chance for what, chance in chances(scene.game(), scene.offer(action))}


def test_the_odds_of_fighting_it_out_are_those_of_the_whole_fight():
    """Both have 1 ST. Ann's sword wounds on 4 to 6, and the harpy on a 6, so she wins 1/2 in 1/2 + 1/12, or 6 in 7."""
    scene = Scene()
    scene.state.party, scene.ann.hp = [scene.ann], 1
    found = odds(scene.meet(("harpy", 1)), "fight-out")
    assert found.keys() == {"the fight ends with nobody lost", "the whole party is lost"} and sum(found.values()) == 1
    assert abs(found["the fight ends with nobody lost"] - Fraction(6, 7)) < 0.045


def test_a_fight_is_followed_past_the_pauses_and_the_odds_say_how_they_were_found():
    scene = Scene().fight(("minotaur", 40))
    assert odds(scene, "fight-out") == {"the whole party is lost": 1}
    assert "499 trials to the end, with weapons alone" in odds_lines(scene.game())[0]


def test_the_odds_of_a_round_say_that_they_are_of_one_blow():
    half = Fraction(1, 2)
    assert odds(Scene().fight("ogre"), "as-before") == {f"the next blow, by Ann, deals {n}": half for n in (0, 1)}


def test_an_ogre_refuses_on_2d6_of_eight_or_less():
    assert odds(Scene().meet("ogre"), "negotiate")["they refuse"] == Fraction(26, 36)

from tests.games.pagequest.folio import brisk, play, told


def test_a_round_with_one_answer_is_played_and_says_why():
    game = brisk("08")
    assert "You can only Wait." in told(play(game, "door:ao", "B"))
    assert game._state.played == "BW"
    assert game.view().prompt[0] == "Round 3: the Red Cap Dodges. He has 2 EN, and you 5 ST."


def test_a_new_chamber_is_named_even_when_the_same_move_leaves_it():
    lines = told(brisk("18", "", start=1).act("door:an"))
    assert (lines[0], lines[-2]) == ("West to Room 0.", "East to Room 1 again.")


def test_lessons_take_the_place_of_tips_and_figures_are_said_when_they_change():
    game = brisk("08")
    assert told(game.act("door:ao"))[-1].startswith("Tip:") and "Tip" not in " ".join(game.view().prompt)
    play(game, "W")
    assert game.view().prompt[0] == "Round 2: the Red Cap Dodges."
    play(game, "W", "W", "W")
    assert game.view().prompt[0] == "Round 5: the Red Cap Waits. He has 3 EN, and you 4 ST."

"""The exact chance to win, on caves small enough to judge by eye."""

import pytest

from delvekit.games.spelunk import GAME
from delvekit.play.review import Review
from delvekit.play.session import Session
from tests.games.spelunk.arena import files
from tests.games.spelunk.bots.test_solver import entered

STOUT = {"D": {"difficulty": 4}}


@pytest.mark.parametrize(
    ("pack", "chance"),
    [
        (files("<D*", "open 4", things=STOUT), 1),
        (files("<D*", "open 4 unreliable", things=STOUT), None),
        (files("<m*", "strike 0 critical", monster={"health": 3, "skills": ["strike 4"]}), 1),
        (files("<. #. #. #*"), 0),
    ],
    ids=["a door", "a door that may never open", "dice that can only help", "no way back up"],
)
def test_only_what_no_die_can_change_is_exact(pack, chance):
    game = entered(pack)
    assert GAME.chance(game._rules, game._state) == chance


def test_a_step_into_a_hole_is_the_exact_turning_point():
    session = Session.begin(entered(files("*<. ##. ##. ##.")))
    for action in ("end", "right", "fall"):
        session.act(action, {})
    session.resign()
    review = Review(session)
    while review.step():
        pass
    found = review.findings()
    assert found.is_exact and [(t.move, t.kind, t.before.chance, t.after.chance) for t in found.turning_points] == [
        (3, "choice", 1, 0)
    ]

"""What the check of a pack says about whether its caves can be won."""

import pytest

import delvekit
from delvekit.games.spelunk import GAME
from delvekit.games.spelunk.bots import check, roaming, solver
from delvekit.packs.files import Unfair, extended
from tests.games.spelunk.arena import BOOK, Arena, files


@pytest.mark.parametrize(
    ("rooms", "problem"),
    [
        (".*. ... <..", ""),
        ("*.. ... ... <..", "cannot reach a goal treasure"),
        ("...*. <.... #____", "cannot reach a goal treasure"),
    ],
)
def test_pack_check_finds_a_prize_in_mid_air_if_the_leap_can_be_survived(rooms, problem):
    book = Arena(rooms).rules.book
    assert roaming.obstacle(book, "cave", book.heroes["ann"]) == problem


@pytest.mark.parametrize(
    ("more", "proved"),
    [
        ("", ["cellar"]),
        ('[[heroes]]\nid = "quill"\nname = "Quill"', ["long-engine", "cellar"]),
        ('[[treasures]]\nid = "scale-key"\nname = "k"\ntext = ""\nkind = "key"\nvalue = 1', ["wyrms-hearth", "cellar"]),
        ("[house]\nhealth = 2", [*BOOK.caves, "cellar"]),
        ("[hazards]\nspike_damage = 2", [*BOOK.caves, "cellar"]),
    ],
)
def test_a_bundled_cave_is_proved_again_only_if_a_pack_changes_what_it_rests_on(monkeypatch, more, proved):
    caves = []
    monkeypatch.setattr(roaming, "obstacle", lambda book, cave, hero: caves.append(cave))
    monkeypatch.setattr(solver, "solve", lambda book, cave, *_, polish: caves.append(cave) or solver.Solution(True, 0))
    GAME.check(extended((("pack.toml", f"{GAME.starter.read_text()}\n{more}"),), GAME.bundled_pack))
    assert caves == proved


def test_a_cave_that_needs_a_ledge_grabbed_with_no_run_left_draws_a_warning():
    things = {"T": {"damage": 20}, "Q": {"to": "Q"}}  # no turn can end on the trap, and the passage only leads back
    verdict = GAME.check(files(".....*P .....## .....## Q<T..## ###__##", "jump 0 grab-the-ledge", things=things))
    assert "is sound" in verdict and "Warning" in verdict and "takes 1 Run" in verdict


def test_a_prize_that_a_system_reveals_can_be_reached():
    hidden = {"*": {"ruse": 9}, "S": {"wires": [], "reveals": ["*"]}}
    assert GAME.check(files("<S*", things=hidden)).endswith("0 monsters.")
    with pytest.raises(delvekit.DelvekitError, match="cannot reach"):
        GAME.check(files("<.*", things=hidden))


def test_a_proof_that_is_too_much_work_is_given_up_with_a_warning(monkeypatch):
    monkeypatch.setattr(roaming, "MOST_EFFORT", 1_000)
    monkeypatch.setattr(check, "BUDGET", 100)
    summary, warning = GAME.check(files(" ".join(["." * 20] * 9 + ["<" + "." * 18 + "*"]), "jump 8")).splitlines()
    assert "is sound" in summary and "gave up" in warning
    assert "gave up" not in GAME.check(files("<.*"))


def test_a_cave_that_is_lost_only_to_its_monster_draws_a_warning():
    ogre = {"health": 50, "skills": ["strike 20"]}
    summary, warning = GAME.check(files("<m*", monster=ogre)).splitlines()
    assert "is sound" in summary and "no moves that win" in warning


def test_a_cave_that_is_won_by_standing_on_a_monster_is_sound():
    assert GAME.check(files("..* ..# ..# <m#")).endswith("1 monster.")


def test_a_cave_that_cannot_be_won_can_still_be_handed_to_the_solver():
    with pytest.raises(Unfair):
        GAME.check(files("<#*"))

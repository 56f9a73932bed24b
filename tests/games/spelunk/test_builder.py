import msgspec
import pytest

import delvekit
from delvekit.games.spelunk import builder
from delvekit.games.spelunk.schema import Skill
from tests.games.spelunk.arena import skill
from tests.support import run


def skills(*texts):
    return tuple(msgspec.convert(skill(text), Skill) for text in texts)


@pytest.mark.parametrize(
    ("texts", "cost"),
    [
        (["strike 2 range range range cardinal"], 3),
        (["strike 1 only-down"], 1),
        (["jump 1 mid-air grab-the-ledge"], 6),
        (["resist 6 health-only"], 4),
        (["open 0"], 0),
        (["strike 0", "strike 0"], 1),
    ],
)
def test_the_cost_table(texts, cost):
    assert builder.total_cost(skills(*texts)) == cost and not list(builder.faults(skills(*texts)))


@pytest.mark.parametrize(
    ("texts", "rule"),
    [
        (["open 4 no-ancient", "use 3 no-ancient"], "No Ancient may stand on one"),
        (["strike 0 dangerous"], "needs Area or Range"),
        (["strike 0 cardinal"], "needs Range"),
        (["open 1 distance great-distance"], "cannot go together"),
        (["strike 0 only-down bidirectional"], "cannot go together"),
        (["open 1 imperfect unreliable"], "cannot go together"),
        (["resist 1 health-only anti-hazard-only"], "cannot go together"),
        (["run 0 flight"], "monsters only"),
        (["strike 0 critical critical"], "once"),
        (["run 1", "run 1"], "Run may be taken once"),
        (["resist 1", "resist 1"], "Only one Resist"),
        (["run 8"], "exceed 10"),
        (["open 6", "use 5"], "budget is 10"),
    ],
)
def test_a_refusal_names_the_rule(texts, rule):
    assert rule in " ".join(builder.faults(skills(*texts)))


def test_a_hero_is_built_kept_in_a_file_and_used_again(tmp_path):
    game = delvekit.new("spelunk", seed=1)
    game.act("build", name='Zoë "Z"')
    game.act("add:resist", ranks=6, modifiers=["health-only"])
    with pytest.raises(delvekit.IllegalAction, match="budget"):
        game.act("add:open", ranks=7)
    game.act("add:strike", ranks=1, range=1, area=["above"])
    game.act("finish")
    game.save(tmp_path / "a.delve")
    (tmp_path / "zoe.toml").write_text(run("heroes", tmp_path / "a.delve").stdout, encoding="utf-8-sig")
    run("play", "spelunk", "--heroes", tmp_path / "zoe.toml", "--save", tmp_path / "b.delve")
    assert delvekit.load(tmp_path / "b.delve")._state.heroes == game._state.heroes and game._state.hero.hp == 16


def test_a_jump_whose_free_ranks_would_lift_another_past_ten_cannot_go_first():
    game = delvekit.new("spelunk", seed=1)
    game.act("build")
    game.act("add:jump", ranks=0)
    game.act("add:jump", ranks=9)
    assert [action.id for action in game.actions() if action.id.startswith("remove")] == ["remove:2"]


def test_the_form_for_a_skill_says_how_many_points_are_left():
    game = delvekit.new("spelunk", seed=1)
    game.act("build")
    game.act("add:open", ranks=3)
    form = next(action for action in game.actions() if action.id == "add:use")
    assert "7 points to spend" in form.fields[0].help and "(1 to 7)" in form.tallies[0].label

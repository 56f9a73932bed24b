import msgspec
import pytest

import delvekit
from delvekit.games.spelunk.content import builds
from delvekit.games.spelunk.content.schema import Skill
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
    assert builds.total_cost(skills(*texts)) == cost and not list(builds.faults(skills(*texts)))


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
    assert rule in " ".join(builds.faults(skills(*texts)))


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


def building():
    game = delvekit.new("spelunk", seed=1)
    game.act("build", name="Ann")
    return game


def test_a_skill_that_has_been_taken_can_be_raised_as_far_as_the_budget_goes():
    game = building()
    game.act("add:open", ranks=2)
    ids = [action.id for action in game.actions()]
    assert ids.index("raise:1") + 1 == ids.index("add:open")
    with pytest.raises(delvekit.IllegalAction, match="1 to 8"):
        game.act("raise:1", ranks=9)
    game.act("raise:1", ranks=3)
    assert game._state.draft.skills == skills("open 5")


def test_adding_a_skill_twice_says_that_the_ranks_do_not_add_up():
    game = building()
    assert len(game.act("add:open")) == 1 and "raise the first" in str(game.act("add:open")[-1])


@pytest.mark.parametrize(
    ("kind", "values"),
    [
        ("spot", {"modifiers": ["active", "no-traps"]}),
        ("strike", {"modifiers": ["slow-hazard", "poison-hazard"]}),
        ("strike", {"modifiers": ["seal-hazard", "phantom-hazard"]}),
        ("strike", {"finite": 7}),
    ],
)
def test_the_builder_refuses_a_modifier_that_another_would_undo(kind, values):
    with pytest.raises(delvekit.IllegalAction, match=r"cannot go with|0 to 6"):
        building().act(f"add:{kind}", **values)


@pytest.mark.parametrize(("modifier", "needs"), [("pierce", 1), ("pass-through", 1), ("pull", 1), ("curve", 2)])
def test_the_builder_says_when_a_modifier_has_too_little_range_to_work_in(modifier, needs):
    assert "does nothing" in str(building().act("add:strike", range=needs - 1, modifiers=[modifier])[-1])
    assert len(building().act("add:strike", range=needs, modifiers=[modifier])) == 1


def test_a_second_hero_of_the_same_name_is_refused():
    game = delvekit.new("spelunk", seed=1, options={"hero": "jones"})
    with pytest.raises(delvekit.IllegalAction, match="called JONES already"):
        game.act("build", name="JONES")
    for options in ({"hero": "jones,jones"}, {"hero": "jones", "heroes": '[[heroes]]\nname = "Jones"'}):
        with pytest.raises(delvekit.DelvekitError, match="called Jones already"):
            delvekit.new("spelunk", options=options)


def test_unnamed_heroes_and_namesakes_in_one_file_are_numbered():
    game = delvekit.new("spelunk", seed=1, options={"heroes": '[[heroes]]\nname = "Spelunker"\n' * 2})
    game.act("build")
    game.act("finish")
    assert [hero.name for hero in game._state.heroes] == ["Spelunker", "Spelunker 2", "Spelunker 3"]

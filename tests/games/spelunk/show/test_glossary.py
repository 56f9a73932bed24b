"""What a word means, and what an ordinary verb does."""

import pytest

import delvekit
from delvekit.play.language import understand
from delvekit.play.matching import Unclear
from delvekit.play.session import Session
from tests.games.spelunk.arena import brisk, skill


def test_a_monster_is_explained_with_its_health_its_blow_and_its_guard():
    skills = ["strike 2 damage-aura", skill("resist 0 shield", side="left")]
    text = brisk("<..m", monster={"skills": skills}).explain("beast")
    assert all(fact in text for fact in ("20 of 20", "2 health at a touch", "cannot be hurt from the left"))


def test_a_skill_and_a_barrier_give_their_figures():
    game = brisk("<.D", "open 2", things={"D": {"difficulty": 3, "name": "iron door"}})
    assert game.explain("open").endswith("Ann has 2.")
    assert game.explain("door") == "The iron door is shut. It takes Open or Break 3, and is beyond Ann."


def test_a_hidden_thing_is_not_explained():
    with pytest.raises(Unclear):
        brisk("<..T", things={"T": {"ruse": 5, "name": "snapcap"}}).explain("snapcap")


@pytest.mark.parametrize(
    ("pace", "rooms", "line", "meant"),
    [
        ("full", "<m", "attack it", "strike:strike:1,0"),
        ("full", "<m", "kill the beast", "strike:strike:1,0"),
        ("full", "<D", "open", "open:open:D"),
        ("full", "<S.D", "pull the system", "use:use:S"),
        ("full", "<.", "wait", "end"),
        ("brisk", "<m", "attack", "strike:strike:1,0"),
        ("brisk", "<....m", "kill the beast", "attack:strike:m-r0-1"),
        ("brisk", "<....*", "take thing", "take:5,0"),
        ("brisk", "<....D", "open the barrier", "go-open:open:D"),
        ("brisk", "<....SD", "use system", "go-use:use:S"),
        ("brisk", "...<m", "flee", "retreat"),
        ("brisk", "<.*", "rest", "end"),
    ],
)
def test_ordinary_verbs_reach_what_they_mean(tmp_path, pace, rooms, line, meant):
    game = brisk(rooms, monster={"skills": ["strike 1"]})
    game.pace = pace
    assert understand(Session.begin(game, tmp_path / "g.delve"), line).action.id == meant


@pytest.mark.parametrize(
    ("word", "fact"),
    [("boulder", "Jump over it"), ("stakes", "ends a turn"), ("roots", "Roots hang"), ("idol", "hill")],
)
def test_what_a_description_names_is_explained(word, fact):
    game = delvekit.new("spelunk", 5, pace="brisk")
    game.act("quick-start")
    assert fact in game.explain(word)


def test_the_legend_calls_things_by_their_own_names():
    things = {"S": {"name": "rusty lever"}, "D": {"name": "gate"}}
    scene = brisk("<.S*D", party=3, things=things, treasure={"name": "biscuit"}).view().scene
    labels = {symbol.kind: symbol.label for symbol in scene.legend}
    assert {labels[token.kind] for token in scene.tokens} == {"Way out", "Rusty lever", "Biscuit", "Ann", "Bob", "Cy"}
    assert [labels[cell.terrain] for cell in scene.cells if cell.x == 4] == ["Gate"]

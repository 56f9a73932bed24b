import pytest

import delvekit
from delvekit.core.errors import IllegalAction
from delvekit.play.language import understand
from delvekit.play.session import Session

CELLAR = """
game = "torchlight"
name = "The Cellar"
extends = "bundled"
[[sections]]
id = "1"
name = "Door"
text = ""
exits = ["ahead"]
effects = [
  { do = "hurt", amount = 1 }, { do = "find", item = "flash-charge" }, { do = "find", item = "short-sword" },
  { do = "fight", creature = "temple-rat" },
]
"""


@pytest.fixture(params=["full", "brisk"])
def game(request, tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "pack.toml").write_text(CELLAR, encoding="utf-8")
    game = delvekit.new("torchlight", 1, tmp_path / "pack", pace=request.param)
    game.act("quick-start")
    return game


def test_ordinary_verbs_reach_what_they_mean(game, tmp_path):
    session = Session.begin(game, tmp_path / "g.delve")
    meanings = {"attack": "fight", "attack it": "fight", "kill the rat": "fight", "eat": "eat:ration"}
    meanings |= {"use flash": "flash", "use the sword": "wield:short-sword", "drop rope": "drop"}
    assert {line: understand(session, line).action.id for line in meanings} == meanings


def test_a_dropped_thing_is_taken_by_name(game, tmp_path):
    game.act("drop", item="short-sword")
    game.act("fight-to-end")
    assert understand(Session.begin(game, tmp_path / "g.delve"), "take sword").action.id == "pick-up:short-sword"


@pytest.mark.parametrize("pace", ["full", "brisk"])
def test_fleeing_is_a_retreat(pace, tmp_path):
    game, bot = delvekit.new("torchlight", 1, pace=pace), delvekit.bot("torchlight", "skilled")
    while "retreat" not in [action.id for action in game.actions()]:
        game.act(bot.choose(game))
    assert understand(Session.begin(game, tmp_path / "g.delve"), "run away").action.id == "retreat"


def test_a_term_is_explained_with_its_present_figure(game):
    assert "Yours is 17: strength 8, agility +7, armour +2." in game.explain("cv")
    assert "passes 60% of tests" in game.explain("agility")
    assert "combat value 12, endurance 6" in game.explain("rat")


def test_a_creature_not_yet_met_is_a_secret(game):
    with pytest.raises(IllegalAction):
        game.explain("gallery drake")


def test_terms_are_explained_before_there_is_a_hero():
    assert delvekit.new("torchlight", 1).explain("cv").endswith("adds a d10 to it.")


@pytest.mark.parametrize("word", ["bowl", "the bowl", "brick"])
def test_a_word_of_the_room_falls_back_on_its_text(word):
    game = delvekit.new("torchlight", 5, pace="brisk")
    game.act("quick-start")
    game.act("explore")
    assert game.explain(word).startswith("The bricks that once sealed this cell")
    assert game.explain("rest").startswith("Rest on the stone bed")


def test_a_word_of_the_encounter_falls_back_on_its_text_and_hides_no_term():
    game = delvekit.new("torchlight", 11, pace="brisk")
    game.act("quick-start")
    game.act("explore")
    assert game.explain("pale light").startswith("You mistake a pale light")
    assert game.explain("fingers").startswith("So little is left of it")
    assert game.explain("the torch").startswith("Torch.")

"""An untried find is the one secret. It is changed here by hand."""

import delvekit
from delvekit.games.labyrinth import GAME
from tests.games.labyrinth.scene import Scene


def finding(key, changes=""):
    """A hoard's item, with no finder, so that there is a choice of who takes it."""
    scene = Scene(changes=changes)
    scene.ann.hp = 1
    return scene.find(key).game()


def seen(game):
    forks = [game.fork(seed)._state for seed in range(8)]
    return game.view(), GAME.observe(game._state), forks, delvekit.bot("labyrinth", "skilled").choose(game)


def test_nothing_that_a_bot_can_see_depends_on_what_an_untried_find_is():
    assert seen(finding("war-medallion")) == seen(finding("strangling-medallion"))
    assert seen(finding("poison-potion")) == seen(finding("healing-potion")) != seen(finding("heal-ring"))


def test_a_fork_does_not_turn_a_strangers_trinket_into_a_potion():
    game = finding("flask", '[[items]]\nid = "flask"\nname = "potion flask"\ntext = "empty"')
    assert all(game.fork(seed).view() == game.view() for seed in range(8))


def test_a_find_that_the_medallion_has_named_is_no_secret():
    scene = Scene()
    scene.bob.items = ("potion-medallion",)
    game = scene.find("poison-potion").game()
    assert all(game.fork(seed)._state == game._state for seed in range(8))


def test_a_tile_shows_its_feature_before_it_is_turned():
    scene = Scene()
    scene.state.cup = ("fountain-2a",)
    assert "The new tile is a room (fountain)." in map(str, scene.do("north").events)
    assert scene.game().view().prompt == ("How will the new tile (fountain) lie?",)

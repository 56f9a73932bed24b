"""Exploring, and walking to known places. A die that is not given shows 6, so no monster comes."""

from msgspec.structs import replace

from delvekit.games.labyrinth.rules import maze
from delvekit.games.labyrinth.state import ENTRANCE, Group
from tests.games.labyrinth.pace.helpers import label, menu, said, steps
from tests.games.labyrinth.scene import ROOM, Scene


def with_one_way_on(*cup):
    """The room's north door is the only way into the unknown."""
    scene = Scene()
    scene.state.maze[ENTRANCE] = replace(scene.state.maze[ENTRANCE], edges="DWWW")
    scene.state.maze[ROOM] = replace(scene.state.maze[ROOM], visited=True)
    scene.state.cup = cup
    return scene


def test_exploring_passes_empty_rooms_and_stops_at_monsters():
    game = with_one_way_on(*["bare-2a"] * 5).brisk(6, 6, 6, 6, 6, 1, 2, 5, 3)  # in the third room, an ogre
    story = said(game.act("explore"))
    assert steps(game) == ["north"] * 3 and game._state.at == (1, 0, -4)
    assert story[0].startswith("Two quiet rooms on, ") and story[1].endswith(": an ogre.") and len(story) == 3
    assert menu(game)[0] == "fight-out"


def test_exploring_stops_at_a_feature_and_leaves_the_gamble_to_the_player():
    game = with_one_way_on("statue-2a").brisk()
    assert "statue" in said(game.act("explore"))[0]
    assert menu(game) == ["explore", "home", "examine", "relieve"] and not game._state.here.examined


def test_a_mirror_is_looked_in_unless_the_order_is_to_ask():
    assert "on level 3" in said(with_one_way_on("mirror-4a").brisk().act("explore"))[-1]
    game = with_one_way_on("mirror-4a").brisk(mirrors="ask")
    game.act("explore")
    assert not game._state.gate_level and "examine" in menu(game)


def test_exploring_never_walks_into_the_black_gate():
    scene = with_one_way_on(*["bare-2a"] * 5)
    scene.state.gate_level, scene.state.gate_distance = 1, 3
    game = scene.brisk()
    assert said(game.act("explore"))[-1].endswith("The next new tile on this level is the Black Gate.")
    assert game._state.gate == "hidden" and menu(game) == ["patrol", "home", "relieve", "gate"]
    game.act("gate")
    assert game._state.is_before_the_gate and game.view().stage


def test_exploring_goes_round_waiting_monsters_if_it_can():
    scene = Scene().do("south")
    scene.state.maze[ENTRANCE] = replace(scene.state.maze[ENTRANCE], edges="DWDW")
    scene.state.maze[ROOM] = replace(scene.state.maze[ROOM], monsters=Group((("orc", 3),)))
    for y in (1, 2, 3):
        maze.put(scene.state, (1, 0, y), "DWDW", room=True, feature="")
    game = scene.brisk(1, 2, 1)
    game.act("explore")
    assert steps(game) == ["south"]


def test_going_back_to_town_walks_out_and_heals():
    scene = Scene()
    scene.ann.hp = 2
    game = scene.brisk()
    assert label(game, "home") == "Go back to town (1 tile)"
    assert said(game.act("home")) == ["The party leaves the maze and heals."]
    assert steps(game) == ["south", "leave-maze"] and game._state.get("ann").hp == 10


def test_the_stairs_are_one_choice_away():
    scene = Scene()
    maze.put(scene.state, (1, 0, -2), "WWDW", room=True, feature="stairs")
    for level in (2, 3):
        maze.put(scene.state, (level, 0, -2), "DWWW", room=True, feature="stairs")
    game = scene.brisk()
    game.act("level:2")
    assert steps(game) == ["north", "down"]


def test_with_no_order_for_exploring_the_exits_are_the_choices():
    assert menu(Scene().brisk(exploring="ask")) == ["north", "home", "south", "relieve"]


def test_a_tile_is_laid_toward_the_way_out_or_away_or_not_at_all():
    def laid(order):
        scene = Scene().do("south")
        maze.put(scene.state, (1, 1, 0), "DWWD", room=True, feature="")
        scene.state.at, scene.state.cup = (1, 1, 0), ("stairs-2a",)
        scene.state.maze.pop(ROOM)
        game = scene.brisk(tiles=order)
        game.act("north")
        return steps(game)[1:]

    assert (laid("near"), laid("far"), laid("ask")) == (["lay:wwdd"], ["lay:wddw"], [])

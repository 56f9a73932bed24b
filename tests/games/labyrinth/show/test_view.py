"""What the players are shown and told."""

from collections import Counter

from msgspec.structs import replace

import delvekit
from delvekit.games.labyrinth.rules import maze
from delvekit.games.labyrinth.show import tips
from tests.games.labyrinth.scene import ROOM, RULES, Scene
from tests.support import run


def test_the_map_has_each_level_walked_on_and_a_walk_can_cross_them():
    scene = Scene()
    scene.state.maze[ROOM] = replace(scene.state.maze[ROOM], feature="stairs", visited=True)
    for level in (2, 3):
        maze.put(scene.state, (level, 0, -1), "DWWW", room=True, feature="stairs")
    assert [line for line in RULES.view(scene.state).scene.words if line.startswith("Level")] == ["Level 1: 2 tiles."]
    drawn = RULES.view(scene.do("down").state).scene
    assert [line for line in drawn.words if line.startswith("Level")] == ["Level 2: 1 tile.", "Level 1: 2 tiles."]
    assert len({(cell.x, cell.y) for cell in drawn.cells}) == len(drawn.cells)
    assert "1-2" in [cell.place for cell in drawn.cells] and RULES.route(scene.state, "1-2") == ("up",)


def test_each_tip_is_given_once_and_alone():
    game, bot, given = delvekit.new("labyrinth", seed=2), delvekit.bot("labyrinth", "skilled"), Counter()
    while game.outcome is None and game.moves < 400:
        told = [str(event) for event in game.act(bot.choose(game)) if str(event).startswith("Tip: ")]
        assert len(told) <= 1
        given.update(told)
    assert set(given.values()) == {1}
    assert all(f"Tip: {RULES.book.with_names(tip)}" in given for tip in tips.AT_LEISURE.values())


def test_plain_mode_lists_the_spells_only_for_a_caster_who_is_changed():
    typed = ["draft", "", "done", "yes", "curvenol", "6 7 8 9 10", "suggested"]
    said = run("play", "labyrinth", "--plain", "--seed", 3, typed=typed).stdout
    assert said.count("Cajole") == 1 and "Curvenol learns Blast, Oratory, Mental Attack" in said


def test_negotiation_shows_its_chance_and_is_not_offered_with_none():
    assert "Negotiate (28% chance)" in [action.label for action in RULES.actions(Scene().meet("ogre").state)]
    scene = Scene("oratory").meet("hydra")
    assert "negotiate" not in scene.ids and "negotiate" in scene.do("cast:oratory:cat").ids


def test_the_formations_name_each_monster():
    board = RULES.view(Scene().meet(("dire-wolf", 4), ("dire-wolf", 3), ("evil-mage", 9)).state).panels[1].board
    assert [chip.text for chip in board[0]] == ["mage 9", "wolf B 4", "wolf C 3"]


def test_a_party_that_cannot_break_the_gate_is_told_why():
    scene = Scene()
    scene.state.gate, scene.state.maze[ROOM] = "found", replace(scene.state.maze[ROOM], feature="black-gate")
    assert "Black Gate ability" in RULES.view(scene.state).prompt[0]


def test_one_can_think_better_of_examining():
    scene = Scene()
    scene.state.maze[ROOM] = replace(scene.state.maze[ROOM], feature="altar")
    assert "examine" in scene.do("examine").do("back").ids


def test_namesakes_are_told_apart_without_a_digit():
    scene = Scene().do("south").do("leave-maze").do("hire").do("recruit:elf", name="Ann")
    assert scene.state.party[-1].name == "Ann II"


def test_namesakes_can_be_told_apart_in_the_formation():
    scene = Scene()
    scene.ann.name, scene.bob.name, scene.cat.name = "Tamsin", "Tamsin II", "Tamsin III"
    chips = [chip.text for row in RULES.view(scene.state).panels[1].board for chip in row if chip.text]
    assert chips == ["Tamsin 10", "Tamsi II 10", "Tams III 10"]


def test_the_draft_shows_the_order_and_no_sun_before_it_is_rolled():
    game = delvekit.new("labyrinth", seed=1)
    game.act("draft")
    assert game.view().panels[0].rows[0].value == "not yet rolled"
    while game.actions()[0].id != "keep-order":
        game.act(game.actions()[0])
    assert "Tamsin" in game.actions()[0].label


def test_a_meeting_says_how_dangerous_they_are():
    assert "Medusa: seldom wounds, can turn you to stone." in RULES.view(Scene().meet("medusa").state).prompt[0]


def test_every_move_at_full_pace_tells_something():
    game, bot, lines = delvekit.new("labyrinth", 3, pace="full"), delvekit.bot("labyrinth", "random", 3), set()
    while game.outcome is None and game.moves < 300:
        told = [str(event) for event in game.act(bot.choose(game)) if not event.detail]
        assert told and "Very well." not in told
        lines.update(told)
    assert "Packs are opened." in lines

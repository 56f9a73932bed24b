import io
import re

import pytest
from rich.console import Console

import delvekit
from delvekit.core.view import Cell, Scene, Symbol, Token
from delvekit.games.torchlight.state import Meet
from delvekit.play.history import backwards
from delvekit.play.session import Session
from delvekit.terminal.colour import ColourScreen
from delvekit.terminal.plain import PlainScreen
from delvekit.terminal.sketch import sketch
from delvekit.terminal.table import Table
from tests.support import bot_play, run


@pytest.fixture
def play(monkeypatch, capsys):
    """Types lines at the plain prompt. Returns the game and what was said in answer to the last line."""

    def play(*lines, game=None, **how):
        session = Session.begin(game or delvekit.new("torchlight", seed=7), **how)
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        Table(session, PlainScreen()).play()
        play.everything = capsys.readouterr().out
        return delvekit.load(session.path), play.everything.split("Your choice:\n")[-2]

    return play


@pytest.mark.parametrize("line", ["1", " 1 ", "north", "  NORTH ", "n", "ahead", "nor", "go north", "North (ahead)"])
def test_a_number_an_id_or_enough_of_a_label_picks_an_action(play, line):
    assert play("Quick  Start", line)[0]._state.at == (0, -1)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("nroth", 'Did you mean "North (ahead): unexplored"?'),
        ("sheat", 'Did you mean "sheet"?'),
        ("99", "There is no choice 99"),
        ("unexplored", "Which do you mean: 1 "),
        ("south", "You cannot go south"),
        ("giv", "in full"),
        ("\x1b[31m", '"?[31m"'),
        ("9" * 5000, "is not a choice"),
        ("go to 9", 'no place "9"'),
        ("go to exit", "right here"),
    ],
    ids=lambda value: value[:12],
)
def test_a_slip_gets_an_answer_and_costs_nothing(play, line, answer):
    game, said = play("1", line)
    assert answer in said and game.moves == 1


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("look", "Level 1, room 1: Gate of Traebor."),
        ("exits", "West (left): unexplored"),
        ("sheet", "Combat value: 17. Strength 8, agility +7, armour +2."),
        ("map", "Room 1, Gate of Traebor, here. Exits: north unexplored, east unexplored, west unexplored."),
        ("help", "give up:"),
        ("rules", "Retreat:"),
        ("undo", "Undone: Quick start"),
        ("give up", "You give up."),
        ("drop rope", "You put down the rope"),
    ],
)
def test_commands(play, command, answer):
    assert answer in play("1", command)[1]


def test_again_repeats_and_why_explains(play):
    assert play("1", "drop torch", "again", "torch")[0].moves == 3
    assert re.search(r"Row \d+, column \d+ of the room table", play("1", "north", "why")[1])


def test_why_shows_the_dice_of_a_move_that_gave_no_reason(play):
    tracker = delvekit.new("expedition", seed=1, options={"mode": "referee"})
    assert "wandering monsters (1 in 6): 3 on a d6." in play("1", "1", "3", "why", game=tracker, table_dice=True)[1]


@pytest.mark.parametrize("line", ["ne", "NE", "northeast", "go ne"])
def test_a_diagonal_has_a_shorthand(play, line):
    assert play("1", line, game=delvekit.new("expedition", seed=11))[0]._last.action == "north-east"


def test_help_offers_hints_only_where_there_are_some(play):
    assert "hint:" not in play("help")[1] and "hint:" in play("help", game=delvekit.new("pagequest"))[1]


@pytest.mark.parametrize("line", ["", "1"])
def test_a_finished_game_says_so_when_asked_for_a_choice(play, line):
    assert play("1", "give up", line)[1].startswith("The game is over.")


@pytest.mark.parametrize("name", delvekit.game_names())
def test_each_game_opens_with_its_title(play, name):
    play("look", game=delvekit.new(name, seed=1))
    assert play.everything.lower().startswith(f"{name}: ")


def test_the_hero_builder_asks_what_applies_and_says_each_figure_once(play):
    play("build", "Ann", "add:open", "2", "", "add:open", "3", "", game=delvekit.new("spelunk", seed=1))
    for words in (
        "(1 to 8): 3.",
        "Remove Open (2 points)",
        "Remove Open (3 points)",
        "5 points left. Add a skill?",
    ):
        assert words in play.everything


def test_the_hero_builder_offers_no_rank_above_the_top(play):
    assert "Ranks to buy, 0 to 7" in play("build", "Ann", "add:run", "cancel", game=delvekit.new("spelunk", seed=1))[1]


def test_go_to_walks_by_number_or_name_in_one_move(play):
    game = next(g for n in range(30, 60) if len((g := bot_play("torchlight", 1, moves=n)).view().places) > 4)
    for where in ("1", "room 1", game._rules.book.sections[game._state.rooms[0, 0].section].name):
        walked, _ = play(f"go to {where}", game=game.clone())
        assert (walked._state.at, walked.moves) == ((0, 0), game.moves + 1)


def test_table_dice_ask_by_name_and_refuse_the_impossible(play):
    game, _ = play("1", "north", "11", "four", "0", "cancel", table_dice=True)
    assert game.moves == 1 and "Roll a d10 for room table row" in play.everything
    assert "A d10 shows 1 to 10, not 11." in play.everything and 'not "four"' in play.everything
    assert play.everything.count("room table column") == 1


@pytest.mark.parametrize(
    "lines", [["10", "4"], ["0", "4"], ["0 4"], ["10,4"], ["10 + 4"], ["7", "back", "0", "4"], ["10 12", "10, 4"]]
)
def test_table_dice_are_typed_as_they_show_together_or_again(play, lines):
    game, _ = play("1", "north", *lines, *["1"] * 30, table_dice=True)
    second = next(move for move in backwards(game._last) if move.number == 2)
    assert [face for _, _, face in second.rolls[:2]] == [10, 4]


def test_more_faces_than_a_move_has_dice_are_refused(play):
    game, _ = play("1", "north", " ".join("4" * 60), "cancel", table_dice=True)
    assert game.moves == 1 and "more than this move needs" in play.everything


@pytest.mark.parametrize("columns", [1, 6, 12])
def test_the_map_is_drawn_in_any_width(columns):
    console = Console(file=io.StringIO(), width=columns, height=24)
    ColourScreen(console).map(bot_play("torchlight", 1, moves=9).view())
    assert max(map(len, console.file.getvalue().splitlines())) <= columns


def test_creation_offers_only_what_can_be_finished(play):
    answers = [
        "create",
        "Ann",
        "3",
        "3",
        "3",
        "back",
        "4",
        "3",
        "5",
        "beast, bane",
        "beast",
        "warhammer",
        "chain",
        "none",
    ]
    game, said = play(*answers, "")
    assert "Intuition, 5 to 8" in said and "Endurance must be 35" in said and "cannot go with" in said
    assert "Dagger" not in said.split("Primary weapon.")[1].split("Armour.")[0] and "Flash charge, 0" not in said
    hero = game._state.hero
    assert (hero.name, hero.luck, hero.gear.weapon, hero.gear.worn) == ("Ann", 4, "warhammer", ("light-chainmail",))


def test_a_warning_asks_first(play):
    def start():
        return delvekit.new("torchlight", seed=1, options={"own-objective": "Look about"})

    assert play("1", "declare", "no", game=start())[0].outcome is None
    assert play("1", "declare", "yes", game=start())[0].outcome == "won"


@pytest.mark.parametrize("name", delvekit.game_names())
def test_plain_mode_is_only_lines_of_words(play, name):
    moves = [move.action for move in reversed(list(delvekit.play.history.backwards(bot_play(name, 2, moves=40)._last)))]
    play(*(line for move in moves for line in (move, "map", "sheet", "why")), game=delvekit.new(name, seed=2))
    assert re.fullmatch(r"[ -~\n]*", play.everything) and not re.search(r"[-=#|*_]{3}", play.everything)


@pytest.mark.parametrize("name", delvekit.game_names())
def test_each_colour_frame_fits_80_by_24(name):
    game, bot = delvekit.new(name, seed=4), delvekit.bot(name, "skilled", seed=4)
    with_map = 0
    while game.outcome is None and game.moves < 150:
        game.act(bot.choose(game) if game.moves else "quick-start")
        console = Console(file=io.StringIO(), width=80, height=24)
        story = [told for told in game._last.told() if not told.detail]
        ColourScreen(console).turn(story, game.view(), [action.label for action in game.actions()])
        lines = console.file.getvalue().splitlines()
        assert len(lines) <= 23 and max(map(len, lines)) <= 80, "\n".join(lines)
        with_map += lines[0].startswith("╭")
    assert with_map > 0.9 * game.moves


@pytest.mark.parametrize(("grid", "rows"), [("tiles", ["@ ##", "####"]), ("hexes", ["@   ##  ", "  ##  ##"])])
def test_tiles_touch_and_hex_rows_are_staggered(grid, rows):
    cells = tuple(Cell(x, y, "rock", "Rock") for x in range(2) for y in range(2))
    legend = (Symbol("rock", "Rock", "#", "solid"), Symbol("you", "You", "@", "hero"))
    scene = Scene("", grid, (0, 0), cells, (Token(0, 0, "you", "You"),), legend, ())
    assert sketch(scene, len(rows[0]), 2).plain.splitlines() == rows


def test_a_map_wider_than_the_window_comes_whole_in_strips_with_its_doors():
    edges = ("wall", "door", "wall", "open")
    cells = tuple(Cell(x, 0, "room", "Room", edges, str(95 + x)) for x in range(30))
    scene = Scene("Level", "rooms", (0, 0), cells, (), (Symbol("room", "Room", " ", "floor"),), ())
    console = Console(file=io.StringIO(), width=80, height=24)
    ColourScreen(console).map(delvekit.View("", scene=scene))
    said = console.file.getvalue()
    assert "part 2 of 2" in said and "╫" in said and all(str(number) in said for number in (95, 100, 124))


def test_a_compass_word_picks_a_door_that_is_labelled_by_it(play):
    game = next(
        game
        for game in (bot_play("pagequest", 1, moves=n) for n in range(1, 60))
        if [action.label.split()[0] for action in game.actions()].count("North") == 1
    )
    door = next(action for action in game.actions() if action.label.startswith("North"))
    assert play("n", game=game)[0]._last.action == door.id


def test_an_action_called_exit_is_played_and_does_not_quit(play):
    won = bot_play("spelunk", 1)
    won.undo()
    assert play("exit", "yes", game=won)[0].outcome == "won"


@pytest.mark.parametrize(("modifiers", "asked"), [("none", False), ("delay", True)])
def test_a_question_that_hangs_on_an_answer_is_asked_only_after_it(play, modifiers, asked):
    game = delvekit.new("spelunk", seed=1)
    game.act("build")
    fields = [field.id for field in next(a for a in game.actions() if a.id == "add:strike").fields]
    play("add:strike", *[""] * fields.index("modifiers"), modifiers, "", game=game)
    assert ("A bomb that nobody touches" in play.everything) == asked


def test_control_characters_in_a_save_or_its_name_never_reach_the_terminal(home):
    home.mkdir()
    game = bot_play("torchlight", 1, moves=1)
    game.save(home / "a\x1b[2J.delve")
    game._state.hero.name = "\x1b[2J"
    game.save(home / "edited.delve")
    for arguments in (["saves"], [], ["resume"], ["resume", "edited"], ["journal", "edited"]):
        done = run(*arguments)
        assert "\x1b" not in done.stdout + done.stderr
    assert "edited.delve is damaged" in done.stderr


def test_a_move_that_breaks_the_rules_code_is_refused_and_loses_nothing(play):
    game = bot_play("torchlight", 1, moves=1)
    game._state.agenda = (Meet("no-such-creature"),)
    kept, said = play("north", game=game)
    assert kept.moves == 1 and "the game is as it was" in said


def test_one_part_of_the_sheet_can_be_asked_for(play):
    said = play("1", "sheet talents")[1]
    assert said.startswith("Talents:") and "Endurance" not in said
    assert 'no part "boots". It has Harl Dunmarrow, Quest,' in play("1", "sheet boots")[1]


def test_a_sheet_too_tall_for_the_window_is_set_closer_and_loses_nothing():
    view, heights = bot_play("torchlight", 1, moves=1).view(), []
    for height in (60, 24):
        console = Console(file=io.StringIO(), width=80, height=height)
        ColourScreen(console).sheet(view)
        said = console.file.getvalue()
        assert all(row.value in " ".join(said.split()) for panel in view.panels for row in panel.rows)
        heights.append(said.count("\n"))
    assert heights[0] > 24 > heights[1]

"""What a stranger's pack can set: levels, goals, written rooms, counters, powers and house rules."""

import pytest

import delvekit
from delvekit.games.labyrinth import GAME
from delvekit.games.labyrinth.rules import maze
from tests.games.labyrinth.scene import Loaded, Scene, begun, pack, played, small

RAT = '[[monsters]]\nid = "rat"\nname = "rat"\nst = "1"\n'
GATHER = '[goal]\ndeed = "gather"\nwhen = { at_least = { keys = 2 } }\n[[counters]]\nid = "keys"\nname = "Keys"\n'
VAULT = """
[[rooms]]
id = "vault"
name = "the vault"
text = "You have {keys} keys."
cause = "the vault door"
[[rooms.choices]]
label = "Pick it"
test = "traps"
bonus = 1
passed = { text = "{who} has it.", effects = [{ do = "count", key = "keys", amount = 2 }] }
failed = { effects = [{ do = "blast-all", dice = "99" }] }
[[rooms.choices]]
label = "Pay"
gold = 50
effects = [{ do = "count", key = "keys" }]
[[rooms.choices]]
label = "Wait"
again = true
[[endings]]
id = "keys"
text = "{keys >= 2? Rich.|Poor.}"
"""


def in_the_vault(*faces, more=""):
    game = begun(small(GATHER + VAULT + more), room="vault", party="zurik,alric,eodred")
    game._dice = Loaded(faces)
    return game


def labels(game):
    return [action.label for action in game.actions()]


def test_a_choice_names_the_best_at_it_and_is_offered_only_if_it_can_be_paid_for():
    assert labels(in_the_vault()) == ["Pick it (Zurik's Traps: 4 in 6)", "Wait"]
    game = in_the_vault(more="[house]\ngold = 10")
    game.act("choose:2")
    assert sum(who.gold for who in game._state.party) == 6 * 10 - 50


def test_a_test_that_passes_moves_a_counter_which_wins_the_goal_and_is_told_at_the_end():
    game = in_the_vault(4)
    assert {"Zurik has it.", "Keys: 2 (+2)."} <= set(map(str, game.act("choose:1")))
    assert ("Keys", "2") in [(row.label, row.value) for row in game.view().vitals]
    game.act("west")
    assert "Rich." in map(str, game.act("leave-maze")) and game.outcome == "won"


def test_a_test_that_fails_names_its_cause_and_place():
    game = in_the_vault(5)
    assert "could kill" in game.actions()[0].warning
    *_, ending, lost = game.act("choose:1")
    assert (str(ending), lost.cause_of_loss, lost.place_of_loss) == ("Poor.", "the vault door", "the vault")


def test_only_a_choice_that_says_again_leaves_the_room_open():
    game = in_the_vault(1)
    game.act("choose:3")
    game.act("dilemma")
    game.act("choose:1")
    assert "dilemma" not in [action.id for action in game.actions()]


def test_exploring_stops_at_a_choice_and_a_room_comes_once():
    game = begun(small(GATHER + VAULT), pace="brisk")
    assert "You have 0 keys." in map(str, game.act("explore")) and game._state.asked.do == "dilemma"
    game.act("choose:3")
    game.act("explore")
    assert [tile.written for tile in game._state.maze.values()].count("vault") == 1 < len(game._state.maze) - 20


def test_a_room_that_waits_on_a_counter_is_not_drawn_before():
    game = begun(small(GATHER + VAULT.replace("cause =", 'when = { flags = ["keys"] }\ncause =')), pace="brisk")
    game.act("explore")
    assert len(game._state.maze) > 20 and not any(tile.written for tile in game._state.maze.values())


def test_a_clock_can_lose_the_game():
    clock = """[[happenings]]\nid = "clock"\non = "tile"\nagain = true\neffects = [{ do = "count", key = "hour" },
      { do = "lose", key = "the tide", when = { at_least = { hour = 4 } } }]\n[[counters]]\nid = "hour"\n"""
    game = begun(small(GATHER + clock))
    assert played(game)[-1].cause_of_loss == "the tide" and len(game._state.maze) == 1 + 4


@pytest.mark.parametrize(("levels", "stairs", "joined"), [(1, "all", 0), (5, "all", 5), (5, "one", 2)])
def test_a_staircase_joins_the_levels_that_the_pack_says(levels, stairs, joined):
    scene = Scene(changes=f'levels = [{"{}, " * levels}]\n[house]\nstairs = "{stairs}"')
    scene.state.cup = ("stairs-4a",)
    scene.do("north")
    assert [tile.feature for tile in scene.state.maze.values()].count("stairs") == joined
    assert bool(maze.flights(scene.state, scene.state.at)) == bool(joined)


@pytest.mark.parametrize("deed", ["break", "slay", "choose"])
def test_the_bot_wins_each_deed_on_the_fourth_level(deed):
    files = small(f"""levels = [{{}}, {{}}, {{}}, {{}}]\n{RAT}[house]\nstairs = "one"\n[gate]\nlord = "rat"\nmirrors = false
        [goal]\ndeed = "{deed}"\nname = "Nest"\nroom = "nest"\n[[rooms]]\nid = "nest"\nname = "the nest"
        choices = [{{ label = "Go", again = true }}, {{ label = "Burn it", effects = [{{ do = "{"achieve" if deed == "choose" else "say"}" }}] }}]""")  # fmt: skip  # noqa: E501
    GAME.check(files)
    story = " ".join(map(str, played(game := begun(files, pace="brisk"))))
    assert (game.outcome, game._state.gate_level) == ("won", 4) and "Black Gate." not in story.replace("against", "")


def test_a_table_has_as_many_faces_as_its_rows_need():
    rows = '[{ roll = "1-3", text = "Low." }, { weight = 4, text = "High." }, { roll = 4, text = "Four." }]'
    scene = Scene(changes=f'[[tables]]\nid = "odd"\nresults = {rows}')
    assert [str(scene.table("odd", face).events[0]) for face in (3, 4, 5, 8)] == ["Low.", "Four.", "High.", "High."]


def test_a_named_foe_comes_once_and_its_death_has_its_sequel():
    boss = RAT + 'named = true\nslain = [{ do = "count", key = "keys", amount = 2 }]\n'
    game = begun(small(f'levels = [{{ count = 3, occupied = 6, dwellers = [{{ monster = "rat" }}] }}]\n{GATHER}{boss}'))
    story = played(game)
    assert [event.whom[0][1] for event in story if event.kind == "Met"] == [1]
    assert "The party slew the rat." in map(str, story)


def test_sleep_passes_over_a_named_foe():
    scene = Scene("sleep", changes='[[monsters]]\nid = "ogre"\nnamed = true').fight("ogre", "orc", "orc")
    assert [key.split("-")[0] for key in scene.cast_in_fight("sleep").ids] == ["on:orc", "on:orc"]


def with_power(power):
    return Scene(changes=f'[[monsters]]\nid = "orc"\npower = "{power}"')


def test_armour_takes_three_off_a_blow():
    """A sword wounds on a total of 4."""
    assert with_power("armour").fight("orc").do("as-before", 6, 6, rest=1).foe.hp == 10
    assert with_power("steal").fight("orc").do("as-before", 6, 6, rest=1).foe.hp == 8


def test_a_monster_that_bursts_wounds_whoever_cuts_it_down():
    assert with_power("burst").fight(("orc", 1)).do("as-before", 6).hp == (8, 10, 10)


def test_a_thief_takes_gold_even_with_a_miss():
    assert with_power("steal").fight("orc").enemy_phase(rest=1).ann.gold == 85


def test_a_band_runs_when_its_leader_falls():
    scene = with_power("lead").fight(("orc", 1), ("warg", 10)).do("as-before", 1, 6)
    assert not scene.state.foes and scene.ann.xp == 6 * 1 // 3


def test_first_aid_follows_a_fight():
    scene = Scene(changes="[house]\nfirst_aid = 2")
    scene.ann.hp = 5
    assert scene.fight(("harpy", 1)).do("as-before", 6).hp == (7, 10, 10)


def test_the_house_sets_the_party_and_how_often_it_may_go_in():
    game = begun(pack("[house]\nparty = 3\nheroes = 1\nadventures = 1"))
    assert len(game._state.party) == 3
    assert "loses the game" in next(action for action in game.actions() if action.id == "leave-maze").warning
    assert game.act("leave-maze")[-1].cause_of_loss == "turning back"


def test_a_friend_who_kills_is_put_down_to_what_turned_them():
    scene = Scene().fight("vampire").enemy_phase(1, 6)
    scene.bob.hp = scene.cat.hp = 1
    scene.foe.asleep = True
    assert "a friend turned by a vampire" in [event.cause_of_loss for event in scene.enemy_phase().events]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"level": 4}, "from 1 to 3"),
        ({"party": "gislam"}, "gislan"),
        ({"encounter": "orc", "room": "goal"}, "not both"),
    ],
)
def test_a_wrong_start_is_refused(options, message):
    with pytest.raises(delvekit.DelvekitError, match=message):
        delvekit.new("labyrinth", options=options)

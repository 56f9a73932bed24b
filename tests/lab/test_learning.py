"""The v1 environments."""

import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import delvekit
import delvekit.gym
from delvekit.core.dice import Dice
from delvekit.games.labyrinth.state import Give
from delvekit.games.torchlight.bots.learning import Torchlight
from delvekit.lab import learning
from delvekit.play.catalogue import starter

TITLES = ("Torchlight", "PageQuest", "Labyrinth", "Spelunk", "Expedition")
ADVENTURES = [(title, adventure) for title in TITLES for adventure in delvekit.adventures(title)]
WELL = """
game = "torchlight"
name = "The well"
counters = [{ id = "wishes", name = "Wishes", most = 4, start = 1 }, { id = "curse" }]
quest = { briefing = "Make a wish." }

[[sections]]
id = "yard"
name = "Yard"
text = "There is a well to the north."
doors = { north = "well" }

[[sections]]
id = "well"
name = "Well"
text = "It is deep."
features = [
  { id = "spit", label = "Spit", then = [{ do = "add", counter = "curse" }], again = true },
  { id = "lean", label = "Lean over", then = [{ do = "hurt", amount = 4 }] },
  { id = "jump", label = "Jump in", then = [{ do = "defeat", text = "It is very deep." }] },
  { id = "wish", label = "Wish", then = [{ do = "win", text = "It comes true." }] },
]
"""


def make(title, seed=1, **how):
    env = gymnasium.make(f"delvekit/{title}-v1", **how).unwrapped
    env.reset(seed=seed)
    return env


def play(env, *names):
    """The last step's observation, reward, end and info."""
    for name in names:
        seen, reward, ended, _, info = env.step(env.action_names.index(name))
        assert not info["illegal"], name
    return seen, reward, ended, info


def read(env, part, *labels):
    return env._observe()[part][tuple(axis.index(label) for axis, label in zip(env.labels[part], labels, strict=True))]


def legal(env):
    return [env.action_names[index] for index in np.flatnonzero(env.action_masks())]


def same(one, other):
    return one.keys() == other.keys() and all(np.array_equal(one[part], other[part]) for part in one)


@pytest.fixture
def well(tmp_path):
    (pack := tmp_path / "well.toml").write_text(WELL, encoding="utf-8")
    return lambda **how: make("Torchlight", pack=pack, **how)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("title", TITLES)
def test_it_passes_check_env(title):
    check_env(gymnasium.make(f"delvekit/{title}-v1", render_mode="ansi").unwrapped)


def unlabelled(env):
    """What the encoding tells that has no place in the observation. A map's window may cut off whole numbers."""
    for part, figures in env._encoding.observe(env._now().known).items():
        for key in figures:
            axes = env.labels[part]
            for label, axis in zip(key if len(axes) > 1 else [key], axes, strict=True):
                if not isinstance(label, int) and label not in axis:
                    yield part, label


@pytest.mark.parametrize("pace", ["full", "brisk"])
@pytest.mark.parametrize(("title", "adventure"), ADVENTURES)
def test_every_legal_action_has_a_name_and_every_figure_a_label(title, adventure, pace):
    env, bot = make(title, adventure=adventure, pace=pace, shaped=True), delvekit.bot(title, "skilled")
    env.action_space.seed(1)
    for move in range(80 if pace == "full" else 40):
        if env.game.outcome:
            env.reset(seed=move)
        reached = {action.id for action, _ in env._now().plays.values()}
        assert reached == {action.id for action in env.game.actions()}
        assert not [name for name in legal(env) if name.startswith("other:")]
        assert move % 4 or not list(unlabelled(env))
        is_random = move % 3 == 0 or title == "PageQuest"
        sample = env.action_space.sample(env.action_masks().astype(np.int8))
        made = env.game.moves
        seen, *_ = env.step(sample if is_random else env.action_index(bot.choose(env.game)))
        assert env.game.moves == made + 1 and seen in env.observation_space


@pytest.mark.parametrize("title", TITLES)
def test_a_designers_starter_pack_has_an_environment(title, tmp_path):
    for name, text in starter(title):
        (tmp_path / name).write_text(text, encoding="utf-8")
    env = make(title, pack=tmp_path)
    env.action_space.seed(1)
    for _ in range(20):
        assert not list(unlabelled(env)) and "other:1" not in legal(env)
        if env.step(env.action_space.sample(env.action_masks().astype(np.int8)))[2]:
            break


@pytest.mark.parametrize("title", TITLES)
def test_a_seed_gives_the_same_game_as_the_python_api(title):
    game = delvekit.new(title, 7, pace="brisk")
    game.act("quick-start")
    env = make(title, 7, pace="brisk")
    assert env.game.view() == game.view() and env.action_names == make(title).action_names


def test_an_action_keeps_its_number_as_the_menu_changes(well):
    env = well()
    play(env, "north")
    wish, place = env.action_index("do:wish"), [action.id for action in env.game.actions()].index("do:wish")
    play(env, "do:lean")
    assert env.game.actions()[place].id != "do:wish"
    assert env.step(wish)[1:3] == (1, True)


def test_the_observation_is_the_sheet_and_the_known_map(well):
    env = well()
    assert (read(env, "map", "unexplored", -1, 0), read(env, "map", "room", -1, 0)) == (1, 0)
    assert read(env, "ways", "unexplored", "north") == 1
    play(env, "north", "do:lean")
    assert (read(env, "map", "room", 1, 0), read(env, "map", "south", 0, 0), read(env, "section", "well")) == (1, 1, 1)
    assert read(env, "sheet", "share of endurance") == pytest.approx(22 / 26)
    assert read(env, "counters", "wishes") == 1 / 4


def test_a_counter_that_is_kept_off_the_sheet_is_not_observed(well):
    env = well()
    before, *_ = play(env, "north")
    after, *_ = play(env, "do:spit")
    assert env.game._state.counters["curse"] and same(before, after)


@pytest.mark.parametrize(
    ("shaped", "last", "rewards"),
    [
        (False, "do:wish", [0, 1]),
        (False, "do:jump", [0, -1]),
        (True, "do:wish", [-0.02, 1]),
        (True, "do:jump", [-0.02, 0]),
    ],
)
def test_rewards(well, shaped, last, rewards):
    env = well(shaped=shaped)
    play(env, "north")
    (_, first, *_), (_, second, ended, info) = play(env, "do:lean"), play(env, last)
    assert [first, second] == pytest.approx(rewards) and ended and info["is_success"] == (last == "do:wish")
    assert env.step(0)[1] == 0


def test_going_round_in_a_circle_earns_no_shaped_reward(well):
    env = well(shaped=True)
    dropped, lifted = play(env, "drop:ration")[1], play(env, "pick-up:ration")[1]
    assert dropped < 0 and dropped + lifted == pytest.approx(0)


def test_an_action_outside_the_mask_changes_nothing(well):
    env = well()
    before = env._observe()
    seen, reward, ended, _, info = env.step(env.action_names.index("south"))
    assert same(seen, before) and (reward, ended, info["illegal"], env.game.moves) == (0, False, True, 1)


def test_actions_with_no_name_are_reached_page_by_page(well, monkeypatch):
    monkeypatch.setattr(Torchlight, "moves", lambda self: ["north"])
    monkeypatch.setattr(learning, "OTHERS", ("other:1", "other:2"))
    env, reached = well(), set()
    play(env, "north")
    for _ in range(10):
        reached |= {action.id for action, _ in env._now().plays.values()}
        play(env, "other:more")
    assert reached > {action.id for action in env.game.actions()} and env.game.moves == 2


def test_a_move_made_on_the_game_itself_is_noticed(well):
    env = well()
    env.game.act("north")
    assert "do:wish" in legal(env)


def test_render_has_the_story_the_map_and_the_numbered_actions(well):
    env = well(render_mode="ansi")
    play(env, "north")
    text = env.render()
    assert "It is deep." in text and "[2@]" in text and f"{env.action_index('do:wish')} do:wish: Wish" in text


def test_pagequest_shows_only_the_chambers_that_are_mapped():
    env = make("PageQuest")
    floor = [cell for cell in env.game.view().scene.cells if cell.terrain == "floor"]
    seen = env._observe()["map"][env.labels["map"][0].index("floor")]
    assert {(y, x) for y, x in np.argwhere(seen)} == {(cell.y, cell.x) for cell in floor}


def test_labyrinth_swaps_two_members_and_keeps_their_rows():
    env = make("Labyrinth")
    first, last = env.game._state.party[0], env.game._state.party[-1]
    slots = first.slot, last.slot
    play(env, f"order:member-1:member-{len(env.game._state.party)}")
    assert (last.slot, first.slot) == slots and read(env, "party", "member-1", "health") == pytest.approx(first.hp / 15)


def test_labyrinth_does_not_tell_what_an_untried_find_is():
    env, seen = make("Labyrinth"), []
    book, state = env._encoding.book, env.game._state
    alike = max((book.look_alikes(item) for item in book.items.values()), key=len)
    for item in alike[:2]:
        state.agenda = (Give(item.id),)
        seen.append(env._encoding.observe(state))
    assert seen[0] == seen[1] and seen[0]["find"]


def test_spelunk_aims_from_where_the_hero_stands():
    env, bot = make("Spelunk"), delvekit.bot("spelunk", "skilled")
    while not (aims := [name for name in legal(env) if name.startswith("strike:") and ":0," not in name]):
        env.step(env.action_index(bot.choose(env.game)))
    (x, y), (east, south) = env.game._state.hero.tile, map(int, aims[0].split(":")[2].split(","))
    assert read(env, "map", "hero", y, x) == read(env, "near", "hero", 0, 0) == 1
    play(env, aims[0])
    assert env.game._last.action.endswith(f":{x + east},{y + south}")


def test_spelunk_shows_a_ruse_only_once_it_is_spotted():
    rooms = make("Spelunk")._encoding.book.caves
    cave, trap = next(
        (key, it) for key in rooms for room in rooms[key].rooms.values() for it in room.traps if it.thing.ruse
    )
    env, (x, y) = make("Spelunk", options={"cave": cave, "room": trap.room}), trap.tiles[0]
    for spotted in ((), (trap.id,)):
        env.game._state.spotted, env._position = spotted, None
        assert read(env, "map", "trap", y, x) == len(spotted)


def test_expedition_buys_one_thing_at_a_time_while_it_can_be_paid_for():
    env = make("Expedition")
    state = env.game._state
    rations, state.gold = state.have("ration"), env._encoding.book.gear["ration"].cost
    play(env, "unload:ration", "shop:ration")
    assert (state.have("ration"), state.gold) == (rations, 0) and "shop:ration" not in legal(env)


def test_expedition_does_not_tell_where_a_lost_party_is():
    env, seen = make("Expedition"), []
    state = env.game._state
    state.lost_since = state.at
    for state.at in (("", 1, 0), ("", 0, 1)):
        state.world, env._position = Dice(state.world).bits(), None
        seen.append(env._observe())
    assert same(*seen) and read(env, "sheet", "lost") == 1


@pytest.mark.parametrize(
    ("title", "how", "words"),
    [
        ("Torchlight", {"pace": "brsk"}, "brisk"),
        ("Torchlight", {"adventure": "ruins"}, "ruins-of-traebor"),
        ("Torchlight", {"options": {"heroe": "runner"}}, "hero"),
        ("Expedition", {"options": {"mode": "referee"}}, "tracker"),
    ],
)
def test_a_wrong_argument_is_named(title, how, words):
    with pytest.raises(delvekit.DelvekitError, match=words):
        make(title, **how)


@pytest.mark.parametrize("action", [-1, 10**6, 1.5, "north"])
def test_what_is_no_action_is_refused(well, action):
    with pytest.raises(delvekit.DelvekitError, match="An action is a number from 0 to"):
        well().step(action)


@pytest.mark.parametrize("title", TITLES)
def test_a_copy_goes_its_own_way(title):
    env = make(title)
    twins, first = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))], env.action_index(env.game.actions()[0])
    seen = env.step(first)[0]
    assert all(twin.game.moves == 1 and same(twin.step(first)[0], seen) for twin in twins)


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
@pytest.mark.parametrize("title", TITLES)
def test_it_runs_in_other_processes_as_it_does_in_this_one(title):
    games = gymnasium.make_vec(f"delvekit/{title}-v1", 2, "async", max_episode_steps=4)
    try:
        games.reset(seed=1)
        alone, is_over = make(title, 2), False
        for _ in range(7):
            firsts = [int(mask.argmax()) for mask in games.call("action_masks")]
            seen, _, ended, cut_short, _ = games.step(firsts)
            expected = alone.reset()[0] if is_over else alone.step(firsts[1])[0]
            is_over = ended[1] or cut_short[1]
            assert same({part: both[1] for part, both in seen.items()}, expected)
    finally:
        games.close()


def test_playing_loads_no_encoding_and_no_numpy():
    program = (
        "import sys, delvekit; [delvekit.new(name, 1).act('quick-start') for name in delvekit.game_names()];"
        "print([name for name in sys.modules if name.endswith('.learning') or name in ('numpy', 'gymnasium')])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"

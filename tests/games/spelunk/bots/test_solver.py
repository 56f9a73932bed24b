"""The solver's three answers, against a search that knows nothing but the public API."""

import random
from collections import deque

import pytest

import delvekit
from delvekit.games.spelunk import GAME
from delvekit.games.spelunk.bots import bounds, solver
from delvekit.games.spelunk.bots.positions import Budget
from delvekit.play.catalogue import edition, edition_of
from delvekit.play.game import begin
from tests.games.spelunk.arena import BOOK, content, files, toml

WALKER = {"routine": "patrol", "health": 2, "skills": ["run 1", "strike 6 damage-aura knock"]}
FERRY = {"=": {"travel": [4, 0], "speed": 2}, "D": {"difficulty": 9}}


def entered(pack):
    game = begin(edition_of("spelunk", pack), 0)
    game.act("quick-start")
    return game


def brute_force(pack):
    """The fewest turns that win, or None."""
    todo, seen = deque([(entered(pack), 1)]), set()
    while todo:
        game, turn = todo.popleft()
        if game.outcome == "won":
            return turn
        if game.key() not in seen:
            seen.add(game.key())
            for action in game.actions():
                after = game.clone()
                after.act(action)
                todo.append((after, turn + 1)) if action.id == "end" else todo.appendleft((after, turn))
    return None


def solved(pack, **flags):
    return GAME.solve(edition_of("spelunk", pack).rules, flags).data


def outcome_of(moves, game):
    for move in moves:
        game.act(move)
    return game.outcome


def tiny_cave(seed):
    rng = random.Random(seed)
    rows = [[rng.choice("....#" if y < 3 else "##_%^.") for _ in range(5)] for y in range(4)]
    rows[2][0], rows[3][0] = "<", "#"
    rows[rng.randrange(3)][4] = "*"
    if seed % 4 == 3:
        rows[2][2], rows[3][2] = "m", "#"
    skills = rng.choice([(), ("jump 0 grab-the-ledge",), ("jump 0 running-start",), ("strike 0 recoil only-down",)])
    for y in rng.sample(range(3), rng.randrange(4)):
        rows[y][3] = "#"
    return files(" ".join(map("".join, rows)), *skills, monster=WALKER)


TINY = {
    "a ferry": (files("<.....* #=____#", things=FERRY), True),
    "a ferry that stands still": (files("<.......* #=______#", things={"=": {"running": False}}), False),
    "a lever": (files("S<D*", things=FERRY), True),
    "a lever behind its door": (files("<DS*", things=FERRY), False),
    "a lever to pull twice": (files("*D<STTTT", things={"D": {"difficulty": 9, "open": True}}), True),
    "a monster for a step": (files("..* ..# ..# <m#"), True),
    "a monster too strong": (files("<m*", monster={"health": 50, "skills": ["strike 4"]}), False),
    "a monster weak enough": (files("<m*", monster={"health": 3, "skills": ["strike 4"]}), True),
    "no way back up": (files("<. #. #. #*"), False),
    "a shallow well": (files("<. #~ #*"), True),
    "too much lava": (files("<%%%%*"), False),
    "a second room": (files("<P|Q.*"), True),
    **{f"drawn {seed}": (tiny_cave(seed), None) for seed in (0, 1, 2, 3, 4, 6, 8, 10)},
}


@pytest.mark.parametrize("name", TINY)
def test_the_answer_and_the_par_are_those_of_brute_force(name):
    pack, expected = TINY[name]
    fewest, found = brute_force(pack), solved(pack)
    assert found["winnable"] is (fewest is not None) and expected in (None, found["winnable"])
    assert found["par"] == fewest
    if fewest:
        game = entered(pack)
        assert not bounds.impossibility(game._rules.book, game._state, Budget(10_000))
        assert found["shortest"] and outcome_of(found["moves"][1:], game) == "won"
    else:
        assert found["moves"] == [] and found["reason"]


@pytest.mark.parametrize("cave", BOOK.caves)
def test_each_bundled_cave_is_won_by_its_heros_solution(cave):
    hero = BOOK.caves[cave].cave.for_hero
    found, game = solver.solve(BOOK, cave, hero, polish=0), delvekit.new("spelunk", 0, options={"cave": cave})
    assert outcome_of([move for move, _ in found.moves], game) == "won"
    assert game._state.turn == found.par


@pytest.mark.parametrize("rooms", ["<.......*", "<m*"])
def test_running_out_of_budget_is_neither_yes_nor_no(rooms):
    pack = files(rooms, monster={"health": 50, "skills": ["strike 4"]})
    report = GAME.solve(edition_of("spelunk", pack).rules, {"budget": 12})
    assert report.data["winnable"] is None and report.data["answer"] == "out of budget"
    assert "12 positions" in report.text and "cannot" not in report.text


def test_a_large_cave_is_ruled_out_without_trying_every_move():
    hall = " ".join(["." * 30] * 5 + ["<" + "..m.." * 5 + "..DP"])
    found = solved(files(f"{hall}|*. #. #. #. #Q", monster=WALKER), budget=20_000)
    assert found["winnable"] is False and found["reason"] == "cannot reach a goal treasure"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"cave": "badger"}, "badger-hole"),
        ({"hero": "jonse"}, "jones"),
        ({"hero": "jones,pip"}, "one hero"),
        ({"en": 3}, "--en"),
    ],
)
def test_a_wrong_flag_is_refused(flags, message):
    with pytest.raises(delvekit.DelvekitError, match=message):
        GAME.solve(edition("spelunk").rules, flags)


def test_with_no_cave_named_it_solves_the_one_that_the_pack_adds(tmp_path):
    cave = content("<*")["caves"][0] | {"id": "mine", "for_hero": "jones"}
    pack = {"game": "spelunk", "extends": "bundled", "caves": [cave], "treasures": content("<*")["treasures"]}
    (path := tmp_path / "mine.toml").write_text("\n".join(f"{key} = {toml(part)}" for key, part in pack.items()))
    assert GAME.solve(edition("spelunk", path).rules, {}).data["cave"] == "mine"
    assert GAME.solve(edition("spelunk").rules, {"budget": 1}).data["cave"] == "badger-hole"


def test_a_key_forgets_the_turn_but_not_where_a_platform_is():
    game = entered(files("<...* #=__#"))
    keys = []
    for _ in range(5):
        keys.append(game.key())
        game.act("end")
    assert len(set(keys[:4])) == 4 and keys[4] == keys[0]

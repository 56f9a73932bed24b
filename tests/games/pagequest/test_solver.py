import json
import random
import shutil

import msgspec
import pytest

import delvekit
from delvekit.games.pagequest import GAME, advice, duels, solver
from delvekit.games.pagequest.schema import Combat
from delvekit.packs.files import write_pack
from delvekit.play.catalogue import check_pack
from tests.games.pagequest.folio import BUNDLED, Run
from tests.games.pagequest.test_rules import ENEMIES
from tests.support import bot_play, run

ORDER, DEFENCES = "ABCDFKLPSTW", "ADPW"
CHAINS = {"": "BDKPSTW", "B": "W", "D": "KPS", "K": "SW", "P": "KST", "S": "TW", "T": "DP", "W": "DKPSTW"}


def best_by_brute_force(moves, enemy, stamina, last=""):
    if stamina <= 0 or enemy <= 0 or not moves:
        return max(0, stamina) if enemy <= 0 else 0

    def hits(blow, reply):
        return blow not in DEFENCES and (reply not in DEFENCES or ORDER.index(blow) < ORDER.index(reply))

    theirs = last if moves[0] == "?" else moves[0]
    return max(
        best_by_brute_force(moves[1:], enemy - hits(m, theirs), stamina - hits(theirs, m), m) for m in CHAINS[last]
    )


def fights():
    rng = random.Random(0)
    yield from ((moves, enemy or 3, 5) for enemy, moves in ENEMIES.values())
    for _ in range(60):
        yield " ".join(rng.choices(ORDER, k=rng.randint(1, 7))), rng.randint(1, 4), rng.randint(1, 4)


@pytest.mark.parametrize(("moves", "enemy", "stamina"), list(fights()))
def test_the_fight_solver_equals_brute_force(moves, enemy, stamina):
    kill = duels.best_kill(BUNDLED.book, Combat("x", "x", "", moves), enemy, stamina)
    assert (stamina - kill.wounds if kill else 0) == best_by_brute_force(moves.split(), enemy, stamina)


def winnable_by_brute_force(rules, start):
    seen, todo = set(), [start]
    while todo:
        state = todo.pop()
        if state.phase == "won":
            return True
        for action in rules.actions(state):
            after = state.copy()
            rules.apply(after, action.id, {}, None)
            short = msgspec.structs.replace(
                after, played=after.played[-1:], mapped=(), crossed=tuple(sorted(after.crossed))
            )
            if (key := (msgspec.msgpack.encode(short), len(after.played))) not in seen:
                seen.add(key)
                todo.append(after)
    return False


@pytest.mark.parametrize("seed", range(60))
def test_the_quest_solver_equals_brute_force_from_any_position(seed):
    rng = random.Random(seed)
    pool = "01 04 05 06 08 10 15 16 18 21 23 25 26 28 30 32 33 34 19".split()  # noqa: SIM905
    rooms = [" ".join(rng.sample(pool, rng.choice([1, 1, 2]))) for _ in range(4)]
    runes = "".join(rng.sample(["HEAL", "LET", "MEND", "FIRE", "DIM", "HALT"], 2))[:7]
    game = Run(*rooms, st=rng.randint(1, 4), runes=runes, start=rng.randint(0, 2), locks={4: rng.choice(["11", "31"])})
    for _ in range(rng.choice([0, 1, 3, 8])):
        if game.ids:
            game.do(rng.choice(game.ids))
    verdict = solver.solve_from(game.rules, game.state)
    assert verdict.winnable == winnable_by_brute_force(game.rules, game.state)
    assert not verdict.winnable or game.do(*verdict.moves).state.phase == "won"


def replay(moves, **how):
    game = delvekit.new("pagequest", **how)
    for move in moves:
        game.act(move)
    return game.outcome


def test_the_bundled_quest_is_won_from_several_st_values_and_not_from_all():
    for stamina in (10, 7, 5):
        answer = json.loads(run("solve", "pagequest", "--st", stamina, "--json").stdout)
        assert len(answer["columns"]) == stamina and replay(answer["moves"]) == "won"
    assert solver.solve_stamina(BUNDLED, 1).winnable is False


def test_a_search_at_its_limit_says_unknown():
    assert solver.solve_stamina(BUNDLED, 1, limit=5).winnable is None


def test_random_play_wins_under_one_game_in_a_hundred():
    assert sum(bot_play("pagequest", seed, bot="random").outcome == "won" for seed in range(500)) < 5


def test_one_fight_on_the_command_line():
    answer = json.loads(run("solve", "pagequest", "--fight", "w d d c w k", "--en", 3, "--st", 5, "--json").stdout)
    assert (answer["winnable"], answer["st_left"]) == (True, best_by_brute_force("WDDCWK", 3, 5))
    assert 'move 2: "X"' in run("solve", "pagequest", "--fight", "W X", "--en", 1, "--st", 1).stderr


def test_a_hint_tells_whether_and_then_how():
    said = run("play", "pagequest", typed=["1", "hint", "hint"]).stdout
    assert said.index("can still be won") < said.index("One way goes on with")
    doomed = Run("33", st=1)
    assert "no longer" in advice.hint(doomed.rules, doomed.state)[0]


@pytest.mark.parametrize(("level", "spare"), [("easy", "34"), ("fair", "12"), ("hard", "0")])
def test_a_generated_quest_is_sound_as_hard_as_asked_and_won(tmp_path, level, spare):
    write_pack(tmp_path / "new", GAME.generate(1, level))
    assert check_pack(tmp_path / "new").split(" ST to spare")[0][-1] in spare
    assert bot_play("pagequest", 0, pack=tmp_path / "new").outcome == "won"
    assert (
        "not empty"
        in run("pack", "generate", "pagequest", tmp_path / "new", "--seed", 1, "--difficulty", "easy").stderr
    )


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("quest", '"FR-IR"', '"ER-IR"', "overlaps chamber i at ER"),
        ("quest", '["GS", "GT"]', '["HS", "HT"]', "leads nowhere: HT"),
        ("quest", 'GU = "iii"', 'GU = "iv"', "GU is given as chamber iv, but it is in iii"),
        ("quest", 'GU = "iii"', "", 'Add GU = "iii"'),
        ("quest", 'FZ = "01"', "", "entry 24: nothing within reach"),
        ("quest", '["HN", "IN"] }', '["HN", "IN"], lock = "07" }', '"torque" lies behind its own door'),
        ("encounters", 'item = "pelt"', 'item = "torque"', "cannot be won"),
    ],
)
def test_pack_check(tmp_path, file, old, new, message):
    path = shutil.copytree(GAME.bundled_pack, tmp_path / "p") / f"{file}.toml"
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(delvekit.DelvekitError, match=message):
        check_pack(path.parent)

import os
import random
from itertools import permutations
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import delvekit
from delvekit.games.spelunk import GAME, monsters, proof, walks, world
from delvekit.games.spelunk.turn import Turn
from delvekit.packs.files import read_pack
from delvekit.play.history import backwards
from tests.games.spelunk.arena import Always, Arena, content, skill
from tests.support import bot_play

BOOK = GAME.rules(read_pack(GAME.bundled_pack)).book


def test_run_is_the_whole_turns_allowance_and_water_takes_one():
    assert max(Arena("...... <.....").reach) == (3, 1) and max(Arena("<~~~~", things={"<": {"wet": True}}).reach) == (
        2,
        0,
    )


def test_a_jump_of_two_climbs_two_and_clears_a_gap_of_two():
    assert (1, 0) in Arena(".. .# <#").reach and (1, 0) not in Arena(".. .# .# <#").reach
    assert (3, 2) in Arena(".... .... <... #__#").reach


def test_a_fall_is_six_a_turn_or_three_in_water_and_never_hurts():
    assert Arena("< " + ". " * 9).reach == {(0, 6)} and Arena("< " + "~ " * 9, "jump 0 ", "resist 0 sinks").reach == {
        (0, 3)
    }
    assert Arena("< . .").do("fall", "fall", "end").hero.hp == 10


def test_heroes_pass_through_and_stand_on_each_other_and_the_lower_is_pinned():
    arena = Arena("... <..", party=2)
    assert arena.reach == {(0, 1), (2, 1), (1, 0)} and "end" not in arena.do("right").ids
    assert arena.do("jump", "end").ids == ["end"]


def test_a_passage_and_fast_travel():
    arena = Arena("<....P|Q....")
    for step in walks.route(arena.rules.book, arena.state, "passage-5-0"):
        arena.do(step)
    assert arena.do("pass", "end", "right", "end").hero.room == "r1"
    assert arena.do(*walks.route(arena.rules.book, arena.state, "out")).hero.x == 0


@pytest.mark.parametrize(
    ("tile", "resist", "health"), [("^", 10, 19), ("%", 7, 7), ("%", 8, 18), (",", 3, 12), (",", 4, 14)]
)
def test_hazards_act_on_the_caves_turn(tile, resist, health):
    arena = Arena(f"<{tile}.", f"resist {resist}")
    assert arena.do("right", "right", "left").hero.hp == 10 + resist and arena.do("end").hero.hp == health


def test_poison_lasts_five_turns_and_stops_at_one_health():
    arena = Arena("<,").do("right", "end", "left", *["end"] * 7)
    assert (arena.hero.hp, arena.hero.status) == (5, "") and arena.do("right", *["end"] * 7).hero.hp == 1


@pytest.mark.parametrize(
    ("status", "reach"), [("stun", {(1, 2)}), ("slow", {(0, 2), (1, 2), (2, 0)}), ("weight", {(0, 2), (1, 2)})]
)
def test_statuses_hamper(status, reach):
    arena = Arena(".... ..## <T##", things={"T": {"status": status}}).do("right", "end")
    assert (arena.ids == ["end"]) if status == "stun" else arena.reach == reach


def test_seal_stops_skills_and_the_cave_keeps_the_worst_status():
    arena = Arena("<Tm", things={"T": {"status": "seal"}}).do("right", "end")
    Turn(arena.rules.book, arena.state, None, []).afflict(arena.hero, "poison")
    assert arena.hero.status == "seal" and not arena.offers("strike")


def test_a_platform_carries_and_crushes():
    assert Arena("<... =... ____").do("end", "end").hero.x == 2
    assert Arena("=.<").do("end", "end").state.outcome == "lost"
    assert Arena("=.<", "resist 1").do("end", "end").state.platforms == {"=": 1}


@pytest.mark.parametrize(
    ("how", "opened", "health"),
    [
        ("switches", [True, True], 10),
        ("jams", [False] * 2, 10),
        ("shocks", [False] * 2, 7),
        ("haywire", [True, False], 10),
    ],
)
def test_a_broken_system_does_what_its_cave_says(how, opened, health):
    arena = Arena("<S#D", "break 2", things={"S": {"when_broken": how, "difficulty": 2}}).do("break:break:S")
    assert [bool(arena.do("end").state.switched) for _ in range(2)] == opened and arena.hero.hp == health


def test_the_goal_wins_only_once_it_is_out_and_a_pit_loses_it_at_once():
    assert Arena("<*").do("exit").state.outcome == "lost"
    assert (
        Arena("<*").do("right", "left", "exit").state.score,
        Arena("<*_", party=1).do("right", "right").state.outcome,
    ) == (1000, "lost")


@pytest.mark.parametrize(
    ("treasure", "actions", "seen"),
    [
        ({"kind": "heal", "amount": 2}, [], lambda a: a.hero.hp == 7),
        ({"kind": "ammo", "amount": 2}, [], lambda a: a.hero.used == {"strike": 1}),
        ({"kind": "tonic", "amount": 2}, ["consume:thing"], lambda a: a.hero.hp == 7 and not a.hero.items),
        ({"kind": "quiver", "amount": 9}, ["consume:thing"], lambda a: not a.hero.used),
        ({"kind": "vigour", "amount": 2}, [], lambda a: a.hero.max_hp == 12),
        ({"kind": "key"}, ["unlock:D"], lambda a: a.state.switched == ("D",)),
        ({"kind": "chart"}, [], lambda a: a.state.spotted == ("T",)),
        ({"kind": "one-use", "skill": skill("open 5")}, ["open:thing:D"], lambda a: not a.hero.items),
        ({"kind": "skill", "skill": skill("open 5")}, ["open:thing:D"], lambda a: a.hero.items),
        ({"kind": "boost", "skill": skill("open 5")}, ["open:open:D"], lambda a: a.state.switched),
        (
            {"kind": "container"},
            ["fill:thing", "end", "left", "pour:thing"],
            lambda a: a.state.cooled == (("r0", 0, 0),),
        ),
    ],
)
def test_treasure(treasure, actions, seen):
    arena = Arena(
        "%<*DT",
        treasure=treasure,
        things={"D": {"difficulty": 5, "key": "thing"}, "T": {"ruse": 9}, "*": {"wet": True}},
    )
    arena.hero.hp, arena.hero.used = 5, {"strike": 3}
    assert seen(arena.do("right", *actions))


def test_shops_drops_and_going_on_to_the_next_cave():
    arena = Arena(
        "<$m", treasure={"kind": "valuable", "value": 10}, monster={"health": 1, "drops": "thing", "drop_chance": 6}
    )
    assert (
        arena.do("right").strike().do("right", "left", "shop", "sell:thing").hero.coins == 10
        and "buy:thing" not in arena.ids
    )
    won = next(game for seed in range(9) if (game := bot_play("spelunk", seed)).outcome == "won")
    game = delvekit.new("spelunk", carry=won)
    assert game._state.cave == list(BOOK.caves)[1] and game._state.hero.coins >= 1000 and game.act("town:0")


@pytest.mark.parametrize("seed", range(12))
def test_monsters_take_the_worst_order(seed):
    row = "".join(random.Random(seed).sample("<mmm....", 8))
    beast = {"routine": "chase", "skills": ["run 2", "strike 3 knock"]}
    arena = Arena(f"^{row}^", monster=beast)

    def health_after(order):
        turn = Turn(arena.rules.book, arena.state.copy(), Always(20), [])
        for key in order:
            monsters.act(turn, "r0", key)
        return turn.state.hero.hp

    orders = permutations(beast.id for beast in arena.foes)
    assert health_after(monsters.worst_order(arena.rules.book, arena.state, "r0")) == min(map(health_after, orders))


TILES = st.tuples(st.integers(0, 6), st.integers(0, 6))


@given(st.sets(TILES), TILES, TILES)
def test_sight_is_symmetric(blocking, a, b):
    assert world.in_sight(None, blocking, a, b) == world.in_sight(None, blocking, b, a)


def test_a_grazed_corner_blocks_only_with_both_tiles():
    assert [world.in_sight(None, walls, (0, 0), (1, 1)) for walls in ({(1, 0)}, {(1, 0), (0, 1)})] == [True, False]


@settings(max_examples=15)
@given(st.integers(0, 2**32), st.sampled_from(list(BOOK.caves)))
def test_no_turn_ends_in_rock_or_a_hero_and_no_unspotted_ruse_is_in_view(seed, cave):
    game, rng = (
        delvekit.new("spelunk", seed=seed, options={"cave": cave, "hero": "jones,quill,browning"}),
        random.Random(seed),
    )
    game.act("quick-start")
    while game.outcome is None and game.moves < 250:
        game.act(action := rng.choice([action for action in game.actions() if action.id not in ("exit", "abandon")]))
        state = game._state
        if action.id.startswith("end"):
            spots = [(hero.room, hero.x, hero.y) for hero in state.inside()]
            assert len(set(spots)) == len(spots) and all(
                spot[1:] in BOOK.caves[cave].rooms[spot[0]].space for spot in spots
            )
        if game.moves % 50 == 0:
            assert game.view() == game.fork(0).view()


@pytest.mark.parametrize("char", "TmD*")
def test_an_unspotted_ruse_looks_like_nothing(char):
    hidden, bare = Arena(f"<...{char}", things={char: {"ruse": 1}}), Arena("<..." + ("#" if char == "D" else "."))
    assert hidden.rules.view(hidden.state) == bare.rules.view(bare.state) and hidden.ids == bare.ids


@pytest.mark.parametrize("cave", BOOK.caves)
def test_the_checked_in_playthrough_wins(cave):
    """After a deliberate change, run the tests with RECORD=1."""
    path = Path(__file__).parents[2] / "playthroughs" / f"spelunk-{cave}.txt"
    if os.environ.get("RECORD"):
        seed, won = next(
            (n, g) for n in range(10) if (g := bot_play("spelunk", n, options={"cave": cave})).outcome == "won"
        )
        path.write_text(
            " ".join([str(seed), *reversed([move.action for move in backwards(won._last)])]).replace(" end ", " end\n")
            + "\n"
        )
    seed, *moves = path.read_text().split()
    game = delvekit.new("spelunk", seed=int(seed), options={"cave": cave})
    for move in moves:
        game.act(move)
    assert game.outcome == "won"


@pytest.mark.parametrize(
    ("rooms", "message"),
    [
        ("<* ###", "row 2: it has 3 columns"),
        ("<*?", 'row 1, column 3: "\\?" is not in the legend'),
        ("<*S", "`wires`"),
        (".* .# .# <#", "cannot reach a goal"),
        ("<. #. #. #*", "cannot get back"),
    ],
)
def test_pack_check(rooms, message):
    def inline(value):
        if isinstance(value, dict):
            return "{" + ", ".join(f"{key} = {inline(part)}" for key, part in value.items()) + "}"
        return f"[{', '.join(map(inline, value))}]" if isinstance(value, list) else msgspec.json.encode(value).decode()

    with pytest.raises(delvekit.DelvekitError, match=message):
        GAME.check((("pack.toml", "\n".join(f"{key} = {inline(part)}" for key, part in content(rooms).items())),))


def test_a_stunning_trap_lets_its_victim_go():
    assert "left" in Arena("<T", things={"T": {"status": "stun"}}).do("right", "end", "end").ids


def test_a_hero_may_strike_another_after_a_warning_but_does_not_by_accident():
    arena = Arena("<..", party=2)
    assert arena.rules.actions(arena.state)[-1].warning
    assert [hero.hp for hero in arena.strike().state.heroes] == [10, 9]
    arena = Arena("<.m", skill("strike 0 range area", area=[[-1, 0]]), party=2).do("strike:strike:2,0")
    assert [hero.hp for hero in arena.state.heroes] == [10, 10] and arena.foes[0].hp == 19


def test_anybody_can_break_a_thing_of_difficulty_zero():
    assert Arena("<D").do("break:break:D").state.broken == ("D",)
    assert not Arena("<D", things={"D": {"difficulty": 1}}).offers("break")


def test_no_secret_passages_still_spots_hidden_treasure():
    hidden = {"*": {"ruse": 1}, "D": {"ruse": 1}}
    assert Arena("*.<.D", "spot 1 no-secret-passages", things=hidden).state.spotted == ("*-r0-1",)


def test_a_sealed_hero_spots_nothing():
    things = {"T": {"status": "seal"}, "*": {"ruse": 1}}
    arena = Arena("<T.....*", "spot 1 short-range", things=things).do("right", "end", "right")
    assert not arena.state.spotted and arena.do("end", "end", "end").state.spotted


def test_a_second_jump_can_start_from_a_ledge_that_the_first_has_only_just_cleared():
    assert Arena(".. .. .. <#", "jump 0 additional").do("jump", "right", "jump", "rise").hero.y == 0


def test_ending_the_turn_for_everybody_sinks_a_swimmer_three_and_warns_of_a_death():
    arena = Arena("<~ " + "#~ " * 8, party=2).do("end-all")
    assert arena.state.heroes[1].y == 3
    arena = Arena("<. #_", party=2)
    assert {action.id: action.warning for action in arena.rules.actions(arena.state)}[
        "end-all"
    ] == "This will kill Ann."


@pytest.mark.parametrize(("travel", "tower"), [([2, 0], [(1, 2), (1, 1)]), ([0, -1], [(0, 1), (0, 0)])])
def test_a_platform_carries_a_tower_of_heroes(travel, tower):
    arena = Arena("... ... <.. =..", party=2, things={"=": {"travel": travel}})
    arena.state.heroes[1].x, arena.state.heroes[1].y = 0, 1
    heroes = arena.do("end-all").state.heroes
    assert [(hero.x, hero.y) for hero in heroes] == tower and [hero.hp for hero in heroes] == [10, 10]


@pytest.mark.parametrize(
    ("rooms", "problem"),
    [
        (".*. ... <..", ""),
        ("*.. ... ... <..", "cannot reach a goal treasure"),
        ("...*. <.... #____", "cannot reach a goal treasure"),
    ],
)
def test_pack_check_finds_a_prize_in_mid_air_if_the_leap_can_be_survived(rooms, problem):
    book = Arena(rooms).rules.book
    assert proof.obstacle(book, "cave", book.heroes["ann"]) == problem

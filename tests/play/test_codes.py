import subprocess
import sys
from datetime import date

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import delvekit
from delvekit.play import codes, hall, starts
from delvekit.play.catalogue import edition, starter
from delvekit.play.codes import BadCode, Challenge
from delvekit.play.session import Session
from tests.play.finishing import given_up, played
from tests.support import bot_play, position

DAY = date(2027, 1, 4)
CODE = codes.written(Challenge(169, 2, "bundled", 77, 123456, {}, "brisk"))


def code_of(game):
    given_up(game)
    return hall.hall().games[0].challenge


def test_no_two_games_or_adventures_share_a_mark():
    names = delvekit.game_names()
    assert len(set(map(codes.game_mark, names))) == len(names)
    for ids in map(delvekit.adventures, names):
        assert len(set(map(codes.adventure_mark, ids))) == len(ids)


@given(st.integers(0, 2**64 - 1), st.dictionaries(*[st.text("aZ0-,", min_size=1, max_size=9)] * 2, max_size=3))
def test_a_code_gives_back_what_went_into_it(seed, options):
    challenge = Challenge(1, 2, "hard", 3, seed, options, "full")
    assert codes.read(codes.written(challenge)) == challenge


def test_case_spaces_hyphens_and_lookalikes_do_not_matter():
    loose = f" {CODE.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\r\n"
    link = codes.link_for(CODE, "https://example.org/play/#/records")
    assert codes.read(loose) == codes.read(CODE.replace("-", "")) == codes.read(link) == codes.read(CODE)


def test_every_wrong_missing_or_swapped_letter_is_caught():
    code, letters = CODE.replace("-", ""), "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
    slips = {code[:n] + letter + code[n + 1 :] for n in range(len(code)) for letter in (*letters, "")}
    slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)}
    for slip in slips - {code}:
        with pytest.raises(BadCode, match="typo"):
            codes.read(slip)


@pytest.mark.parametrize(
    ("name", "how"),
    [
        ("torchlight", {"options": {"objective": "twelve-kills"}, "pace": "brisk"}),
        ("labyrinth", {"options": {"players": 3}}),
        ("spelunk", {"options": {"cave": "drowned-mine", "hero": "pip"}}),
        *((name, {"adventure": delvekit.adventures(name)[-1]}) for name in ("expedition", "pagequest")),
    ],
)
def test_a_code_begins_the_same_game(name, how):
    code = code_of(delvekit.new(name, 2**63 + 5, **how))
    assert position(starts.challenge(code)) == position(delvekit.new(name, 2**63 + 5, **how))


def test_a_code_and_a_daily_give_the_same_views_in_another_process():
    code = code_of(starts.generated("pagequest", "easy", 5))
    program = f"""
import datetime, msgspec
from delvekit.play import starts
games = [starts.challenge("{code}"), *(starts.daily(name, {DAY!r}) for name in ("torchlight", "expedition"))]
for game in games:
    game.act("quick-start")
print(msgspec.json.encode([(game.view(), game._dice.state) for game in games]).hex())
"""
    games = [starts.generated("pagequest", "easy", 5), starts.daily("torchlight", DAY), starts.daily("expedition", DAY)]
    for game in games:
        game.act("quick-start")
    theirs = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert bytes.fromhex(theirs) == msgspec.json.encode([(game.view(), game._dice.state) for game in games])


def test_a_days_seed_and_adventure_never_change():
    """The seed is the first four bytes of the SHA-256 of "torchlight 2027-01-04"."""
    expected = delvekit.new("torchlight", 0x90C0DE86, adventure="ruins-of-traebor", pace="brisk")
    assert position(starts.daily("Torchlight", DAY)) == position(expected)
    assert position(starts.daily("torchlight", date(2027, 1, 5))) != position(expected)


def test_the_first_attempt_begun_is_the_days_even_if_it_ends_last():
    first, second = (Session.begin(starts.daily("torchlight", DAY)) for _ in range(2))
    second.resign()
    first.resign()
    assert [(r.id, r.practice) for r in hall.hall().games] == [(first.run.id, False), (second.run.id, True)]


def test_a_generated_daily_is_won_at_its_par():
    played(starts.daily("pagequest", DAY, pace="full"))
    (record,) = hall.hall().games
    assert (record.outcome, record.difficulty, record.par.par) == ("won", "easy", record.moves)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 1}, "version 1 of Torchlight's rules"),
        ({"pack": 1}, "adventure of Torchlight that is not here"),
        ({"source": "pack"}, "pack that is not here"),
        ({"game": codes.game_mark("spelunk")}, "for Spelunk, not for Torchlight"),
        ({"game": 0}, "not installed"),
    ],
)
def test_a_code_that_cannot_be_played_here_says_why(change, words):
    code = codes.written(replace(codes.read(code_of(delvekit.new("torchlight", 1))), **change))
    with pytest.raises(BadCode, match=words):
        starts.challenge(code, "torchlight")


def test_a_code_for_a_pack_takes_that_pack_and_no_other(tmp_path):
    ((_, text),), ours, theirs = starter("torchlight"), tmp_path / "a.toml", tmp_path / "b.toml"
    ours.write_text(text, encoding="utf-8")
    theirs.write_text(text, encoding="utf-8-sig", newline="\r\n")
    code = code_of(delvekit.new("torchlight", 3, ours))
    assert position(starts.challenge(code, pack=edition("torchlight", theirs))) == position(
        delvekit.new("torchlight", 3, ours)
    )
    with pytest.raises(BadCode, match="another version of that pack"):
        starts.challenge(code, pack=edition("torchlight"))


def test_what_no_code_can_hold_is_explained_and_an_empty_handed_sequel_has_one():
    assert code_of(delvekit.new("torchlight", 1, options={"own-objective": "Find my hat"})) is None
    assert "text of your own" in hall.hall().games[0].why_no_challenge
    won = next(game for seed in range(20) if (game := bot_play("spelunk", seed)).outcome == "won")
    assert code_of(delvekit.new("spelunk", 1, carry=won)) is None
    assert code_of(delvekit.new("torchlight", 1, carry=given_up().game))

"""The faults and warnings of a pack."""

import pytest

import delvekit
from delvekit.games.spelunk import GAME
from tests.games.spelunk.arena import files, skill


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
    with pytest.raises(delvekit.DelvekitError, match=message):
        GAME.check(files(rooms))


@pytest.mark.parametrize(
    ("rooms", "things", "message"),
    [
        ("<*T", {"T": {"status": "stun", "turns": 101}}, "too large to play with"),
        ("<*T", {"T": {"status": "poison", "until_left": True}}, "only slow, weight and seal"),
        ("<*V", {"V": {"ruse": 1}}, "cannot be hidden"),
        ("<*SD", {"S": {"reveals": ["D"]}}, "`reveals`"),
        ("<*T", {"T": {"damage": 10**23}}, "damage"),
    ],
)
def test_a_thing_that_cannot_be_played_is_refused(rooms, things, message):
    with pytest.raises(delvekit.DelvekitError, match=message):
        GAME.check(files(rooms, things=things))


@pytest.mark.parametrize(
    ("skills", "things", "warning"),
    [
        ([], {"T": {"status": "stun", "turns": 11}}, "from 1 to 10"),
        (["spot 3 active no-traps"], {}, "Active does not go with No Traps"),
        (["strike 0 pierce"], {}, "Pierce does nothing"),
        (["strike 0" + " finite" * 7], {}, "Finite takes no more"),
    ],
)
def test_a_doubtful_pack_is_sound_with_a_warning(skills, things, warning):
    summary, *warnings = GAME.check(files("<*T", *skills, things=things)).splitlines()
    assert "is sound" in summary and warning in warnings[0]


def test_a_heros_own_stun_lasts_one_turn():
    with pytest.raises(delvekit.DelvekitError, match="monsters and treasures only"):
        GAME.check(files("<*", skill("strike 0 stun-hazard", stun_turns=2)))

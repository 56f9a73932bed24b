"""The faults and warnings of a pack."""

import pytest

import delvekit
from delvekit.games.spelunk import GAME
from delvekit.packs.files import extended, read_pack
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


CAVE = '''game = "spelunk"
name = "Small"
borrow = ["heroes", "monsters", "treasures"]

[[caves]]
id = "small"
name = "Small"
text = ""
for_hero = "jones"
legend = [
  { kind = "entrance", char = "<" },
  { kind = "cache", char = "*", treasure = "idol" },
  { kind = "lair", char = "m", monster = "badger" },
]

[[caves.rooms]]
id = "only"
name = "Only"
text = ""
grid = """
......

<*.m..
"""
'''


def checked(text):
    return GAME.check(extended((("pack.toml", text),), GAME.bundled_pack))


def test_a_pack_that_borrows_has_only_its_own_cave_and_no_warning():
    assert checked(CAVE).startswith("Small is sound: 1 cave,") and "Warning" not in checked(CAVE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("<*.m..", "<*?m..", "line 23 of pack.toml, entry small: room only, row 2, column 3"),
        ("<*.m..", "<*.m.", "line 23 of pack.toml, entry small: room only, row 2: it has 5"),
        ("<*.m..", "<*.m#.", 'line 23 of pack.toml, entry small: room only, row 2, column 5: "m" runs into rock'),
        ('"""\n......', '"""..?...', "line 20 of pack.toml, entry small: room only, row 1, column 3"),
        ("<*.m..", "<*....", 'line 13 of pack.toml, entry small: "m" is drawn in 0 rooms'),
        (', "treasures"]', "]", 'line 3 of pack.toml, borrow: .* borrow "treasures" too'),
    ],
)
def test_a_fault_gives_its_line(old, new, message):
    with pytest.raises(delvekit.DelvekitError, match=message):
        checked(CAVE.replace(old, new))


@pytest.mark.parametrize(
    ("rooms", "more", "warning"),
    [
        ("<*|..", {}, "room r1, so it is never shown"),
        ("<*T", {"things": {"T": {"damage": 0}}}, 'trap "T" does nothing'),
        ("<*=..", {"things": {"=": {"running": False}}}, "never moves"),
        ("<*$", {"things": {"$": {"fee": 5}}}, "has a `fee`"),
        ("<*", {"treasure": {"skill": skill("run 1")}}, "gives no skill"),
    ],
)
def test_what_does_nothing_draws_a_warning(rooms, more, warning):
    _, only = GAME.check(files(rooms, **more)).splitlines()
    assert warning in only


def test_a_monster_or_a_treasure_that_is_never_met_draws_a_warning():
    elk = '[[monsters]]\nid = "elk"\nname = "elk"\ntext = ""\nglyph = "e"\nroutine = "guard"\nskills = []\n'
    horn = '[[treasures]]\nid = "horn"\nname = "horn"\ntext = ""\nkind = "valuable"\nvalue = 1\n'
    _, monster, treasure = checked(CAVE + elk + horn).splitlines()
    assert "elk: no lair" in monster and "horn: no cache" in treasure


def test_the_bundled_pack_draws_no_warning():
    assert "Warning" not in GAME.check(read_pack(GAME.bundled_pack))

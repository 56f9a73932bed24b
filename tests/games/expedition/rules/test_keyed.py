import pytest

import delvekit
from tests.games.expedition.packs import OGRE, PIT, Setting, played, room, written

KEY = 'counters = [{ id = "key" }]\n'


def two_rooms(folder, door, top=""):
    rooms = room("hall", (0, 0), f'doors = [{{ to = "cell", {door} }}]') + room(
        "cell", (1, 0), 'doors = [{ to = "end" }]'
    )
    return Setting(folder, top + PIT + rooms + room("end", (2, 0)), room="pit")


def test_a_door_with_a_key_cannot_be_picked_and_opens_to_the_key(tmp_path):
    party = two_rooms(tmp_path, 'name = "gate", key = "key", keys = 2', KEY)
    party.state.counters = {"key": 1}
    assert not {"east", "force:east"} & set(party.ids) and "open only to 2 keys" in party.view.prose[0]
    party.state.counters = {"key": 2}
    assert "unlocks the gate" in party.do("force:east").text and "east" in party.ids


def test_a_party_that_begins_behind_a_door_has_its_key(tmp_path):
    two_rooms(tmp_path, 'key = "key", keys = 2', KEY)
    assert "force:west" in Setting(tmp_path, (tmp_path / "pack.toml").read_text(), room="pit/cell").ids


def test_a_secret_door_with_words_is_missed_by_a_search(tmp_path):
    party = two_rooms(tmp_path, 'kind = "secret", clue = "A bright hook.", words = ["hook"]').do("search")
    assert "east" not in party.ids and "A bright hook." in party.view.prose[0]
    assert "east" in party.do("try", what="pull the hook").ids and "hook" not in party.view.prose[0]


def test_a_secret_door_without_words_is_found_by_a_search(tmp_path):
    party = two_rooms(tmp_path, 'kind = "secret"')
    assert "east" not in party.ids and len(party.view.scene.cells) == 1
    assert "A way opens to the east" in party.do("search").text


def test_a_barred_door_opens_from_behind(tmp_path):
    assert "force:east" in two_rooms(tmp_path, 'kind = "barred"').ids
    party = Setting(tmp_path, (tmp_path / "pack.toml").read_text(), room="pit/cell")
    assert "east" in party.do("west").ids


def test_a_wall_may_have_two_doors_and_the_plan_shows_only_what_was_seen(tmp_path):
    hall = room("hall", (0, 0), 'size = [3, 2]\ndoors = [{ to = "a" }, { to = "b" }]')
    party = Setting(tmp_path, PIT + hall + room("a", (0, 3), "size = [1, 2]") + room("b", (2, 3)), room="pit")
    scene = party.view.scene
    assert scene.grid == "plan" and len(scene.cells) == 6 + 2 + 2
    assert {cell.action for cell in scene.cells} == {None, "south", "south-2"}
    assert "takes the prize" in party.do("south-2").text


def test_a_passage_takes_no_time_and_a_way_out_leads_to_the_door(tmp_path):
    rooms = room("hall", (0, 0), 'doors = [{ to = "run" }]') + room("run", (0, -1), "passage = true\nway_out = true")
    party = Setting(tmp_path, PIT + rooms + room("end", (5, 5)), room="pit")
    before = party.state.minute
    assert party.do("north").state.minute == before and "search" not in party.ids
    assert party.do("leave").state.cell in party.state.entrances


def test_whatever_lives_with_the_prize_cannot_be_slipped_past(tmp_path):
    rooms = room("hall", (0, 0), 'doors = [{ to = "den" }]') + room("den", (1, 0), 'occupants = "ogre"')
    party = Setting(tmp_path, PIT + rooms + OGRE, room="pit").do("east")
    assert party.ids == ["attack", "back-away"]
    assert party.do("attack").do("bout").state.prize


@pytest.mark.parametrize("pace", ["full", "brisk"])
def test_the_bot_searches_for_a_hidden_way_to_a_key(tmp_path, pace):
    hall = room("hall", (0, 0), 'doors = [{ to = "loft" }, { to = "end", key = "key" }]')
    loft = room("loft", (-1, 0), 'doors = [{ to = "nook", kind = "secret" }]')
    nook = room("nook", (-1, -1), 'searched = { set = ["key"] }')
    game, _ = played(written(tmp_path, KEY + PIT + hall + loft + nook + room("end", (1, 0))), 1, pace)
    assert game.outcome == "won"


def test_any_number_of_dungeons_lie_where_they_are_put(tmp_path):
    others = "".join(PIT.replace('"pit"', f'"pit-{n}"') + "distance = 2\n" for n in range(11))
    party = Setting(tmp_path, PIT + 'hex = "P12"\n' + others).do("rumour", times=11)
    assert party.state.entrances[2, -1] == "pit" and len(party.state.entrances) == 12


def test_a_dungeon_with_rooms_of_its_own_is_dealt_no_others(tmp_path):
    own = '[[rooms]]\nid = "own"\nname = "Own"\ntext = "Mine."\nonly_in = ["pit"]\n'
    party = Setting(tmp_path, 'game = "expedition"\nname = "T"\nborrow = ["rooms"]\n' + PIT + own, room="pit")
    assert {area.place for site, area in party.state.areas.items() if site[0]} == {"own"}


def test_the_party_is_of_the_size_and_level_given(tmp_path):
    party = Setting(tmp_path, '[party]\nsize = 2\nlevel = 4\nnames = ["Ann"]\n' + PIT)
    assert [who.name for who in party.state.party] == ["Ann", "Sable"]
    assert party.health == [10 + 6 + 1, 8 + 5 + 1]


@pytest.mark.parametrize("option", ["room", "encounter", "party", "level", "goal"])
def test_an_option_that_names_nothing_is_refused(option):
    with pytest.raises(delvekit.DelvekitError, match=r'This adventure has no \w+ "zzz"'):
        delvekit.new("expedition", options={option: "zzz"})

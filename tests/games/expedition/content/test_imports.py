import json
import random
import tomllib

import pytest

import delvekit
from delvekit.packs.files import write_pack
from delvekit.play.catalogue import check_pack, game_type
from tests.games.expedition.packs import export, played

GAME = game_type("expedition")
convert = GAME.importers["one-page-dungeon"]


@pytest.mark.parametrize("seed", range(4))
def test_an_import_is_sound_keeps_its_words_and_is_won(tmp_path, seed):
    data = export(random.Random(seed))
    files = convert("\ufeff" + json.dumps(data), seed)
    write_pack(tmp_path, files)
    pack = tomllib.loads(files[0][1])
    notes = [room["note"] for room in pack["dungeons"][0]["rooms"] if "note" in room]
    assert sorted(notes) == sorted(note["text"] for note in data["notes"])
    assert (pack["name"], pack["dungeons"][0]["rumour"]) == (data["title"], data["story"])
    assert "Warning" not in check_pack(tmp_path)
    assert any(played(tmp_path, run, ("full", "brisk")[seed % 2])[0].outcome == "won" for run in range(3))


def test_the_map_has_the_squares_of_the_file(tmp_path):
    data = export(random.Random(1))
    for rect in data["rects"]:
        rect["rotunda"] = False
    write_pack(tmp_path, convert(json.dumps(data), 0))
    (scene,) = GAME.outline(delvekit.new("expedition", pack=tmp_path)._rules).maps
    squares = {(r["x"] + x, r["y"] + y) for r in data["rects"][1:] for x in range(r["w"]) for y in range(r["h"])}
    assert {(cell.x + 2, cell.y + 2) for cell in scene.cells} == squares  # from the middle of the first room


@pytest.mark.parametrize(("number", "kind"), [(0, "open"), (4, "barred"), (6, "secret"), (7, "locked")])
def test_a_door_keeps_its_kind(number, kind):
    data = export(random.Random(0), size=2)
    data["doors"][1]["type"] = number
    first = tomllib.loads(convert(json.dumps(data), 0)[0][1])["dungeons"][0]["rooms"][0]
    assert first["doors"][0]["kind"] == kind


def test_the_seed_alone_decides_the_stocking():
    text = json.dumps(export(random.Random(0)))
    assert convert(text, 1) == convert(text, 1) != convert(text, 2)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("<html>", "JSON is malformed"),
        ("[]", 'expected "object"'),
        ('{"doors": []}', 'missing required field "rects"'),
        ('{"rects": [{"x": 0, "y": 0, "w": 1e9, "h": 1}], "doors": []}', r"rects\[0\].w"),
        ('{"rects": [{"x": 0, "y": 0, "w": 3, "h": 3}], "doors": []}', "no way in"),
        ('{"x": ' + "[" * 100_000, "nested too deeply|JSON|truncated"),
    ],
    ids=range(6),
)
def test_a_file_that_is_not_one_is_told_what_was_expected(text, reason):
    with pytest.raises(delvekit.DelvekitError, match=f"({reason}).*Expected the JSON"):
        convert(text, 0)

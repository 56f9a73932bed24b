import re
import shutil

import pytest

import delvekit
from delvekit.packs.files import read_pack
from delvekit.play.catalogue import check_pack, game_type
from tests.support import bot_play, position


@pytest.fixture
def pack(tmp_path):
    return shutil.copytree(game_type("torchlight").bundled_pack, tmp_path / "pack")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def faults(pack):
    with pytest.raises(delvekit.DelvekitError) as caught:
        check_pack(pack)
    return str(caught.value)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("equipment.toml", "cost = 5", "cots = 5", 'equipment.toml, entry dagger: no key "cots". Did you mean "cost"?'),
        ("equipment.toml", "cost = 5", 'cost = "5"', "entry dagger: in cost: give a whole number, not text in quotes."),
        ("equipment.toml", "cost = 5", "cost = 5.5", "give a whole number, not a number with a point."),
        ("equipment.toml", 'name = "axe"', f'name = "{"x" * 161}"', "in name: use at most 160 characters."),
        ("equipment.toml", 'name = "axe"', 'name = " "', "entry axe: in name: give one line that is not empty."),
        ("traps.toml", 'do = "hurt"', 'do = "hurt", item = "rope"', 'no key "item". It belongs to another kind'),
        ("equipment.toml", 'kind = "weapon"', 'kind = "wepon"', 'Did you mean "weapon"?'),
        ("equipment.toml", 'id = "shovel"', 'id = "rope"', "entry rope: an earlier entry of items has this id"),
        ("equipment.toml", 'id = "shovel"', 'id = "Shovel"', "lower-case"),
        ("equipment.toml", 'name = "axe"', r'name = "\u001b[2J"', "control character"),
        ("equipment.toml", "cost = 5", "cost = ", "equipment.toml: this is not valid TOML"),
        ("encounters.toml", '"water-elemental"', '"water-elemntal"', 'Did you mean "water-elemental"?'),
        ("traps.toml", "roll = 4", "roll = 11", "no entry for a roll of 4"),
        ("traps.toml", "effects = [", 'effects = [{ do = "roll", list = "traps" }, ', "makes a loop"),
        ("traps.toml", 'do = "hurt"', 'do = "hrut"', 'Did you mean "hurt"?'),
        ("pack.toml", "endurance = 26", "endurance = 27", "entry veteran: Attribute points: that takes 51"),
        ("pack.toml", 'game = "torchlight"', 'game = "torchlite"', 'Did you mean "torchlight"?'),
        ("pack.toml", "format = 1", "format = 2", "pack.toml, format"),
        ("pack.toml", 'entrance = "1"', 'entrance = "999"', 'landmarks: no section "999"'),
        ("pack.toml", "[creation]", "x = " + "[" * 3000 + "]" * 3000 + "\n[creation]", "nest"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named_with_its_place_and_cure(pack, file, old, new, message):
    edit(pack / file, old, new)
    assert message in faults(pack)


@pytest.mark.parametrize("name", delvekit.game_names())
def test_a_pack_needs_a_name(name, tmp_path):
    (tmp_path / "pack.toml").write_text(f'game = "{name}"\nname = ""\nextends = "bundled"')
    assert faults(tmp_path) == "line 2 of pack.toml, name: give one line that is not empty."


def test_all_faults_of_shape_come_at_once(pack):
    edit(pack / "equipment.toml", "cost = 5", "cots = 5")
    edit(pack / "traps.toml", "roll = 4", "rol = 4")
    assert len(faults(pack).splitlines()) == 2


def test_faults_of_shape_and_of_meaning_come_in_one_run(pack):
    edit(pack / "equipment.toml", "cost = 5", 'cots = 5\ncolour = "red"\ncv = "two"')
    edit(pack / "encounters.toml", '"water-elemental"', '"water-elemntal"')
    edit(pack / "traps.toml", "roll = 4", "roll = 11")
    edit(pack / "traps.toml", "effects = [", 'effects = [{ do = "rol", list = "traps" }, ')
    found = faults(pack)
    for fault in (
        '"cots"',
        '"colour"',
        "in cv: give a whole number",
        '"water-elemntal"',
        "a roll of 4",
        '"rol"',
        "a loop",
    ):
        assert fault in found


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("equipment.toml", 'id = "shovel"', 'id = "Shovel"'),
        ("equipment.toml", "cost = 5", "cost = [5]"),
        ("traps.toml", "roll = 4", 'roll = "4"'),
        ("traps.toml", "[[traps]]", "[[trap]]"),
        ("traps.toml", 'do = "hurt"', 'do = "xyzzy"'),
        ("encounters.toml", 'creature = "water-elemental"', "creature = []"),
    ],
)
def test_one_slip_is_one_fault_and_not_a_cascade(pack, file, old, new):
    edit(pack / file, old, new)
    assert len(faults(pack).splitlines()) == 1


def test_a_file_that_is_not_toml_does_not_hide_the_others_faults(pack):
    edit(pack / "equipment.toml", "cost = 5", "cost = ")
    edit(pack / "traps.toml", "roll = 4", "rol = 4")
    assert re.findall(r"(\w+)\.toml", faults(pack)) == ["equipment", "traps"]


def test_a_missing_folder_or_manifest(pack):
    assert "cannot read" in faults(pack / "nowhere")
    (pack / "pack.toml").unlink()
    assert "no pack.toml" in faults(pack)


def test_a_pack_past_the_size_limit_is_refused(pack):
    (pack / "big.toml").write_text("#" * 2_000_001)
    assert "2,000,000 bytes" in faults(pack)


def test_a_pack_saved_on_windows_reads_like_a_clean_one(pack):
    for path in list(pack.iterdir()):
        text = path.read_text(encoding="utf-8")
        path.unlink()
        path.with_name(path.name.upper()).write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert position(bot_play("torchlight", 1, moves=50, pack=pack)) == position(bot_play("torchlight", 1, moves=50))


def test_another_encoding_is_named(pack):
    (pack / "traps.toml").write_text("# traps", encoding="utf-16")
    assert "traps.toml: this is not UTF-8" in faults(pack)


def test_a_save_keeps_its_own_copy_of_the_pack(pack, tmp_path):
    edit(pack / "pack.toml", "Harl Dunmarrow", "Someone Else")
    delvekit.new("torchlight", seed=1, pack=pack).save(tmp_path / "g.delve")
    shutil.rmtree(pack)
    assert "Someone Else" in str(delvekit.load(tmp_path / "g.delve").act("quick-start")[0])


def test_a_quest_step_behind_its_own_deed_is_found(pack):
    last = game_type("torchlight").rules(read_pack(pack)).book.content.quest.steps[-1].deed
    head, tail = (pack / "set-pieces.toml").read_text(encoding="utf-8").split('id = "ring-bell"')
    tail = tail.replace(" deeds = [", f' deeds = ["{last}", ', 1)
    (pack / "set-pieces.toml").write_text(f'{head}id = "ring-bell"{tail}', encoding="utf-8")
    assert f'"{last}" can never be done' in faults(pack)


def test_an_empty_row_of_a_table_is_named(tmp_path):
    rows = '[{ monster = "orc" }], []'
    (tmp_path / "pack.toml").write_text(
        f'game = "labyrinth"\nname = "Short"\nextends = "bundled"\nwanderers = [{rows}]'
    )
    assert "wanderers: in row 2: list at least 1." in faults(tmp_path)

import shutil

import pytest

import delvekit
from delvekit.games.pagequest import GAME
from delvekit.play.catalogue import check_pack
from tests.games.pagequest.folio import stranger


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


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ('kind = "event", hurt = 21', "hurt.* 20"),
        ('kind = "combat", moves = "W", endurance = 101', "endurance.* 100"),
        (f'kind = "combat", moves = "{" ".join("W" * 31)}"', "moves"),
        ('kind = "event", options = [{ id = "on", label = "On", stamina = 21 }]', "stamina.* 20"),
        ('kind = "event", options = [{ id = "on", label = "On", then = "16" }]', "lead back to it"),
    ],
)
def test_an_entry_that_is_out_of_range_or_endless_is_refused(entry, message):
    with pytest.raises(delvekit.DelvekitError, match=f"entry 02: .*{message}"):
        GAME.check(stranger(f'encounters = [{{ id = "02", name = "Odd", text = "", {entry} }}]'))

import pytest

import delvekit
from delvekit.packs.files import PackError
from delvekit.play.catalogue import check_pack
from tests.games.torchlight.table import BUNDLED


@pytest.fixture
def pack(tmp_path):
    def write(text):
        opening = 'game = "torchlight"\nname = "Mine"\nextends = "bundled"\n'
        (tmp_path / "pack.toml").write_text(opening + text, encoding="utf-8")
        return tmp_path

    return write


def creature(keys):
    return f'creatures = [{{ id = "imp", name = "imp", text = "", motivation = "ambivalent", {keys} }}]'


def test_a_creation_table_may_give_only_what_it_changes(pack):
    folder = pack("[creation]\nequipment_points = 60")
    assert check_pack(folder).startswith("Mine is sound") and "Warning" not in check_pack(folder)
    form = next(action for action in delvekit.new("torchlight", pack=folder).actions() if action.id == "create")
    assert [tally.limit for tally in form.tallies] == [50, 60, None]


def test_a_creation_table_with_nothing_to_extend_falls_back_on_the_rulebook():
    assert type(BUNDLED.content.creation)() == BUNDLED.content.creation


def test_a_number_outside_its_range_is_warned_of_and_still_plays(pack):
    folder = pack(creature("cv = 500, endurance = 5"))
    assert "Warning" in check_pack(folder) and "cv: 500 is outside" in check_pack(folder)
    assert delvekit.new("torchlight", pack=folder).act("quick-start")


@pytest.mark.parametrize(
    "text",
    [
        creature("cv = 5, endurance = 100000000000000000000000"),
        creature('cv = 5, endurance = 5, slain = [{ do = "find", item = "torch", count = 1000000 }]'),
        creature('cv = 5, endurance = 5, accepts = ["nothing"]'),
    ],
)
def test_what_cannot_be_played_is_refused(pack, text):
    with pytest.raises(PackError, match="imp"):
        check_pack(pack(text))


def test_a_weapon_that_claims_more_than_a_heavy_blow_is_warned_of(pack):
    folder = pack('items = [{ id = "maul", name = "maul", kind = "weapon", text = "", max_damage = 6 }]')
    assert "max_damage: 6 is outside" in check_pack(folder)

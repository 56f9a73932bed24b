import errno
from pathlib import Path

import pytest

import delvekit
from delvekit.play import shelf
from tests.play.finishing import given_up, played


@pytest.fixture
def saves():
    return given_up().path, played(delvekit.new("pagequest"), moves=3).path


def names(*how):
    return [entry.name for entry in shelf.entries(*how)]


def test_the_list_has_hero_place_and_last_line_and_is_searched_and_sorted(saves):
    entry = shelf.entries()[1]
    assert (entry.hero, entry.last_line) == ("Harl Dunmarrow", "You give up.") and "Gate of Traebor" in entry.place
    assert names("GIVE traebor") == ["torchlight-1"] and names("give seeker") == []
    assert (names("", "hero"), names("", "Moves")) == (["torchlight-1", "pagequest-1"], ["pagequest-1", "torchlight-1"])


@pytest.mark.parametrize("name", ["../up", "a/b", "", ".hidden", "x" * 61, "nul", "a\x1b", "pagequest-1"])
def test_a_name_that_is_taken_or_no_name_is_refused(saves, name):
    with pytest.raises(delvekit.DelvekitError):
        shelf.rename(saves[0], name)
    assert names() == ["pagequest-1", "torchlight-1"]


def test_a_deletion_is_taken_back_whole_and_over_no_other_save(saves, home):
    data = saves[0].read_bytes()
    shelf.delete(saves[0])
    assert names() == ["pagequest-1"]
    shelf.rename(saves[1], "torchlight-1")
    assert shelf.restore().read_bytes() == data and delvekit.load(saves[0]).name == "pagequest"
    with pytest.raises(delvekit.DelvekitError, match="no deleted save"):
        shelf.restore()


def test_the_bin_forgets_after_thirty_days(saves, home):
    shelf.delete(saves[0])
    (slot,) = (home / shelf.BIN).iterdir()
    slot.rename(slot.with_name(str(int(slot.name) - 31 * 86400 * 10**9)))
    shelf.delete(saves[1])
    assert [path.stem for path in shelf.deleted()] == ["pagequest-1"]


def test_a_full_disk_does_not_stop_a_deletion(saves, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "mkdir", full)
    assert not shelf.delete(saves[1]) and names() == ["torchlight-1"]

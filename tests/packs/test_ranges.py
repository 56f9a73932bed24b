from typing import Annotated

import pytest

from delvekit import kit
from delvekit.packs.files import PackError


class Nest(kit.Record):
    id: kit.Id
    rats: tuple[Annotated[int, kit.within(1, 9, limit=500)], ...] = ()
    gold: Annotated[int, kit.within(0, 100)] | None = None


class Content(kit.Manifest, kw_only=True):
    nests: tuple[Nest, ...]


def files(line):
    return (("pack.toml", f'game = "x"\nname = "X"\n[[nests]]\nid = "den"\n{line}'),)


def verdict(line):
    return kit.Decoded(files(line), Content, checked=True).verdict("Sound.").splitlines()


def test_a_number_in_its_range_passes():
    assert verdict("rats = [1, 9]\ngold = 100") == ["Sound."]


def test_a_number_outside_its_range_is_a_warning_that_names_its_place():
    summary, warning = verdict("rats = [1, 500]")
    assert summary == "Sound." and warning.startswith(
        "Warning: line 5 of pack.toml, entry den: in rats 2: 500 is outside"
    )
    assert warning.endswith("from 1 to 9.")


@pytest.mark.parametrize("line", ["rats = [501]", f"gold = {10**23}", f"gold = {-(10**16)}"])
def test_a_number_that_could_hang_a_move_or_not_be_saved_is_a_fault(line):
    with pytest.raises(PackError, match=r"entry den: .* too large to play with"):
        verdict(line)


def test_a_saves_own_pack_is_never_held_to_a_range():
    assert kit.Decoded(files("rats = [501]"), Content).content.nests[0].rats == (501,)

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from delvekit.core.figures import FIGURES, TINTS, Likeness, likeness


@pytest.mark.parametrize(
    ("name", "figure", "tint"),
    [
        ("wolf", "wolf", ""),
        ("Frost Hound", "hound", "ice"),
        ("goblin shaman", "goblin", ""),
        ("toad friar", "toad", ""),
        ("wolf spider", "spider", ""),
        ("helmet crab", "crab", ""),
        ("dire wolves", "wolf", "black"),
        ("3 harpies", "harpy", ""),
        ("leeches", "worm", ""),
        ("stray pikemen", "guard", ""),
        ("queen of the spiders", "queen", ""),
        ("swarm of bats", "bat", ""),
        ("dragon's keeper", "person", ""),
        ("Will o' Wisp", "wisp", ""),
        ("Red Cap", "goblin", "red"),
        ("red captain", "duellist", "red"),
        ("cinder wyrm", "dragon", "orange"),
        ("shadow", "wraith", ""),
        ("bone steward", "skeleton", "bone"),
        ("flying sword", "sword", ""),
        ("bone dragon", "dragon", "bone"),
        ("clay sentry", "golem", "orange"),
        ("brine crawler", "worm", "teal"),
        ("mother cap", "mushroom", ""),
        ("dancing sword", "sword", ""),
    ],
)
def test_a_creatures_name_suggests_its_likeness(name, figure, tint):
    assert likeness(name) == Likeness(figure, tint)


@pytest.mark.parametrize(
    ("name", "figure", "tint"),
    [
        ("potion of charm monster", "potion", ""),
        ("handful of coins", "coins", ""),
        ("Key of Bone", "key", "bone"),
        ("dragon shield", "shield", ""),
        ("king truffle", "food", ""),
        ("talisman of the blue sun", "amulet", "blue"),
        ("Healing stone", "gem", ""),
        ("stone altar", "altar", "grey"),
        ("ruby", "gem", "red"),
        ("standing stones", "standing-stones", ""),
    ],
)
def test_an_objects_name_suggests_its_likeness(name, figure, tint):
    assert likeness(name, otherwise="thing") == Likeness(figure, tint)


def test_every_figure_is_suggested_by_its_own_name():
    things = FIGURES[FIGURES.index("thing") :]
    for figure in FIGURES:
        assert likeness(figure, otherwise="thing" if figure in things else "person").figure == figure


def test_what_a_pack_names_outranks_the_name():
    assert likeness("frost hound", "bear", "red") == Likeness("bear", "red")
    assert likeness("frost hound", "bear") == Likeness("bear", "ice")
    assert likeness("Basalt", "golem") == Likeness("golem")


def test_an_unknown_figure_or_tint_counts_as_not_given():
    assert likeness("frost hound", "<script>", "plaid") == Likeness("hound", "ice")


def test_strangers_get_the_fall_back_in_tints_that_tell_them_apart():
    strangers = [likeness(name, otherwise="person") for name in ("Almuric", "Zareth", "Weldron", "Tamsin")]
    assert {stranger.figure for stranger in strangers} == {"person"}
    assert len({stranger.tint for stranger in strangers}) > 2


@given(st.text(), st.text(), st.text(), st.text())
def test_any_name_has_a_likeness_that_can_be_drawn(name, figure, tint, otherwise):
    found = likeness(name, figure, tint, otherwise=otherwise)
    assert found.figure in FIGURES
    assert found.tint in ("", *TINTS)


def test_the_manual_lists_every_figure_and_tint():
    page = (Path(__file__).parents[2] / "docs" / "figures.md").read_text(encoding="utf-8")
    assert [name for name in (*FIGURES, *TINTS) if f"`{name}`" not in page] == []


def test_a_creature_is_not_drawn_as_the_place_that_it_haunts():
    assert (likeness("well-wife").figure, likeness("haunted well").figure) == ("beast", "fountain")

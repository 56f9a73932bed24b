import pytest

from delvekit.core.grammar import listed, some, the
from delvekit.core.grid import bearing
from delvekit.packs.schema import Named


@pytest.mark.parametrize(
    ("noun", "one", "three", "definite"),
    [
        (Named(name="axe"), "an axe", "three axes", "the axe"),
        (Named(name="torch"), "a torch", "three torches", "the torch"),
        (Named(name="harpy"), "a harpy", "three harpies", "the harpy"),
        (Named(name="bread", article="some", plural="loaves"), "some bread", "three loaves", "the bread"),
        (Named(name="Morg", article="none"), "Morg", "three Morgs", "Morg"),
    ],
)
def test_articles_and_plurals(noun, one, three, definite):
    assert (some(1, noun), some(3, noun), the(noun)) == (one, three, definite)


def test_lists_and_bearings():
    assert [listed("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert [bearing((1, 1), to) for to in ((1, 1), (3, 0), (0, 1))] == ["here", "1 north and 2 east", "1 west"]

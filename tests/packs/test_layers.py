"""Patching, removing and borrowing, on a schema of the test's own."""

import pytest

from delvekit.packs.decode import Decoded
from delvekit.packs.files import PackError, laid_over
from delvekit.packs.schema import Id, Manifest, Record
from delvekit.play.catalogue import check_pack


class Edge(Record):
    cut: int = 0
    reach: int = 0


class Item(Record):
    id: Id
    name: str
    cost: int = 0
    edge: Edge | None = None


class Step(Record):
    depth: int


class House(Record):
    torches: int = 3
    edge: Edge = Edge()


class Content(Manifest, kw_only=True):
    items: tuple[Item, ...] = ()
    steps: tuple[Step, ...] = ()
    house: House = House()


BASE = """
game = "g"
name = "Base"
steps = [{ depth = 1 }, { depth = 2 }]
house = { torches = 5, edge = { cut = 1, reach = 2 } }
items = [
  { id = "dagger", name = "dagger", cost = 5, edge = { cut = 1, reach = 2 } },
  { id = "rope", name = "rope", cost = 3 },
]
"""
ROPE = Item("rope", "rope", 3)


def over(*texts, how='extends = "bundled"'):
    files = (("pack.toml", BASE),)
    for text in texts:
        files = laid_over((("pack.toml", f'game = "g"\nname = "Mine"\n{how}\n{text}'),), files)
    return Decoded(files, Content).content


def test_a_partial_entry_patches_its_namesake_at_any_depth():
    content = over('[[items]]\nid = "dagger"\ncost = 2\nedge.cut = 4')
    assert content.items == (Item("dagger", "dagger", 2, Edge(4, 2)), ROPE)


def test_a_whole_entry_replaces_unless_it_says_that_it_is_a_patch():
    entry = '[[items]]\nid = "dagger"\nname = "dirk"\n'
    assert over(entry).items[0] == Item("dagger", "dirk")
    assert over(f"{entry}patch = true").items[0] == Item("dagger", "dirk", 5, Edge(1, 2))


def test_entries_are_removed_and_added():
    content = over('items = [{ id = "dagger", remove = true }, { id = "axe", name = "axe" }]')
    assert content.items == (ROPE, Item("axe", "axe"))


def test_a_list_without_ids_is_replaced_whole():
    assert over("steps = [{ depth = 9 }]").steps == (Step(9),)


def test_a_table_is_changed_a_key_at_a_time_and_deeper_as_a_patch():
    assert over("house.edge.cut = 7").house == House(5, Edge(7, 0))
    assert over("house.patch = true\nhouse.edge.cut = 7").house == House(5, Edge(7, 2))


def test_patches_stack():
    content = over('items = [{ id = "dagger", cost = 2 }]', 'items = [{ id = "dagger", edge = { reach = 9 } }]')
    assert content.items[0] == Item("dagger", "dagger", 2, Edge(1, 9))


def test_borrowing_takes_only_what_is_named():
    content = over('items = [{ id = "rope", cost = 1 }]', how='borrow = ["items"]')
    assert [item.cost for item in content.items] == [5, 1] and content.steps == () and content.house == House()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            'items = [{ id = "dager", cost = 2 }]',
            'entry dager: there is no such entry to change. Did you mean "dagger"',
        ),
        ('items = [{ id = "ropes", remove = true }]', 'there is no such entry to remove. Did you mean "rope"?'),
        ('items = [{ id = "lantern", cost = 2 }]', 'the key "name" is missing'),
        ('borrow = ["itmes"]', 'line 4 of pack.toml, borrow: no list "itmes". Did you mean "items"?'),
        ('[[items]]\nid = "rope"\n\ncost = "2"', "line 7 of pack.toml, entry rope: in cost: give a whole number"),
    ],
)
def test_a_slip_is_one_fault(text, message):
    with pytest.raises(PackError) as caught:
        over(text)
    assert message in str(caught.value) and len(str(caught.value).splitlines()) == 1


def test_removing_what_bundled_entries_need_is_one_fault_at_the_authors_line(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('game = "torchlight"\nextends = "bundled"\n[[items]]\nid = "shovel"\nremove = true')
    with pytest.raises(PackError) as caught:
        check_pack(path)
    [fault] = str(caught.value).splitlines()
    assert fault.startswith("line 3 of mine.toml, entry shovel: this cannot be removed") and "heroes.scholar" in fault

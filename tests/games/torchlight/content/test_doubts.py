import pytest

from tests.games.torchlight.writing import WIN, Written, room

KEY = 'items = [{ id = "key", name = "key", kind = "quest", text = "" }]\n'
FIND = '{ do = "find", item = "key" }'
GATE = 'doors = { north = { to = "home", needs = { items = ["key"] } } }'
HOME = room("home", f"effects = [{WIN}]")


def feature(then, more=""):
    return f'features = [{{ id = "it", label = "It", then = [{then}], {more} }}]'


def choice(one, other):
    options = f'{{ id = "a", label = "A", then = [{one}] }}, {{ id = "b", label = "B", then = [{other}] }}'
    return f'effects = [{{ do = "choose", question = "Well?", options = [{options}] }}]'


HEAL = '{ do = "heal", amount = 3 }'


@pytest.mark.parametrize(
    ("hall", "warning"),
    [
        (choice(FIND, ""), 'the option "b" throws the quest away'),
        (choice(FIND, FIND), ""),
        (choice(FIND, '{ do = "defeat", text = "Lost." }'), ""),
        (
            f"effects = [{FIND}], " + feature('{ do = "lose", item = "key" }'),
            'to lose "key" here throws the quest away',
        ),
        (f"effects = [{FIND}], " + feature(HEAL, "again = true"), "heals without end"),
        (f"effects = [{FIND}], " + feature(HEAL), ""),
        (f"effects = [{FIND}], " + feature(f'{WIN}, {{ do = "say", text = "And" }}'), "after an ending"),
        (f'effects = [{FIND}, {{ do = "say", text = "{{kye? Yes|No}}" }}]', 'Did you mean "key"?'),
    ],
)
def test_what_is_surely_wrong_is_warned_of_and_what_is_not_is_not(tmp_path, hall, warning):
    report = Written(tmp_path, room("hall", f"{GATE}, {hall}"), HOME, rest=KEY).check()
    assert warning in report and ("Warning" in report) == bool(warning)


def test_a_room_that_nothing_leads_to_is_warned_of(tmp_path):
    assert "entry attic: no door" in Written(tmp_path, HOME, room("attic", 'exits = ["ahead"]')).check()


@pytest.mark.parametrize("borrowed", ["creatures", "items", "heroes", "traps", "encounters", "searches", "modifiers"])
def test_any_list_can_be_borrowed_alone_and_brings_what_it_names(tmp_path, borrowed):
    assert Written(tmp_path, HOME, rest=f'borrow = ["{borrowed}"]').check().startswith("Mine is sound: 1 section,")

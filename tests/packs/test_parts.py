"""Rolled tables and counters, which several games' packs share."""

from types import SimpleNamespace

import pytest

from delvekit.packs.counters import Counter, Counters, When
from delvekit.packs.tables import faces, table_faults


def rows(*given):
    return [SimpleNamespace(name=name, roll=roll, weight=weight) for name, roll, weight in given]


def test_a_table_has_a_face_for_each_roll_and_then_each_weight():
    table = rows(("w", None, 2), ("b", "2-4", 1), ("a", 1, 1))
    assert "".join(row.name for row in faces(table)) == "abbbww" and not list(table_faults(table))


@pytest.mark.parametrize(("roll", "words"), [(3, "no entry has the roll 2"), ("1-2", "has the roll 1"), ("5-2", "low")])
def test_gaps_overlaps_and_backward_ranges_are_faults(roll, words):
    [(row, message)] = table_faults(rows(("a", 1, 1), ("b", roll, 1)))
    assert row.name == "b" and words in message


COUNTERS = Counters([Counter("bells", "Bells", start=1, most=3), Counter("rang")])


def test_a_counter_stays_within_its_bounds():
    assert COUNTERS.with_more({}, "bells", 9) == {"bells": 3} and COUNTERS.with_more({}, "bells", -9) == {"bells": 0}


def test_every_part_of_a_condition_must_hold():
    when = When(flags=("rang",), at_least={"bells": 2}, at_most={"bells": 2})
    cases = ({"rang": 1, "bells": 2}, {"bells": 2}, {"rang": 1}, {"rang": 1, "bells": 3})
    assert [COUNTERS.holds(values, when) for values in cases] == [True, False, False, False]


def test_text_tells_and_tests_counters_and_leaves_other_braces_alone():
    text = "{bells} left. {rang? It rang.} {bells >= 2? Many.|Few.} {bels}"
    assert COUNTERS.worded(text, {}) == "1 left. Few. {bels}"
    assert COUNTERS.worded(text, {"rang": 1, "bells": 2}) == "2 left. It rang. Many. {bels}"
    assert 'Did you mean "bells"' in next(COUNTERS.misspelt(text))

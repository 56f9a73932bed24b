import pytest

from tests.games.torchlight.table import JUNK, Delve, a_fight, a_test


def passes(test, face, items=(), **hero):
    return Delve({"effects": [test]}, **hero).give(*items).go("north", 1, face).hero.endurance == 25


@pytest.mark.parametrize(("attribute", "score"), [("strength", 8), ("agility", 7), ("luck", 5), ("intuition", 5)])
def test_a_test_passes_on_the_attribute_or_less(attribute, score):
    assert [face for face in range(1, 11) if passes(a_test(attribute), face)] == list(range(1, score + 1))


@pytest.mark.parametrize(("armour", "best"), [("padded-armour", 7), ("leather-armour", 6), ("light-chainmail", 5)])
def test_armour_counts_against_agility_tests_only(armour, best):
    assert passes(a_test("agility"), best, armour=armour) and not passes(a_test("agility"), best + 1, armour=armour)
    assert passes(a_test("strength"), 8, armour=armour)


def test_an_overloaded_strong_back_loses_one_on_agility_tests_and_one_cv_in_all():
    junk = [item["id"] for item in JUNK]
    assert passes(a_test("agility"), 7, junk[:6], talents=["strong-back"])
    assert not passes(a_test("agility"), 7, junk[:7], talents=["strong-back"])
    assert passes(a_test("agility"), 6, junk, talents=["strong-back"])
    assert Delve(talents=["strong-back"]).give(*junk).sheet_cv == 14


def test_a_strong_back_never_falls_but_can_fail_to_lift():
    assert (
        Delve({"effects": [a_test("strength", kind="fall")]}, talents=["strong-back"]).go("north", 1).hero.endurance
        == 25
    )
    assert not passes(a_test("strength"), 9, talents=["strong-back"])


@pytest.mark.parametrize(
    ("talent", "test", "uses"),
    [
        ("leap-of-fate", a_test("agility", kind="jump"), 3),
        ("shadar-in-the-making", a_test("intuition"), 2),
        ("blessed-by-providence", a_test("luck"), 2),
    ],
)
def test_rerolls_are_offered_after_a_failure_until_they_run_out(talent, test, uses):
    delve = Delve({"effects": [test]}, talents=[talent])
    assert delve.go("north", 1, 10).do("accept").hero.endurance == 24
    for _ in range(uses):
        assert delve.go("north", 1, 10).ids == ["reroll", "accept", "drop"]
        assert delve.do("reroll", 1).hero.endurance == 24
    assert delve.go("north", 1, 10).hero.endurance == 23


@pytest.mark.parametrize("test", [a_test("agility"), a_test("strength", kind="jump")])
def test_leap_of_fate_is_for_agility_jumps_alone(test):
    assert not passes(test, 10, talents=["leap-of-fate"])


def test_providence_can_save_a_retreat():
    assert a_fight(talents=["blessed-by-providence"]).do("retreat", 9).do("reroll", 1, 1).state.at == (0, 0)

from msgspec.structs import replace

import delvekit
from delvekit.games.torchlight.show.stage import figure_of
from tests.games.torchlight.table import BUNDLED, Delve, a_fight


def view(delve):
    return delve.rules.view(delve.state)


def test_the_stage_has_both_sides_and_the_stake():
    """The rulings give this fight a chance of 0.919."""
    stage = view(a_fight({"cv": 14})).stage
    (hero,), (foe,) = stage.friends, stage.foes
    assert (hero.id, hero.health, foe.id, foe.health, foe.action) == ("hero", (25, 25), "foe", (20, 20), "fight")
    assert foe.intent == "It could kill you: the chance of death is 8%."
    assert view(Delve()).stage is None


def test_the_rest_of_a_group_wait_behind():
    fight = a_fight(items=["flash-charge"])
    fight.foe.meeting = replace(fight.foe.meeting, count=3)
    foes = view(fight.do("flash").round(10, 1)).stage.foes
    assert [(foe.rank, foe.health[0], foe.note) for foe in foes] == [(0, 16, "blinded"), *[(1, 20, "waiting")] * 2]


def test_a_foe_that_cannot_be_fought_cannot_be_chosen():
    foe = view(a_fight({"cv": 1, "ignores_minor": True}, weapon="dagger")).stage.foes[0]
    assert (foe.action, foe.intent) == (None, "Neither of you can hurt the other.")


def test_the_light_shrinks_with_the_last_torch():
    delve = Delve()
    assert view(delve).scene.light == 2
    assert view(delve.do("drop", item="torch").do("drop", item="torch")).scene.light == 1


def test_no_two_bundled_creatures_or_heroes_look_alike():
    heroes = [action.likeness for action in delvekit.new("torchlight", 0).actions() if action.id.startswith("ready:")]
    figures = [*heroes, *map(figure_of, BUNDLED.creatures.values())]
    assert len(set(figures)) == len(figures) and None not in figures


def test_the_vitals_are_four_with_labels_short_enough_for_a_phone():
    vitals = [(row.label, row.value) for row in view(Delve()).vitals]
    assert vitals == [("Health", "25 of 25"), ("Combat", "15"), ("Torches", "3"), ("Food", "none")]


def test_the_veteran_has_the_one_hero_figure_that_holds_an_axe():
    veteran = next(action for action in delvekit.new("torchlight", 0).actions() if action.id == "ready:veteran")
    assert veteran.likeness.figure == "dwarf"

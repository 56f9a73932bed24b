import pytest

from tests.games.pagequest.folio import Run


@pytest.mark.parametrize(("choice", "stamina"), [("eat", 2), ("purify", 5), ("ignore", 4)])
def test_the_gruel(choice, stamina):
    assert Run("19", "01", runes="HEAL").east().east().do(f"choose:{choice}").state.stamina == stamina


@pytest.mark.parametrize(
    ("event", "spell", "runes", "otherwise"),
    [
        ("04", "dim", "DIM", "20"),
        ("15", "hide", "HIDE", "03"),
        ("15", "sleep", "REST", "03"),
        ("25", "shine", "SHINE", "17"),
        ("28", "still", "STILL", "12"),
    ],
)
def test_a_spell_keeps_an_enemy_away(event, spell, runes, otherwise):
    assert Run(event, runes=runes).east().do(f"choose:{spell}").state.crossed == ("AO",)
    assert Run(event, runes=runes[:-1]).east().state.encounter == otherwise


@pytest.mark.parametrize(("event", "spell", "runes"), [("16", "halt", "HALT"), ("05", "float", "LIFT")])
def test_a_spell_saves_a_point_from_a_trap(event, spell, runes):
    assert [
        Run(event, runes=runes).east().do(f"choose:{spell}").state.stamina,
        Run(event, runes="").east().state.stamina,
    ] == [5, 4]


def test_the_barrier_takes_every_rune():
    assert Run("34").east().state.runes == ""


def test_the_nearest_encounter_comes_first_and_a_tie_goes_to_the_lower_number():
    assert Run("12 08").east().state.encounter == "12"
    book = Run().book
    book.chambers["c0"].encounters.update({"AP": "23", "CN": "08", "AO": "33"})
    assert book.due("c0", "AN") == ("AO", "CN", "AP")


def test_an_event_names_the_spells_that_would_have_helped():
    assert "You lack the runes for Hide or Sleep." in map(str, Run("15", runes="").east().events)

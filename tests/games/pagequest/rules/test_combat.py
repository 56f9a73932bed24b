import pytest
from msgspec.structs import replace

from tests.games.pagequest.folio import PLENTY, Run


def test_the_rulebooks_worked_fight():
    run = Run("08").east()
    for letter, enemy, stamina in zip("BWTDS", (2, 2, 2, 2, 1), (5, 5, 5, 4, 4), strict=True):
        assert (run.fight(letter).state.enemy, run.state.stamina) == (enemy, stamina)
    assert run.moves == "TW"
    assert (run.fight("T").state.phase, run.state.stamina, run.state.crossed) == ("exploring", 3, ("AO",))


@pytest.mark.parametrize(
    ("last", "then"),
    {
        "": "BDFKLPSTW",
        "B": "W",
        "D": "KPS",
        "F": "DSTW",
        "K": "SW",
        "L": "DPW",
        "P": "KST",
        "S": "TW",
        "T": "DP",
        "W": "DFKLPSTW",
    }.items(),
)
def test_the_chains(last, then):
    assert Run("03", runes=PLENTY).east().fight(last).moves == then


def test_alert_stops_even_a_backstab_and_a_spell_needs_its_runes():
    assert Run("03").east().fight("B").state.enemy == 4
    run = Run("08", runes="FIRET").east()
    assert "L" not in run.moves and (run.fight("F").state.runes, run.state.enemy) == ("T", 2)


def test_if_both_fall_the_player_has_lost():
    run = Run("12", st=1).east().fight("KS")
    assert (run.state.enemy, run.state.phase) == (0, "lost")


def test_an_enemy_that_flees_is_back_whole_and_its_event_starts_over():
    run = Run("25", runes="").east()
    run.state.stamina = 20
    assert run.fight("W" * 10).state.phase == "exploring" and not run.state.crossed
    run.state.runes = "EHINS"
    assert run.east(-1).east().ids == ["choose:shine", "choose:wait"]
    assert run.do("choose:wait").state.enemy == 3


def test_the_mimic_has_your_st_copies_spells_for_free_and_fights_eleven_rounds():
    run = Run("26", runes="FIRE").east()
    assert run.state.enemy == 5 and (run.fight("FW").state.enemy, run.state.stamina) == (4, 4)
    assert run.fight("W" * 8).state.phase == "fight" and run.fight("W").state.phase == "exploring"


def test_the_wisp_drains_every_round_the_last_too_while_a_rune_is_left():
    run = Run("20", runes="AADEFH").east().fight("W")
    assert run.ids == [f"drain:{letter}" for letter in "adefh"]
    run.do("drain:h").fight("W").do("drain:f").fight("D").do("drain:e").fight("K").do("drain:d")
    assert (run.state.runes, run.state.phase) == ("AA", "exploring")
    assert Run("20", runes="A").east().fight("WWDK").state.runes == ""


def test_a_move_lists_only_the_follow_ups_that_could_be_played():
    assert Run("08").east().action("move:s").label == "Slash. You wound him; then Thrust or Wait."
    assert (
        Run("32", "08").east().do("take").east().action("move:s").label
        == "Slash. You wound him twice over; then you must Wait."
    )
    assert Run("08", st=9, runes="").east().fight("W" * 9).action("move:w").label == "Wait. His Dodge cannot hurt you."


def test_a_move_that_leaves_a_free_choice_says_what_the_enemy_does_next():
    label = Run("20", runes="").east().fight("B").action("move:w").label
    assert label == "Wait. Its Dodge cannot hurt you, and next it breathes Flame."


def test_a_move_with_one_follow_up_tells_of_the_wound_that_comes_with_it():
    label = Run("30").east().action("move:b").label
    assert label == "Backstab. You wound her; then you must Wait, and her Slash hits you."


def test_a_fatal_move_says_so_even_if_it_slays():
    run = Run("12", st=1).east().fight("K")
    assert [run.action(key).label for key in run.ids] == [
        "Slash. You slay him, but die too.",
        "Wait. His Claw kills you.",
    ]


def test_a_drained_rune_says_which_spells_go_with_it():
    run = Run("20", runes="LETTA").east().fight("W")
    assert run.action("drain:l").label == "Laguz (L). That rules out Unlock."
    assert run.action("drain:t").label == "Tiwaz (T). That leaves 1."


def test_a_spell_is_not_listed_as_its_own_follow_up_when_it_takes_the_last_runes():
    run = Run("08", runes="FIRE").east()
    run.book.moves["F"] = replace(run.book.moves["F"], next="FW")
    assert (
        run.action("move:f").label
        == "Flame (4 runes, which rules out another Flame). You wound him; then you must Wait."
    )

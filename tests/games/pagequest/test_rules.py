import pytest

import delvekit
from delvekit.games.pagequest.schema import Combat
from tests.games.pagequest.folio import BUNDLED, Run

PLENTY = "ADEFHILLMNRST" * 3
ENEMIES = {
    "03": (4, "A S T D P S P T S P"),
    "06": (4, "W F F L F L L D F L"),
    "08": (3, "W D D C W K W C C D"),
    "12": (2, "W C D W D C W C D C"),
    "17": (3, "A D D T D T T D S T"),
    "20": (1, "A D F W D W D F D F"),
    "23": (3, "W K D K D K D K K W"),
    "26": (None, "W ? ? ? ? ? ? ? ? ? ?"),
    "30": (3, "D S T D P S P T P K"),
    "33": (4, "A L F L F D L L F F"),
}


def test_all_34_encounters_with_the_printed_enemies():
    encounters = BUNDLED.book.encounters
    assert list(encounters) == [f"{n:02}" for n in range(1, 35)]
    assert {key: (e.endurance, e.moves) for key, e in encounters.items() if isinstance(e, Combat)} == ENEMIES


def test_the_map_keeps_the_ten_surviving_index_entries():
    printed = "AX xi BP xiii CU v CX xv ER ii FO vi GU iii GX iv HW iv JT x".split()  # noqa: SIM905
    assert [BUNDLED.book.content.index[square] for square in printed[::2]] == printed[1::2]
    assert len(BUNDLED.book.chambers) == 21


def test_the_rulebooks_worked_fight():
    run = Run("08").east()
    for letter, enemy, stamina in zip("BWTDS", (2, 2, 2, 2, 1), (5, 5, 5, 4, 4), strict=True):
        assert (run.fight(letter).state.enemy, run.state.stamina) == (enemy, stamina)
    assert run.moves == "TW"
    assert (run.fight("T").state.phase, run.state.stamina, run.state.crossed) == ("exploring", 3, ("AO",))


def test_each_column_crossed_off_is_one_st_and_four_runes_fewer():
    game = delvekit.new("pagequest")
    with pytest.raises(delvekit.IllegalAction, match="1 at least"):
        game.act("create", columns=[])
    game.act("create", name="Lars", columns=["1", "2", "3", "4", "5", "10"])
    assert (game._state.stamina, game._state.runes) == (6, "".join(sorted("MEND" + "SHIE" + "LIFT" + "READ")))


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


def test_the_axe_doubles_a_slash_and_forbids_a_thrust():
    run = Run("32", "08").east().do("take").east()
    assert "T" not in run.moves and run.fight("S").state.enemy == 1


def test_the_runestaff_gives_its_rune_and_only_one_weapon_is_held():
    run = Run("32", "21", "08", runes="MENDFIR").east().do("take").east().do("choose:mend", "take")
    assert run.state.items == ("runestaff",) and run.east().fight("F").state.runes == ""


def test_the_belt_adds_two_and_is_not_dropped_if_that_would_be_fatal():
    run = Run("10", "05", "02", "05", st=2, runes="").east().do("take")
    assert (run.state.stamina, run.state.original) == (4, 4)
    assert run.east().ids == ["choose:weight:belt", "choose:run"]
    assert (run.do("choose:run").east().east().state.stamina, run.state.items) == (1, ("belt",))
    dropped = Run("10", "05", st=2).east().do("take").east().do("choose:weight:belt").state
    assert (dropped.stamina, dropped.original, dropped.items) == (2, 2, ())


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


@pytest.mark.parametrize(("key", "lock"), [("22", "07"), ("18", "11"), ("27", "29")])
def test_a_key_opens_its_door_and_is_kept(key, lock):
    assert Run(key, "", locks={2: lock, 3: lock}, runes="").east().do("take").east().east().state.phase == "won"
    assert Run(key, locks={2: lock}, runes="").east().do("ignore").state.phase == "lost"


def test_an_opened_door_stays_open_and_is_never_forced_with_the_last_point():
    run = Run("", "", locks={1: "31", 2: "31"}, st=2, runes="LET").east().do("choose:force")
    assert run.east(-1).east().state.stamina == 1 and run.east().ids == ["choose:unlock", "step-back"]


def test_the_nearest_encounter_comes_first_and_a_tie_goes_to_the_lower_number():
    assert Run("12 08").east().state.encounter == "12"
    book = Run().rules.book
    book.chambers["c0"].encounters.update({"AP": "23", "CN": "08", "AO": "33"})
    assert book.due("c0", "AN") == ("AO", "CN", "AP")


def test_an_event_names_the_spells_that_would_have_helped():
    assert "You lack the runes for Hide or Sleep." in map(str, Run("15", runes="").east().events)


def test_a_door_that_cannot_be_opened_says_so():
    run = Run("", "", runes="", start=1, locks={2: "11"}).east()
    assert str(run.events[-1]) == "You have no way to open it."


@pytest.mark.parametrize(
    ("event", "choice", "runes", "harm"), [("01", "eat", "", 2), ("16", "wait", "HALT", 1), ("05", "run", "LIFT", 1)]
)
def test_an_event_choice_states_its_harm_and_warns_only_when_that_is_fatal(event, choice, runes, harm):
    frail, sturdy = (Run(event, st=st, runes=runes).east() for st in (harm, harm + 1))
    assert frail.action(f"choose:{choice}").label.endswith(f"(lose {harm} ST)")
    assert [action.id for action in frail.rules.actions(frail.state) if action.warning] == [f"choose:{choice}"]
    assert frail.do(f"choose:{choice}").state.phase == "lost"
    assert not sturdy.action(f"choose:{choice}").warning and sturdy.do(f"choose:{choice}").state.stamina == 1


def test_a_move_lists_only_the_follow_ups_that_could_be_played():
    assert Run("08", runes="FIRE").east().action("move:w").label == "Wait: no harm; then D F K P S T W"
    assert Run("08", st=9, runes="").east().fight("W" * 9).action("move:w").label == "Wait: no harm"

from tests.games.pagequest.folio import Run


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


def test_a_second_belt_adds_nothing_and_says_so():
    run = Run("10", "10").east().do("take").east()
    assert "adds nothing" in run.action("take").label and run.do("take").state.stamina == 7


def test_giving_up_the_belt_states_the_st_that_goes_with_it():
    run = Run("10", "05").east().do("take").east()
    assert run.action("choose:weight:belt").label.endswith("(lose 2 ST)")

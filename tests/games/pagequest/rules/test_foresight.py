import random

import pytest

from delvekit.core.dice import Dice
from delvekit.games.pagequest.rules.questions import KERNEL
from delvekit.games.pagequest.rules.routes import routes
from delvekit.play.walks import walk
from tests.games.pagequest.folio import Run, random_run


@pytest.mark.parametrize(
    ("event", "choice", "runes", "harm"), [("01", "eat", "", 2), ("16", "wait", "HALT", 1), ("05", "run", "LIFT", 1)]
)
def test_an_event_choice_states_its_harm_and_warns_only_when_that_is_fatal(event, choice, runes, harm):
    frail, sturdy = (Run(event, st=st, runes=runes).east() for st in (harm, harm + 1))
    assert frail.action(f"choose:{choice}").label.endswith(f"(lose {harm} ST)")
    assert [action.id for action in frail.rules.actions(frail.state) if action.warning] == [f"choose:{choice}"]
    assert frail.do(f"choose:{choice}").state.phase == "lost"
    assert not sturdy.action(f"choose:{choice}").warning and sturdy.do(f"choose:{choice}").state.stamina == 1


def test_a_blow_that_ends_one_encounter_warns_of_the_trap_that_follows():
    run = Run("20 16", st=1, runes="").east().fight("WW")
    assert run.action("move:d").warning == ""
    assert run.fight("D").action("move:k").warning == "This will kill you."
    assert run.fight("K").state.stamina == 0


def test_taking_or_leaving_an_item_warns_of_the_trap_that_follows_unless_the_item_saves():
    run = Run("10 02", st=1).east()
    assert (run.action("take").warning, run.action("ignore").warning) == ("", "This will kill you.")


def test_an_option_is_fatal_if_every_choice_after_it_is():
    assert Run("slope", st=1).east().action("choose:slide").warning == "This will kill you."
    assert Run("slope", st=2).east().action("choose:slide").warning == ""


def test_leaving_the_only_key_warns_that_the_quest_will_be_lost():
    run = Run("18", locks={2: "11"}, runes="").east()
    assert "lose the quest" in run.action("ignore").warning and not run.action("take").warning


@pytest.mark.parametrize("rooms", [("16", ""), ("", "16")])
def test_the_last_point_of_st_is_warned_at_any_unexplored_door_whatever_lies_behind_it(rooms):
    risk = "With 1 ST left, a trap in an unexplored chamber could kill you."
    assert Run(*rooms, st=1).action("door:ao").warning == risk
    assert Run(*rooms, st=2).action("door:ao").warning == ""
    assert Run(*rooms, st=2, locks={1: "31"}).east().action("choose:force").warning == risk


def test_a_walk_stops_before_a_known_trap_that_would_kill():
    run = Run("ambush", st=9, runes="").east().fight("W" * 10).east(-1)
    run.state.stamina = 1
    assert run.action("door:ao").warning == "This will kill you."
    walk(run.rules, run.state, run.rules.route(run.state, "c1"), Dice(0))
    assert (run.state.chamber, run.state.stamina) == ("c0", 1)


def test_in_random_play_whatever_kills_was_warned_of_and_no_walk_kills():
    deaths = 0
    for seed in range(150):
        run, rng = random_run(seed), random.Random(seed)
        for _ in range(40):
            for action in run.rules.actions(run.state):
                after = KERNEL.after(run.book, run.state, action.id)
                if not after.stamina:
                    deaths += 1
                    assert "kill you" in action.warning
                if action.warning.startswith("This will"):
                    assert after.phase in ("lost", "event")
            for place, steps in routes(run.book, run.state).items():
                walker = run.state.copy()
                walk(run.rules, walker, steps, Dice(0))
                assert walker.stamina, place
            if not run.ids:
                break
            run.do(rng.choice(run.ids))
    assert deaths > 100

import random

import delvekit
from delvekit.core.events import Cue
from delvekit.games.pagequest.content.schema import Combat
from delvekit.games.pagequest.show.stage import likeness_of
from tests.games.pagequest.folio import BUNDLED, Run


def cues(run):
    return [event.cue for event in run.events if event.cue]


def test_the_stage_has_both_sides_and_the_enemys_next_move():
    run = Run("08").east().fight("BWT")
    (hero,), (foe,) = run.view.stage.friends, run.view.stage.foes
    assert (hero.health, foe.health, foe.intent) == ((5, 5), (2, 3), "Claws")
    assert {hero.id, foe.id} == {token.id for token in run.view.scene.tokens if token.id}
    assert run.fight("DST").view.stage is None


def test_the_mimics_bar_is_as_long_as_the_st_that_you_met_it_with():
    run = Run("02 26").east().fight("KS")
    assert run.view.stage.foes[0].health == (2, 4)


def test_each_blow_and_miss_of_the_worked_fight_has_one_cue():
    run, foe = Run("08").east(), "foe-08"
    assert cues(run) == [Cue("door", "hero", side="right"), Cue("danger", foe, "hero")]
    hit, hurt = Cue("blow", "hero", foe, 1), Cue("blow", foe, "hero", 1)
    rounds = [[hit], [], [Cue("miss", "hero", foe)], [hurt], [hit], [hit, hurt, Cue("death", "hero", foe)]]
    assert [cues(run.fight(letter)) for letter in "BWTDST"] == rounds


def test_no_two_bundled_enemies_look_alike():
    enemies = [entry for entry in BUNDLED.encounters.values() if isinstance(entry, Combat)]
    assert len({likeness_of(enemy).figure for enemy in enemies}) == len(enemies)


def test_every_lost_game_names_one_cause_in_its_last_move():
    causes = set()
    for seed in range(150):
        game, rng = delvekit.new("pagequest"), random.Random(seed)
        events = game.act("quick-start")
        while game.actions():
            events = game.act(rng.choice(game.actions()))
        named = [event.cause_of_loss for event in events if event.cause_of_loss]
        assert len(named) == (game.outcome == "lost")
        causes.update(named)
    assert {"the Sidhe Acolyte", "darts"} <= causes


def test_a_hero_with_nowhere_to_go_has_lost_to_that():
    run = Run("18", locks={2: "11"}, runes="").east().do("ignore")
    assert run.events[-1].cause_of_loss == "no way on"

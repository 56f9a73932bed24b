import json
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest

import delvekit
from delvekit.core.dice import Dice
from delvekit.games.torchlight.bots import odds, odds_report
from delvekit.play.catalogue import edition
from delvekit.play.game import Game
from delvekit.play.odds import chances, odds_lines
from delvekit.play.savefile import Settings
from tests.games.torchlight.table import BUNDLED, a_fight
from tests.support import run


def win(hero, foe, **flags):
    report = odds_report.report(
        edition("torchlight").rules, {"hero": hero, "foe": foe, "talents": [], "weapon": None, "flash": 0} | flags
    )
    return Fraction(report.data["win_exact"])


def test_the_rulings_figures():
    assert (
        json.loads(run("odds", "torchlight", "--hero", "17/25", "--foe", "16/20", "--json").stdout)["win"]
        == 0.9191533809744733
    )
    assert win("15/100", "15/100") == Fraction(1, 2)


@pytest.mark.parametrize(("lead", "hero", "foe"), list(product((-4, 0, 3), (1, 6), (2, 9))))
def test_equal_to_icepool(lead, hero, foe):
    def fight_round(hero, foe, margin):
        harm = 4 if abs(margin) >= 4 else 1
        return (hero, foe) if min(hero, foe) <= 0 else (hero, foe - harm) if margin > 0 else (hero - harm, foe)

    margins = (icepool.d10 - icepool.d10 + lead).reroll([0], depth="inf")
    end = icepool.map(
        lambda state, margin: fight_round(*state, margin),
        icepool.Die([(hero, foe)]),
        margins,
        star=False,
        repeat=hero + foe,
    )
    assert win(f"{15 + lead}/{hero}", f"15/{foe}") == (end.marginals[1] <= 0).probability(True)


@pytest.mark.parametrize(("confident", "skin", "dagger", "flash"), list(product((0, 1), repeat=4)))
def test_equal_to_brute_force(confident, skin, dagger, flash):
    @cache
    def chance(hero, foe, sure, blind):
        total, idle = Fraction(0), 0
        for ours, theirs in product(range(1, 11), repeat=2):
            margin, after = 14 + sure + ours - 15 - theirs + 8 * (blind > 0), max(0, blind - 1)
            harm = 4 if abs(margin) >= 4 and not (dagger and margin > 0) else 1
            if margin > 0 and harm >= foe:
                total += 1
            elif hero <= 0 or (margin < 0 and harm >= hero and not skin):
                continue
            elif margin or blind:
                total += chance(hero - harm * (margin < 0), foe - harm * (margin > 0), sure and margin >= 0, after)
            else:
                idle += 1
        return total / (100 - idle)

    talents = ["heroic-confidence"] * confident + ["skin-of-the-teeth"] * skin
    assert win("14/6", "15/10", talents=talents, weapon="dagger" * dagger, flash=flash) == chance(
        6, 10, confident, 2 * flash
    )


def test_both_methods_agree_on_the_spread_and_the_rounds():
    fight = a_fight({"cv": 14, "endurance": 9})
    assert odds.fight_odds(fight.rules.book, fight.state) == odds.any_fight(fight.rules.book, fight.state)


def test_quirks_are_inside_the_interval_of_played_fights():
    fight = a_fight({"drains": 1, "wounded": 2, "first_round": 2, "first_heavy_blow": "disarm", "endurance": 12})
    exact, dice, won = odds.fight_odds(fight.rules.book, fight.state).win, Dice(0), 0
    for _ in range(3000):
        fight.rules.apply(state := fight.state.copy(), "fight-to-end", {}, dice)
        won += state.hero.endurance > 0
    assert abs(won / 3000 - exact) < 3 * (exact * (1 - exact) / 3000) ** 0.5


def test_a_fight_that_can_never_end_is_reported():
    stony = next(creature.id for creature in BUNDLED.creatures.values() if creature.ignores_minor)
    assert "never ends" in run("odds", "torchlight", "--hero", "40/5", "--foe", stony, "--weapon", "dagger").stdout


def in_play(name, rules, state, action):
    game = Game(replace(edition(name), rules=rules), state, 0, Settings())
    return dict(chances(game, next(offer for offer in game.actions() if offer.id == action)))


def test_the_odds_of_a_choice():
    fight = a_fight()
    assert in_play("torchlight", fight.rules, fight.state, "retreat") == {
        "it fails": Fraction(3, 4),
        "it works": Fraction(1, 4),
    }
    assert in_play("torchlight", fight.rules, fight.state, "fight")["you deal 4"] == Fraction(21, 100)


def test_a_game_has_odds_if_it_has_dice_whether_or_not_it_has_a_solver():
    fight, torchlight = a_fight(), edition("torchlight")
    solvable = replace(torchlight, rules=fight.rules, game=replace(torchlight.game, solve=lambda *_: None))
    assert (
        "Retreat (two luck tests): 75.0% (3/4) it fails" in odds_lines(Game(solvable, fight.state, 0, Settings()))[-1]
    )
    assert odds_lines(delvekit.new("pagequest")) == ['PageQuest has no dice, so it has no odds. Try "hint".']

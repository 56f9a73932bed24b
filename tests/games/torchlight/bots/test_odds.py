from collections import Counter
from fractions import Fraction
from itertools import product

import msgspec
import pytest

import delvekit
from delvekit.core.dice import TableDice
from delvekit.games.torchlight import GAME
from delvekit.games.torchlight.bots.odds import fight_odds
from delvekit.games.torchlight.state import State
from delvekit.play.catalogue import edition
from tests.games.torchlight.table import a_fight

QUIRKS = [
    {"drains": 2},
    {"flees_at": 3},
    {"wounded": 3, "first_round": -2},
    {"first_heavy_blow": "disarm", "minor_damage": 2},
    {"first_heavy_blow": "snuff", "heavy_damage": 1},
    {"first_heavy_blow": "steal-food", "heavy_damage": 2, "ignores_minor": True},
]
PACK = """
game = "torchlight"
name = "Sharp daggers"
extends = "bundled"
items = [{ id = "dagger", name = "dagger", kind = "weapon", cv = 3, cost = 1, text = "" }]
creatures = [{ id = "whale", name = "whale", text = "", cv = 1, endurance = 900, motivation = "ambivalent" }]
"""


def by_playing(rules, start):
    """The chance of each endurance that a winner has left, from every round played by the rules themselves."""
    known = {}

    def ends(position):
        if position not in known:
            onward, result = Counter(), Counter()
            for luck in range(-9, 10):
                state = msgspec.msgpack.decode(position, type=State)
                rules.apply(state, "fight", {}, TableDice(0, (max(1, 1 + luck), max(1, 1 - luck))))
                if state.foe:
                    state.foe.rounds = 1
                    onward[msgspec.msgpack.encode(state)] += 10 - abs(luck)
                elif not rules.outcome(state):
                    result[state.hero.endurance] += 10 - abs(luck)
            moving = 100 - onward.pop(position, 0)
            for there, ways in onward.items():
                result.update({left: ways * chance for left, chance in ends(there).items()})
            known[position] = {left: Fraction(ways) / moving for left, ways in result.items()}
        return known[position]

    return ends(msgspec.msgpack.encode(start))


@pytest.mark.parametrize(
    ("quirks", "talents"), list(product(QUIRKS, (["skin-of-the-teeth", "heroic-confidence"], ["strong-back"])))
)
def test_the_forecast_equals_every_round_played_out(quirks, talents):
    overload = ["ration"] * 7 if "strong-back" in talents else []
    fight = a_fight({"endurance": 6, **quirks}, overload, talents=talents)
    fight.do("drop", item="torch").do("drop", item="torch").hero.endurance = 5
    assert fight_odds(fight.rules.book, fight.state).left == by_playing(fight.rules, fight.state)


@pytest.fixture
def report(tmp_path):
    (tmp_path / "pack.toml").write_text(PACK, encoding="utf-8")
    flags = {"hero": "16/26", "foe": "17/20", "talents": [], "weapon": None, "flash": 0}
    return lambda **given: GAME.odds(edition("torchlight", tmp_path).rules, flags | given)


def test_with_no_weapon_named_no_weapon_of_the_pack_bends_the_odds(report):
    answer = report()
    assert "wins 30.37%" in answer.text and "CV 16 with a plain weapon, against CV 17" in answer.text
    assert (answer.data["hero_cv"], answer.data["foe_cv"], answer.data["weapon"]) == (16, 17, None)


def test_the_answer_says_what_a_named_weapon_adds(report):
    answer = report(weapon="dagger")
    assert "CV 19 (given 16, dagger +3) with a dagger" in answer.text and answer.data["weapon"] == "dagger"


def test_a_creature_with_too_much_endurance_is_refused(report):
    with pytest.raises(delvekit.DelvekitError, match="up to 300"):
        report(foe="whale")

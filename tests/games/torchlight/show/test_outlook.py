import pytest
from msgspec.structs import replace

from delvekit.games.torchlight.show.outlook import outlook, risks
from tests.games.torchlight.table import a_fight


def looks(fight):
    return " ".join(outlook(fight.rules.book, fight.state))


def test_the_outlook_gives_the_chance_of_the_rulings_fight():
    """CV 17 and endurance 25 beat CV 16 and endurance 20 with a chance of 0.919."""
    fight = a_fight({"cv": 14})
    assert risks(fight.rules.book, fight.state)[0] == pytest.approx(1 - 0.9191533809744733)
    assert "It could kill you: the chance of death is 8%." in fight.rules.view(fight.state).prompt[1]


def test_a_likelier_death_never_gets_milder_words():
    verdicts, seen = ["looks easy", "will cost you|small risk", "could kill you", "looks deadly"], []
    for cv in range(9, 19):
        for hero, foe in ((2, 4), (5, 6), (12, 6), (25, 20)):
            fight = a_fight({"cv": cv, "endurance": foe})
            fight.hero.endurance = hero
            said = looks(fight)
            rank = next(n for n, words in enumerate(verdicts) if any(part in said for part in words.split("|")))
            seen.append((risks(fight.rules.book, fight.state)[0], rank))
    ranks = [rank for _, rank in sorted(seen)]
    assert ranks == sorted(ranks) and set(ranks) == {0, 1, 2, 3}


def test_the_whole_group_is_counted():
    """With 1 endurance each, an even fight is won half the time, and three in a row an eighth."""
    fight = a_fight({"endurance": 1})
    fight.hero.endurance, fight.foe.meeting = 1, replace(fight.foe.meeting, count=3)
    assert risks(fight.rules.book, fight.state)[0] == pytest.approx(7 / 8)


def test_the_last_torch_is_counted():
    fight = a_fight({"cv": 12, "endurance": 8, "first_heavy_blow": "snuff"})
    assert "easy" in looks(fight)
    assert "could kill" in looks(fight.do("drop", item="torch").do("drop", item="torch"))


@pytest.mark.parametrize(("hero", "foe"), [(301, 5), (25, 301), (200, 200)])
def test_a_fight_too_long_to_work_out_has_no_outlook(hero, foe):
    fight = a_fight({"endurance": foe})
    fight.hero.endurance = hero
    assert looks(fight) == ""

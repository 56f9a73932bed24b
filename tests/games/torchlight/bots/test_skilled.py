from delvekit.games.torchlight.bots.skilled import strategy
from tests.games.torchlight.table import a_fight


def test_the_skilled_bot_takes_up_the_weapon_that_suits_the_foe():
    fight = a_fight({"weapons": {"axe": 2}}, spare_weapons=["axe"])
    assert strategy(fight.rules)(fight.state, fight.rules.actions(fight.state), None).id == "wield:axe"

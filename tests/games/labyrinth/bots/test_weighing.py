import delvekit
from tests.games.labyrinth.scene import begun, small

REST = '{ label = "Rest", effects = [{ do = "heal-all", dice = "6" }] }'
GOLD = '{ label = "Gold", effects = [{ do = "gold", dice = "120" }] }'
RING = '{ label = "Ring", effects = [{ do = "set", key = "rung", amount = 1 }] }'


def choice(*choices, more="", hurt=False):
    room = f'[[counters]]\nid = "rung"\n[[rooms]]\nid = "hall"\nname = "the hall"\nchoices = [{", ".join(choices)}]\n'
    game = begun(small(room + more), room="hall")
    for who in game._state.party if hurt else ():
        who.hp = 2
    return delvekit.bot("labyrinth", "skilled").choose(game).label


def test_it_rests_only_when_hurt():
    assert (choice(REST, GOLD), choice(GOLD, REST, hurt=True)) == ("Gold", "Rest")


def test_it_weighs_a_flag_by_what_waits_on_it():
    sequel = '[[happenings]]\nid = "h"\non = "tile"\nwhen = {{ flags = ["rung"] }}\neffects = [{{ do = "{}" }}]'
    assert choice(GOLD, RING, more=sequel.format("achieve")) == "Ring"
    assert choice(RING, '{ label = "Pass" }', more=sequel.format("lose")) == "Pass"

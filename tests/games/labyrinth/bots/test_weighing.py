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


def test_it_does_not_pay_twice_for_a_flag_that_is_set():
    sequel = '[[happenings]]\nid = "h"\non = "leave"\nwhen = { flags = ["rung"] }\neffects = [{ do = "achieve" }]'
    assert choice(RING, GOLD, more=f'effects = [{{ do = "set", key = "rung", amount = 1 }}]\n{sequel}') == "Gold"


def test_it_spends_an_hour_of_a_clock_that_runs_down_but_not_the_last():
    dig = '{ label = "Dig", effects = [{ do = "gold", dice = "600" }, { do = "count", key = "hours", amount = -1 }] }'
    dawn = '[[happenings]]\nid = "h"\non = "tile"\nwhen = { at_most = { hours = 0 } }\neffects = [{ do = "lose" }]'
    clocks = (f'{dawn}\n[[counters]]\nid = "hours"\nstart = {hours}' for hours in (99, 1))
    assert [choice(dig, '{ label = "Pass" }', more=clock) for clock in clocks] == ["Dig", "Pass"]

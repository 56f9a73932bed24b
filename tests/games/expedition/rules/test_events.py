import pickle

import delvekit
from tests.games.expedition.party import Party, lost, outdoors, table_fight


def test_harm_says_who_dealt_it_to_whom_and_how_much():
    blow = table_fight().do("defend:m2", 9, 5).events[1]
    assert (blow.kind, blow.who, blow.whom, blow.amount) == ("Wounded", "orcs", "Sable", 5)
    blow = table_fight().do("attack:m1", 10, 8).events[1]
    assert (blow.kind, blow.who, blow.whom.name, blow.amount, blow.slain) == ("Dealt", "Brand", "orcs", 8, 1)


def test_a_death_says_its_cause():
    death = next(event for event in Party(ration=0).do("sleep", times=5).events if event.kind == "Died")
    assert (death.whom, death.cause) == ("Orrin", "hunger and thirst")


def test_an_arrival_says_where_and_a_lost_party_is_not_told():
    assert [event.where for event in outdoors().events if event.kind == "Arrived"] == [("", 1, 0)]
    assert not [event for event in lost().do("east").events if hasattr(event, "where")]


def test_events_are_facts_that_later_moves_do_not_change():
    game, bot, kept = delvekit.new("expedition", seed=2), delvekit.bot("expedition", "skilled"), []
    while game.outcome is None:
        kept += [(event, str(event)) for event in game.act(bot.choose(game))]
    assert all(str(event) == text for event, text in pickle.loads(pickle.dumps(kept)))
    assert "Note" not in {event.kind for event, _ in kept}

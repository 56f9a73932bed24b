"""Events are facts."""

import pickle

from delvekit.games.labyrinth.rules.events.fights import Attack, FoughtOut, Met, Slain, Wounded
from delvekit.games.labyrinth.rules.events.finds import Found, Untried
from delvekit.games.labyrinth.rules.events.maze import Arrived
from delvekit.games.labyrinth.state import ENTRANCE
from tests.games.labyrinth.scene import ROOM, Scene, table_of
from tests.support import random_play


def only(kind, scene):
    (event,) = [event for event in scene.events if isinstance(event, kind)]
    return event


def test_a_death_says_who_killed_whom_and_where():
    scene = Scene().fight("ogre")
    scene.bob.hp = 1
    scene.enemy_phase(6, 6)  # it goes for Bob, and 6 + 5 with a hammer deals 2
    attack, death = only(Attack, scene), only(Slain, scene)
    assert (attack.who, attack.whom, attack.amount, attack.stops_walk) == ("the ogre", "Bob", 2, True)
    assert (death.who, death.whom, death.cause, death.where, death.stops_walk) == (
        "the ogre",
        "Bob",
        "ogre",
        ROOM,
        True,
    )


def test_a_wound_names_the_table_that_caused_it():
    wound = only(Wounded, Scene().table("traps", 5, 4))
    assert (wound.whom, wound.amount, wound.left, wound.cause) == ("Ann", 2, 8, "words:burning oil")


def test_an_arrival_is_told_in_passing_and_a_meeting_stops_a_walk():
    scene = Scene().do("south", 1, 2, 1)
    arrival, meeting = only(Arrived, scene), only(Met, scene)
    assert (arrival.came_from, arrival.where, arrival.in_passing, arrival.stops_walk) == (ROOM, ENTRANCE, True, False)
    assert [(monster.id, count) for monster, count in meeting.whom] == [("gargoyle", 1)] and meeting.stops_walk


def test_a_fight_that_is_fought_out_is_summed_up_and_only_the_partys_losses_stand_beside_it():
    scene = Scene().meet(("orc", 30))
    scene.bob.hp = 1
    assert [type(event) for event in scene.do("fight-out").events if not event.detail][:2] == [FoughtOut, Slain]
    assert not [event for event in Scene().meet(("orc", 1)).do("fight-out").events if isinstance(event, Slain)]


def test_an_untried_find_is_not_named_by_its_event():
    assert only(Found, Scene().find("strangling-medallion")).what == Untried("medallion")


def test_events_read_the_same_after_play_has_gone_on_and_after_pickling():
    told = [
        (event, str(event))
        for game, action in random_play("labyrinth", 4, moves=300)
        for event in game.clone().act(action)
    ]
    assert len(told) > 200 and all(str(pickle.loads(pickle.dumps(event))) == words for event, words in told)


def test_a_strangers_names_are_used():
    changes = """
        [[monsters]]
        id = "grendel"
        name = "Grendel"
        article = "none"
        cb = 0
        st = "9"
        rv = 1
        treasure = ["A", "A"]
        power = "lightning"
        [[spells]]
        id = "lightning"
        name = "Frost"
        text = "cold"
        cost = 1
        when = "combat"
    """
    scene = Scene(changes=changes).meet("grendel")
    assert "casts Frost" in scene.rules.view(scene.state).prompt[0]
    assert str(scene.do("fight").enemy_phase().events[0]) == "Grendel casts Frost on Bob."


def test_dice_that_come_to_no_monsters_are_no_meeting():
    assert "north" in Scene(changes=table_of("altar", '{ do = "meet", key = "orc", dice = "0" }')).table("altar").ids

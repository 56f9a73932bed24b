import pickle

from delvekit.games.pagequest.rules import events
from tests.games.pagequest.folio import Run


def of(kind, run):
    (event,) = (event for event in run.events if isinstance(event, kind))
    return event


def test_a_trap_says_who_lost_how_much_to_what_and_where_they_died():
    run = Run("13", st=2).east()
    harm, death = of(events.Stamina, run), of(events.Died, run)
    assert (harm.who, harm.amount, harm.cause) == ("Seeker", 2, "Poison")
    assert (death.who, death.cause.id, death.where) == ("Seeker", "13", "c1")


def test_a_fight_says_who_began_it_and_who_fell():
    run = Run("08").east()
    attack, slain = of(events.Attacked, run), of(events.Slain, run.fight("BWTDST"))
    assert (attack.who, attack.whom, attack.where) == ("Red Cap", "Seeker", "c1")
    assert (slain.who, slain.whom, slain.where) == ("Seeker", "Red Cap", "c1")


def test_an_enemy_stops_a_walk_and_a_find_does_not():
    assert [event.stops_walk for event in Run("08").east().events] == [False, True]
    assert [event.stops_walk for event in Run("18").east().events] == [False, False]


def test_only_a_chamber_that_was_already_mapped_is_named_in_passing():
    run = Run("")
    assert not run.east().events[0].in_passing and run.east(-1).events[0].in_passing


def test_events_read_the_same_after_later_moves_and_after_pickling():
    run = Run("08", runes="FIRE").east().fight("F")
    kept, words = run.events, [str(event) for event in run.events]
    run.fight("DK")
    assert [str(event) for event in pickle.loads(pickle.dumps(kept))] == words

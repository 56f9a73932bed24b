"""Whose a choice is."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import delvekit
from tests.web.seats.seated import actions, hosting, hosting_saved


def before(move):
    """A brisk Labyrinth game in which this move, played alone, chooses the blows of several characters."""
    for seed in range(50):
        game, bot = delvekit.new("labyrinth", seed, pace="brisk"), delvekit.bot("labyrinth", "skilled", seed)
        game.act("quick-start")
        while game.outcome is None and game.moves < 30:
            if any(action.id == move for action in game.actions()):
                trial = game.clone()
                trial.act(move)
                if len(choosers := choosers_in(game, trial._last.steps)) > 1:
                    return game, choosers
            game.act("fight" if any(action.id == "fight" for action in game.actions()) else bot.choose(game))
    raise AssertionError("no such fight")


def choosers_in(game, steps):
    """Those who had more than one thing to choose from, found by playing the steps one at a time."""
    plain, found = game.clone(), []
    plain.pace = "full"
    for step in steps:
        action = next(action for action in plain.actions() if action.id == step.action)
        found += [action.actor, *action.also] if action.actor and len(plain.actions()) > 1 else []
        plain.act(step.action, **step.values)
    return list(dict.fromkeys(found))


@pytest.mark.parametrize("mover", ["a player", "the host"])
def test_an_errand_stops_at_another_players_choice_which_is_theirs_alone(server, home, mover):
    game, (first, second, *_) = before("one-round")
    host = hosting_saved(server, home, game)
    ola, ben = host.invite("Ola"), host.invite("Ben", characters=[second])
    table = (ola if mover == "a player" else host).play("one-round")
    assert choosers_in(game, delvekit.load(home / "g.delve")._last.steps) == [first]
    assert f"It is {second}'s choice." in [event["text"] for event in table["story"][0]["events"]]
    blow = actions(table)[0]
    assert blow["actor"] == second
    assert ola.attempt(blow["id"]) == (403, {"error": f"That is {second}'s choice, and Ben plays them."})
    for player in (ben, host):
        player.play(blow["id"])
        host.play(kind="undo")
    host.ok("PATCH", "/seats", {"holders": {second: ola.id}})
    assert (ben.attempt(blow["id"])[0], ola.attempt(blow["id"])[0]) == (403, 200)


def test_a_standing_order_makes_no_choice_for_another_player(server, home):
    game, (first, *_) = before("orders")
    host = hosting_saved(server, home, game)
    ola, _ = host.invite("Ola"), host.invite("Ben", characters=[first])
    assert ola.attempt("standing-orders")[0] == 403
    assert actions(ola.play("orders"))[0]["actor"] == first
    assert choosers_in(game, delvekit.load(home / "g.delve")._last.steps) == []


def test_the_partys_choices_are_anyones_until_there_is_a_leader(server):
    host = hosting(server)
    ola, ben, wanda = host.invite("Ola"), host.invite("Ben"), host.invite("Wanda", "watcher")
    step = actions(host.table())[0]["id"]
    ben.play(step)
    assert [ben.attempt(kind=kind)[0] for kind in ("undo", "resign")] == [403, 403]
    assert ben.attempt(kind="pace", pace="brisk")[0] == 403
    host.play(kind="undo")
    assert host.call("PATCH", "/seats", {"leader": wanda.id})[0] == 422
    host.ok("PATCH", "/seats", {"leader": ola.id})
    assert ben.attempt(step) == (403, {"error": "That is the party's choice, and Ola leads it."})
    host.ok("DELETE", f"/seats/{ola.id}")
    assert ben.attempt(step)[0] == 200


def test_a_walk_belongs_to_the_hero_who_takes_it(server):
    host = hosting(server, "spelunk")
    table = host.table()
    hero, place = actions(table)[0]["actor"], table["view"]["places"][0]["id"]
    ola, ben = host.invite("Ola", characters=[hero]), host.invite("Ben")
    assert [seat.attempt(kind="travel", place=place)[0] for seat in (ben, ola)] == [403, 200]


def test_nothing_that_a_hero_does_spends_the_turn_of_another_players_hero(server, home):
    game = delvekit.new("spelunk", 0, pace="brisk", options={"hero": "jones,pip"})
    game.act("quick-start")
    errand, alone = next(action for action in game.actions() if action.errand), game.clone()
    alone.act(errand)
    assert "end-all" in [step.action for step in alone._last.steps]
    host = hosting_saved(server, home, game)
    ola, _ = host.invite("Ola", characters=["Jones"]), host.invite("Ben", characters=["Pip"])
    assert ola.attempt("end-all") == (403, {"error": "That would spend Pip's turn, which is another player's."})
    assert actions(ola.play(errand.id))[0]["actor"] == "Pip"
    assert choosers_in(game, delvekit.load(home / "g.delve")._last.steps) == ["Jones"]
    host.play(kind="undo")
    places = host.play(kind="pace", pace="full")["view"]["places"]
    far = next(place["id"] for place in places if "end-all" in game._rules.route(game._state, place["id"]))
    assert ola.attempt(kind="travel", place=far)[0] == 403


def test_a_spell_that_several_cast_together_is_not_for_the_player_of_only_one(server, home):
    game, _ = before("spell:sleep")
    together = next(action for action in game.actions() if action.id == "spell:sleep")
    host = hosting_saved(server, home, game)
    first, second = [name for name in host.table()["characters"] if name in together.label][:2]
    ola, _ = host.invite("Ola", characters=[first]), host.invite("Ben", characters=[second])
    assert ola.attempt(together.id)[0] == 403
    host.ok("PATCH", "/seats", {"holders": {second: ola.id}})
    ola.play(together.id)


def test_a_guest_names_their_seat_and_takes_only_free_characters(server):
    host = hosting(server)
    one, two, *_ = host.table()["characters"]
    ola, ben, wanda = host.invite(""), host.invite("Ben", characters=[one]), host.invite("", "watcher")
    refusal = {"error": f"{one} is already played by Ben."}
    assert ola.call("POST", "/seat", {"name": "Ola", "characters": [two, one]}) == (409, refusal)
    assert host.table()["company"]["holders"] == {one: ben.id}
    ben.ok("POST", "/seat", {"characters": []})
    assert ola.ok("POST", "/seat", {"name": "Ola", "characters": [two, one]})["holders"] == {one: ola.id, two: ola.id}
    assert [wanda.call("POST", "/seat", {"name": name})[0] for name in ("Wanda", "Ola")] == [200, 403]


def test_of_two_moves_at_once_one_is_played_and_the_others_are_told(server):
    host = hosting(server)
    guests, table = [host.invite(f"Guest {n}") for n in range(6)], host.table()
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda g: g.attempt(actions(table)[0]["id"], position=table["position"]), guests))
    assert sorted(status for status, _ in answers) == [200] + [409] * 5
    assert all("was not played" in answer["error"] for status, answer in answers if status == 409)
    assert host.table()["moves"] == 2

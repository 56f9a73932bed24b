"""An evening of careless guests on a server of our own. No move may be lost, doubled, or made for another player."""

from contextlib import ExitStack

import delvekit
from delvekit.core.pace import Step
from tests.faults.mutate import mutate
from tests.faults.requests import _server
from tests.web.seats.seated import Visitor, actions
from tests.web.seats.test_turns import choosers_in

REQUESTS = 40
SECRET = "the abbot is a ghoul"
PARTIES = {"labyrinth": {"players": "3"}, "spelunk": {"hero": "jones,pip,quill"}}


def one_evening(name, rng, _):
    server = _server()
    is_tracker = name == "expedition" and rng.random() < 0.5
    options = {"mode": "referee"} if is_tracker else PARTIES.get(name, {}) if rng.random() < 0.7 else {}
    how = {"seed": str(rng.getrandbits(60)), "pace": rng.choice(["brisk", "brisk", "full"]), "options": options}
    host = Visitor(server, server.start(name, **how)["id"])
    names = host.play("quick-start")["characters"]
    players, watcher = [host.invite(f"Player {n}") for n in range(3)], host.invite("Watcher", "watcher")
    holders = {character: rng.choice(["", "host", *(player.id for player in players)]) for character in names}
    host.ok("PATCH", "/seats", {"holders": holders, "leader": rng.choice(["", players[0].id])})
    if is_tracker:
        host.play("note", values={"text": SECRET})
    with ExitStack() as stack:
        stream, positions = stack.enter_context(watcher.listen()), [host.table()["position"]]
        heard = positions[:]
        for _ in range(REQUESTS):
            visitor = rng.choice([host, watcher, *players, *players])
            answer = _one_request(host, visitor, rng)
            assert visitor is host or (SECRET not in str(answer) and how["seed"] not in str(answer))
            if (position := host.table()["position"]) != positions[-1]:
                assert visitor is not watcher
                positions.append(position)
            if rng.random() < 0.1:
                stream = stack.enter_context(watcher.listen(last_event_id=heard[-1]))
            while len(heard) < len(positions) and rng.random() < 0.7:
                heard.append(_hear(stream))
        heard += [_hear(stream) for _ in positions[len(heard) :]]
        assert heard == positions
        host.ok("DELETE", f"/seats/{watcher.id}")
        assert list(stream) == [] and watcher.call("GET")[0] == 401
    host.ok("DELETE")
    return "tracker" if is_tracker else "game", REQUESTS


def _hear(stream):
    news = next(stream)
    assert SECRET not in str(news)
    return news["position"]


def _one_request(host, visitor, rng):
    table, kind = host.table(), rng.random()
    if kind < 0.15 or not actions(table):
        body = {"name": "Ola", "characters": rng.sample(table["characters"], min(1, len(table["characters"])))}
        mutate(body, rng)
        status, answer = visitor.call("POST", "/seat", body)
        others = [{c: h for c, h in t["company"]["holders"].items() if h != visitor.id} for t in (table, host.table())]
        assert status < 500 and others[0] == others[1], (status, answer)
        return answer
    path = host.server.home / f"{host.key}.delve"
    before, places = delvekit.load(path), table["view"]["places"]
    action = rng.choice([action for action in actions(table) if not action["aside"] or rng.random() < 0.2])
    move = {"kind": "act", "position": table["position"], "action": action["id"]}
    if kind < 0.25:
        move = {"kind": "undo", "position": table["position"]} if table["moves"] > 2 else move
    elif kind < 0.4 and places:
        move = {"kind": "travel", "position": table["position"], "place": rng.choice(places)["id"]}
    elif kind < 0.5:
        mutate(move, rng)
    status, answer = visitor.call("POST", "/moves", move)
    after = delvekit.load(path)
    assert status < 500 and (status == 200 or after.moves == before.moves), (status, answer)
    if status == 200 and visitor is not host:
        assert after.moves == before.moves + 1
        holders = table["company"]["holders"]
        chosen_for = choosers_in(before, _steps(before, after._last))
        assert all(holders.get(character, visitor.id) == visitor.id for character in chosen_for), (move, chosen_for)
    return answer


def _steps(before, move):
    """The plain actions that a move came to. Of a walk at the full pace, as many as give the same position."""
    if move.steps is not None:
        return move.steps
    if move.action != "@travel":
        return [Step(move.action, dict(move.values))]
    game, goal, steps = before.clone(), before.clone(), []
    goal._run(goal._state, move.action, move.values, goal._dice)
    for step in move.values["steps"]:
        if game._state == goal._state:
            break
        game.act(step)
        steps.append(Step(step))
    return steps

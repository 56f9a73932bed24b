"""Wrong requests to a server of our own on loopback. Each must be played, or refused with a reason and no trace."""

import json
import os
import tempfile
from contextlib import ExitStack
from functools import cache
from urllib.parse import quote

from tests.faults.mutate import NASTY_TEXTS, corrupt, mutate
from tests.web.serving import Server

OPTIONS = ({"mode": "free"}, {"players": "2"}, {"heroes": "[[heroes]]"}, {"mode": "referee"}, {"cave": "x"})
_RUNNING = ExitStack()


@cache
def _server():
    os.environ["DELVEKIT_HOME"] = _RUNNING.enter_context(tempfile.TemporaryDirectory())
    return _RUNNING.enter_context(Server())


def stop_server():
    _RUNNING.close()
    _server.cache_clear()


def mutated(name, rng, _):
    server = _server()
    table = server.start(name)
    for step in range(rng.randrange(6)):
        if actions := _actions(table):
            _, table = server.move(table, action=rng.choice(actions)["id"] if step else "quick-start")
    own = f"/api/saves/{table['id']}"
    method, path, body = _wrong(server, name, table, rng)
    media = "application/octet-stream" if path == "/api/uploads" else "application/json"
    status, answer = server.call(method, path, body, content_type=media)
    if status >= 400:
        assert status < 500 and answer["error"], (status, answer)
        assert server.call("GET", own)[1]["position"] == table["position"]
    for save in server.call("GET", "/api/saves")[1]:
        assert not save["problem"]
        server.call("DELETE", f"/api/saves/{save['id']}")
    return "refused" if status >= 400 else "served"


def _actions(table):
    return [action for group in table["view"]["groups"] for action in group["actions"]]


def _wrong(server, name, table, rng):
    own, kind = f"/api/saves/{table['id']}", rng.random()
    if kind < 0.1:
        return "POST", "/api/uploads", corrupt(server.call("GET", f"{own}/file")[1], rng)
    if kind < 0.2:
        odd = quote(rng.choice(NASTY_TEXTS), safe="")
        return rng.choice(["GET", "PUT", "DELETE"]), rng.choice([f"{own}{odd}x", f"{own}/x{odd}", f"/x{odd}"]), None
    if kind < 0.45 or not _actions(table):
        path = "/api/saves"
        body = {"game": name, "seed": "7", "options": {}, "carry": "", "table_dice": False, "ironman": False}
        body |= rng.choice([{}, {"options": rng.choice(OPTIONS).copy()}, {"carry": table["id"]}])
    else:
        actions = _actions(table)
        action = rng.choice([action for action in actions if action["fields"]] or actions)
        values = {field["id"]: field["default"] for field in action["fields"]}
        path = f"{own}/moves"
        body = {"kind": "act", "position": table["position"], "action": action["id"], "values": values, "faces": [1]}
    mutate(body, rng)
    return "POST", path, corrupt(json.dumps(body).encode(), rng) if rng.random() < 0.1 else body

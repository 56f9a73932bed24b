"""What a seat's token opens, and what it does not."""

import json
import re
import signal
import subprocess

import pytest
import segno

from tests.web.seats.seated import Visitor, hosting
from tests.web.serving import WITH_A_TOKEN, Server

SEED = "8123456789012345678"
SAVE = "/api/saves/{id}"
SEEING = {"GET /api/ping", "GET /api/games"} | {
    f"GET {SAVE}{part}" for part in ("", "/summary", "/moves", "/meaning", "/events")
}
MOVING = {f"POST {SAVE}/moves", f"POST {SAVE}/seat"}
READING = {f"GET {SAVE}/journal", f"GET {SAVE}/ending"}
ASKING = READING | {f"GET {SAVE}/odds", f"GET {SAVE}/hints", f"POST {SAVE}/lines"}


def status_of(server, route, table, headers, key=None):
    """A request that would be carried out if it were allowed, but for a move, which is out of date."""
    method, path = route.split()
    bodies = {
        "moves": {"kind": "act", "position": "old", "action": "quick-start"},
        "lines": {"position": table["position"], "line": "look"},
        "saves": {"game": "torchlight"},
        "uploads": b"x",
    }
    body = bodies.get(path.rpartition("/")[2], {}) if method in ("POST", "PATCH", "PUT") else None
    path = path.format(id=key or table["id"], seat=table["company"]["seats"][0]["id"])
    status, answer = server.call("HEAD" if path.endswith("/events") else method, f"{path}?word=rest", body, **headers)
    assert SEED not in str(answer) and ".delve" not in str(answer)
    return status


@pytest.mark.parametrize(
    ("how", "allowed"),
    [
        ({}, {"player": SEEING | MOVING | ASKING, "watcher": SEEING | READING}),
        (
            {"game": "expedition", "options": {"mode": "referee"}},
            {"referee": SEEING | MOVING | ASKING, "player": SEEING | MOVING, "watcher": SEEING},
        ),
    ],
    ids=["a game", "the tracker"],
)
def test_every_route_with_every_role(server, home, how, allowed):
    host, other = hosting(server, seed=SEED, **how), hosting(server, "torchlight")
    paths = server.call("GET", "/api/openapi.json")[1]["paths"]
    routes = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    guests = {role: host.invite("Ola", role) for role in allowed}
    table, files = host.table(), sorted(home.rglob("*"))
    for role, guest in guests.items():
        assert allowed[role] < routes
        opened = {route for route in routes if status_of(server, route, table, guest.headers) != 403}
        assert opened == allowed[role], role
        for key in (other.key, "no-such-game"):
            assert {status_of(server, route, table, guest.headers, key) for route in opened if "{id}" in route} == {403}
    token = guests["player"].invitation["token"]
    for wrong in ("nonsense", token[:-1], token[:-4] + "AAAA"):
        assert {status_of(server, route, table, {"authorization": f"Bearer {wrong}"}) for route in SEEING} == {401}
    assert (host.table(), sorted(home.rglob("*"))) == (table, files)


def test_a_seats_folder_is_never_the_hosts_even_on_loopback(server):
    host = hosting(server)
    ola = host.invite()
    folder = f"/seat/{ola.id}"
    assert ola.invitation["link"] == f"{server.url}seat/{ola.id}/join.html#{ola.invitation['token']}"
    assert ola.invitation["is_local"]
    assert server.call("GET", f"{folder}/api/saves")[0] == server.call("POST", f"{folder}/enter")[0] == 401
    assert server.call("POST", f"{folder}/enter", **ola.headers) == (200, {"id": host.key})
    cookie, *terms = server.headers["set-cookie"].split("; ")
    assert {f"Path={folder}/", "HttpOnly", "SameSite=lax"} <= set(terms)
    assert server.call("GET", f"{folder}/api/saves/{host.key}", cookie=cookie)[1]["you"] == ola.id
    assert server.call("GET", f"{folder}/api/saves", cookie=cookie)[0] == 403
    assert server.call("GET", f"{folder}/api/saves/{host.key}", cookie=cookie, origin="http://other.example")[0] == 403


def test_the_qr_code_is_of_the_link(server):
    invitation = hosting(server).invite().invitation
    assert [[int(dark) for dark in row] for row in invitation["qr"]] == [
        list(row) for row in segno.make_qr(invitation["link"]).matrix
    ]


def test_a_token_is_kept_nowhere_and_outlasts_the_hosts(home):
    with Server(WITH_A_TOKEN, errors=subprocess.STDOUT) as server:
        own = {"authorization": f"Bearer {server.url.split('token=')[1]}"}
        host = Visitor(server, server.call("POST", "/api/saves", {"game": "labyrinth"}, **own)[1]["id"])
        host.headers = own
        ola = host.invite()
        ola.play("quick-start")
        download = host.ok("GET", "/file")
        with ola.listen():
            server.process.send_signal(signal.SIGINT)
            assert server.process.stdout.read() == "Every move is saved. Ctrl-C stops the server.\n"
        server.restart()
        assert (host.call("GET")[0], ola.table()["moves"]) == (401, 1)
    kept = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"Ola" in kept and ola.invitation["token"][16:].encode() not in kept and b"Ola" not in download


def test_a_token_opens_no_copy_and_no_later_game_of_the_same_name(server, home):
    host = hosting(server)
    ola, path = host.invite(), home / f"{host.key}.delve"
    copy = Visitor(server, server.call("POST", "/api/uploads", host.ok("GET", "/file"))[1]["id"])
    assert copy.ok("GET", "/seats")["seats"] == []
    with ola.listen() as stream:
        (home / f"{copy.key}.delve").replace(path)
        assert list(stream) == []
    assert [ola.call("GET", part)[0] for part in ("", "/odds", "/journal", "/events")] == [401] * 4
    host.ok("DELETE")
    assert not list((home / ".seats").glob(f"{ola.invitation['token'][:16]}*"))


def test_a_guest_is_not_told_where_the_hosts_files_are(server, home):
    host = hosting(server)
    ola = host.invite()
    (home / f"{host.key}.delve").write_bytes(b"ruined")
    assert str(home) in host.call("GET")[1]["error"]
    assert ola.call("GET") == (503, {"error": "The host's computer cannot read or write the game just now."})


def test_seats_names_and_requests_have_limits(server):
    host = hosting(server)
    ola = host.invite("  Ola \n <b>the</b> 🧑‍🚀 ")
    assert host.table()["company"]["seats"] == [{"id": ola.id, "name": "Ola <b>the</b> 🧑‍🚀", "role": "player"}]
    wrong = [{"name": "x" * 81}, {"role": "host"}, {"name": "\x1b[2J"}, {"role": "referee"}, {"characters": ["X"]}]
    assert [host.call("POST", "/seats", body)[0] for body in wrong] == [400, 400, 422, 422, 422]
    assert [host.call("POST", "/seats", {})[0] for _ in range(64)] == [200] * 63 + [429]
    served = next(n for n in range(100_000) if server.call("GET", "/api/ping", **ola.headers)[0] == 429)
    assert served >= 300 and server.headers["retry-after"] == "1" and host.call("GET")[0] == 200


def test_no_answer_to_a_guest_has_the_seed_or_a_challenge(server):
    host = hosting(server, seed=SEED)
    ola = host.invite()
    with ola.listen() as stream:
        position = host.play(kind="resign")["position"]
        told = [next(stream), *(ola.ok("GET", part) for part in ("", "/summary", "/moves", "/odds", "/ending"))]
    told += [
        ola.call("POST", "/lines", {"position": position, "line": line}) for line in ("challenge", "seed", "recap")
    ]
    text = json.dumps(told) + ola.ok("GET", "/journal").decode()
    assert SEED not in text and not re.search(r"--challenge|--seed|\"challenge\": \"\w", text)

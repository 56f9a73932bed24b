import json
import re
from concurrent.futures import ThreadPoolExecutor

import msgspec

import delvekit
from delvekit.packs.files import read_pack
from delvekit.play.catalogue import game_type
from tests.support import run
from tests.web.serving import WITH_A_TOKEN, Server


def test_the_largest_seed_gives_the_apis_game_and_is_never_sent_back(server):
    game, table = delvekit.new("torchlight", seed=2**64 - 1), server.start(seed=str(2**64 - 1))
    for action in ("quick-start", "north"):
        game.act(action)
        table = server.move(table, action=action)[1]
    assert table["view"] == json.loads(msgspec.json.encode(game.view()))
    assert not re.search(r"\d{18}", json.dumps(table | {"position": ""}))


def test_of_many_answers_to_one_position_exactly_one_is_played(server):
    table = server.move(server.start(), action="quick-start")[1]
    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(pool.map(lambda _: server.move(table, action="drop")[0], range(8)))
    assert statuses == [200] + [409] * 7
    assert server.call("GET", f"/api/saves/{table['id']}")[1]["moves"] == 2


def test_a_game_goes_between_the_terminal_and_the_server(server):
    table = server.move(server.start(), action="quick-start")[1]
    assert "Gate of Traebor" in run("resume", typed=["drop rope"]).stdout
    assert server.move(table, action="north")[0] == 409
    table = server.call("GET", f"/api/saves/{table['id']}")[1]
    assert table["story"][-1]["events"][0]["text"] == "You put down the rope and grapple."
    assert server.move(table, "undo")[1]["moves"] == 1


def test_table_dice_are_asked_for_and_leave_no_trace_until_complete(server):
    table = server.move(server.start(table_dice=True), action="quick-start")[1]
    asked = server.move(table, action="north", faces=[4])[1]
    assert (asked["roll"]["name"], asked["position"]) == ("room table column", table["position"])
    assert server.move(table, action="north", faces=[11]) == (422, {"error": "A d10 shows 1 to 10, not 11."})


def test_download_upload_and_delete(server, home):
    table = server.move(server.start(ironman=True), action="quick-start")[1]
    data = server.call("GET", f"/api/saves/{table['id']}/file")[1]
    copy = server.call("POST", "/api/uploads", data)[1]
    assert copy["id"] != table["id"] and copy["view"] == table["view"] and copy["ironman"]
    assert server.call("POST", "/api/uploads", data[:5000])[1]["error"].startswith("The uploaded file is damaged")
    assert server.call("DELETE", f"/api/saves/{table['id']}")[0] == 204
    assert [path.stem for path in home.glob("*.delve")] == [copy["id"]]


def test_a_pack_comes_as_text_and_is_checked(server, home):
    files = dict(read_pack(game_type("torchlight").bundled_pack))
    files["../../evil.toml"] = files.pop("traps.toml")
    files["pack.toml"] = files["pack.toml"].replace("The Ruins of Traebor", "Mine")
    assert server.start(pack=files)["view"]["heading"] == "Torchlight: Mine"
    del files["../../evil.toml"]
    assert "no traps" in server.call("POST", "/api/saves", {"game": "torchlight", "pack": files})[1]["error"]
    assert [path.suffix for path in home.parent.rglob("[!.]*.*")] == [".delve"]


def test_no_path_from_a_request_reaches_the_disk(server, home):
    server.start()
    delvekit.new("torchlight").save(home.parent / "outside.delve")
    for path in (
        "/api/saves/..%2Foutside",
        "/api/saves/..%5Coutside/file",
        "/api/saves/%00",
        "/../api.py",
        "/%2e%2e/api.py",
    ):
        assert server.call("GET", path)[0] == 404
    assert server.call("POST", "/api/saves", {"game": "torchlight", "carry": "../outside"})[0] == 404


def test_other_sites_cannot_drive_it(server):
    new = {"game": "torchlight"}
    assert server.call("GET", "/api/saves", host="rebound.example")[0] == 403
    assert server.call("GET", "/api/saves", host="127.0.0.1.rebound.example:80")[0] == 403
    assert server.call("GET", "/api/saves", sec_fetch_site="cross-site")[0] == 403
    for origin in ("http://other.example", "null", "http://127.0.0.1:1"):
        assert server.call("POST", "/api/saves", new, origin=origin)[0] == 403
    assert server.call("POST", "/api/saves", new, content_type="text/plain")[0] == 415
    assert server.call("GET", "/api/saves", host=f"localhost:{server.port}") == (200, [])
    assert "default-src 'none'" in server.headers["content-security-policy"]


def test_bad_bodies_get_clear_refusals(server):
    table = server.start()
    assert server.call("POST", "/api/uploads", b"", content_length="32000001")[0] == 413
    assert server.move(table, action="x" * 70_000)[0] == 413
    assert server.call("POST", "/api/saves", b"{", content_type="application/json")[0] == 400
    assert server.call("POST", "/api/saves", {"game": "torchlight", "seed": 7})[0] == 400
    assert server.call("POST", "/api/saves", {"game": "torchlight", "seed": str(2**64)})[0] == 422
    assert "Strength runs from 3 to 8" in server.move(table, action="create", values={"strength": 9})[1]["error"]


def test_beyond_loopback_a_token_is_needed():
    with Server(WITH_A_TOKEN) as server:
        token = server.url.split("token=")[1]
        assert [server.call("GET", path)[0] for path in ("/", "/api/saves", "/?token=%C3%A9")] == [401] * 3
        assert server.call("GET", "/api/saves", authorization=f"Bearer {token}", host="study.example")[0] == 200
        assert server.call("GET", f"/?token={token}")[0] == 303
        assert server.call("GET", "/api/saves", cookie=server.headers["set-cookie"].split(";")[0])[0] == 200


def test_a_port_in_use_gets_a_message(server):
    done = run("serve", "--no-browser", "--port", server.port)
    assert done.returncode == 1 and "is in use" in done.stderr


def test_the_openapi_description_is_whole(server):
    description = server.call("GET", "/api/openapi.json")[1]
    assert "post" in description["paths"]["/api/saves/{id}/moves"]
    assert set(re.findall(r'#/components/schemas/(\w+)"', json.dumps(description))) == set(
        description["components"]["schemas"]
    )

"""The server among other programs: stale lists, odd files, dropped clients, and what HTTP expects of it."""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

import psutil
import pytest

import delvekit
from delvekit.play.catalogue import starter
from tests.support import still_running, wait_until
from tests.web.serving import Server

ENDLESS_HINTS = """
import pathlib, time
from delvekit.play.session import Session
def hints(self):
    (self.path.parent / "thinking").touch()
    while True: pass
Session.hints = hints
if __name__ == "__main__":
    from delvekit.web.server import serve
    serve("127.0.0.1", 0, open_browser=False)
"""


def half_asked(server, head):
    client = socket.create_connection(("127.0.0.1", server.port))
    client.sendall(f"{head}\r\nHost: localhost\r\n\r\n".encode())
    return client


def test_deleting_from_a_stale_list_never_destroys_another_game(server, home):
    first = server.start()
    listed = server.call("GET", "/api/saves")[1][0]
    assert server.call("DELETE", f"/api/saves/{first['id']}")[0] == 204
    assert server.start()["id"] != first["id"] and server.call("DELETE", f"/api/saves/{first['id']}")[0] == 404
    delvekit.new("spelunk").save(home / f"{first['id']}.delve")
    status, refusal = server.call("DELETE", f"/api/saves/{first['id']}?position={listed['position']}")
    assert status == 409 and "has changed since" in refusal["error"] and len(list(home.glob("*.delve"))) == 2
    assert server.call("GET", f"/api/saves/{first['id']}")[1]["game"] == "spelunk"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_whose_name_is_not_utf8_is_listed_and_played(server, home):
    home.mkdir()
    delvekit.new("torchlight").save(home / os.fsdecode(b"caf\xe9.delve"))
    (listed,) = server.call("GET", "/api/saves")[1]
    table = server.call("GET", f"/api/saves/{quote(listed['id'])}")[1]
    assert table["id"] == listed["id"] == r"caf\xe9"
    assert server.move(table | {"id": quote(table["id"])}, action="quick-start")[0] == 200


def test_stray_files_beside_the_page_are_neither_fatal_nor_served(tmp_path, monkeypatch):
    shutil.copytree(Path(delvekit.__file__).parent, tmp_path / "delvekit")
    for name in (".DS_Store", "._main.js", "Thumbs.db"):
        (tmp_path / "delvekit" / "web" / "page" / name).write_bytes(b"\0\xff")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with Server() as server:
        assert [server.call("GET", path)[0] for path in ("/", "/._main.js", "/Thumbs.db")] == [200, 404, 404]


def test_a_macs_metadata_among_a_packs_files_is_passed_over(server):
    assert server.start(pack=dict(starter("torchlight")) | {"._pack.toml": "\0\5\26\7"})["moves"] == 0


def test_a_dropped_upload_leaves_no_traceback():
    with Server(errors=subprocess.PIPE) as server:
        head = "POST /api/uploads HTTP/1.1\r\nContent-Type: application/octet-stream\r\nContent-Length: 9999"
        with half_asked(server, head):
            server.call("GET", "/api/ping")
        server.call("GET", "/api/games")
        server.process.terminate()
        assert server.process.stderr.read() == ""


def test_slow_work_is_bounded_never_holds_up_a_move_and_goes_with_its_client(tmp_path, home):
    (tmp_path / "endless.py").write_text(ENDLESS_HINTS)
    with Server([sys.executable, tmp_path / "endless.py"]) as server:
        table = server.start("pagequest")
        hints = f"/api/saves/{table['id']}/hints"
        clients = [half_asked(server, f"GET {hints} HTTP/1.1") for _ in range(45)]
        try:
            wait_until((home / "thinking").exists)
            workers = psutil.Process(server.process.pid).children()
            assert 1 <= len(workers) <= 4 and server.call("GET", hints)[0] == 503
            assert server.move(table, action="quick-start")[0] == 200
        finally:
            for client in clients:
                client.close()
        wait_until(lambda: not still_running(workers))
        assert server.start("pagequest", new_quest="easy")["game"] == "pagequest"


def test_a_refusal_in_slow_work_is_passed_on(server):
    assert server.call("GET", "/api/saves/nothing/hints") == (404, {"error": 'There is no saved game "nothing".'})
    assert server.call("POST", "/api/saves", {"game": "pagequest", "new_quest": "brutal"})[0] == 422


def test_a_wrong_method_is_told_the_right_ones(server):
    assert server.call("PUT", "/api/saves")[0] == 405
    assert set(server.headers["allow"].split(", ")) == {"GET", "HEAD", "POST"}


def test_the_description_names_the_token(server):
    described = server.call("GET", "/api/openapi.json")[1]
    assert described["components"]["securitySchemes"]["bearer"]["scheme"] == "bearer"
    assert {"bearer": []} in described["security"]


def test_spare_faces_are_refused_only_when_asked(server):
    table = server.move(server.start(table_dice=True), action="quick-start")[1]
    assert server.move(table, action="north", faces=[4] * 50, all_faces=True)[0] == 422
    assert server.move(table, action="north", faces=[4] * 50)[1]["moves"] == 2

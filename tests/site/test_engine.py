import json

import pytest

from delvekit.site.engine import Engine
from tests.web.serving import Server

JSON = "application/json"


@pytest.fixture
def published(tmp_path):
    (tmp_path / "published.json").write_text("{}")
    return tmp_path / "published.json"


def test_the_worker_answers_and_refuses_as_the_server_does(published):
    engine = Engine(True, print, published)
    with Server() as server:
        key = server.start()["id"]
        requests = [
            ("GET", f"api/saves/{key}/summary", JSON, None),
            ("GET", f"api/saves/{key}/meaning?word=%74orch", JSON, None),
            ("GET", "api/saves/no%20such", JSON, None),
            ("GET", "api/nothing", JSON, None),
            ("PUT", "api/saves", JSON, b"{}"),
            ("POST", "api/saves", JSON, b'{"game": 3}'),
            ("POST", "api/saves", "text/plain", b"{}"),
            ("POST", "api/saves", JSON, b'{"game": "torchlight", "adventure": "none"}'),
            ("POST", f"api/saves/{key}/moves", JSON, b'{"kind": "undo", "position": "past"}'),
            ("POST", f"api/saves/{key}/lines", JSON, b" " * 16_001),
        ]
        statuses = []
        for method, path, kind, body in requests:
            status, _, content = engine.answer(method, path, kind, body or b"")
            assert (status, json.loads(content)) == server.call(method, f"/{path}", body, content_type=kind)
            statuses.append(status)
    assert statuses == [200, 200, 404, 404, 405, 400, 415, 422, 409, 413]


def test_the_engine_that_plays_moves_leaves_slow_work_undone(published, home):
    wanted = b'{"game": "pagequest", "new_quest": "easy"}'
    assert Engine(False, print, published).answer("POST", "api/saves", JSON, wanted) is None
    assert not home.exists()

"""The routes of records, dailies, challenges, replays and the list of saves, as both transports call them."""

import json
import shutil
from datetime import date
from pathlib import Path

import msgspec
import pytest

import delvekit
from delvekit.packs.files import from_texts
from delvekit.play import starts
from delvekit.play.catalogue import checked_edition, shelf_of, starter
from delvekit.site.engine import Engine
from delvekit.web import hindsight, progress
from tests.play.finishing import given_up

KEPT = Path(__file__).parent.parent / "kept" / "format-1" / "positions"
SAVE = "saves/torchlight-1"


def plain(value):
    return json.loads(msgspec.json.encode(value))


class Api:
    def __init__(self, folder, published=None, is_patient=True):
        (folder / "published.json").write_bytes(msgspec.json.encode(published or {}))
        self.news = []
        self.engine = Engine(is_patient, self.news.append, folder / "published.json")

    def __call__(self, method, path, body=None):
        """What was asked for, a refusal's status and message, or "slow"."""
        kind = "application/octet-stream" if isinstance(body, bytes) else "application/json"
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        if (answer := self.engine.answer(method, f"api/{path}", kind, data)) is None:
            return "slow"
        status, _, content = answer
        found = json.loads(content or "null")
        return found if status < 400 else (status, found["error"])

    def give_up(self, table):
        self("POST", f"saves/{table['id']}/moves", {"kind": "resign", "position": table["position"]})
        return self("GET", f"saves/{table['id']}/ending")


@pytest.fixture
def api(tmp_path):
    before = progress.listener.get()
    yield Api(tmp_path)
    progress.listener.set(before)


def test_a_code_is_given_only_at_the_end_and_its_link_begins_the_same_game(api):
    table = api("POST", "saves", {"game": "torchlight", "seed": "987654321", "pace": "brisk"})
    assert api("GET", f"{SAVE}/ending")[0] == api("GET", f"{SAVE}/review")[0] == 422
    live = str([table, *(api("GET", path) for path in ("saves", "records", f"{SAVE}/replay", f"{SAVE}/frame"))])
    code = api.give_up(table)["record"]["challenge"]
    assert code not in live and "987654321" not in live
    link = api("GET", f"{SAVE}/ending?site=https://example.org/a/")["share"][-1].split()[-1]
    assert link == f"https://example.org/a/#/challenge/{code}"
    twin, game = api("POST", "challenges", {"code": link}), delvekit.new("torchlight", 987654321, pace="brisk")
    game.act("quick-start")
    move = {"kind": "act", "position": twin["position"], "action": "quick-start"}
    assert api("POST", f"saves/{twin['id']}/moves", move)["view"] == plain(game.view())
    assert "typo" in api("POST", "challenges", {"code": code[:-1]})[1]


def test_a_challenge_counts_once_and_is_practice_after_that(api, monkeypatch, tmp_path):
    wanted = {"code": api.give_up(api("POST", "saves", {"game": "torchlight"}))["record"]["challenge"].lower()}
    monkeypatch.setenv("DELVEKIT_HOME", str(tmp_path / "friend"))
    assert [api.give_up(api("POST", "challenges", wanted))["record"]["practice"] for _ in range(2)] == [False, True]


def test_a_code_for_a_designers_pack_needs_it_sent_or_published(api, tmp_path):
    pack = dict(starter("torchlight"))
    table = api("POST", "saves", {"game": "torchlight", "pack": pack})
    wanted = {"code": api.give_up(table)["record"]["challenge"]}
    assert "a pack that is not here" in api("POST", "challenges", wanted)[1]
    assert api("POST", "challenges", wanted | {"pack": pack})["view"] == table["view"]
    site = Api(tmp_path, {"mine": checked_edition("torchlight", from_texts(pack)).files})
    assert site("POST", "challenges", wanted)["view"] == table["view"]


def test_the_first_daily_counts_and_the_second_is_practice(api, monkeypatch):
    monkeypatch.setattr(starts, "today", lambda: date(2030, 1, 2))
    assert api("GET", "dailies") == {"day": "2030-01-02", "tried": []}
    first, second = (api("POST", "dailies", {"game": "torchlight"}) for _ in range(2))
    assert (first["daily"], api("GET", "dailies")["tried"]) == ("2030-01-02", ["torchlight"])
    assert "counts" in api("GET", f"{SAVE}/day") and "practice" in api("GET", f"saves/{second['id']}/day")
    assert [api.give_up(table)["record"]["practice"] for table in (second, first)] == [True, False]
    assert api("POST", "dailies", {"game": "chess"})[0] == 422


def test_what_may_take_seconds_is_left_to_another_engine(api, tmp_path):
    given_up()
    quick = Api(tmp_path, is_patient=False)
    assert quick("GET", f"{SAVE}/review") == quick("POST", "dailies", {"game": "pagequest"}) == "slow"
    assert quick("POST", "dailies", {"game": "torchlight"})["moves"] == 0


def test_frames_are_the_views_of_the_time_and_playing_on_leaves_the_save_alone(api):
    old = given_up(moves=12)
    before, frame = old.path.read_bytes(), api("GET", f"{SAVE}/frame?move=10")
    assert (frame["view"], frame["story"][-1]["number"]) == (plain(old.game.view_at(10)), 10)
    branch = api("POST", f"{SAVE}/branch", {"move": 10})
    assert (branch["id"], branch["view"], old.path.read_bytes()) == ("torchlight-2", frame["view"], before)
    assert [api("GET", f"{SAVE}/frame?move={move}")[0] for move in ("14", "-1", "x", "9" * 5000)] == [422] * 4
    assert api("POST", f"{SAVE}/branch", {"move": 13}) == (
        422,
        "The game is over at that move. Go back to an earlier one.",
    )
    assert api("POST", f"{SAVE}/same")["view"] == plain(old.game.view_at(0))
    assert shelf_of("torchlight")[1].name in api("POST", f"{SAVE}/next")["view"]["heading"]


def test_a_save_of_older_rules_says_why_it_has_no_frames_and_no_code(api, home):
    home.mkdir()
    shutil.copy(KEPT / "spelunk-finished.delve", home / "old.delve")
    reel, ending = api("GET", "saves/old/replay"), api("GET", "saves/old/ending")
    assert reel["first"] == reel["last"] and "older rules" in reel["why_no_more"]
    assert not ending["has_same_dungeon"] and "older Delvekit" in ending["record"]["why_no_challenge"]
    assert api("GET", "saves/old/frame?move=3")[0] == 422


def test_a_review_tells_what_it_knows_on_the_way(api, monkeypatch):
    monkeypatch.setattr(hindsight, "NEWS_EVERY_SECONDS", 0)
    given_up(delvekit.new("pagequest"), moves=2)
    assert not api("GET", "saves/pagequest-1/review?seconds=0")["is_done"]
    found = api("GET", "saves/pagequest-1/review?seconds=100")
    assert found["is_exact"] and found["is_done"] and [turn["label"] for turn in found["turning_points"]] == ["Give up"]
    assert len(json.loads(api.news[0])["points"]) < len(found["points"])


def test_records_outlive_saves_and_go_to_another_device(api, monkeypatch, tmp_path):
    given_up()
    api("DELETE", SAVE)
    export = json.dumps(api("GET", "records/file")).encode()
    monkeypatch.setenv("DELVEKIT_HOME", str(tmp_path / "phone"))
    assert [api("POST", "records", export) for _ in range(2)] == [{"new": 1, "of": 1}, {"new": 0, "of": 1}]
    assert [(game["outcome"], game["moves"]) for game in api("GET", "records")["games"]] == [("lost", 2)]
    assert "not an export" in api("POST", "records", b"[]")[1]


def test_a_save_is_renamed_deleted_and_brought_back(api, home):
    session, _ = given_up(), given_up()
    for name in ("torchlight-2", "../out", ""):
        assert api("PATCH", SAVE, {"name": name})[0] == 422
    assert api("PATCH", SAVE, {"name": "My  best"})["id"] == "My best"
    api("DELETE", "saves/My%20best")
    assert api("GET", "deleted") == ["My best"] and api("POST", "deleted/other/restore")[0] == 404
    assert api("POST", "deleted/My%20best/restore") == "My best"
    row = next(save for save in api("GET", "saves") if save["id"] == "My best")
    assert (row["hero"], row["place"]) == (session.view.panels[0].title, session.view.heading)
    assert row["last_line"] == "You give up." and api("GET", "deleted") == []

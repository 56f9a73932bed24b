"""Moves as they are made."""

import sys
from contextlib import ExitStack
from itertools import pairwise

from delvekit.web.seats.rooms import MOST_BEHIND, Listener
from tests.support import run, wait_until
from tests.web.seats.seated import Visitor, actions, hosting
from tests.web.serving import Server

SHORT_LEASES = """
from delvekit.web.seats import stream
from delvekit.web.server import serve
stream.RENEW_SECONDS, stream.LEASE_SECONDS = 0.1, 1
serve("127.0.0.1", 0, open_browser=False)
"""


def move_on(visitor):
    return visitor.play(actions(visitor.table())[0]["id"])


def test_each_position_is_told_once_and_in_order_whoever_makes_it(server):
    host = hosting(server, "torchlight")
    ola, wanda = host.invite(), host.invite("Wanda", "watcher")
    with wanda.listen() as stream:
        assert stream.response.headers["content-type"].startswith("text/event-stream")
        tables = [host.table(), ola.play("north"), host.play(kind="undo")]
        run("resume", host.key, typed=["drop rope"])
        tables += [host.table(), ola.play("north")]
        told = [next(stream) for _ in range(4)]
    assert [(news["previous"], news["position"]) for news in told] == [
        (one["position"], two["position"]) for one, two in pairwise(tables)
    ]
    assert [(news.get("by"), news.get("follows")) for news in told] == [
        (ola.id, True), ("host", None), (None, True), (ola.id, True),
    ]  # fmt: skip
    assert [news["table"]["view"] for news in told] == [table["view"] for table in tables[1:]]
    assert told[2]["table"]["story"][0]["events"][0]["text"] == "You put down the rope and grapple."


def test_a_terminals_move_arrives_with_nobody_asking(server):
    host = hosting(server, "torchlight")
    with host.listen() as stream:
        run("resume", host.key, typed=["drop rope"])
        assert next(stream)["moves"] == 2


def test_a_stream_that_comes_back_misses_nothing_and_hears_nothing_twice(server):
    host = hosting(server)
    ola, last_seen = host.invite(), host.table()["position"]
    missed = [move_on(ola)["position"] for _ in range(3)]
    with ola.listen(last_event_id=last_seen) as behind, ola.listen(f"?position={missed[-1]}") as abreast:
        latest = move_on(ola)["position"]
        assert [next(behind)["position"] for _ in range(4)] == [*missed, latest]
        assert next(abreast)["position"] == latest
    server.restart()
    with ola.listen(last_event_id=last_seen) as stream:
        assert next(stream) == {"position": latest, "moves": 5, "previous": last_seen}


def test_revoking_a_token_ends_its_stream_and_no_other(server):
    host = hosting(server)
    ola, ben, cy = host.invite("Ola"), host.invite("Ben", characters=host.table()["characters"][:1]), host.invite("Cy")
    with ola.listen() as removed, ben.listen() as replaced, cy.listen() as kept:
        assert host.table()["company"]["here"] == sorted([ola.id, ben.id, cy.id])
        host.ok("DELETE", f"/seats/{ola.id}")
        anew = Visitor(server, host.key, host.ok("POST", f"/seats/{ben.id}/link"))
        position = move_on(host)["position"]
        assert (list(removed), list(replaced), next(kept)["position"]) == ([], [], position)
    assert (ola.call("GET")[0], ben.call("GET")[0]) == (401, 401)
    assert list(anew.table()["company"]["holders"].values()) == [ben.id]
    wait_until(lambda: host.table()["company"]["here"] == [])


def test_streams_are_limited_and_a_page_that_comes_back_takes_its_old_place(server):
    ola = hosting(server).invite()
    with ExitStack() as stack:
        streams = [stack.enter_context(ola.listen(f"?screen={n}")) for n in (*range(9), 0)]
        assert [stream.response.status for stream in streams] == [200] * 8 + [429, 200]
        assert [company["here"] for company in streams[0]] == [[ola.id]]


def test_a_page_that_does_not_renew_its_stream_is_no_longer_here():
    with Server([sys.executable, "-c", SHORT_LEASES]) as server:
        ola = hosting(server).invite()
        with ola.listen("?screen=asleep") as stream:
            assert b"event: renew" in stream.response.read()
            wait_until(lambda: ola.table()["company"]["here"] == [])


def test_a_listener_that_has_stalled_is_cut_off_and_never_waited_for():
    stalled = Listener(None, "")
    for _ in range(MOST_BEHIND):
        stalled.tell(b"news")
    assert not stalled.is_over
    stalled.tell(b"news")
    assert stalled.is_over and not stalled.waiting

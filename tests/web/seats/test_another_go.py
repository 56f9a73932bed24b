"""The end of a shared game, and taking the table on to the next."""

from playwright.sync_api import expect

from tests.web.browsing import PHONE, assert_accessible, overflowing, wait_for_move
from tests.web.conftest import watched_page
from tests.web.seats.seated import Visitor, hosting


def another_go(host):
    host.play(kind="resign")
    return Visitor(host.server, host.ok("POST", "/again")["id"])


def test_a_guest_has_an_endings_numbers_and_maps_and_none_of_the_hosts_records(server):
    host = hosting(server)
    wanda = host.invite("Wanda", "watcher")
    assert wanda.call("GET", "/ending")[0] == 422
    host.play(kind="resign")
    whole = host.ok("GET", "/ending")
    assert wanda.ok("GET", "/ending") == {"numbers": whole["numbers"], "maps": whole["maps"]}


def test_a_seat_that_is_taken_on_opens_the_new_game_and_no_longer_the_old(server, home):
    host = hosting(server)
    ola = host.invite("Ola", characters=host.table()["characters"][:1])
    host.ok("PATCH", "/seats", {"leader": ola.id})
    for _ in range(2):
        old, host = host, another_go(host)
        assert Visitor(server, host.key, ola.invitation).call("GET")[0] == 403
        with ola.listen() as stream:
            old.ok("POST", "/company", {"to": host.key})
            assert list(stream) == []
        assert (ola.call("GET")[0], old.ok("GET", "/seats")["seats"]) == (403, [])
        old.ok("DELETE")
        ola = Visitor(server, host.key, ola.invitation)
        company = ola.play("quick-start")["company"]
        assert (company["seats"][0]["name"], company["leader"], company["holders"]) == ("Ola", ola.id, {})
    renewed = Visitor(server, host.key, host.ok("POST", f"/seats/{ola.id}/link"))
    assert (ola.call("GET")[0], renewed.call("GET")[0]) == (401, 200)
    host.ok("DELETE")
    assert not list((home / ".seats").glob("*.moved"))


def test_seats_stay_put_when_the_other_game_cannot_have_them(server):
    tracker, taken, free = hosting(server, "expedition", options={"mode": "referee"}), hosting(server), hosting(server)
    referee, _ = tracker.invite("Rae", "referee"), taken.invite()
    refusals = [tracker.call("POST", "/company", {"to": to})[0] for to in (taken.key, tracker.key, free.key, "none")]
    assert (refusals, referee.call("GET")[0]) == ([409, 409, 422, 404], 200)


def test_a_guest_sees_the_score_and_follows_the_host_to_another_go(browser, server, page):
    api = hosting(server)
    ola = api.invite("Ola")
    with watched_page(browser, server, **PHONE) as phone:
        for each in (page, phone):
            each.set_default_timeout(60_000)  # two browsers load the page
        phone.goto(ola.invitation["link"])
        wait_for_move(phone, 1)
        page.goto(f"/#/play/{api.key}")
        old = phone.url
        api.play(kind="resign")
        expect(phone.locator(".numbers")).to_contain_text("Score")
        assert phone.get_by_role("button", name="Again").count() == 0 and not overflowing(phone)
        assert_accessible(phone)
        page.get_by_role("button", name="Again").click()
        page.get_by_role("button", name="Bring them").click()
        phone.get_by_role("button", name="Quick start").click()
        expect(page.get_by_role("log")).to_contain_text("Ola: Quick start")
        new = phone.url
        phone.goto("about:blank")
        phone.goto(old)
        expect(phone).to_have_url(new)
        wait_for_move(phone, 1)

"""An evening at the table, in browsers."""

from contextlib import ExitStack
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.web.browsing import PHONE, assert_accessible, choose, saved, wait_for_move
from tests.web.conftest import watched_page
from tests.web.seats.relay import Relay
from tests.web.seats.seated import actions, hosting, hosting_saved
from tests.web.seats.test_turns import before

MARKUP = "<img src=x onerror=alert(1)>"
LISTENING = "window.spoken = []; speechSynthesis.speak = ({ text }) => spoken.push(text)"


def join(page, link, name, *characters):
    page.add_init_script(LISTENING)
    page.set_default_timeout(60_000)  # four browsers load the page at once
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    for character in characters:
        page.get_by_role("checkbox", name=character).check()
    page.get_by_role("button", name="Join").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def story_of(page):
    return page.locator("[data-move]").evaluate_all("nodes => nodes.map((node) => Number(node.dataset.move))")


def test_three_play_labyrinth_with_a_watcher_through_a_restart_and_a_dropped_connection(browser, server, page, home):
    game, (first, second, *_) = before("one-round")
    api, host = hosting_saved(server, home, game), page
    host.goto("/#/play/g")
    host.get_by_role("button", name="Invite").click()
    links = [host.get_by_label("Link for Seat 1").input_value()]
    for number, role in ((2, "player"), (3, "watcher")):
        host.get_by_role("button", name=f"Add a {role}").click()
        links.append(host.get_by_label(f"Link for Seat {number}").input_value())
    expect(host.get_by_role("img", name="QR code")).to_have_count(3)
    expect(host.get_by_role("dialog")).to_contain_text("--host 0.0.0.0")

    with ExitStack() as stack:
        network = stack.enter_context(Relay(server))
        ola, ben, wanda = (stack.enter_context(watched_page(browser, at, **PHONE)) for at in (server, network, server))
        join(ola, links[0], "Ola", first)
        join(ben, links[1].replace(server.url, network.url), "Ben", second)
        join(wanda, links[2], MARKUP)
        expect(host.get_by_role("dialog")).to_contain_text(f"{MARKUP} watcher, here")
        assert_accessible(host)
        host.get_by_role("button", name="Close").click()
        assert links[0].partition("#")[2] not in ola.url

        choose(ola, next(action for action in game.actions() if action.id == "one-round"))
        expect(ben.locator("[data-turn]")).to_have_text(f"Your turn, for {second}")
        for other in (host, ola, wanda):
            expect(other.locator("[data-turn]")).to_have_text(f"Waiting for Ben (for {second})")
        ben.wait_for_function("() => spoken.length")
        assert (ben.evaluate("spoken"), ola.evaluate("spoken")) == ([f"Your turn, for {second}"], [])
        expect(ben.locator("[aria-live=polite]")).to_contain_text("Your turn")
        expect(ben.locator("[data-key]").first).to_be_focused()
        expect(ola.locator("[data-turn]")).to_be_focused()
        assert ola.locator("[data-key]").count() == wanda.locator("[data-key]").count() == 0
        assert ola.get_by_role("button", name="Undo").count() == 0
        assert_accessible(ola)

        def play_on(moves, pages):
            """Each move is made in the page of whoever it belongs to, or else of the host."""
            for _ in range(moves):
                table = api.table()
                action = SimpleNamespace(**actions(table)[0])
                mover = {first: ola, second: ben}.get(action.actor, ola if table["moves"] % 2 else host)
                choose(mover if mover in pages else host, action)
                for each in pages:
                    wait_for_move(each, table["moves"] + 1)

        everyone = (host, ola, ben, wanda)
        play_on(2, everyone)
        network.cut()
        expect(ben.locator("[data-turn]")).to_contain_text("connection is lost")
        expect(host.get_by_role("list", name="At the table")).to_contain_text("Ben, away")
        play_on(3, (host, ola, wanda))
        server.restart()
        network.mend()
        for each in everyone:
            expect(each.get_by_role("list", name="At the table")).not_to_contain_text("away")
            expect(each.locator("[data-turn]")).not_to_contain_text("connection is lost")
        wait_for_move(ben, game.moves + 6)
        play_on(2, everyone)
        assert saved(home).moves == game.moves + 8
        assert [story_of(each) for each in everyone] == [list(range(1, game.moves + 9))] * 4

        host.get_by_role("button", name="Seats").click()
        host.get_by_role("button", name="Remove: Ola").click()
        host.get_by_role("button", name="Remove", exact=True).click()
        expect(ola.locator("[data-turn]")).to_contain_text("no longer good")


def test_the_big_screen_and_the_referee_share_a_browser_and_no_secrets(page, server):
    api = hosting(server, "expedition", options={"mode": "referee"})
    screen = page.context.new_page()
    screen.goto(api.invite("Big screen", "watcher").invitation["link"])
    page.goto(f"/#/play/{api.key}")
    expect(screen.locator("[data-turn]")).to_have_text("The referee has the game")
    api.play("note", values={"text": "The abbot is a ghoul"})
    expect(page.get_by_role("log")).to_contain_text("The abbot is a ghoul")
    wait_for_move(screen, 2)
    assert "abbot" not in screen.content() and screen.locator("[data-vitals]").is_visible()

"""After a game, in the page: its ending, review and replay, the hall, and the list of saves."""

import re

from playwright.sync_api import expect

import delvekit
from tests.play.finishing import given_up
from tests.web.browsing import assert_accessible, saved, tab_to, use_tool, wait_for_move


def test_from_an_ending_to_its_turning_point_and_on_from_there_by_keyboard(page, home):
    ended = given_up(delvekit.new("pagequest"), moves=4)
    page.goto("/#/play/pagequest-1")
    expect(page.locator(".numbers")).to_contain_text("Moves5")
    expect(page.locator("[aria-live=polite]")).to_contain_text("G, Where did it go wrong?")
    page.keyboard.press("g")
    expect(page.get_by_role("dialog").get_by_role("status")).to_have_text("Done.", timeout=60_000)
    expect(page.locator(".turns li")).to_contain_text(["Move 5, a costly choice: Give up."])
    tab_to(page, "Go back to just before")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Move 4 of 5")).to_be_visible()
    for key in ("Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    page.wait_for_url("**/replay/pagequest-1/2")
    expect(page.locator("h1")).to_have_text(f"Replay: {ended.game.view_at(2).heading}")
    tab_to(page, "Play on from here")
    page.keyboard.press("Enter")
    page.wait_for_url("**/play/pagequest-2")
    assert (saved(home, "pagequest-2").moves, saved(home, "pagequest-1").moves) == (2, 5)

    page.goto("/#/play/pagequest-1")
    page.wait_for_selector("[data-ended]")
    use_tool(page, "Undo")
    expect(page.locator(".numbers")).to_be_hidden()
    page.keyboard.press("d")
    use_tool(page, "Give up")
    page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    expect(page.get_by_role("button", name="Same dungeon")).to_be_visible()
    page.get_by_label("Command").fill("Same dungeon")
    page.keyboard.press("Enter")
    page.wait_for_url("**/play/pagequest-3")


def test_the_ending_is_said_whole_however_late_its_numbers_come_and_no_select_breaks_in(page):
    given_up(delvekit.new("torchlight", 7, pace="brisk"), moves=3)
    waiting = []
    page.route(re.compile("/api/saves/.*/ending"), lambda route: waiting.append(route))
    page.goto("/#/play/torchlight-1")
    page.wait_for_selector(".verdict")
    page.evaluate("new Promise((done) => setTimeout(done, 400))")  # the voice's own, shorter timer runs first
    waiting[0].continue_()
    expect(page.locator("[aria-live=polite]")).to_contain_text(re.compile("You give up.*Score: "))
    assert not page.locator("select").count()
    page.keyboard.press("r")
    page.get_by_role("button", name="Chapter: The start").click()
    page.get_by_role("dialog").get_by_role("button", name="Level 1").click()
    expect(page.get_by_text("Move 1 of 4")).to_be_visible()
    assert not page.locator("select").count()


def test_a_daily_on_a_phone_leaves_a_record_whose_link_begins_it_again(phone, home):
    phone.goto("/")
    phone.get_by_role("button", name="Daily delve: Torchlight").click()
    expect(phone.locator("[data-news]")).to_contain_text("the one that counts")
    phone.locator('[data-key="quick-start"]').click()
    wait_for_move(phone, 1)
    use_tool(phone, "Give up")
    phone.get_by_role("dialog").get_by_role("button", name="Give up").click()
    phone.get_by_role("button", name="Lines for a friend").click()
    code = re.search(r"--challenge (\S+)", phone.get_by_label("The lines").input_value())[1]
    phone.get_by_role("button", name="Close").click()
    phone.get_by_role("link", name="Hall of records").click()
    expect(phone.locator(".tiles-of")).to_contain_text("1 day in a row")
    assert_accessible(phone)
    phone.get_by_role("link", name=code).click()
    phone.locator('[data-key="quick-start"]').click()
    wait_for_move(phone, 1)
    assert saved(home, "torchlight-2").view() == saved(home, "torchlight-1").view_at(1)
    phone.go_back()
    phone.wait_for_selector(".hall")
    phone.goto(f"/#/challenge/{code[1:]}")
    expect(phone.get_by_role("alert")).to_contain_text("typo")

    phone.goto("/#/")
    phone.get_by_role("button", name="Rename torchlight-1").click()
    phone.keyboard.type("Wednesday\n")
    expect(phone.get_by_role("link", name="Look back Wednesday")).to_be_focused()
    phone.get_by_role("button", name="Sort by: Latest").click()
    phone.get_by_role("dialog").get_by_role("button", name="Moves").click()
    expect(phone.get_by_role("button", name="Sort by: Moves")).to_be_focused()
    expect(phone.locator(".saves li").first).to_contain_text("Wednesday")
    phone.get_by_label("Search the saves").fill("LOST torch")
    expect(phone.locator(".saves li")).to_have_count(1)
    phone.get_by_role("button", name="Delete").click()
    phone.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(phone.get_by_role("button", name="Take it back")).to_be_focused()
    assert not (home / "Wednesday.delve").exists()
    phone.keyboard.press("Enter")
    expect(phone.locator(".saves li")).to_have_count(2)

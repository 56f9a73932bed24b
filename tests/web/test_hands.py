"""The page under real hands: fingers, double clicks, held keys, slow answers and second thoughts."""

import os

import pytest
from playwright.sync_api import expect

import delvekit
from delvekit.play.catalogue import starter
from tests.support import bot_play
from tests.web.browsing import assert_accessible, open_game, overflowing, saved, wait_for_move

START = 1_900_000_000


def press(page, locator, *moments):
    """Clicks at one spot, as one burst, at these times in seconds. They are stamped, so a slow machine is no matter."""
    locator.scroll_into_view_if_needed()
    box, protocol = locator.bounding_box(), page.context.new_cdp_session(page)
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    count = 0
    for moment in moments:
        if callable(moment):
            moment()
            continue
        count += 1
        for kind in ("mousePressed", "mouseReleased"):
            stamp = {"type": kind, "clickCount": count, "timestamp": START + moment}
            protocol.send("Input.dispatchMouseEvent", spot | stamp)


def held_back(page, pattern):
    """Requests wait in the list until the test lets them go."""
    waiting = []
    page.route(pattern, lambda route: waiting.append(route))
    return waiting


def settle(page):
    page.evaluate("fetch('/api/ping').then(() => new Promise((done) => setTimeout(done, 300)))")


def in_a_dungeon():
    game = delvekit.new("expedition", seed=1, options={"mode": "referee"})
    game.act("quick-start")
    game.act(next(action for action in game.actions() if action.label.startswith("Enter a dungeon")))
    return game


def open_creation(page, home):
    open_game(page, home, delvekit.new("torchlight", seed=1))
    page.locator('[data-key="create"]').click()
    page.keyboard.type("Wilhelmina")


@pytest.mark.parametrize("name", delvekit.game_names())
def test_each_game_is_played_by_touch_on_a_phone(phone, home, name):
    phone.goto("/")
    phone.locator(".card").nth(delvekit.game_names().index(name)).get_by_role("button").first.tap()
    phone.wait_for_selector(".choice")
    game, bot = saved(home, f"{name}-1"), delvekit.bot(name, "skilled")
    while game.outcome is None and game.moves < 9:
        action = bot.choose(game) if game.moves else game.actions()[0]
        choice = phone.locator(f'[data-key="{action.id}"]')
        targets = [choice] if choice.count() else [phone.get_by_role("button", name="More choices"), choice]
        targets += [phone.get_by_role("button", name="Do it", exact=True)] if action.warning else []
        targets += [phone.get_by_role("button", name="Done", exact=True)] if action.fields else []
        for target in targets:
            phone.wait_for_timeout(450)  # or two taps at one spot would be a double tap
            assert target.bounding_box()["height"] >= 44
            target.tap()
        game.act(action)
        wait_for_move(phone, game.moves)
        assert overflowing(phone) == []
    assert saved(home, f"{name}-1").view() == game.view()


def test_each_deliberate_tap_on_the_same_choice_counts_even_on_a_slow_server(page, home):
    open_game(page, home, game := in_a_dungeon())
    waiting = held_back(page, "**/moves")
    press(page, page.get_by_role("button", name="A Round passes"), 0, 0.4, 0.8)
    settle(page)
    assert len(waiting) == 1
    page.unroute("**/moves")
    wait_for_move(page, game.moves + 3)
    expect(page.locator("h1")).to_contain_text("06:30")


def test_a_double_click_is_one_press_and_never_falls_through(page, home):
    open_game(page, home, delvekit.new("torchlight", seed=1))
    press(page, page.locator('[data-key="quick-start"]'), 0, lambda: wait_for_move(page, 1), 0.4)
    settle(page)
    assert saved(home).moves == 1
    open_game(page, home, game := in_a_dungeon(), "tracker")
    press(page, page.get_by_role("button", name="A Round passes"), 9, lambda: wait_for_move(page, game.moves + 1), 9.1)
    settle(page)
    assert saved(home, "tracker").moves == game.moves + 1


def test_two_presses_on_begin_make_one_game(page, home):
    page.goto("/")
    page.get_by_role("button", name="Set up Torchlight").click()
    waiting = held_back(page, "**/api/saves")
    press(page, page.get_by_role("button", name="Begin"), 0, 0.4)
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("setting it up")
    (only,) = waiting
    only.continue_()
    page.wait_for_selector(".choice")
    assert len(list(home.glob("*.delve"))) == 1


def test_a_held_enter_plays_one_move(page, home):
    open_game(page, home, game := in_a_dungeon())
    page.get_by_role("button", name="A Round passes").focus()
    for _ in range(8):
        page.keyboard.down("Enter")
        wait_for_move(page, game.moves + 1)
    settle(page)
    assert saved(home).moves == game.moves + 1


def test_escape_asks_before_it_throws_a_form_away(page, home):
    open_creation(page, home)
    for _ in range(3):
        page.keyboard.press("Escape")
        expect(page.get_by_role("button", name="Keep it")).to_be_focused()
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(1)
    expect(page.get_by_label("Name", exact=True)).to_have_value("Wilhelmina")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Throw it away").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_form_outlasts_done_pressed_twice_on_a_save_that_fails(page, home):
    open_creation(page, home)
    waiting = held_back(page, "**/moves")
    press(page, page.get_by_role("button", name="Done"), 0, 0.4)
    settle(page)
    (only,) = waiting
    only.fulfill(status=503, json={"error": "The disk is full."})
    alert = page.get_by_role("dialog").get_by_role("alert")
    expect(alert).to_have_text("The disk is full.")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Wilhelmina")
    page.get_by_label("Name", exact=True).fill("Wilma")
    expect(page.get_by_text("The disk is full.")).to_have_count(0)


def test_an_emptied_box_is_not_taken_for_nought(page, home):
    open_game(page, home, game := in_a_dungeon())
    page.get_by_role("button", name="More choices").click()
    page.locator('[data-key="supplies"]').click()
    page.get_by_role("spinbutton").first.fill("")
    page.get_by_role("button", name="Done").click()
    settle(page)
    assert saved(home).moves == game.moves and page.get_by_role("dialog").is_visible()


def test_a_name_is_measured_with_its_accents_joined(page, home):
    open_creation(page, home)
    most = next(action for action in saved(home).actions() if action.id == "create").fields[0].max_length
    page.get_by_label("Name", exact=True).fill("e\u0301" * most)
    page.get_by_role("button", name="Done").click()
    expect(page.locator(".panel h3").first).to_have_text("\u00e9" * most)


def test_dice_are_typed_ahead_together_as_they_show_and_put_right(page, server, home):
    table = server.move(server.start(table_dice=True), action="quick-start")[1]
    page.goto(f"/#/play/{table['id']}")
    page.locator('[data-key="north"]').click()
    page.wait_for_selector("dialog")
    page.keyboard.type("11\n")
    expect(page.get_by_role("dialog")).to_contain_text("A d10 shows 1 to 10, not 11.")
    page.keyboard.type("3\n4\n")
    expect(page.locator(".rolled button")).to_have_count(2)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Keep it").click()
    page.get_by_role("button", name="Change room table row").click()
    expect(page.get_by_label("It shows")).to_have_value("3 4")
    page.keyboard.type("2\n")
    expect(page.locator(".rolled button")).to_contain_text(["2", "4"])
    assert_accessible(page)
    page.keyboard.type("0\n")
    wait_for_move(page, 2)
    assert [face for _, _, face in saved(home, table["id"])._last.rolls[:3]] == [2, 4, 10]


def test_a_slow_hint_shows_that_it_is_working_and_goes_with_its_position(page, home):
    open_game(page, home, bot_play("pagequest", 1, moves=3))
    waiting = held_back(page, "**/hints")
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_role("status")).to_have_text("Thinking…")
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("log")).to_contain_text("Undone")
    waiting[0].fulfill(json=["Advice for another position."])
    settle(page)
    assert "another position" not in page.content() and "Thinking" not in page.content()


def test_an_error_on_the_first_screen_is_beside_its_control(phone, tmp_path):
    (tmp_path / "bad.delve").write_text("spoilt")
    phone.goto("/")
    phone.get_by_label("Upload a save").set_input_files(tmp_path / "bad.delve")
    expect(phone.get_by_text("not a Delvekit save")).to_be_in_viewport()
    expect(phone.get_by_label("Upload a save")).to_be_in_viewport()


def test_the_tracker_takes_a_pack_and_table_dice_and_a_changed_file_is_named_as_such(page, home, tmp_path):
    ((_, text),) = starter("expedition")
    files = [tmp_path / "pack.toml", tmp_path / "._pack.toml"]
    files[0].write_text(text, encoding="utf-8")
    files[1].write_bytes(b"\0\5\26\7\xff")
    page.goto("/")
    page.get_by_role("button", name="Set up Expedition").click()
    page.get_by_label("Referee's tracker").check()
    page.get_by_label("Table dice").check()
    page.get_by_label("Pack", exact=True).set_input_files(files)
    page.evaluate("document.querySelector('dialog [type=file]').files[0].text()")
    files[0].write_text(f"{text}\n", encoding="utf-8")
    os.utime(files[0], (1, 1))
    page.get_by_role("button", name="Begin").click()
    expect(page.get_by_role("dialog")).to_contain_text("pack.toml has changed or moved")
    page.get_by_label("Pack", exact=True).set_input_files([])
    page.get_by_label("Pack", exact=True).set_input_files(files)
    page.get_by_role("button", name="Begin").click()
    page.wait_for_selector(".choice")
    game = saved(home, "expedition-1")
    game.act("quick-start")
    assert game.view().dashboard and game._settings.table_dice and game._edition.files[0][1] == f"{text}\n"


def test_going_back_asks_before_it_throws_a_form_away(page, home):
    page.goto("/")
    open_creation(page, home)
    page.evaluate("history.back()")
    page.get_by_role("button", name="Keep it").click()
    expect(page.get_by_label("Name", exact=True)).to_have_value("Wilhelmina")
    assert page.url.endswith("#/play/g")


def test_a_form_left_open_changes_only_what_was_edited(page, home):
    open_game(page, home, game := in_a_dungeon())
    page.get_by_role("button", name="More choices").click()
    page.locator('[data-key="correct"]').click()
    page.get_by_role("spinbutton").last.fill("1")
    game.act(game.actions()[0])
    game.save(home / "g.delve")
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_role("dialog")).to_contain_text("Press Done again")
    page.get_by_role("button", name="Done").click()
    wait_for_move(page, game.moves + 1)
    expect(page.locator("h1")).to_contain_text("06:10")

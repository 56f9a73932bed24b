"""Several screens on one server, and on one game."""

import subprocess

from playwright.sync_api import expect

import delvekit
from delvekit.play.history import backwards
from tests.support import COMMAND
from tests.web.browsing import PHONE, assert_accessible, open_game, saved, wait_for_move
from tests.web.serving import WITH_A_TOKEN, Server


def test_a_phone_joins_by_the_printed_address_and_one_without_it_is_told_how(browser):
    with Server(WITH_A_TOKEN) as server, browser.new_context(**PHONE) as guest, browser.new_context(**PHONE) as other:
        phone, stranger = guest.new_page(), other.new_page()
        phone.goto(server.url)
        phone.get_by_role("button", name="Play Torchlight").tap()
        phone.locator('[data-key="quick-start"]').tap()
        wait_for_move(phone, 1)
        assert "token" not in phone.url
        assert stranger.goto(phone.url).status == 401
        expect(stranger.get_by_role("heading")).to_have_text("This table needs its full address")
        assert_accessible(stranger)
        assert stranger.request.get(f"http://127.0.0.1:{server.port}/api/saves").status == 401


def until_prompt(terminal, line=None):
    """Types a line, and returns what is said before the next prompt."""
    if line is not None:
        print(line, file=terminal.stdin, flush=True)
    said = ""
    while not said.endswith("Your choice:\n"):
        more = terminal.stdout.readline()
        assert more, said
        said += more
    return said


def test_two_tabs_and_a_terminal_lose_no_move_and_no_typed_text(page, home):
    open_game(page, home, delvekit.new("torchlight", seed=7))
    other = page.context.new_page()
    other.goto(page.url)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "resume", "g"], **pipes) as terminal:
        until_prompt(terminal)
        page.locator('[data-key="create"]').click()
        page.keyboard.type("Wilhelmina")

        until_prompt(terminal, "quick-start")
        expect(other.get_by_role("log")).to_contain_text("moved on elsewhere")
        page.get_by_role("button", name="Done").click()
        expect(page.get_by_role("dialog")).to_contain_text("This cannot be played there.")
        other.get_by_role("button", name="Undo").click()
        expect(other.get_by_role("log")).to_contain_text("Undone")
        page.get_by_role("button", name="Done").click()
        expect(page.get_by_role("dialog")).to_contain_text("Press Done again")
        page.get_by_role("button", name="Done").click()
        expect(other.locator(".panel h3").first).to_have_text("Wilhelmina")

        said = until_prompt(terminal, "north")
        assert "moved on elsewhere" in said and "Wilhelmina" in said and "was not played" in said
        until_prompt(terminal, "drop torch")
        wait_for_move(other, 2)
        other.locator('[data-key="north"]').click()
        wait_for_move(page, 3)
        assert "The game is saved" in terminal.communicate("quit\n")[0] and terminal.returncode == 0
    assert [move.action for move in backwards(saved(home)._last)] == ["north", "drop", "create"]


def test_an_open_page_is_told_that_its_save_is_gone(page, home):
    open_game(page, home, delvekit.new("torchlight", seed=7))
    (home / "g.delve").unlink()
    expect(page.get_by_role("log")).to_contain_text("renamed or deleted")
    page.locator(".choice").first.click()
    expect(page.get_by_role("log")).to_contain_text("There is no saved game")
    assert not list(home.glob("*.delve"))

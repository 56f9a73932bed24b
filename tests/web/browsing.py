"""Helpers for tests of the page."""

import pytest
from axe_playwright_python.sync_playwright import Axe

import delvekit

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def open_game(page, home, game, name="g"):
    home.mkdir(exist_ok=True)
    game.save(home / f"{name}.delve")
    page.goto(f"/#/play/{name}")
    page.wait_for_selector(".table")


def saved(home, name="g"):
    return delvekit.load(home / f"{name}.delve")


def wait_for_move(page, number):
    page.wait_for_selector(f'[data-move="{number}"]', state="attached")


def tab_to(page, name):
    for _ in range(120):
        if name in page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent.slice(0, 60)"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reached {name}")


def overflowing(page):
    """The text of whatever runs off the side of the screen."""
    return page.evaluate(
        """[...document.querySelectorAll("h1, h2, h3, p, dt, dd, button")]
            .filter((node) => node.getBoundingClientRect().right > innerWidth)
            .map((node) => node.textContent)"""
    )


def assert_accessible(page):
    for theme in ("light", "dark"):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        report = Axe().run(page)
        assert report.violations_count == 0, report.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), overflowing(page)


def roll(page, face, until_move):
    """Types the same face for each die that is asked for."""
    while not page.locator(f'[data-move="{until_move}"]').count():
        rolled = page.locator(".rolled button").count()
        page.keyboard.type(f"{face}\n")
        page.wait_for_selector(f'.rolled button:nth-of-type({rolled + 1}), [data-move="{until_move}"]')


def at_a_fight(name):
    """A brisk game in which a blow is about to fall, or any position of a game that has no stage."""
    for seed in range(20):
        game, bot = delvekit.new(name, seed, pace="brisk"), delvekit.bot(name, "skilled", seed)
        game.act("quick-start")
        while game.outcome is None and game.moves < 60:
            action = bot.choose(game)
            view, cues = game.view(), [event.cue.kind for event in game.clone().act(action) if event.cue]
            if (view.stage and "blow" in cues) or view.scene.grid == "tiles":
                return game
            game.act(action)
    raise AssertionError(f"no fight in {name}")


def choose(page, action):
    """Plays an action by pointer, through whatever it opens."""
    key = f'[data-key="{action.id}"]'
    if not page.locator(key).count():
        page.get_by_role("button", name="More choices").click()
    page.locator(key).last.click()
    if action.warning:
        page.get_by_role("button", name="Do it", exact=True).click()
    if action.fields:
        page.get_by_role("button", name="Done", exact=True).click()


def use_tool(page, name):
    tool = page.get_by_role("navigation").get_by_role("button", name=name)
    if not tool.is_visible():
        page.get_by_role("button", name="Menu").click()
    tool.click()

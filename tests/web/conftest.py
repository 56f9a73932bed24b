import os
import shutil
from contextlib import contextmanager

import pytest

from tests.web.browsing import PHONE
from tests.web.serving import Server


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if chromium is None:
        stop = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        stop("the page's tests need Chromium, and there is none on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])


@contextmanager
def watched_page(browser, server, **device):
    """A page that fails its test on any script error, blocked resource or request to another host."""
    context = browser.new_context(base_url=server.url, **device)
    context.set_default_timeout(15_000)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
    page.on("request", lambda request: request.url.startswith(server.url) or faults.append(request.url))
    yield page
    context.close()
    assert not faults


@pytest.fixture
def page(browser, server):
    with watched_page(browser, server, viewport={"width": 1366, "height": 800}) as page:
        yield page


@pytest.fixture
def phone(browser, server):
    with watched_page(browser, server, **PHONE) as page:
        yield page

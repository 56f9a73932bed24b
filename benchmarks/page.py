"""The page: how soon a move is on the screen after its answer, in Chromium, and how much there is to download."""

import gzip
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import Result
from playwright.sync_api import sync_playwright

import delvekit

MOVES, MOST_MS, MOST_KB = 30, 100, 400
TIMED_PRESS = """async ([key, move]) => {
  performance.clearResourceTimings();
  const shown = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(`[data-move="${move}"]`)) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  document.querySelector(`[data-key="${key}"]`).click();
  const drawn = await shown;
  return drawn - performance.getEntriesByType("resource").find(({ name }) => name.endsWith("/moves")).responseEnd;
}"""
"""From the answer's last byte until the frame that shows it has been drawn."""


def delays(page, address, home, name):
    game, bot = delvekit.new(name, seed=1, pace="brisk"), delvekit.bot(name, "skilled")
    game.act("quick-start")
    game.save(Path(home, f"{name}.delve"))
    page.goto(f"{address}#/play/{name}")
    page.wait_for_selector(f'[data-look="{game._edition.game.look}"] [data-move="1"]')
    while game.outcome is None and game.moves <= MOVES:
        plain = [action for action in game.actions() if not (action.aside or action.warning or action.fields)]
        if not plain:
            return
        action = wanted if (wanted := bot.choose(game)) in plain else plain[0]
        game.act(action)
        yield page.evaluate(TIMED_PRESS, [action.id, game.moves])
        page.wait_for_timeout(400)


def results():
    files = (Path(delvekit.__file__).parent / "web" / "page").rglob("*.*")
    size = sum(len(gzip.compress(file.read_bytes())) for file in files) / 1000
    yield Result("page: its files, compressed", f"{size:.0f} kB", f"{MOST_KB} kB", size / MOST_KB, at_most=1)
    command = [sys.executable, "-m", "delvekit", "serve", "--no-browser", "--port", "0"]
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env={**os.environ, "DELVEKIT_HOME": home})
        try:
            address = server.stdout.readline().split()[-1]
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            for name in delvekit.game_names():
                times = list(delays(page, address, home, name))
                median = statistics.median(times)
                took = f"{median:.0f} ms; slowest {max(times):.0f}"
                yield Result(f"page: a move of {name} on screen", took, f"{MOST_MS} ms", median / MOST_MS, at_most=1)
        finally:
            server.kill()

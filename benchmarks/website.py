"""A built site in Chromium: what a first visit downloads, how soon it plays, and what a saved move costs."""

import gzip
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from measure import Result
from playwright.sync_api import sync_playwright

import delvekit
from delvekit.play.catalogue import game_type
from delvekit.site import fetching
from delvekit.site.build import build

ROUNDS, MOVES, MOST_MB = 3, 30, 8
BARE_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => document.body.append(document.createElement("hr"));
</script><body>"""
BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));'
STOPWATCH = """window.shown = new Promise((resolve) => {
  let play;
  const watcher = new MutationObserver(() => {
    if (!play) (play = [...document.querySelectorAll(".primary")].find((b) => b.textContent === PLAY))?.click();
    if (!document.querySelector(GOAL)) return;
    watcher.disconnect();
    requestAnimationFrame(() => resolve(performance.now() / 1000));
  });
  watcher.observe(document, { childList: true, subtree: true });
  setTimeout(() => resolve(Promise.reject(new Error(`${GOAL} never showed`))), 120000);
});"""
"""Timed in the page, from the start of the visit. Playwright's own waiting looks only twice a second."""
TIMED_MOVES = """async ([game, actions]) => {
  const { site } = document.documentElement.dataset;
  const { call, savePath } = await import(site ? `./${site}/web/page/api.js` : "./api.js");
  let table = await call("POST", "api/saves", { game, seed: "1", pace: "brisk" });
  const times = [];
  for (const action of actions) {
    const start = performance.now();
    table = await call("POST", `${savePath(table.id)}/moves`, { kind: "act", position: table.position, action });
    times.push(performance.now() - start);
  }
  return times;
}"""
"""From the page's asking until it has the saved position."""


class Files(SimpleHTTPRequestHandler):
    def copyfile(self, source, outputfile):
        self.server.sent.append(Path(source.name))
        super().copyfile(source, outputfile)

    def log_message(self, *_): ...


def seconds_until(context, url, goal, play=None):
    page = context.new_page()
    page.add_init_script(f"const [GOAL, PLAY] = {json.dumps([goal, play])}; {STOPWATCH}")
    page.goto(url, wait_until="commit")
    return page.evaluate("window.shown")


def bare_start(browser, address):
    with browser.new_context() as context:
        return seconds_until(context, f"{address}bare/", "hr")


def first_prompt(browser, address, title):
    """A first visit, in which Play is pressed as soon as it shows. It stays until the site is kept for offline use."""
    with browser.new_context() as context:
        took = seconds_until(context, f"{address}site/", ".choice", f"Play {title}")
        context.pages[0].evaluate("navigator.serviceWorker.ready.then(() => {})")
        return took


def skilled_moves(name):
    game, bot = delvekit.new(name, seed=1, pace="brisk"), delvekit.bot(name, "skilled")
    while game.outcome is None and game.moves < MOVES:
        yield (action := bot.choose(game).id if game.moves else "quick-start")
        game.act(action)


def starts(browser, address, sent):
    first_prompt(browser, address, "Expedition")
    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in sent) / 1e6
    yield Result("site: a first visit, compressed", f"{size:.2f} MB", f"{MOST_MB} MB", size / MOST_MB, at_most=1)
    for title in (game_type(name).title for name in delvekit.game_names()):
        pairs = [(first_prompt(browser, address, title), bare_start(browser, address)) for _ in range(ROUNDS)]
        ours, bare = map(statistics.median, zip(*pairs, strict=True))
        work = f"site: first prompt of {title}"
        yield Result(work, f"{ours:.2f} s", f"bare Pyodide {bare:.2f} s", ours / bare, at_most=1.5)


def moves(context, address, home):
    command = [sys.executable, "-m", "delvekit", "serve", "--no-browser", "--port", "0"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env={**os.environ, "DELVEKIT_HOME": home})
    try:
        served = server.stdout.readline().split()[-1]
        with context:
            pages = [context.new_page(), context.new_page()]
            for page, url in zip(pages, (f"{address}site/", served), strict=True):
                page.goto(url)
            for name in delvekit.game_names():
                actions = list(skilled_moves(name))
                ours, theirs = (statistics.median(page.evaluate(TIMED_MOVES, [name, actions])) for page in pages)
                work = f"site: a saved move of {name}"
                yield Result(work, f"{ours:.1f} ms", f"serve {theirs:.1f} ms", ours / theirs, at_most=5)
    finally:
        server.kill()


def results():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        bare = Path(folder, "bare")
        bare.mkdir()
        fetching.gather(bare, None)
        (bare / "index.html").write_text(BARE_PAGE)
        (bare / "worker.js").write_text(BARE_WORKER)
        build(Path(folder, "site"), [], bare, lambda _: None)
        for path in Path(folder).rglob("*"):  # as on a real host, they were not written a moment ago
            os.utime(path, (time.time() - 3600,) * 2)
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as files:
            files.sent = []
            threading.Thread(target=files.serve_forever, daemon=True).start()
            address, chromium = f"http://127.0.0.1:{files.server_port}/", shutil.which("chromium")
            yield from starts(playwright.chromium.launch(executable_path=chromium), address, files.sent)
            on_disk = playwright.chromium.launch_persistent_context(Path(folder, "profile"), executable_path=chromium)
            yield from moves(on_disk, address, str(Path(folder, "home")))
            files.shutdown()

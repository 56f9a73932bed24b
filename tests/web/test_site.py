"""A built site in real browsers. Starting the engine is dear, so each test follows one visitor a long way."""

import gzip
import json
import os
import shutil
import zipfile
from datetime import date
from pathlib import Path

import msgspec
import pytest
from playwright.sync_api import expect

import delvekit
from delvekit.play import starts
from delvekit.play.catalogue import starter
from delvekit.site import build, fetching, folder
from tests.site.hosting import ASK, SUB_PATH, Host, ask, visitor
from tests.support import run, wait_until
from tests.test_tutorial import blocks, write
from tests.web.browsing import PHONE, assert_accessible, choose, use_tool, wait_for_move
from tests.web.firefox import driven_firefox, find_firefox

KEPT = Path(__file__).parent.parent / "kept" / "format-1"
SLOWLY = {"timeout": 60_000}


def plain(value):
    return json.loads(msgspec.json.encode(value))


def begin(page, button):
    page.goto("#/")
    page.get_by_role("button", name=button).click()
    page.locator('[data-key="quick-start"]').click()
    wait_for_move(page, 1)
    return page.url.rpartition("/")[2]


def move_for(table, action=None):
    action = action or next(a for g in table["view"]["groups"] for a in g["actions"] if not a["aside"])["id"]
    return (
        "POST",
        f"api/saves/{table['id']}/moves",
        {"kind": "act", "position": table["position"], "action": action},
    )


def downloaded(page, name, path):
    with page.expect_download() as download:
        page.get_by_role("link", name=name).click()
    download.value.save_as(path)
    return path


@pytest.fixture(scope="module")
def pyodide(tmp_path_factory):
    """Pyodide and the wheels, from the registries."""
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)("building a site needs npm")
    folder = tmp_path_factory.mktemp("pyodide")
    fetching.gather(folder, None)
    return folder


@pytest.fixture(scope="module")
def built(tmp_path_factory, pyodide):
    folder = tmp_path_factory.mktemp("built")
    ((_, text),) = starter("torchlight")
    (folder / "mine.toml").write_text(text.replace("My adventure", "<b>Mine</b>"), encoding="utf-8")
    packs = "--pack", folder / "mine.toml", "--pack", write(folder / "well", blocks("tutorial.md"))
    done = run("site", folder / "site", "--pyodide", pyodide, *packs)
    assert done.returncode == 0, done.stderr
    return folder / "site"


@pytest.fixture
def host(built, tmp_path):
    shutil.copytree(built, tmp_path / "www" / SUB_PATH)
    with Host(tmp_path / "www") as running:
        yield running


@pytest.fixture(scope="module")
def regular(browser, built, tmp_path_factory):
    """One phone, shared by the tests that do its engine no harm."""

    root = tmp_path_factory.mktemp("www")
    shutil.copytree(built, root / SUB_PATH)
    with Host(root) as host, visitor(browser, host, **PHONE) as context:
        page = context.new_page()
        page.goto("")
        yield page


def test_a_first_visit_is_at_most_eight_megabytes_compressed(built):
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in built.rglob("*") if path.is_file()) < 8_000_000


@pytest.mark.parametrize("name", delvekit.game_names()[:5])
def test_one_seed_and_the_same_moves_give_the_same_views_as_cpython(regular, name):
    game, bot = delvekit.new(name, 2**63 + 5, pace="brisk"), delvekit.bot(name, "skilled")
    table = ask(regular, "POST", "api/saves", {"game": name, "seed": str(2**63 + 5), "pace": "brisk"})
    while game.outcome is None and game.moves < 15:
        action = bot.choose(game).id if game.moves else "quick-start"
        game.act(action)
        table = ask(regular, *move_for(table, action))
        assert table["view"] == plain(game.view())
    if action := next((a for a in game.actions() if not (a.aside or a.fields)), None):
        regular.goto(f"#/play/{table['id']}")
        wait_for_move(regular, game.moves)
        choose(regular, action)
        wait_for_move(regular, game.moves + 1)


def test_the_tracker_and_a_published_adventure_begin_from_the_first_screen(regular, tmp_path):
    key = begin(regular, "Referee's tracker")
    assert ask(regular, "GET", f"api/saves/{key}")["view"]["dashboard"]
    key = begin(regular, "Play <b>Mine</b>")
    regular.goto("#/")
    game = delvekit.load(downloaded(regular, f"Download {key}", tmp_path / "mine.delve"))
    assert (game.moves, game._edition.title) == (1, "<b>Mine</b>")
    expect(regular.get_by_text("has not promised to keep your saves")).to_be_visible()
    assert_accessible(regular)


def test_the_tutorials_adventure_is_published(regular):
    begin(regular, "Play The Singing Well")
    expect(regular.get_by_text("Small bare footprints lead north").first).to_be_visible()


def test_the_first_releases_saves_open_and_all_saves_are_exported_at_once(regular, tmp_path):
    kept = sorted(KEPT.glob("*.delve"))
    before = {save["id"] for save in ask(regular, "GET", "api/saves")}
    regular.goto("#/")
    regular.get_by_label("Upload a save").set_input_files(kept)
    expect(regular.locator(".saves li")).to_have_count(len(before) + len(kept), **SLOWLY)
    with zipfile.ZipFile(downloaded(regular, "Export all saves", tmp_path / "all.zip")) as archive:
        archive.extractall(tmp_path / "all")
    exported = {path.stem: delvekit.load(path) for path in (tmp_path / "all").iterdir()}
    views = {game.name: game.view() for key, game in exported.items() if key not in before}
    assert before <= set(exported)
    assert views == {path.stem: delvekit.load(shutil.copy(path, tmp_path)).view() for path in kept}


def test_a_move_is_answered_while_a_quest_is_being_made_and_both_are_kept(regular):
    table = ask(regular, "POST", "api/saves", {"game": "pagequest"})
    wanted = ["POST", "api/saves", {"game": "pagequest", "seed": "3", "new_quest": "easy"}]
    regular.evaluate(f"(request) => void ({ASK})(request).then((table) => (window.made = table))", wanted)
    assert ask(regular, *move_for(table, "quick-start"))["moves"] == 1
    other = ask(regular, "POST", "api/saves", {"game": "pagequest"})
    assert not regular.evaluate("window.made")
    made = wait_until(lambda: regular.wait_for_timeout(300) or regular.evaluate("window.made"), 120)
    assert len({table["id"], other["id"], made["id"]} & {s["id"] for s in ask(regular, "GET", "api/saves")}) == 3
    assert ask(regular, "GET", f"api/saves/{table['id']}/hints")[0]


def test_a_game_is_ended_begun_again_and_deleted(regular):
    table = ask(regular, *move_for(ask(regular, "POST", "api/saves", {"game": "torchlight"}), "quick-start"))
    path = f"api/saves/{table['id']}"
    assert ask(regular, "POST", f"{path}/moves", {"kind": "resign", "position": table["position"]})["view"]["outcome"]
    regular.goto(f"#/play/{table['id']}")
    use_tool(regular, "Journal")
    with regular.expect_download() as download:
        regular.get_by_role("link", name="Download").click()
    assert download.value.path().read_text(encoding="utf-8").startswith("# ")
    assert ask(regular, "POST", f"{path}/again")["moves"] == 0
    assert ask(regular, "DELETE", path) is None and ask(regular, "GET", path)["status"] == 404


def test_a_daily_and_its_code_give_the_same_views_as_cpython(regular):
    def played_alike(table, game):
        bot = delvekit.bot(game.name, "skilled")
        while game.moves < 5:
            action = bot.choose(game).id if game.moves else "quick-start"
            game.act(action)
            table = ask(regular, *move_for(table, action))
            assert table["view"] == plain(game.view())
        return table

    table = ask(regular, "POST", "api/dailies", {"game": "torchlight"})
    daily = starts.daily("torchlight", date.fromisoformat(table["daily"]))
    table = played_alike(table, daily)
    ask(regular, "POST", f"api/saves/{table['id']}/moves", {"kind": "resign", "position": table["position"]})
    regular.goto(f"#/play/{table['id']}")
    regular.get_by_role("button", name="Lines for a friend").click()
    link = regular.get_by_label("The lines").input_value().split()[-1]
    twin = starts.challenge(link)
    regular.goto(link)
    regular.wait_for_url("**/#/play/*")
    played_alike(ask(regular, "GET", f"api/saves/{regular.url.rpartition('/')[2]}"), twin)
    assert twin.view() == daily.view()


def test_a_move_that_full_storage_cannot_take_is_refused_and_can_be_made_later(regular):
    key = begin(regular, "Play Torchlight")
    table = ask(regular, "GET", f"api/saves/{key}")
    worker = regular.workers[0]
    worker.evaluate("""() => {
      globalThis.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    regular.locator(".choice").first.click()
    expect(regular.get_by_text("storage is full").first).to_be_visible()
    worker.evaluate("() => { IDBObjectStore.prototype.put = put; }")
    assert ask(regular, "GET", f"api/saves/{key}") == table
    assert ask(regular, *move_for(table))["moves"] == 2


def test_storage_that_is_refused_is_said_to_be(regular):
    worker = regular.workers[0]
    worker.evaluate("""() => {
      globalThis.transaction = IDBDatabase.prototype.transaction;
      IDBDatabase.prototype.transaction = () => { throw new DOMException("", "SecurityError"); };
    }""")
    regular.goto("#/")
    try:
        expect(regular.get_by_role("alert").filter(has_text="private window")).to_be_visible()
    finally:
        worker.evaluate("() => { IDBDatabase.prototype.transaction = transaction; }")


def test_of_two_tabs_that_move_at_once_one_is_refused_and_a_killed_tab_loses_nothing(regular):
    key = begin(regular, "Play Labyrinth")
    second = regular.context.new_page()
    second.goto(regular.url)
    wait_for_move(second, 1)
    for moves in (2, 3, 4):
        request = move_for(ask(regular, "GET", f"api/saves/{key}"))
        for page in (regular, second):
            page.evaluate(
                f"""(request) => void (window.answer = new Promise((resolve) => {{
                  new BroadcastChannel("{moves}").onmessage = () => resolve(({ASK})(request));
                }}))""",
                request,
            )
        regular.evaluate(f"new BroadcastChannel('{moves}').postMessage(0)")
        answers = [page.evaluate("window.answer") for page in (regular, second)]
        assert sorted(answer.get("status") or answer["moves"] for answer in answers) == [moves, 409]
    shown = ask(second, *move_for(ask(second, "GET", f"api/saves/{key}")))
    with second.expect_event("crash"), pytest.raises(Exception, match=r"crash|ERR_ABORTED"):
        second.goto("chrome://kill")
    second.close()
    assert ask(regular, "GET", f"api/saves/{key}")["view"] == shown["view"]


def test_it_carries_on_offline_and_takes_an_update_only_whole(browser, host, built, tmp_path):
    site = host.root / SUB_PATH
    with visitor(browser, host) as context:
        page, held = context.new_page(), []
        context.route("**/*.wasm", lambda route: held.append(route))
        page.goto("")
        expect(page.get_by_role("button", name="Play Expedition")).to_be_visible(**SLOWLY)
        expect(page.get_by_role("progressbar")).to_be_visible()
        wait_until(lambda: page.wait_for_timeout(50) or held)[0].continue_()
        context.unroute("**/*.wasm")
        key = begin(page, "Play Expedition")
        page.goto("#/")
        expect(page.get_by_text("Ready to play offline")).to_be_visible(**SLOWLY)
        large = [path for path, status in host.served if path.endswith((".wasm", ".bin")) and status == 200]
        assert len(large) == len(set(large)) == 3
        version = page.evaluate("document.documentElement.dataset.site")

        newer = updated(built, tmp_path)
        script = next(name for name in newer if name.endswith("page/main.js"))
        folder.write(site, newer | {script: newer[script][:-20]})
        assert page.evaluate(UPDATE) == "redundant"

        host.__exit__()
        page.goto(f"#/play/{key}")
        page.reload()
        wait_for_move(page, 1)
        assert page.evaluate("document.documentElement.dataset.site") == version
        table = ask(page, *move_for(ask(page, "GET", f"api/saves/{key}")))

        folder.write(site, newer)
        host.served.clear()
        host.__enter__()
        assert page.evaluate(UPDATE) == "activated"
        assert not [path for path, _ in host.served if "pyodide" in path]
        table = ask(page, *move_for(table))
        page.goto("#/")
        page.get_by_role("button", name="Use it now").click()
        page.wait_for_selector(".home:not(:has(.published)) .resume")
        assert page.evaluate("document.documentElement.dataset.site") != version
        assert ask(page, "GET", f"api/saves/{key}")["view"] == table["view"] and table["moves"] == 3
        wait_until(lambda: page.wait_for_timeout(100) or len(page.evaluate("caches.keys()")) == 1)


UPDATE = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) await new Promise((done) => setTimeout(done, 50));
  return worker.state;
}"""


def updated(built, tmp_path):
    """The same compiled engine, in a site that publishes nothing."""
    (runtime,), (engine,) = built.glob("pyodide-*"), built.rglob("engine.bin")
    work = shutil.copytree(runtime, tmp_path / "work")
    for script in work.glob("*.js"):
        script.rename(script.with_suffix(".mjs"))
    (work / "python_stdlib.zip").write_bytes(gzip.decompress((runtime / "stdlib.bin").read_bytes()))
    (work / "engine.zip").write_bytes(gzip.decompress(engine.read_bytes()))
    return build.assembled(work, {})


def test_a_game_is_played_and_kept_in_firefox(host, tmp_path):
    if not find_firefox():
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)("there is no Firefox on PATH")
    with driven_firefox(tmp_path) as firefox:
        firefox.send("SetTimeouts", implicit=80_000)
        firefox.send("Navigate", url=host.url)
        firefox.click(".published .primary")
        firefox.click('[data-key="quick-start"]')
        firefox.find('[data-move="1"]')
        firefox.send("Navigate", url=f"{host.url}#/")
        firefox.find(".resume")
        wait_until(lambda: "Ready to play offline" in firefox.evaluate("document.body.textContent"))

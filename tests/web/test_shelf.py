"""The first screen: adventures, packs in each form, and quests made on the spot."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from copy import copy

from playwright.sync_api import expect

import delvekit
from delvekit.play.catalogue import shelf_of, starter
from delvekit.web import progress
from tests.support import wait_until
from tests.web.browsing import assert_accessible, saved


def test_each_adventure_is_offered_with_its_story_and_one_press_begins_it(page, home):
    page.goto("/")
    for name in delvekit.game_names():
        for adventure in shelf_of(name):
            row = page.locator(".adventures li").filter(has=page.get_by_role("button", name=adventure.name, exact=True))
            for words in (adventure.blurb, adventure.duration, adventure.difficulty):
                expect(row).to_contain_text(words)
    last = shelf_of("torchlight")[-1]
    page.get_by_role("button", name=last.name, exact=True).click()
    page.wait_for_selector(".choice")
    assert saved(home, "torchlight-1")._edition.adventure == last.id


def test_on_a_phone_adventures_share_a_row_and_a_saves_buttons_lie_under_it(phone, home):
    phone.goto("/")
    names = [phone.get_by_role("button", name=each.name, exact=True) for each in shelf_of("torchlight")]
    assert len({name.bounding_box()["y"] for name in names}) == 1
    names[-1].tap()
    phone.wait_for_selector(".choice")
    assert saved(home, "torchlight-1")._edition.adventure == shelf_of("torchlight")[-1].id
    phone.goto("/#/")
    for width in (320, 360, 390, 430):
        phone.set_viewport_size({"width": width, "height": 800})
        words, buttons = (phone.locator(f".saves li > {part}").bounding_box() for part in (":first-child", ".buttons"))
        assert buttons["y"] >= words["y"] + words["height"]
        assert phone.evaluate("document.documentElement.scrollWidth") == width


def test_a_pack_is_taken_as_a_folder_a_file_or_a_zip(page, home, tmp_path):
    ((_, text),) = starter("torchlight")
    (tmp_path / "mine" / "drafts").mkdir(parents=True)
    (tmp_path / "mine" / "drafts" / "old.toml").write_text("not TOML at all")
    (tmp_path / "mine" / "notes.txt").write_bytes(b"\xff")
    for path in (tmp_path / "mine" / "pack.toml", tmp_path / "one.toml"):
        path.write_text(text, encoding="utf-8")
    zipped = shutil.make_archive(tmp_path / "mine", "zip", tmp_path, "mine")
    (tmp_path / "bad.zip").write_text("no zip")

    def begin(label, path):
        page.goto("/#/")
        page.get_by_role("button", name="Set up Torchlight").click()
        page.get_by_label(label, exact=True).set_input_files(path)
        page.get_by_role("button", name="Begin").click()

    forms = [("Or its folder", tmp_path / "mine"), ("Pack", tmp_path / "one.toml"), ("Pack", zipped)]
    for number, form in enumerate(forms, 1):
        begin(*form)
        page.wait_for_selector(".choice")
        assert saved(home, f"torchlight-{number}")._edition.files[0][1] == text
    begin("Pack", tmp_path / "bad.zip")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("bad.zip: ")


def test_a_tickets_news_is_read_while_its_work_lasts():
    with progress.noticeboard("mine") as board:
        progress.post(board, "Digging")
        assert (progress.latest("mine"), progress.latest("another")) == ("Digging", "")
    assert progress.latest("mine") == "" and not board.exists()


def test_a_new_cave_is_dug_for_the_hero_who_was_chosen(page, home):
    page.goto("/")
    page.get_by_role("button", name="A new cave").click()
    page.get_by_label("Hero").select_option("pip")
    assert_accessible(page)
    page.get_by_role("button", name="Easy").click()
    page.wait_for_selector(".choice", timeout=120_000)
    game = saved(home, "spelunk-1")
    assert (game._settings.recipe.difficulty, game._state.hero.name) == ("easy", "Pip")


def test_the_server_tells_how_the_digging_is_going(server):
    with ThreadPoolExecutor(1) as pool:
        wanted = {"game": "spelunk", "seed": "1", "new_quest": "easy"}
        made = pool.submit(copy(server).call, "POST", "/api/saves", wanted, delvekit_ticket="mine")
        news = wait_until(lambda: server.call("GET", "/api/progress?ticket=mine")[1] or made.done())
    assert str(news).startswith(("Digging", "Finding")) and made.result()[0] == 200

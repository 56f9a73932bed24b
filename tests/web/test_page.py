import pytest
from playwright.sync_api import expect

import delvekit
from tests.support import bot_play
from tests.web.browsing import (
    assert_accessible,
    choose,
    open_game,
    overflowing,
    roll,
    saved,
    tab_to,
    use_tool,
    wait_for_move,
)

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_character_is_made_and_played_to_an_ending_by_keyboard_alone(page, home, server):
    page.goto("/")
    page.wait_for_selector(".card")
    tab_to(page, "Set up Torchlight")
    page.keyboard.press("Enter")
    page.keyboard.type("3\n")
    page.wait_for_selector(".choice")
    page.keyboard.press("2")
    page.keyboard.type(MARKUP)
    tab_to(page, "Less Strength")
    page.keyboard.press("Enter")
    expect(page.locator("output")).to_have_text(["1 left", "0 left", "16"])
    tab_to(page, "More Luck")
    page.keyboard.press("Space")
    tab_to(page, "Done")
    page.keyboard.press("Enter")
    wait_for_move(page, 1)
    game, bot = saved(home, "torchlight-1"), delvekit.bot("torchlight", "skilled")
    assert (game._state.hero.strength, game._state.hero.luck) == (7, 6)
    while game.outcome is None:
        if game.moves == 20:
            server.restart()
            page.reload()
            wait_for_move(page, 20)
        action = bot.choose(game)
        page.keyboard.type(str(game.actions().index(action) + 1))
        if action.warning:
            tab_to(page, "Do it")
            page.keyboard.press("Enter")
        game.act(action)
        wait_for_move(page, game.moves)
        assert page.evaluate("document.activeElement !== document.body")
    assert game.moves > 20 and saved(home, "torchlight-1").outcome == game.outcome
    expect(page.locator(".verdict")).to_be_visible()
    expect(page.locator(".panel h3").first).to_have_text(MARKUP)
    assert_accessible(page)
    page.go_back()
    expect(page.locator(".saves h3")).to_contain_text(MARKUP)
    assert page.locator("img[src=x]").count() == 0


def test_a_double_click_and_a_stale_tab_never_play_twice(page, home):
    open_game(page, home, bot_play("torchlight", 7, moves=1))
    other = page.context.new_page()
    other.route("**/summary", lambda route: route.abort())  # so that it has not caught up yet
    other.goto(page.url)
    other.wait_for_selector(".choice")
    page.locator(".choice").first.dblclick(delay=120)
    wait_for_move(page, 2)
    other.locator(".choice").nth(1).click()
    expect(other.get_by_role("log")).to_contain_text("moved on elsewhere")
    expect(other.locator("h1")).to_have_text(page.locator("h1").text_content())
    assert saved(home).moves == 2


def test_the_map_travels_pans_and_zooms_and_undo_takes_it_back(page, home):
    games = (bot_play("torchlight", 1, moves=n) for n in range(12, 60))
    game = next(game for game in games if "1" in [place.id for place in game.view().places])
    open_game(page, home, game)
    before = page.locator(".picture").get_attribute("viewBox")
    page.get_by_label("Zoom out").click()
    assert page.locator(".picture").get_attribute("viewBox") != before
    page.locator('[data-cell="0"]').click()
    expect(page.locator("h1")).to_contain_text("room 1:")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("h1")).to_have_text(game.view().heading)
    assert saved(home).moves == game.moves


def test_table_dice_are_asked_for_and_shown(page, server):
    table = server.move(server.start(table_dice=True), action="quick-start")[1]
    page.goto(f"/#/play/{table['id']}")
    page.locator(".choice").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("room table row")
    assert_accessible(page)
    roll(page, 4, until_move=2)
    expect(page.locator('[data-move="2"] .die').first).to_have_text("4")
    page.locator('[data-move="2"] summary').click()
    expect(page.locator('[data-move="2"]')).to_contain_text("Row 4, column 4")


def test_saves_are_downloaded_deleted_after_asking_and_uploaded(page, server, home, tmp_path):
    server.start()
    page.goto("/")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    download.value.save_as(tmp_path / "kept.delve")
    page.get_by_role("button", name="Delete").click()
    assert_accessible(page)
    assert list(home.glob("*.delve"))
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("None yet")).to_be_visible()
    page.get_by_label("Upload a save").set_input_files(tmp_path / "kept.delve")
    expect(page.locator("h1")).to_contain_text("Torchlight")


@pytest.mark.parametrize("width", [360, 1366])
def test_axe_finds_nothing_on_the_shared_screens(page, home, width):
    page.set_viewport_size({"width": width, "height": 740})
    open_game(page, home, delvekit.new("torchlight", seed=1))
    (home / "bad.delve").write_text("spoilt")
    for name in (None, "Make your own", "Rules", "Journal", "Settings", "Give up"):
        if name == "Make your own":
            page.locator('[data-key="create"]').click()
        elif name:
            use_tool(page, name)
        if name:
            page.wait_for_selector("dialog")
        assert_accessible(page)
        page.keyboard.press("Escape")
    page.goto("/#/play/bad")
    expect(page.locator("h1")).to_have_text("That did not open")
    assert_accessible(page)
    page.goto("/#/")
    page.wait_for_selector(".saves")
    assert_accessible(page)
    page.get_by_role("button", name="Set up Torchlight").click()
    assert_accessible(page)


def test_a_word_wider_than_a_phone_is_broken_wherever_it_is_shown(page, home):
    page.set_viewport_size({"width": 360, "height": 740})
    game = delvekit.new("torchlight", seed=1)
    game.act("create", name="W" * 30)
    game.act(game.actions()[0])
    open_game(page, home, game, "good" * 20)
    assert overflowing(page) == []
    use_tool(page, "Journal")
    page.wait_for_selector("dialog")
    assert overflowing(page) == []
    (home / f"{'bad' * 30}.delve").write_text("spoilt")
    page.goto(f"/#/play/{'bad' * 30}")
    expect(page.locator("h1")).to_have_text("That did not open")
    assert overflowing(page) == []
    page.goto("/#/")
    page.get_by_role("button", name="Delete").first.click()
    assert overflowing(page) == []


def test_a_game_carried_on_from_the_foot_of_the_page_opens_at_its_top(page, server):
    page.set_viewport_size({"width": 360, "height": 740})
    server.move(server.start(), action="quick-start")
    page.goto("/")
    page.get_by_role("link", name="Carry on").click()
    page.wait_for_selector(".choice")
    expect(page.locator("h1")).to_be_in_viewport()


def test_a_long_name_does_not_widen_the_choices(page, home):
    page.set_viewport_size({"width": 360, "height": 740})
    game = delvekit.new("expedition", seed=1, options={"mode": "referee"})
    game.act("join:warfare", name="W" * 20)
    open_game(page, home, game)
    expect(page.locator(".choices")).to_contain_text("W" * 20)
    assert overflowing(page) == []


@pytest.mark.parametrize("name", delvekit.game_names())
def test_each_game_plays_and_axe_finds_nothing_at_its_table(page, home, name):
    game, bot = bot_play(name, 1, moves=12), delvekit.bot(name, "skilled")
    open_game(page, home, game)
    page.get_by_text("The map in words").click()
    for width in (1366, 360):
        page.set_viewport_size({"width": width, "height": 740})
        action = bot.choose(game)
        choose(page, action)
        game.act(action)
        wait_for_move(page, game.moves)
        assert_accessible(page)
    assert saved(home).view() == game.view()


def test_a_marching_order_is_arranged_by_pointer_or_keyboard(page, home):
    open_game(page, home, game := bot_play("labyrinth", 1, moves=1))
    by_slot = sorted(game._state.party, key=lambda who: who.slot)
    page.get_by_role("button", name="Change the marching order").click()
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Rank 2, place 1").click()
    assert_accessible(page)
    page.get_by_role("button", name="Done").click()
    wait_for_move(page, 2)
    assert [saved(home)._state.get(by_slot[n].id).slot for n in (0, 3)] == [3, 0]
    page.get_by_role("button", name="Change the marching order").click()
    page.keyboard.press("ArrowDown")
    page.get_by_role("button", name="Rank 2, place 1").drag_to(page.get_by_role("button", name="Rank 1, place 3"))
    page.get_by_role("button", name="Done").click()
    wait_for_move(page, 3)
    assert [saved(home)._state.get(by_slot[n].id).slot for n in (0, 1, 2, 3)] == [2, 0, 3, 1]


def test_a_hero_is_moved_by_arrow_keys_or_a_lit_tile_whose_path_shows_first(page, home):
    open_game(page, home, bot_play("spelunk", 1, moves=1))
    page.keyboard.press("ArrowRight")
    wait_for_move(page, 2)
    page.locator(".cell.live:not(.next)").first.hover()
    assert page.locator(".trail path").get_attribute("d")
    page.locator(".cell.live:not(.next)").first.click()
    wait_for_move(page, 3)
    assert saved(home)._last.action == "@travel"


def test_the_tracker_shows_all_of_a_long_piece_of_news_on_a_phone(page, home):
    page.set_viewport_size({"width": 360, "height": 740})
    game = delvekit.new("expedition", seed=1, options={"mode": "referee"})
    game.act("quick-start")
    game.act("supplies", ration=0, camp=0)
    game.act("house", catastrophe_odds=6)
    game.act("correct", hunger_m4=4)
    open_game(page, home, game)
    page.get_by_role("button", name="Sleep").click()
    page.get_by_role("button", name="Do it").click()
    expect(page.get_by_role("log").get_by_text("Orrin dies of hunger")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("log").get_by_text("lies rough")).to_be_in_viewport(ratio=1)


def test_a_towns_choices_fit_a_laptop(page, home):
    game = delvekit.new("expedition", seed=11, pace="brisk")
    game.act("quick-start")
    page.set_viewport_size({"width": 1366, "height": 768})
    open_game(page, home, game)
    expect(page.locator(".choice").last).to_be_in_viewport(ratio=1)


def test_the_news_stays_in_sight_when_the_window_narrows(page, home):
    page.set_viewport_size({"width": 1366, "height": 768})
    open_game(page, home, bot_play("torchlight", 1, moves=15))
    page.set_viewport_size({"width": 390, "height": 800})
    expect(page.locator(".passage").last).to_be_in_viewport()

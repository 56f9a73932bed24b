"""The page as something to look at, hear and hold."""

import pytest
from playwright.sync_api import expect

import delvekit
from tests.support import bot_play
from tests.web.browsing import assert_accessible, at_a_fight, choose, open_game, overflowing, saved, wait_for_move

GAMES = delvekit.game_names()
OUT_OF_SIGHT = """() => {
  const isSeen = (node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const spots = [top + 3, bottom - 3].map((y) => document.elementFromPoint((left + right) / 2, y));
    return spots.every((spot) => spot && (node.contains(spot) || spot.closest("summary")));
  };
  const wanted = [...document.querySelectorAll("[data-vitals], [data-news], .controls [data-key]")];
  return wanted.filter((node) => !isSeen(node)).map((node) => node.textContent);
}"""
# A fighter on the stage is as large as there is room for, and only repeats a choice or a row of the sheet.
SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, summary, input")]
  .filter((node) => node.checkVisibility() && !node.matches(".fighter"))
  .filter((node) => Math.min(node.offsetWidth, node.offsetHeight) < 44)
  .map((node) => `${node.textContent} ${node.offsetWidth} by ${node.offsetHeight}`)"""
COUNT_SOUNDS = """window.sounds = 0; window.contexts = 0;
  const start = AudioScheduledSourceNode.prototype.start;
  AudioScheduledSourceNode.prototype.start = function (...when) { sounds++; return start.apply(this, when); };
  window.AudioContext = class extends AudioContext { constructor() { super(); contexts++; } };"""


def brisk(name, moves=1, seed=1):
    return bot_play(name, seed, moves=moves, pace="brisk")


def news(events):
    return [str(event) for event in events if not event.detail]


@pytest.mark.parametrize("size", [(390, 844), (320, 693)], ids=str)
@pytest.mark.parametrize("name", GAMES)
def test_a_phone_shows_the_figures_the_news_and_the_choices_after_every_move(phone, home, name, size):
    phone.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    phone.emulate_media(reduced_motion="reduce")
    game, bot = brisk(name), delvekit.bot(name, "skilled")
    open_game(phone, home, game)
    while game.outcome is None and game.moves < 11:
        choose(phone, action := bot.choose(game))
        told = news(game.act(action))
        wait_for_move(phone, game.moves)
        expect(phone.locator("[data-news] p")).to_have_text(told)
        assert (phone.evaluate(OUT_OF_SIGHT), phone.evaluate(SMALL_TARGETS), overflowing(phone)) == ([], [], [])
        assert game.outcome or phone.evaluate("document.activeElement.matches('[data-key]')")
    for pane, part in (("Map", ".picture"), ("Sheet", ".panel")):
        phone.get_by_role("button", name=pane, exact=True).click()
        expect(phone.locator(part).first).to_be_in_viewport()
        assert phone.evaluate(SMALL_TARGETS) == []


def test_spelunks_pad_never_moves_and_its_tiles_are_large(phone, home):
    game, bot, seen = bot_play("spelunk", 1, moves=1), delvekit.bot("spelunk", "skilled"), {}
    open_game(phone, home, game)
    for _ in range(12):
        for action in (action for action in game.actions() if action.pad):
            box = phone.locator(f'.pad [data-key="{action.id}"]').bounding_box()
            assert seen.setdefault(action.pad, box) == box
        choose(phone, action := bot.choose(game))
        game.act(action)
        wait_for_move(phone, game.moves)
    assert len(seen) >= 4 and phone.locator(".target").first.bounding_box()["width"] >= 32


@pytest.mark.parametrize("name", [name for name in GAMES if name != "spelunk"])
def test_a_fight_has_both_sides_on_the_stage(page, home, name):
    open_game(page, home, game := at_a_fight(name))
    stage = game.view().stage
    for side, fighters in ((".friends", stage.friends), (".foes", stage.foes)):
        assert sorted(page.locator(f"{side} .name").all_text_contents()) == sorted(f.name for f in fighters)
    assert page.locator(".stage .meter").count() == sum(bool(f.health) for f in (*stage.friends, *stage.foes))
    assert_accessible(page)


@pytest.mark.parametrize(("motion", "plays"), [("no-preference", True), ("reduce", False)])
def test_a_round_plays_out_within_a_second_and_any_key_skips_it(page, home, motion, plays):
    page.emulate_media(reduced_motion=motion)
    page.clock.install()
    open_game(page, home, game := at_a_fight("torchlight"))
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    page.evaluate("""window.ends = []; const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
          const made = animate.apply(this, how);
          ends.push(made.effect.getComputedTiming().endTime); return made; }; 0""")
    page.locator('[data-key="fight"]').click()
    wait_for_move(page, game.moves + 1)
    ends = page.evaluate("ends")
    assert bool(ends) == plays == bool(page.locator("[data-playing]").count()) and max(ends, default=0) < 1000
    page.keyboard.press("Shift")
    assert not page.locator("[data-playing], .burst").count()


def test_nothing_sounds_before_a_gesture_or_when_muted(page, home):
    page.add_init_script(COUNT_SOUNDS)
    open_game(page, home, game := at_a_fight("torchlight"))
    assert page.evaluate("[contexts, sounds]") == [0, 0]
    page.locator('[data-key="fight"]').click()
    wait_for_move(page, game.moves + 1)
    assert page.evaluate("sounds") > 0
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Sound").uncheck()
    page.reload()
    page.locator('[data-key="fight"]').click()
    wait_for_move(page, game.moves + 1)
    assert page.evaluate("sounds") == 0


def test_one_hidden_paragraph_says_the_news_and_then_what_is_newly_asked(page, home):
    open_game(page, home, game := delvekit.new("torchlight", 7, pace="brisk"))
    page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_have_attribute("data-key", "quick-start")
    expect(spoken := page.locator('[aria-live="polite"]')).to_contain_text("Choices: 1, ")
    page.keyboard.press("Enter")
    told = " ".join(news(game.act("quick-start")))
    expect(spoken).to_contain_text(told)
    said = spoken.text_content()
    assert said.startswith(told) and f"Choices: 1, {game.actions()[0].label}" in said and "Why" not in said
    page.keyboard.press("F2")
    expect(spoken).to_contain_text(f"{game.view().vitals[0].label} {game.view().vitals[0].value}")
    page.keyboard.press("F8")
    expect(spoken).to_have_text(told)


def test_the_command_line_has_the_terminals_words(page, home):
    open_game(page, home, game := at_a_fight("torchlight"))
    page.keyboard.press("/")
    page.keyboard.type("what is cv\n")
    expect(page.locator("[data-news]")).to_have_text(game.explain("cv"))
    page.keyboard.type("please attack it\nundo\npace full\nfrobnicate\n")
    expect(page.locator("[data-news]")).to_contain_text('"frobnicate" is not a choice')
    assert (saved(home).moves, saved(home).pace) == (game.moves, "full")
    expect(page.get_by_label("Command")).to_be_focused()


def test_a_word_is_explained_on_a_tap_or_on_focus(page, home):
    open_game(page, home, game := brisk("torchlight"))
    page.keyboard.press("Tab")
    expect(page.locator(".gloss")).to_have_text(game.explain(game.actions()[0].label))
    word = page.locator(".sheet .term").first
    word.click()
    expect(page.locator(".gloss")).to_have_text(game.explain(word.text_content()))
    page.keyboard.press("Escape")
    expect(page.locator(".gloss")).to_be_hidden()


def test_a_new_game_is_brisk_keeps_its_chores_behind_more_and_ends_with_another_go(page, home):
    page.goto("/")
    expect(cards := page.locator(".card:has(.poster svg)")).to_have_count(5)
    assert len({card.get_attribute("data-look") for card in cards.all()}) == 5
    page.get_by_role("button", name="Play Torchlight").click()
    page.locator('[data-key="quick-start"]').click()
    wait_for_move(page, 1)
    game = saved(home, "torchlight-1")
    assert page.locator(".controls [data-key]").count() == sum(not action.aside for action in game.actions())
    choose(page, next(action for action in game.actions() if action.id == "standing-orders"))
    wait_for_move(page, 2)
    page.get_by_role("button", name="Give up").click()
    page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    page.get_by_role("button", name="Another go").click()
    page.wait_for_url("**/torchlight-2")
    assert (saved(home, "torchlight-2").moves, saved(home, "torchlight-2").pace) == (0, "brisk")


def test_a_reopened_game_has_its_whole_story(page, home):
    open_game(page, home, bot_play("torchlight", 1, moves=45))
    expect(page.locator("[data-move]")).to_have_count(45)
    expect(page.locator("[data-news]")).to_be_in_viewport()


def test_the_tracker_is_all_under_one_thumb(phone, home):
    game = delvekit.new("expedition", seed=1, options={"mode": "referee"})
    game.act("quick-start")
    open_game(phone, home, game)
    for name in ("Enter a dungeon", "A Round passes"):
        phone.get_by_role("button", name=name).click()
    expect(phone.locator("h1")).to_contain_text("06:10")
    assert (phone.evaluate(OUT_OF_SIGHT), phone.evaluate(SMALL_TARGETS)) == ([], [])
    assert phone.locator(".choice").first.bounding_box()["y"] > 844 / 3
    assert_accessible(phone)

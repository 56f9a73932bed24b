"""`pack preview` in a browser."""

from playwright.sync_api import expect

from delvekit.packs.files import write_pack
from delvekit.play.catalogue import exported
from tests.support import COMMAND
from tests.web.browsing import assert_accessible
from tests.web.serving import Server


def test_the_preview_follows_the_file_and_plays_from_an_entry(browser, tmp_path, home):
    write_pack(pack := tmp_path / "mine", exported("pagequest"))
    file = pack / "encounters.toml"
    sound = file.read_text(encoding="utf-8")
    with Server([*COMMAND, "pack", "preview", str(pack), "--no-browser", "--port", "0"]) as server:
        page = browser.new_page()
        page.goto(server.url)
        expect(page.get_by_role("status")).to_contain_text("is sound")
        card = page.locator('[id="encounters/08"]')

        file.write_text(sound.replace("endurance = 3", "endurence = 3", 1), encoding="utf-8")
        expect(card).to_contain_text('Did you mean "endurance"?')
        expect(page.locator(".findings mark")).to_contain_text("endurence = 3")
        assert_accessible(page)

        file.write_text(sound.replace('"Red Cap"', '"<b>Blue</b> Cap"'), encoding="utf-8")
        expect(card.get_by_role("heading")).to_have_text("<b>Blue</b> Cap")
        page.get_by_label("Play as").select_option(label="A fighter, with 8 ST")
        with page.expect_popup() as trial:
            card.get_by_role("button", name="Play from here").click()
        expect(trial.value.locator(".table")).to_contain_text("<b>Blue</b> Cap")
        expect(trial.value.locator("[data-vitals]")).to_contain_text("8")
        page.context.close()
    assert not list(home.glob("*.delve"))

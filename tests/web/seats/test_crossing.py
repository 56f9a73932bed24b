"""What a guest is looking at when somebody else acts."""

from playwright.sync_api import expect

import delvekit
from tests.web.browsing import wait_for_move
from tests.web.seats.seated import hosting, hosting_saved


def test_the_list_of_characters_follows_what_the_others_take(phone, server):
    api = hosting(server)
    one, two, *_ = api.table()["characters"]
    phone.goto(api.invite("").invitation["link"])
    phone.get_by_label("Your name").fill("Ola")
    for character in (one, two):
        phone.get_by_role("checkbox", name=f"{character} Race").check()
    api.invite("Ben", characters=[one])
    expect(phone.get_by_role("checkbox", name=f"{one} Played by Ben")).to_be_disabled()
    phone.get_by_role("button", name="Join").click()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    company = api.table()["company"]
    assert company["holders"] == {two: company["seats"][0]["id"], one: company["seats"][1]["id"]}


def test_a_warning_is_withdrawn_when_somebody_else_moves(phone, server, home):
    game = delvekit.new("spelunk", 0)
    game.act("quick-start")
    api = hosting_saved(server, home, game)
    phone.goto(api.invite().invitation["link"])
    wait_for_move(phone, 1)
    phone.get_by_role("button", name="Leave the cave").click()
    expect(phone.get_by_role("dialog")).to_be_visible()
    api.play("right")
    wait_for_move(phone, 2)
    expect(phone.get_by_role("dialog")).to_have_count(0)

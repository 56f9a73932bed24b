import os

import pytest

import delvekit
from tests.web.browsing import at_a_fight
from tests.web.firefox import driven_firefox, find_firefox


def test_each_game_is_drawn_and_played_in_firefox(server, home, tmp_path):
    if not find_firefox():
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)("there is no Firefox on PATH")
    home.mkdir()
    with driven_firefox(tmp_path) as firefox:
        firefox.send("Navigate", url=server.url)
        firefox.find(".card .poster svg")
        for name in delvekit.game_names():
            game = at_a_fight(name)
            game.save(home / f"{name}.delve")
            action = next(a for a in game.actions() if not (a.aside or a.warning or a.fields))
            firefox.send("Navigate", url=f"{server.url}#/play/{name}")
            firefox.find(f'[data-look="{game._edition.game.look}"] [data-move="{game.moves}"]')
            firefox.click(f'[data-key="{action.id}"]')
            told = [str(event) for event in game.act(action) if not event.detail]
            firefox.find(f'[data-move="{game.moves}"] [data-news]')
            assert firefox.evaluate("[...document.querySelectorAll('[data-news] p')].map((p) => p.textContent)") == told
            assert firefox.evaluate("document.querySelector('.token').getBoundingClientRect().width") > 0

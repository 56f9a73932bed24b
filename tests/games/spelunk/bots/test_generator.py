"""Generated caves, and the set pieces that they are made of."""

import re
import zlib

import msgspec
import pytest

import delvekit
from delvekit.core.dice import Dice
from delvekit.core.figures import FIGURES, TINTS
from delvekit.games.spelunk import GAME
from delvekit.games.spelunk.bots import digging, generator, solver
from delvekit.games.spelunk.content.check import checked
from delvekit.games.spelunk.content.pieces import STOCK, stock
from delvekit.games.spelunk.content.schema import TERRAIN, Hero
from delvekit.packs.files import extended
from delvekit.play.catalogue import edition_of, generated_edition
from delvekit.play.game import begin
from tests.games.spelunk.arena import content, files


@pytest.mark.parametrize(("difficulty", "hero"), [("easy", "quill"), ("hard", "basalt")])
def test_a_cave_goes_straight_to_its_hero_who_wins_it_in_par(difficulty, hero):
    news = []
    made = generated_edition("spelunk", 4, difficulty, {"hero": hero}, news.append)
    game = begin(made, 0)
    for move in GAME.solve(made.rules, {}).data["moves"]:
        events = game.act(move)
    assert game.outcome == "won" and game._state.hero.name == hero.title()
    told = [str(event) for event in events]
    assert any("which is par" in line for line in told) and news
    assert made.rules.book.content.caves[0].ending in told


def test_a_seed_gives_one_cave_everywhere():
    """A challenge that one player sends another rests on this. It changes with the stock, the dig or the solver."""
    ((_, text),) = GAME.generate(1, "easy")
    assert zlib.crc32(text.encode()) == 498127455


def test_a_cave_is_made_for_a_hero_from_a_file():
    options = {"heroes": '[[heroes]]\nname = "Zoë \\"Z\\""\nskills = [{ kind = "open", ranks = 9 }]'}
    made = generated_edition("spelunk", 2, "easy", options)
    for given in ({}, options):
        game = begin(made, 0, given)
        game.act("quick-start")
        assert [hero.name for hero in game._state.heroes] == ['Zoë "Z"']


@pytest.mark.parametrize(("options", "message"), [({"hero": "jonse"}, "jones"), ({"cave": "x"}, "option")])
def test_a_wrong_option_is_refused(options, message):
    with pytest.raises(delvekit.DelvekitError, match=message):
        generated_edition("spelunk", 1, "easy", options)


def test_the_stock_names_only_figures_and_tints_that_the_page_has():
    text = "".join(path.read_text(encoding="utf-8") for path in STOCK.glob("*.toml"))
    assert set(re.findall(r'figure = "(.*?)"', text)) <= set(FIGURES)
    assert set(re.findall(r'tint = "(.*?)"', text)) <= set(TINTS)


def test_every_dig_is_a_whole_pack_and_every_room_comes_up():
    met, remembered, grades = set(), set(), list(digging.GRADES.values())
    for seed in range(150):
        pack = generator._dug(Dice(seed), grades[min(2, seed % 4)], Hero("Jones", "jones"))
        met.update(room["name"] for room in pack["caves"][0]["rooms"])
        remembered.update(memory["text"] for memory in pack["caves"][0]["memories"])
        if seed < 12:
            assert not checked(extended((("pack.toml", generator._written(pack)),), GAME.bundled_pack))[0].warnings
    assert met == {look.name for piece in stock().pieces for look in piece.looks.values()}
    assert remembered > {it["text"] for owner in (stock(), *stock().themes) for it in owner.memories}


@pytest.mark.parametrize("piece", [it for it in stock().pieces if it.role != "hoard"], ids=lambda piece: piece.id)
def test_a_hero_with_no_skills_can_cross_each_piece_and_come_back(piece):
    """Its locks are at their hardest, and its slots are empty."""
    goal = {"vault": "*", "errand": "K", "gate": "3"}.get(piece.role, "2")
    site = digging.Site(msgspec.structs.replace(piece, grid=piece.grid.replace("1", "<").replace(goal, "*")), False)
    legend = [{"kind": "entrance", "char": "<"}, {"kind": "cache", "char": "*", "treasure": "thing"}]
    for entry in (entry for entry in piece.legend if entry["char"] != goal):
        legend.append(entry | {key: max(entry[key]) for key in digging.ROLLED if isinstance(entry.get(key), list)})
    kept = {*TERRAIN, *(entry["char"] for entry in legend)}
    grid = "\n".join(
        "".join(char if char in kept else "~" if site.is_wet(x, y) else "." for x, char in enumerate(row))
        for y, row in enumerate(site.rows)
    )
    cave = content("<*")["caves"][0] | {"legend": legend, "rooms": [{"id": "r", "name": "R", "text": "", "grid": grid}]}
    book = edition_of("spelunk", files("<*", caves=[cave])).rules.book
    assert solver.solve(book, "cave", "ann", polish=0, is_thorough=False).winnable

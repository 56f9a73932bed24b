import pytest

from delvekit.games.labyrinth import GAME
from delvekit.packs.files import extended, read_pack
from tests.games.labyrinth.scene import begun

PACKS = [GAME.bundled_pack, GAME.starter, *GAME.more_packs]


@pytest.mark.parametrize("path", PACKS, ids=lambda path: path.name)
def test_a_game_begins_at_every_card_that_says_so_and_the_graphs_join_cards(path):
    files = extended(read_pack(path), GAME.bundled_pack)
    outline = GAME.outline(rules := GAME.rules(files))
    sources = {card.source for card in outline.cards}
    assert len(sources) == len(outline.cards)
    assert {node.source for graph in outline.graphs for node in graph.nodes} <= sources
    for number, card in enumerate(card for card in outline.cards if card.start):
        game = begun(rules, **card.start, **outline.parties[number % len(outline.parties)].options)
        state, (kind, *key) = game._state, card.source
        found = {"levels": str(state.at[0]), "rooms": state.here.written, "goal": state.here.feature}
        found["monsters"] = next((foe.monster for foe in state.foes if [foe.monster] == key), "")
        assert [found[kind]] == (key or ["black-gate"]) and game.view().heading


def test_a_chosen_party_is_trained():
    gislan = begun(read_pack(GAME.bundled_pack), party="gislan", training=5)._state.get("gislan")
    assert (gislan.st, gislan.cb) == (10 + 3, 4 + 2)

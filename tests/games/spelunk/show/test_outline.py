"""A pack laid open for its author."""

import delvekit
from delvekit.games.spelunk import GAME
from delvekit.play.catalogue import edition
from tests.games.spelunk.arena import Arena

OUTLINE = GAME.outline(edition("spelunk").rules)


def test_a_game_can_start_in_every_room_with_a_chosen_hero():
    rooms = [card for card in OUTLINE.cards if len(card.source) == 3]
    assert [card.name for card in rooms] == [scene.title for scene in OUTLINE.maps] and len(rooms) == 35
    for card in rooms:
        game = delvekit.new("spelunk", 0, options=card.start | OUTLINE.parties[2].options)
        game.act("quick-start")
        assert (game._state.hero.room, game._state.hero.name) == (card.source[2], "Pip")


def test_a_map_shows_what_is_hidden_and_no_hero():
    hidden = {"T": {"ruse": 9, "name": "snare"}, "m": {"ruse": 9}, "P": {"ruse": 9}}
    outline = GAME.outline(Arena("<TmP|Q*", things=hidden).rules)
    labels = " ".join(token.label for token in outline.maps[0].tokens)
    assert "snare" in labels and "beast" in labels and "Ann" not in labels
    assert [cell.place for cell in outline.maps[1].cells] == ["caves/cave/r1"] * 2
    (link,) = outline.graphs[0].links
    assert (link.label, link.one_way) == ("hidden", False)

import delvekit
from delvekit.play.catalogue import game_type
from tests.games.expedition.packs import of_the_manual, written


def test_every_card_with_a_start_begins_there_with_any_party(tmp_path):
    folder = written(tmp_path, of_the_manual())
    outline = game_type("expedition").outline(delvekit.new("expedition", pack=folder)._rules)
    sources = {"/".join(card.source) for card in outline.cards}
    assert {cell.place for scene in outline.maps for cell in scene.cells} - {None} <= sources
    cards = [card for card in outline.cards if card.start and card.source[0] != "goals"]
    assert len(cards) == 3 + 5 + 5  # the dungeons, the weir's rooms and the encounters
    for number, card in enumerate(cards):
        party = outline.parties[number % len(outline.parties)]
        game = delvekit.new("expedition", pack=folder, options=card.start | party.options)
        story = " ".join(map(str, game.act("quick-start")))
        assert card.name == game.view().scene.title if card.source[:-1] == ("dungeons",) else card.prose[0] in story

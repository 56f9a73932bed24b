import pytest

import delvekit
from delvekit.play.matching import Unclear
from tests.games.pagequest.folio import BUNDLED, brisk, play


@pytest.mark.parametrize(
    ("word", "fact"),
    [
        ("st", "You have 5 of 5"),
        ("MG", "You kept 5"),
        ("en", "The Red Cap has 2"),
        ("red cap", "Wait, Dodge, Dodge, Claw"),
        ("it", "Endurance: 3"),
        ("parry", "stops Slash and Thrust"),
        ("k", "gets past Parry and Wait. After it you may play Slash or Wait"),
        ("claw", "Only enemies"),
        ("flame", "FIRE: fehu, isaz, raido, ehwaz. You lack the runes"),
        ("unlock", "for locked doors. It is spelt LET: laguz, ehwaz, tiwaz. You can cast it"),
        ("tiwaz", "You have 2"),
        ("runes", "You have 4 runes left"),
        ("the belt", "+2 ST"),
        ("torque", "opens the silver door"),
        ("pelt", "the quest is won"),
        ("treasures", "only one weapon"),
    ],
)
def test_a_word_is_explained_with_its_present_figure(word, fact):
    game = brisk("08", runes="LETT")
    play(game, "door:ao", "K")
    assert fact in game.explain(word)


def test_every_move_rune_spell_and_treasure_is_explained_from_the_first_prompt():
    game = delvekit.new("pagequest")
    for letter, move in BUNDLED.moves.items():
        assert game.explain(letter) == game.explain(move.name) and move.type in game.explain(letter)
    for thing in (*BUNDLED.runes.values(), *BUNDLED.spells.values(), *BUNDLED.items.values()):
        assert game.explain(thing.name).lower().startswith(thing.name.lower())


@pytest.mark.parametrize("word", ["Tide pool", "Sidhe Noble"])
def test_what_has_not_been_seen_is_not_explained(word):
    game = delvekit.new("pagequest")
    game.act("quick-start")
    with pytest.raises(Unclear):
        game.explain(word)

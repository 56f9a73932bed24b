import pytest
from msgspec.structs import replace

from delvekit.games.pagequest import GAME
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import COPY, NO_VOICE, Combat, Move
from delvekit.games.pagequest.rules import events, narration
from tests.games.pagequest.folio import BUNDLED, ENEMIES, Run, stranger

HIT, GUARD = Move("H", "Hit", "attack"), Move("G", "Guard", "defence")


def round_told(run):
    return next(str(event) for event in run.events if isinstance(event, events.Round))


@pytest.mark.parametrize(
    ("ours", "theirs", "is_hurt", "words"),
    [
        (HIT, HIT, True, "You act just as it acts."),
        (HIT, GUARD, True, "It acts, and you act."),
        (HIT, GUARD, False, "You act, but it acts."),
        (GUARD, HIT, True, "You act, but it acts."),
        (GUARD, HIT, False, "It acts, but you act."),
        (GUARD, GUARD, False, "You act; it acts."),
    ],
)
def test_whoever_got_the_better_of_a_round_is_told_last(ours, theirs, is_hurt, words):
    assert narration.clash(ours, "you act", theirs, "it acts", is_hurt=is_hurt) == words


@pytest.mark.parametrize("key", ENEMIES)
def test_each_bundled_enemy_has_words_of_its_own_for_every_move_that_it_makes(key):
    enemy = BUNDLED.encounters[key]
    voice = BUNDLED.voice(enemy)
    assert set(voice.acts) == set(BUNDLED.openers if COPY in enemy.moves else enemy.moves.split())
    assert voice.wounded and voice.slain and voice.flees


def test_ten_rounds_of_waiting_are_never_told_the_same_way_twice():
    run = Run("17", st=9, runes="").east()
    assert len({round_told(run.fight("W")) for _ in range(10)}) == 10


def test_a_generated_quests_enemies_have_their_voices():
    book = GAME.rules(GAME.generate(6, "easy")).book
    assert all(book.voice(entry) is not NO_VOICE for entry in book.encounters.values() if isinstance(entry, Combat))


def test_an_enemy_that_replaces_another_does_not_take_its_voice():
    boggart = 'encounters = [{ id = "08", kind = "combat", name = "Boggart", text = "", moves = "W K" }]'
    book = GAME.rules(stranger(boggart)).book
    assert book.voice(book.encounters["08"]) is NO_VOICE


def test_a_pack_with_no_words_for_its_fights_names_the_moves():
    run = Run("08")
    table = tuple(replace(move, intent="", yours=(), theirs=()) for move in run.book.content.combat_table)
    run.rules.book = Book(replace(run.book.content, combat_table=table, voices=()))
    assert round_told(run.east().fight("K")) == "It plays Wait, and you play Kick. It loses 1 EN."
    assert run.view.stage.foes[0].intent == "plays Dodge"

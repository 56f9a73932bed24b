import re

import pytest
from msgspec.structs import replace

from delvekit.games.pagequest import GAME
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.rules.questions import KERNEL
from delvekit.games.pagequest.show.view import view
from tests.games.pagequest.folio import Run, random_run


def tip(run):
    return "".join(line for line in run.view.prompt if line.startswith("Tip: "))


def test_the_first_fight_teaches_a_thing_a_round_and_the_second_nothing():
    run = Run("08", "12").east()
    told = [tip(run), *(tip(run.fight(letter)) for letter in "BWTD")]
    assert len(set(told[:4])) == 4 and all(0 < len(line) < 80 for line in told[:4]) and not told[4]
    assert not tip(run.fight("ST").east())


def test_spells_and_locks_are_explained_until_one_has_been_used():
    run = Run("16", "16", runes=None, st=3).east()
    assert "runes" in tip(run) and not tip(run.do("choose:halt").east())
    run = Run("", "", locks={1: "31", 2: "31"}).east()
    assert "door" in tip(run) and not tip(run.do("choose:force").east())


def test_the_map_tells_enemies_from_items():
    tokens = Run("08 18").east().view.scene.tokens
    assert [(token.kind, token.label) for token in tokens[:2]] == [("enemy", "Red Cap"), ("item", "Key of Bone")]


def test_the_mimics_copies_are_told_as_one():
    assert Run("26").east().view.prompt[1] == "It follows with a copy of your last move for 10 rounds, and flees."


def test_no_tip_speaks_of_undo_which_ironman_lacks_or_of_a_quest_that_never_changes():
    run = Run("08", st=1, runes="").east()
    told = [tip(run), *(tip(run.fight(letter)) for letter in "WWWW")]
    assert run.state.phase == "lost" and all(told)
    assert not re.search("undo|every time", " ".join(told), re.IGNORECASE)


def test_the_guide_holds_for_any_pack():
    assert not re.search("Selkie|Pelt|alphabet", str(GAME.guide))


@pytest.mark.parametrize("seed", range(20))
def test_nothing_shown_depends_on_what_unmapped_chambers_hold(seed):
    run = random_run(seed)
    content = run.book.content
    chambers = tuple(
        room
        if room.id in run.state.mapped
        else replace(room, name="Other", encounters={f"B{room.squares[0][1]}": "02"})
        for room in content.chambers
    )
    other = Book(replace(content, chambers=chambers))
    other.worst_traps = run.book.worst_traps  # one figure for the whole quest, which says nothing of any place
    assert view(other, run.state) == run.view
    assert KERNEL.actions(other, run.state) == run.rules.actions(run.state)

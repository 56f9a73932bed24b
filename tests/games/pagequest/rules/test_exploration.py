import pytest
from msgspec.structs import replace

from delvekit.games.pagequest.bots.solver import begun
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Door
from delvekit.games.pagequest.rules.questions import KERNEL
from tests.games.pagequest.folio import Run


@pytest.mark.parametrize(("key", "lock"), [("22", "07"), ("18", "11"), ("27", "29")])
def test_a_key_opens_its_door_and_is_kept(key, lock):
    assert Run(key, "", locks={2: lock, 3: lock}, runes="").east().do("take").east().east().state.phase == "won"
    assert Run(key, locks={2: lock}, runes="").east().do("ignore").state.phase == "lost"


def test_an_opened_door_stays_open_and_is_never_forced_with_the_last_point():
    run = Run("", "", locks={1: "31", 2: "31"}, st=2, runes="LET").east().do("choose:force")
    assert run.east(-1).east().state.stamina == 1 and run.east().ids == ["choose:unlock", "step-back"]


def test_a_door_that_cannot_be_opened_says_so():
    run = Run("", "", runes="", start=1, locks={2: "11"}).east()
    assert str(run.events[-1]) == "You have no way to open it."


def test_doors_that_lead_the_same_way_are_told_apart():
    content = Run("").book.content
    rooms = (replace(content.chambers[0], squares=("AN-CN",)), replace(content.chambers[1], squares=("AO-CO",)))
    doors = (Door(("CN", "CO")), Door(("AN", "AO"), "31"), Door(("BN", "BO")))
    book = Book(replace(content, chambers=rooms, doors=doors, index=dict.fromkeys(("AO", "BO", "CO"), "c1")))
    assert list(KERNEL.offers(book, begun(book, (1,))).values()) == [
        "East through the southern door, into the unknown",
        "East through the northern swollen door, into the unknown",
        "East through the middle door, into the unknown",
    ]

import re

from delvekit.games.pagequest.content.schema import Combat
from tests.games.pagequest.folio import BUNDLED, ENEMIES


def test_all_34_encounters_with_the_printed_enemies():
    encounters = BUNDLED.encounters
    assert list(encounters) == [f"{n:02}" for n in range(1, 35)]
    assert {key: (e.endurance, e.moves) for key, e in encounters.items() if isinstance(e, Combat)} == ENEMIES


def test_the_map_keeps_the_ten_surviving_index_entries():
    printed = "AX xi BP xiii CU v CX xv ER ii FO vi GU iii GX iv HW iv JT x".split()  # noqa: SIM905
    assert [BUNDLED.content.index[square] for square in printed[::2]] == printed[1::2]
    assert len(BUNDLED.chambers) == 21


def test_no_chamber_counts_its_doors_or_says_who_is_absent_since_new_quests_reuse_its_words():
    for chamber in BUNDLED.chambers.values():
        assert not re.search(r"\b(ways|passages|doors|exits|sidhe)\b", chamber.text.lower()), chamber.id

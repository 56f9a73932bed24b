"""What an ending tells of the run."""

import pytest

import delvekit
from delvekit.games.spelunk import GAME
from tests.games.spelunk.arena import Arena, content, files

ROOMS = "m<*TP|Q"
MEMORIES = [
    {"slain": "beast", "text": "Slain."},
    {"spared": "beast", "text": "Spared."},
    {"health_at_most": 8, "text": "Hurt."},
    {"seen": "r1", "text": "Seen."},
    {"unseen": "r1", "text": "Unseen."},
    {"carrying": "thing", "text": "Carried."},
    {"outcome": "lost", "text": "Lost."},
    {"outcome": "lost", "carrying": "thing", "text": "Never."},
]


def caves(memories):
    return [content(ROOMS)["caves"][0] | {"ending": "Home.", "memories": memories}]


@pytest.mark.parametrize(
    ("moves", "story"),
    [
        ("right left exit", ["Home.", "Spared. Unseen. Carried."]),
        ("strike:strike:0,0 right left exit", ["Home.", "Slain. Unseen. Carried."]),
        ("right right right pass end pass left left left exit", ["Home.", "Spared. Seen. Carried."]),
        ("right right end left left exit", ["Home.", "Spared. Hurt. Unseen."]),
        ("exit", ["Lost."]),
    ],
)
def test_the_first_three_memories_that_hold_are_told(moves, story):
    arena = Arena(ROOMS, monster={"health": 1}, caves=caves(MEMORIES))
    for move in moves.split():
        arena.do(*["end"] * (move not in arena.ids), move)
    assert [str(event) for event in arena.events[-len(story) :]] == story
    assert "The score is" in str(arena.events[-len(story) - 1])


def test_a_monster_that_stayed_hidden_is_not_remembered():
    cave = content("m...<*", things={"m": {"ruse": 5}})["caves"][0] | {"memories": MEMORIES[:2]}
    assert "The score is" in str(Arena("m...<*", caves=[cave]).do("right", "left", "exit").events[-1])


@pytest.mark.parametrize(("key", "wrong"), [("spared", "beest"), ("unseen", "r2"), ("carrying", "thong")])
def test_a_memory_of_what_the_cave_lacks_is_a_fault(key, wrong):
    with pytest.raises(delvekit.DelvekitError, match=f'`{key}`: "{wrong}"'):
        GAME.check(files(ROOMS, caves=caves([{key: wrong, "text": "So."}])))


@pytest.mark.parametrize(("own", "words"), [("ann", "2 under the par of 3."), ("bob", "the par of 3 for Bob.")])
def test_the_ending_says_if_the_par_is_another_heros(own, words):
    cave = content("<*")["caves"][0] | {"par": 3, "for_hero": own}
    assert words in str(Arena("<*", caves=[cave]).do("right", "left", "exit").events[-1])

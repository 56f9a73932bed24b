import pytest

from delvekit.core.events import Said
from tests.games.torchlight.brisk import Brisk
from tests.games.torchlight.table import BUNDLED, FIGHT, Delve, a_fight, find


def test_a_room_and_a_creature_are_described_in_full_once():
    ambush = {"encounters": {"effects": [FIGHT]}}
    room = {"text": "Dust.", "indicators": ["encounter"]}
    play = Brisk(Delve(room, foe={"text": "It drools.", "endurance": 1}, lists=ambush))
    assert "Dust. encounters 1. You face a ghoul. It drools." in play.do("explore", 1, 1, 1).text
    assert "room 3: Room 1. You face a ghoul." in play.do("fight-on", 10, 1).do("explore", 1, 1, 1).text
    assert "drools" not in play.text and str(Said("Dust.")) in map(str, play.events)


def test_every_new_room_of_an_errand_is_told():
    play = Brisk(Delve({"text": "Dust."}, {"text": "Bones.", "way_down": True})).do("explore", 1, 1, 2, 1)
    assert play.text.startswith("North to room 2: Room 1. Dust. North to room 3: Room 2. Bones.")


def test_a_fight_is_summed_up_and_keeps_one_cue_for_each_blow():
    play = Brisk(a_fight({"endurance": 8})).do("fight-on", 10, 1, 1, 10, 4, 5, 10, 1)
    assert "You lose 5 endurance and have 20 left." in play.text and "against" not in play.text
    cues = [(event.cue.kind, event.cue.whom) for event in play.events if event.cue]
    assert cues == [("blow", "foe"), ("blow", "hero"), ("blow", "hero"), ("blow", "foe"), ("death", "foe")]


def test_a_find_with_no_room_is_told_before_the_question():
    play = Brisk(Delve({"effects": [find("axe")]}).give(*(f"junk-{n}" for n in range(6)))).do("north", 1, 1)
    assert "You find an axe." in play.text and play.prompt == "Your pack is full. What do you leave?"


@pytest.mark.parametrize("entry", BUNDLED.lists["objects"].values(), ids=lambda entry: entry.name)
def test_a_discarded_object_is_named_in_its_first_sentence(entry):
    """It may follow any search or find, so nothing before it can be relied on to name it."""
    named = {"Dented canister": "flash charge", "Heap of arms": "Blades"}.get(entry.name, entry.name.split()[-1])
    assert named in entry.text.partition(".")[0]

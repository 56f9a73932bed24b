import re

import pytest

from delvekit.games.torchlight.content import effects
from delvekit.games.torchlight.content.check import walk
from tests.games.torchlight.table import BUNDLED

CONTENT = BUNDLED.content


def test_it_is_a_full_adventure():
    assert len(CONTENT.sections) >= 95 and len(CONTENT.creatures) >= 20 and len(CONTENT.quest.steps) >= 3
    assert len([item for item in CONTENT.items if item.kind == "sharyah"]) >= 6
    with_choices = [
        section
        for section in CONTENT.sections
        if section.once and (section.features or any(isinstance(e, effects.Choose) for e in walk(section.effects)))
    ]
    assert len(with_choices) >= 15


def test_each_section_has_two_to_four_sentences_of_its_own():
    sentences = {section.id: re.findall(r"[^.!?]+[.!?]", section.text) for section in CONTENT.sections}
    assert [key for key, found in sentences.items() if not 2 <= len(found) <= 4] == []
    every = [sentence.strip() for found in sentences.values() for sentence in found]
    assert len(set(every)) == len(every)


@pytest.mark.parametrize("weapon", [item.id for item in BUNDLED.shop if item.kind == "weapon"])
def test_each_weapon_is_the_best_against_some_creature(weapon):
    rivals = [item.id for item in BUNDLED.shop if item.kind == "weapon" and item.id != weapon]
    assert any(all(c.weapons.get(weapon, 0) > c.weapons.get(other, 0) for other in rivals) for c in CONTENT.creatures)


@pytest.mark.parametrize("tool", ["rope", "shovel"])
def test_each_tool_is_asked_for_in_several_places(tool):
    entries = (*CONTENT.sections, *CONTENT.modifiers, *CONTENT.searches, *CONTENT.traps)
    assert sum(bool(re.search(rf"(items|any_item)=\([^)]*'{tool}'", repr(entry))) for entry in entries) >= 5

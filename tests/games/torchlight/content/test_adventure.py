import re

import pytest

from delvekit.games.torchlight.content import effects
from delvekit.games.torchlight.content.scripts import walk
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


def offers(mode):
    """Each feature, option and `if` that can come up in a mode, as its condition and its effects."""

    def allows(needs):
        return needs is None or needs.mode in (None, mode)

    features = [feature for section in CONTENT.sections for feature in section.features if allows(feature.needs)]
    entries = (*CONTENT.sections, *CONTENT.modifiers, *CONTENT.encounters, *CONTENT.searches, *CONTENT.traps)
    found = list(features)
    for script in [feature.then for feature in features] + [entry.effects for entry in entries]:
        for effect in walk(script, allows):
            found += effect.options if isinstance(effect, effects.Choose) else ()
            found += [effect] if isinstance(effect, effects.If) else ()
    return [(offer.needs, list(walk(offer.then, allows))) for offer in found if allows(offer.needs)]


@pytest.mark.parametrize("mode", ["quest", "free"])
def test_each_tool_has_a_use_in_both_modes(mode):
    used = {key for needs, _ in offers(mode) if needs for key in needs.items + needs.any_item}
    assert {item.id for item in CONTENT.items if item.kind == "tool"} <= used


def test_a_deed_that_eases_the_vault_brings_something_else_in_free_play():
    vault = {effects.Deed(key) for key in ("warden-named", "initiate-freed", "sluice-closed", "brother-buried")}
    rewards = effects.Find | effects.Heal | effects.Change | effects.Omen
    doing = [then for _, then in offers("free") if any(deed in then for deed in vault)]
    assert len(doing) == 9 and all(any(isinstance(effect, rewards) for effect in then) for then in doing)


def test_every_hordim_honours_the_proving_token():
    hordim = [creature for creature in CONTENT.creatures if "Hordim" in creature.name]
    assert len(hordim) == 3 and all("hordim-token" in creature.accepts for creature in hordim)

"""An adventure laid open for its author, in each game."""

import pytest

import delvekit
from delvekit.packs.files import write_pack
from delvekit.play.catalogue import exported
from delvekit.play.draft import Draft

ADVENTURES = [(name, id) for name in delvekit.game_names() for id in delvekit.adventures(name)]
WHOLLY_ROLLED = ("ruins-of-traebor", "the-far-marches")


@pytest.mark.parametrize(("name", "adventure"), ADVENTURES)
def test_a_bundled_adventure_is_sound_and_can_be_played_from_its_cards(name, adventure, tmp_path):
    write_pack(tmp_path, exported(name, adventure))
    draft = Draft(tmp_path)
    proof = draft.proof()
    assert proof.findings == () and not proof.is_stale
    assert proof.outline.maps or proof.outline.graphs or adventure in WHOLLY_ROLLED
    sources = [entry.card.source for entry in proof.entries]
    assert len(set(sources)) == len(sources)
    assert {node.source for graph in proof.outline.graphs for node in graph.nodes} <= set(sources)
    starts = [entry.card.source for entry in proof.entries if entry.card.start is not None]
    for party, source in enumerate(starts[:: 1 + len(starts) // 12]):
        game = draft.play(source, party % max(1, len(proof.outline.parties)))
        assert game.moves == 1 and game.view().heading


def test_a_fault_is_pinned_to_its_entry_and_goes_when_it_is_mended(tmp_path):
    write_pack(tmp_path, exported("pagequest"))
    draft, file = Draft(tmp_path), tmp_path / "encounters.toml"
    sound = file.read_text(encoding="utf-8")
    file.write_text(sound.replace('item = "belt"', 'item = "blet"'), encoding="utf-8")
    [finding] = draft.proof().findings
    assert finding.source == ("encounters", "10") and dict(finding.excerpt)[finding.line] == 'item = "blet"'
    with pytest.raises(delvekit.DelvekitError, match="Mend"):
        draft.play(("encounters", "08"), 0)
    file.write_text(sound, encoding="utf-8")
    assert "Red Cap" in [foe.name for foe in draft.play(("encounters", "08"), 0).view().stage.foes]

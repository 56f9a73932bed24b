import pytest
from msgspec import to_builtins

from delvekit.core.errors import DelvekitError
from delvekit.packs.changes import Figures
from delvekit.packs.decode import Decoded
from delvekit.play.catalogue import checked_edition, edition


def figures(game):
    chosen = edition(game)
    return Figures(chosen.files, chosen.game.schema, chosen.adventure)


def differences(old, new):
    if type(old) is type(new) is dict:
        return [found for key in old | new for found in differences(old.get(key), new.get(key))]
    if isinstance(old, list | tuple) and len(old) == len(new):
        return [found for pair in zip(old, new, strict=True) for found in differences(*pair)]
    return [] if old == new else [new]


@pytest.mark.parametrize(
    ("game", "path", "text", "value"),
    [
        ("torchlight", "items.dagger.cost", "8", 8),
        ("torchlight", "creatures.temple-rat.drains", "2", 2),  # a default
        ("torchlight", "creatures.temple-rat.weapons.dagger", "-1", -1),  # a new key
        ("torchlight", " Creatures.Temple-Rat.eyeless", "True", True),
        ("torchlight", "items.healing-stone.power.amount", "3", 3),
        ("torchlight", "encounters.1.effects.1.wounds", "2", 2),
        ("torchlight", "creation.luck.2", "9", 9),
        ("labyrinth", "monsters.orc.st", "9", "9"),  # dice are text
        ("labyrinth", "levels.2.cb", "7", 7),  # a list with no names
        ("labyrinth", "room_monsters.1.3.count", "2D6", "2D6"),
        ("expedition", "house.torch_rounds", "9", {"torch_rounds": 9}),  # a table that the pack leaves out
        ("spelunk", "caves.badger-hole.legend.P.difficulty", "5", 5),
        ("pagequest", "encounters.03.endurance", "9", 9),
    ],
)
def test_a_patch_changes_that_figure_and_nothing_else(game, path, text, value):
    chosen, patch = edition(game), figures(game).patch([(path, text)])
    old, new = (to_builtins(Decoded(files, chosen.game.schema).content) for files in (chosen.files, patch.files))
    assert differences(old, new | {"extends": None}) == [value]


def test_the_text_is_a_pack_that_plays_as_the_patch_did():
    patch = figures("torchlight").patch([("items.dagger.cost", "8"), ("items.dagger.cv", "1")])
    pasted = checked_edition("torchlight", (("mine.toml", patch.text),))
    assert pasted.rules.book.content == pasted.game.rules(patch.files).book.content
    assert patch.text.endswith('[[items]]\nid = "dagger"\npatch = true\ncost = 8\ncv = 1\n')


def test_an_entry_of_ones_own_is_cited():
    text = 'game = "torchlight"\nextends = "bundled"\n\n[[items]]\nid = "dagger"\ncost = 6\n'
    mine = checked_edition("torchlight", (("mine.toml", text),))
    patch = Figures(mine.files, mine.game.schema).patch([("items.dagger.cv", "1"), ("items.rope.cost", "1")])
    dagger = mine.game.rules(patch.files).book.items["dagger"]
    assert (dagger.cost, dagger.cv, patch.written_at) == (6, 1, ("line 4 of mine.toml",))


@pytest.mark.parametrize(
    ("path", "text", "said"),
    [
        ("item.dagger.cost", "1", 'Did you mean "items.dagger.cost"'),
        ("items.daggr.cost", "1", 'Did you mean "items.dagger.cost"'),
        ("items.dagger.cots", "1", 'Did you mean "items.dagger.cost"'),
        ("item.daggr.cots", "1", 'Did you mean "items.dagger.cost"'),
        ("dagger.cost", "1", 'Did you mean "items.dagger.cost"'),
        ("torch_rooms", "1", 'Did you mean "house.torch_rooms"'),
        ("items.healing-stone.amount", "1", 'Did you mean "items.healing-stone.power.amount"'),
        ("creatures.temple-rat.health", "1", "It has: cv, endurance"),
        ("items.dagger.cost.more", "1", "Set it as a whole"),
        ("items.dagger.cost", "cheap", "as in the pack: 5"),
        ("items.dagger.id", "dirk", "cannot be changed"),
        ("game", "spelunk", "not one of its figures"),
    ],
)
def test_a_wrong_path_or_value(path, text, said):
    with pytest.raises(DelvekitError, match=said):
        figures("torchlight").patch([(path, text)])


SMALL = """game = "torchlight"\nname = "Short"\nquest.briefing = "Go."
sections = [{ id = "a", name = "Hall", text = "Bare.", effects = [{ do = "win", text = "Done." }] }]
"""


def small(more=""):
    return checked_edition("torchlight", (("pack.toml", SMALL + more),))


def content_of(files):
    return to_builtins(Decoded(files, edition("torchlight").game.schema).content)


@pytest.mark.parametrize(("path", "text"), [("items.dagger.cost", "2"), ("heroes.runner.name", "Pip")])
def test_a_patch_of_the_usual_kit_can_be_pasted_into_a_small_pack(path, text):
    patch = Figures(small().files, small().game.schema).patch([(path, text)])
    assert patch.written_at == ()
    assert content_of(small(patch.text.partition("\n")[2]).files) == content_of(patch.files)


def test_a_small_pack_patches_the_usual_kit_without_saying_so():
    patched = small('[[items]]\nid = "dagger"\ncost = 8')
    assert differences(content_of(small().files), content_of(patched.files)) == [8]

"""Finding the line of a key, against tomli's reading of the same text."""

import pytest
import tomli

import delvekit
from delvekit.packs.lines import Origin, cited
from delvekit.play.catalogue import exported

AWKWARD = '''\
# a = [ "comment
text = """
[[rooms]] \\""" is no header
"""
"quoted key".inner = 'x # y'
grid = [
  [1, 2], # ]
  [
    3,
    { deep = 4,
      deeper = [5] },
  ],
]
[[rooms]]
id = "a"
[[rooms.exits]]
to = "b"
[[rooms]]
id = "b"
[[rooms.exits]]
to = "c"
[[rooms.exits]]
to = "d"
[rooms.lock]
key = 1
'''


@pytest.mark.parametrize(
    ("steps", "line"),
    [
        (("text",), 2),
        (("quoted key", "inner"), 5),
        (("grid", 0, 1), 7),
        (("grid", 1, 0), 9),
        (("grid", 1, 1, "deeper", 0), 11),
        (("rooms", 0, "exits", 0, "to"), 17),
        (("rooms", 1), 18),
        (("rooms", 1, "exits", 1, "to"), 23),
        (("rooms", 1, "lock", "key"), 25),
        (("rooms", 1, "left-out"), 18),
    ],
)
def test_each_way_of_writing_a_value(steps, line):
    assert tomli.loads(AWKWARD) and Origin("f.toml", AWKWARD, ()).line(steps) == line


@pytest.mark.parametrize(
    "text", [AWKWARD, AWKWARD.replace("[[rooms]] \\", "\\"), AWKWARD[AWKWARD.index("[[rooms]]\n") :]]
)
@pytest.mark.parametrize("inner", [(), ("id",), ("exits", 0, "to"), ("exits", 1), ("lock", "key"), ("left-out",)])
def test_skimming_one_entry_gives_the_line_that_skimming_the_file_does(text, inner):
    for n in range(2):
        assert Origin("f", text, ("rooms", n), among=2).line(inner) == Origin("f", text, ("rooms", n)).line(inner)


def keys_in(value, steps=()):
    for step, part in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(step, str):
            yield (*steps, step)
        if isinstance(part, dict | list):
            yield from keys_in(part, (*steps, step))


@pytest.mark.parametrize("name", delvekit.game_names())
def test_every_key_of_a_bundled_pack_stands_on_the_line_given(name):
    for file, text in exported(name):
        lines = text.split("\n")
        for steps in keys_in(tomli.loads(text)):
            assert steps[-1] in lines[Origin(file, text, steps).line() - 1], (file, steps)


def test_a_citation_is_read_back():
    assert cited(f"Warning: {Origin('my rooms.toml', AWKWARD, ('grid',)).cite()}, grid: odd.") == ("my rooms.toml", 6)

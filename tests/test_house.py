"""The shape that the five bundled games share."""

from collections import Counter
from pathlib import Path

import pytest
from msgspec import inspect

import delvekit
from delvekit.core.events import Aside, Note
from delvekit.core.kernel import Engine
from delvekit.play.catalogue import LISTED_FIRST, edition, game_type
from delvekit.play.history import backwards
from tests.support import bot_play

pytestmark = pytest.mark.parametrize("name", LISTED_FIRST)
ROOMS = {"__init__.py", "state.py", "adventures", "content", "rules", "pace", "show", "bots"}
JOBS = {
    "content": ("schema", "book", "check"),
    "rules": ("questions", "turn", "events"),
    "show": ("view", "map", "sheet", "guide"),
    "bots": ("skilled", "observation"),
}


def test_each_job_has_its_usual_place_and_tests_mirror_it(name):
    top = Path(delvekit.__file__).parent / "games" / name
    assert {path.name for path in top.iterdir()} - {"__pycache__"} <= ROOMS
    for room, jobs in JOBS.items():
        assert set(jobs) <= {path.stem for path in (top / room).iterdir()}
        assert list((Path(__file__).parent / "games" / name / room).glob("test_*.py"))


def test_it_runs_on_the_kernel_and_states_its_version(name):
    assert isinstance(edition(name).rules, Engine) and game_type(name).version


@pytest.mark.parametrize("bot", ["random", "skilled"])
def test_notes_are_under_a_tenth_of_its_events(name, bot):
    moves = (move for seed in range(4) for move in backwards(bot_play(name, seed, moves=120, bot=bot)._last))
    kinds = Counter(type(e.event if isinstance(e, Aside) else e) for move in moves for e in move.events)
    assert kinds[Note] < kinds.total() / 10


def unranged(node, path, seen):
    if isinstance(node, inspect.Metadata):
        if "range" not in (node.extra or {}):
            yield from unranged(node.type, path, seen)
    elif isinstance(node, inspect.IntType | inspect.FloatType):
        if (node.le, node.lt) == (None, None) or (node.ge, node.gt) == (None, None):
            yield path
    elif isinstance(node, inspect.StructType):
        for field in node.fields if node.cls not in seen else ():
            yield from unranged(field.type, f"{node.cls.__name__}.{field.name}", seen | {node.cls})
    else:
        single = (getattr(node, part) for part in ("item_type", "key_type", "value_type") if hasattr(node, part))
        for inner in (*getattr(node, "types", ()), *getattr(node, "item_types", ()), *single):
            yield from unranged(inner, path, seen)


def test_every_number_in_its_packs_has_a_range(name):
    assert set(unranged(inspect.type_info(game_type(name).schema), "", frozenset())) == set()

"""A program written against a release keeps working. `kept/*/surface.json` is what each release offered."""

import json
from pathlib import Path

import gymnasium
import pytest

import delvekit
import delvekit.gym
from tests.surface import surface

RELEASED = sorted(Path(__file__).parent.glob("kept/*/surface.json"))
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def breaks(was, now):
    """Why a call that suited one list of parameters might not suit another."""
    today = {name: (kind, required) for name, kind, required in now}
    for name, kind, _ in was:
        if today.get(name, (None,))[0] != kind:
            yield f"{name} is gone, or is passed in another way"
    places = [[name for name, kind, _ in listed if kind in POSITIONAL] for listed in (was, now)]
    if places[1][: len(places[0])] != places[0]:
        yield "the order has changed"
    needed = {name for name, _, required in was if required}
    yield from (f"{name} is newly required" for name, _, required in now if required and name not in needed)


@pytest.mark.parametrize("record", RELEASED, ids=lambda path: path.parent.name)
def test_every_released_name_argument_flag_and_route_is_still_offered(record):
    today, released = surface(), json.loads(record.read_text(encoding="utf-8"))
    assert [name for name in released if name not in today] == []
    assert [(name, why) for name, was in released.items() for why in breaks(was, today[name])] == []


def test_a_lost_moved_or_newly_required_parameter_counts_as_a_break():
    a, b = (["a", "POSITIONAL_OR_KEYWORD", True], ["b", "POSITIONAL_OR_KEYWORD", False])
    assert not [*breaks([a], [a, b])]
    assert [*breaks([a, b], [a])] and [*breaks([a, b], [b, a])] and [*breaks([b], [b, a])]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("torchlight", {"objective": "twelve-kills"}),
        ("torchlight", {"own-objective": "Find my cat"}),
        ("torchlight", {"mode": "free"}),
        ("labyrinth", {"players": 3}),
        ("labyrinth", {"players": "3"}),
        ("spelunk", {"hero": "jones,pip", "cave": "drowned-mine"}),
        ("expedition", {"mode": "referee"}),
    ],
)
def test_the_released_options_start_a_game(name, options):
    game = delvekit.new(name, 1, options=options)
    assert game.act("quick-start") and game.actions()


def test_the_released_games_and_environments_keep_their_names():
    titles = ["Torchlight", "PageQuest", "Labyrinth", "Spelunk", "Expedition"]
    assert delvekit.game_names()[:5] == [title.lower() for title in titles]
    for title in titles:
        seen, info = gymnasium.make(f"delvekit/{title}-v0").reset(seed=1)
        assert {key: value.shape for key, value in seen.items()} == {
            "state": (48,),
            "verbs": (64,),
            "action_mask": (64,),
        }
        assert info["action_mask"].any()

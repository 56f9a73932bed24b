import copy
import dataclasses
import pickle
import subprocess
import sys

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import delvekit.gym  # noqa: F401
from delvekit.lab import registration
from delvekit.play.catalogue import game_type

pytestmark = pytest.mark.filterwarnings("ignore:.*-v0 is out of date")  # pytest undoes the filter that Delvekit sets


@pytest.mark.parametrize("title", ["Torchlight", "PageQuest", "Labyrinth", "Spelunk", "Expedition"])
def test_it_passes_check_env_and_its_mask_is_the_actions(title):
    env = gymnasium.make(f"delvekit/{title}-v0").unwrapped
    check_env(env)
    seen, _ = env.reset(seed=1)
    env.action_space.seed(1)
    for _ in range(150):
        assert seen in env.observation_space and seen["action_mask"].sum() == len(env.game.actions())
        seen, _, ended, _, _ = env.step(env.action_space.sample(seen["action_mask"]))
        if ended:
            break


@pytest.mark.parametrize(
    "imports",
    ["delvekit, gymnasium", "gymnasium, delvekit", "delvekit.gym, gymnasium", "delvekit.lab.environment, gymnasium"],
)
def test_the_order_of_imports_does_not_matter(imports):
    program = f"import {imports}; print(gymnasium.make('delvekit/PageQuest-v0').unwrapped.action_space)"
    said = subprocess.check_output([sys.executable, "-W", "error", "-c", program], text=True, stderr=subprocess.STDOUT)
    assert said == "Discrete(64)\n"


def test_a_title_of_several_words_makes_an_id(monkeypatch):
    other = dataclasses.replace(game_type("pagequest"), title="The Miser's Vault")
    monkeypatch.setattr(registration, "game_types", lambda: [other])
    registration.register(gymnasium)
    assert gymnasium.registry.pop("delvekit/TheMisersVault-v0").kwargs == {"game": "pagequest"}
    assert gymnasium.registry.pop("delvekit/TheMisersVault-v1").kwargs == {"game": "pagequest"}


def test_a_game_with_no_encoding_has_v0_alone(monkeypatch):
    other = dataclasses.replace(game_type("pagequest"), title="Plain", learning="")
    monkeypatch.setattr(registration, "game_types", lambda: [other])
    registration.register(gymnasium)
    assert gymnasium.registry.pop("delvekit/Plain-v0") and "delvekit/Plain-v1" not in gymnasium.registry


def test_delvekit_alone_does_not_load_gymnasium():
    program = "import sys, delvekit; print('gymnasium' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def test_it_takes_a_render_mode_of_none_and_is_copied_and_pickled():
    env = gymnasium.make("delvekit/Torchlight-v0", render_mode=None)
    env.reset(seed=1)
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    seen = [env.step(0)[0]["state"].tolist() for _ in range(5)]
    for twin in twins:
        assert twin.unwrapped.game.moves == 1 and [twin.step(0)[0]["state"].tolist() for _ in range(5)] == seen

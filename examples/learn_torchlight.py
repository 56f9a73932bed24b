"""Train MaskablePPO on Torchlight, and compare it with the random bot on games that it has never seen.

pip install ".[gym]" sb3-contrib
python examples/learn_torchlight.py
"""

import argparse
from functools import partial

import gymnasium
import torch
from gymnasium.wrappers import FilterObservation, FlattenObservation
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import delvekit

MOST_MOVES = 500
"""A game that goes on for longer is not won."""
FRESH = 1_000_000
"""The first seed of the games that are only for the comparison."""


def environment(adventure):
    """At brisk pace the errands find the way, so this agent does without the map."""
    env = gymnasium.make(
        "delvekit/Torchlight-v1", adventure=adventure, pace="brisk", shaped=True, max_episode_steps=MOST_MOVES
    )
    return FlattenObservation(FilterObservation(env, [part for part in env.observation_space if part != "map"]))


def train(adventure, steps, seed):
    games = make_vec_env(partial(environment, adventure), n_envs=16, seed=seed)
    model = MaskablePPO(
        "MlpPolicy", games, n_steps=128, batch_size=256, n_epochs=4, learning_rate=1e-3, gae_lambda=0.9, seed=seed
    )
    while model.num_timesteps < steps:
        model.learn(min(20_480, steps - model.num_timesteps), reset_num_timesteps=False)
        wins = model.ep_success_buffer
        print(f"{model.num_timesteps:,} steps: won {sum(wins)} of the last {len(wins)} that ended", flush=True)
    return model


def agent_wins(model, env, seed):
    (seen, _), is_over = env.reset(seed=seed), False
    while not is_over:
        action, _ = model.predict(seen, action_masks=env.unwrapped.action_masks())
        seen, _, ended, cut_short, _ = env.step(action)
        is_over = ended or cut_short
    return env.unwrapped.game.outcome == "won"


def bot_wins(name, adventure, seed):
    game = delvekit.new("torchlight", seed, pace="brisk", adventure=adventure)
    bot = delvekit.bot("torchlight", name, seed)
    game.act("quick-start")
    while not game.outcome and game.moves <= MOST_MOVES:
        game.act(bot.choose(game))
    return game.outcome == "won"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=200_000, help="how long to train")
    parser.add_argument("--games", type=int, default=200, help="how many games to compare on")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--adventure", choices=delvekit.adventures("torchlight"))
    parser.add_argument("--save", metavar="FILE", help="keep the trained model")
    asked = parser.parse_args()

    torch.set_num_threads(1)  # the network is too small to gain from more
    model = train(asked.adventure, asked.steps, asked.seed)
    if asked.save:
        model.save(asked.save)
    env, seeds = environment(asked.adventure), range(FRESH, FRESH + asked.games)
    print(f"MaskablePPO won {sum(agent_wins(model, env, seed) for seed in seeds)} of {asked.games}")
    print(f"The random bot won {sum(bot_wins('random', asked.adventure, seed) for seed in seeds)} of {asked.games}")


if __name__ == "__main__":
    main()

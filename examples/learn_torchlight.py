"""Learn a ranking of Torchlight's verbs by trial, and compare it with random play on fresh seeds."""

import random

import gymnasium

import delvekit.gym  # noqa: F401

ENV = gymnasium.make("delvekit/Torchlight-v0", max_episode_steps=400)
DEPTH, DEEDS = 9, 11  # their places in the observation


def score(liking, seeds):
    """How far an agent gets. It picks at random, weighted by how much it likes each verb."""
    total = 0.0
    for seed in seeds:
        rng, (seen, _), over = random.Random(seed), ENV.reset(seed=seed), False
        while not over:
            weights = [liking.setdefault(verb, 1.0) for verb in seen["verbs"][seen["action_mask"] == 1].tolist()]
            seen, reward, ended, cut_short, _ = ENV.step(rng.choices(range(len(weights)), weights)[0])
            over = ended or cut_short
        total += 3 * seen["state"][DEPTH] + 10 * seen["state"][DEEDS] + 5 * (reward > 0)
    return total / len(seeds)


def learn(seeds):
    """Try shunning and favouring each verb in turn, and keep what helps."""
    best = {}
    record = score(best, seeds)
    for verb in list(best):
        for weight in (0.02, 10):
            if (result := score(best | {verb: weight}, seeds)) > record:
                best, record = best | {verb: weight}, result
    return best


if __name__ == "__main__":
    fresh = range(1000, 1100)
    print(f"random {score({}, fresh):.2f}, learned {score(learn(range(25)), fresh):.2f}")

"""Measures millions of steps a second, with random actions that are drawn beforehand."""

import time
from typing import Any

import gymnasium as gym
import numpy as np

import step_arcade  # noqa: F401  It registers the environments.

GAMES, STEPS, ROUNDS = 1024, 100, 100


def rate(env: Any, actions: Any) -> float:
    start = time.perf_counter()
    for action in actions:
        env.step(action)
    return float(np.size(actions) / (time.perf_counter() - start) / 1e6)


if __name__ == "__main__":
    actions = np.random.default_rng(0).integers(4, size=(STEPS, GAMES))
    cases: dict[str, tuple[Any, Any]] = {}
    for game in ("StepArcade/Pacman-v0", "StepArcade/Snake-v0"):
        for observation in ("tiles", "planes"):
            env = gym.wrappers.Autoreset(gym.make(game, observation=observation))
            cases[f"{game}, {observation}, gym.make"] = env, actions[:2].ravel()
            for threads in (1, 2):
                envs = gym.make_vec(game, GAMES, observation=observation, threads=threads)
                cases[f"{game}, {observation}, {GAMES} games, {threads=}"] = envs, actions
    for case in cases.values():
        case[0].reset(seed=0)
    # The cases take turns, so that a slow spell of the machine does not fall on one of them.
    rates = [[rate(*case) for case in cases.values()] for _ in range(ROUNDS)]
    for name, best in zip(cases, np.max(rates, axis=0), strict=True):
        print(f"{name}: {best:.2f}")

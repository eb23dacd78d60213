"""Measures steps a second, with random actions that are drawn beforehand."""

import time
from typing import Any

import gymnasium as gym
import numpy as np

import step_arcade  # noqa: F401  It registers the environments.


def best_rate(env: Any, actions: Any, steps: int) -> float:
    env.reset(seed=0)
    seconds = []
    for _ in range(5):
        start = time.perf_counter()
        for action in actions:
            env.step(action)
        seconds.append(time.perf_counter() - start)
    return steps / min(seconds)


if __name__ == "__main__":
    actions = np.random.default_rng(0).integers(4, size=(1000, 1024))
    for game in ("StepArcade/Pacman-v0", "StepArcade/Snake-v0"):
        for observation in ("tiles", "planes"):
            env = gym.wrappers.Autoreset(gym.make(game, observation=observation))
            rate = best_rate(env, actions[:20].ravel().tolist(), 20 * 1024)
            print(f"{game}, {observation}, gym.make: {rate / 1e6:.2f} million")
            for threads in (1, 2):
                envs = gym.make_vec(game, 1024, observation=observation, threads=threads)
                rate = best_rate(envs, actions, actions.size)
                print(f"{game}, {observation}, 1,024 games, {threads=}: {rate / 1e6:.2f} million")

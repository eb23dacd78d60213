"""Measures millions of steps a second, with random actions that are drawn beforehand."""

import time
import timeit
from typing import Any

import gymnasium as gym
import numpy as np

import step_arcade

PACMAN, SNAKE = "StepArcade/Pacman-v0", "StepArcade/Snake-v0"
STEPS, ROUNDS = 50, 60
VECTORS: list[dict[str, Any]] = [
    {"num_envs": 1024},
    {"num_envs": 1024, "copy": False},
    {"num_envs": 4096, "copy": False},
    {"num_envs": 4096, "copy": False, "threads": 2},
]


def rate(env: Any, actions: Any) -> float:
    start = time.perf_counter()
    for action in actions:
        env.step(action)
    return float(np.size(actions) / (time.perf_counter() - start) / 1e6)


def best_rates(game: str, observation: str) -> list[float]:
    """For `gym.make`, and then each of the vectors."""
    actions = np.random.default_rng(0).integers(4, size=(STEPS, 4096))
    single = gym.wrappers.Autoreset(gym.make(game, observation=observation))
    cases: list[tuple[Any, Any]] = [(single, actions[0])]
    for options in VECTORS:
        envs = gym.make_vec(game, observation=observation, **options)
        cases.append((envs, actions[:, : envs.num_envs]))
    for env, _ in cases:
        env.reset(seed=0)
    # The cases take turns, so that a slow spell of the machine does not fall on one of them.
    return list(np.max([[rate(*case) for case in cases] for _ in range(ROUNDS)], axis=0))


def microseconds_to_clone_and_restore(seed: int | None) -> float:
    env = step_arcade.PacmanEnv()
    env.reset(seed=0)
    for _ in range(100):
        env.step(env.expert_action())
    times = timeit.repeat(
        lambda: env.restore_state(env.clone_state(), seed), number=1000, repeat=ROUNDS
    )
    return min(times) * 1000


if __name__ == "__main__":
    print("gym.make", *VECTORS, sep=", ")
    for game in (PACMAN, SNAKE):
        for observation in ("tiles", "window", "planes", "full"):
            print(game, observation, *(f"{best:.2f}" for best in best_rates(game, observation)))
    for seed in (None, 1):
        print(
            f"clone_state and restore_state, {seed=}: {microseconds_to_clone_and_restore(seed):.2f} µs"
        )

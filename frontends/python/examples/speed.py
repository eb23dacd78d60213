"""Measures millions of steps a second, with random actions that are drawn beforehand."""

import time
import timeit
from collections.abc import Callable
from typing import Any

import gymnasium as gym
import numpy as np

import step_arcade

PACMAN, SNAKE = "StepArcade/Pacman-v1", "StepArcade/Snake-v1"
STEPS, ROUNDS = 50, 60
VECTORS: list[dict[str, Any]] = [
    {"num_envs": 1024},
    {"num_envs": 1024, "copy": False},
    {"num_envs": 4096, "copy": False},
    {"num_envs": 4096, "copy": False, "threads": 2},
    {"num_envs": 1024, "copy": False, "floats": True},
]


def rate(env: Any, actions: Any) -> float:
    start = time.perf_counter()
    for action in actions:
        env.step(action)
    return float(np.size(actions) / (time.perf_counter() - start) / 1e6)


def best_rates(game: str, observation: str) -> list[float]:
    """For `gym.make`, and then each of the vectors."""
    actions = np.random.default_rng(0).integers(4, size=(STEPS, 4096))
    single = gym.wrappers.Autoreset(gym.make(game, observation=observation, floats=False))
    cases: list[tuple[Any, Any]] = [(single, actions[0])]
    for options in VECTORS:
        envs = gym.make_vec(game, observation=observation, **{"floats": False, **options})
        cases.append((envs, actions[:, : envs.num_envs]))
    for env, _ in cases:
        env.reset(seed=0)
    # The cases take turns, so that a slow spell of the machine does not fall on one of them.
    return list(np.max([[rate(*case) for case in cases] for _ in range(ROUNDS)], axis=0))


def microseconds(work: Callable[[], object]) -> float:
    return min(timeit.repeat(work, number=1000, repeat=ROUNDS)) * 1000


def planning_times(env: Any, steps: int) -> dict[str, float]:
    """Microseconds, after so many of the expert's steps."""
    env.reset(seed=0)
    for _ in range(steps):
        env.step(env.expert_action())
    state, action = env.clone_state(), env.expert_action()
    return {
        "successor": microseconds(lambda: state.successor(action)),
        "key": microseconds(lambda: state.key),
        "clone and restore": microseconds(lambda: env.restore_state(env.clone_state())),
        "with a seed": microseconds(lambda: env.restore_state(env.clone_state(), 1)),
    }


if __name__ == "__main__":
    print("gym.make", *VECTORS, sep=", ")
    for game in (PACMAN, SNAKE):
        for observation in ("tiles", "window", "planes", "full"):
            print(game, observation, *(f"{best:.2f}" for best in best_rates(game, observation)))
    for name, env, steps in [
        ("garden", step_arcade.PacmanEnv(), 100),
        ("Endless", step_arcade.PacmanEnv(endless=True), 1000),
        ("Snake", step_arcade.SnakeEnv(standing=True), 100),
        ("Tiptoe", step_arcade.PuzzleEnv(), 5),
    ]:
        times = planning_times(env, steps).items()
        print(name, *(f"{work} {time:.2f} µs" for work, time in times), sep=", ")

"""Pip's Garden, Reversed Snake and Tiptoe as Gymnasium environments.

Importing this package registers ``StepArcade/Pacman-v1``, ``StepArcade/Snake-v1`` and
``StepArcade/Puzzle-v1``, and the first two also as ``-v0``, which has other defaults.
``step_arcade.sb3`` serves stable-baselines3, and ``step_arcade.duel`` PettingZoo.
"""

import gymnasium

from ._env import PacmanEnv, SnakeEnv
from ._native import GameState, Ghost, Machine, PacmanState, PuzzleState, SnakeState
from ._puzzle import PUZZLE_ID, PUZZLE_STEP_LIMIT, PuzzleEnv
from ._recordings import load_recording
from ._splits import split_mazes, split_puzzles, split_starts
from ._vector import PACMAN_STEP_LIMIT, PacmanVectorEnv, SnakeVectorEnv

__all__ = [
    "GameState",
    "Ghost",
    "Machine",
    "PacmanEnv",
    "PacmanState",
    "PacmanVectorEnv",
    "PuzzleEnv",
    "PuzzleState",
    "SnakeEnv",
    "SnakeState",
    "SnakeVectorEnv",
    "load_recording",
    "split_mazes",
    "split_puzzles",
    "split_starts",
]


def _register(env_id: str, game: str, step_limit: int | None, **defaults: bool) -> None:
    gymnasium.register(
        env_id,
        entry_point=f"step_arcade:{game}Env",
        vector_entry_point=None if env_id == PUZZLE_ID else f"step_arcade:{game}VectorEnv",
        max_episode_steps=step_limit,
        kwargs=defaults,
    )


_register("StepArcade/Pacman-v0", "Pacman", PACMAN_STEP_LIMIT)
_register("StepArcade/Pacman-v1", "Pacman", PACMAN_STEP_LIMIT, floats=True)
_register("StepArcade/Snake-v0", "Snake", None)
_register("StepArcade/Snake-v1", "Snake", None, floats=True, standing=True)
_register(PUZZLE_ID, "Puzzle", PUZZLE_STEP_LIMIT, floats=True)

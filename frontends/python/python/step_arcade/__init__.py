"""Pip's Garden and Reversed Snake as Gymnasium environments.

Importing this package registers ``StepArcade/Pacman-v0`` and ``StepArcade/Snake-v0``.
``step_arcade.sb3`` serves stable-baselines3, and ``step_arcade.duel`` PettingZoo.
"""

import gymnasium

from ._env import PacmanEnv, SnakeEnv
from ._mazes import split_mazes
from ._native import GameState
from ._recordings import load_recording
from ._vector import PACMAN_STEP_LIMIT, PacmanVectorEnv, SnakeVectorEnv

__all__ = [
    "GameState",
    "PacmanEnv",
    "PacmanVectorEnv",
    "SnakeEnv",
    "SnakeVectorEnv",
    "load_recording",
    "split_mazes",
]

gymnasium.register(
    "StepArcade/Pacman-v0",
    entry_point="step_arcade:PacmanEnv",
    vector_entry_point="step_arcade:PacmanVectorEnv",
    max_episode_steps=PACMAN_STEP_LIMIT,
)
gymnasium.register(
    "StepArcade/Snake-v0",
    entry_point="step_arcade:SnakeEnv",
    vector_entry_point="step_arcade:SnakeVectorEnv",
)

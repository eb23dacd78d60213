"""Pac-Man and Reversed Snake as Gymnasium environments.

Importing this package registers ``StepArcade/Pacman-v0`` and ``StepArcade/Snake-v0``.
"""

import gymnasium

from ._env import PacmanEnv, SnakeEnv
from ._vector import PACMAN_STEP_LIMIT, PacmanVectorEnv, SnakeVectorEnv

__all__ = ["PacmanEnv", "PacmanVectorEnv", "SnakeEnv", "SnakeVectorEnv"]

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

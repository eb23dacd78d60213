"""One game as a Gymnasium environment."""

import os
from typing import Any, SupportsIndex, Unpack

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete

from ._arcade import METADATA, Arcade, Board, Info
from ._options import (
    INTEGERS,
    SEEDS,
    Batching,
    ObservationKind,
    PacmanKeywords,
    RenderMode,
    SnakeKeywords,
    pacman_options,
    refuse_unknown,
    snake_options,
    whole,
)
from ._seeds import UNKNOWN_SEED, checked_seed


class _Env(gymnasium.Env[Board, Any]):
    metadata = METADATA
    # In quotes, since older releases of Gymnasium cannot subscript `Discrete`.
    action_space: "Discrete[np.int64]"

    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self.metadata = dict(self.metadata)
        self.observation_space = arcade.observation_space()
        self.action_space = Discrete(4)
        self.render_mode = arcade.render_mode

    @property
    def planes(self) -> tuple[str, ...]:
        """The name of each plane of the observation "planes"."""
        return self._arcade.planes

    @property
    def np_random(self) -> np.random.Generator:
        """Draws the seed of the first game, and of the next one after it is set."""
        return super().np_random

    @np_random.setter
    def np_random(self, value: np.random.Generator) -> None:
        self._np_random, self._np_random_seed = value, UNKNOWN_SEED
        self._arcade.draw_next_seeds()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Board, Info]:
        refuse_unknown(options or {}, [], "reset")
        seed = checked_seed("seed", seed)
        super().reset(seed=seed)
        if seed is not None and seed not in SEEDS:
            # That is an `np_random_seed`: do as its environment did, which drew the game.
            self._arcade.draw_next_seeds()
            seed = None
        self._arcade.reset(0, seed, self.np_random)
        board, _, _, _, info = self._play(None)
        return board, info

    def step(self, action: SupportsIndex) -> tuple[Board, float, bool, bool, Info]:
        self._arcade.get_ready_to_step()
        return self._play(whole("an action", action, INTEGERS))

    def render(self) -> Any:
        return self._arcade.render(0)

    def save_recording(self, path: str | os.PathLike[str]) -> None:
        """Writes the game since the last reset, for `arcade replay` and `arcade verify`."""
        self._arcade.save_recording(0, path)

    def _play(self, action: int | None) -> tuple[Board, float, bool, bool, Info]:
        arcade = self._arcade
        board = np.empty(arcade.shape, np.uint8)
        row = arcade.games.step_one(0, action, arcade.as_planes, board)
        reward, terminated, truncated, mask, score, lives, level = row
        info = {"action_mask": mask, "score": score, "lives": lives, "level": level}
        return board, reward, terminated, truncated, info


class PacmanEnv(_Env):
    """Pac-Man. Actions 0 to 3 are up, left, down and right, and the reward is the points."""

    def __init__(
        self,
        *,
        observation: ObservationKind = "planes",
        render_mode: RenderMode | None = None,
        **options: Unpack[PacmanKeywords],
    ) -> None:
        super().__init__(Arcade(pacman_options(options), Batching(), observation, render_mode))


class SnakeEnv(_Env):
    """Reversed Snake, in which the actions steer the food. They are those of `PacmanEnv`."""

    def __init__(
        self,
        *,
        observation: ObservationKind = "planes",
        render_mode: RenderMode | None = None,
        **options: Unpack[SnakeKeywords],
    ) -> None:
        super().__init__(Arcade(snake_options(options), Batching(), observation, render_mode))

"""Many games as one Gymnasium vector environment, stepped in Rust."""

import os
from collections.abc import Sequence
from typing import Any, Unpack

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._arcade import METADATA, Arcade, Board, Info
from ._options import (
    COUNTS,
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

Flags = NDArray[np.bool_]
Seeds = int | Sequence[int | None] | NDArray[np.integer[Any]] | None
# Under the classic rules an idle Pac-Man can stay uncaught for ever.
PACMAN_STEP_LIMIT = 10_000
INFO_KEYS = ("action_mask", "score", "lives", "level")


class _VectorEnv(VectorEnv[Board, ArrayLike, NDArray[Any]]):
    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self.metadata = dict(self.metadata)
        self.num_envs = arcade.batching.games
        self.single_observation_space = arcade.observation_space()
        self.single_action_space = Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.render_mode = arcade.render_mode
        self._everyone = np.ones(self.num_envs, np.bool_)

    @property
    def planes(self) -> tuple[str, ...]:
        """The name of each plane of the observation "planes"."""
        return self._arcade.planes

    def reset(self, *, seed: Seeds = None, options: Info | None = None) -> tuple[Board, Info]:
        """Resets all games, or those of `options["reset_mask"]`. Game `i` gets `seed + i`."""
        refuse_unknown(options or {}, ["reset_mask"], "reset")
        seeds = self._seeds(seed)
        chosen = np.asarray((options or {}).get("reset_mask", self._everyone))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} bools, not {chosen!r}")
        super().reset(seed=seeds[0])
        for index in np.flatnonzero(chosen).tolist():
            self._arcade.reset(index, seeds[index], self.np_random)
        boards = self._new_boards()
        columns = self._arcade.games.observe(self._arcade.as_planes, boards)
        return boards, self._info(columns[3:])

    def step(self, actions: ArrayLike) -> tuple[Board, NDArray[np.float64], Flags, Flags, Info]:
        """A game that ended on the step before ignores its action, and starts again."""
        self._arcade.get_ready_to_step()
        actions = np.asarray(actions)
        if actions.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {actions.shape}")
        if actions.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {actions.dtype}")
        boards = self._new_boards()
        numbers = np.ascontiguousarray(actions, np.int64)
        columns = self._arcade.games.step(numbers, self._arcade.as_planes, boards)
        return boards, *columns[:3], self._info(columns[3:])

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return tuple(self._arcade.render(index) for index in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        self._arcade.games.set_threads(1)

    def save_recording(self, path: str | os.PathLike[str], index: int = 0) -> None:
        """Writes one game since its last reset. An ended game lasts until the next step."""
        self._arcade.save_recording(whole("index", index, range(self.num_envs)), path)

    def _new_boards(self) -> Board:
        return np.empty((self.num_envs, *self._arcade.shape), np.uint8)

    def _info(self, columns: Sequence[NDArray[Any]]) -> Info:
        info: Info = {}
        for key, column in zip(INFO_KEYS, columns, strict=True):
            info[key], info["_" + key] = column, self._everyone.copy()
        return info

    def _seeds(self, seed: Seeds) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Sequence | np.ndarray):
            first = whole("seed", seed, SEEDS)
            return [(first + index) % SEEDS.stop for index in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"{self.num_envs} games need as many seeds, not {len(seed)}")
        return [None if each is None else whole("a seed", each, SEEDS) for each in seed]


def _batching(num_envs: int, threads: int, max_episode_steps: int | None) -> Batching:
    # -1 is how `gymnasium.make` is told to set no limit.
    is_limited = max_episode_steps not in (None, -1)
    return Batching(
        games=whole("num_envs", num_envs, range(1, 2**24 + 1)),
        threads=whole("threads", threads, range(1, 1025)),
        step_limit=whole("max_episode_steps", max_episode_steps, COUNTS) if is_limited else None,
    )


class PacmanVectorEnv(_VectorEnv):
    """Many games of `PacmanEnv`. They go the same on any number of threads."""

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int = 1,
        max_episode_steps: int | None = None,
        observation: ObservationKind = "planes",
        render_mode: RenderMode | None = None,
        **options: Unpack[PacmanKeywords],
    ) -> None:
        limit = PACMAN_STEP_LIMIT if max_episode_steps is None else max_episode_steps
        batching = _batching(num_envs, threads, limit)
        super().__init__(Arcade(pacman_options(options), batching, observation, render_mode))


class SnakeVectorEnv(_VectorEnv):
    """Many games of `SnakeEnv`. They go the same on any number of threads."""

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int = 1,
        max_episode_steps: int | None = None,
        observation: ObservationKind = "planes",
        render_mode: RenderMode | None = None,
        **options: Unpack[SnakeKeywords],
    ) -> None:
        batching = _batching(num_envs, threads, max_episode_steps)
        super().__init__(Arcade(snake_options(options), batching, observation, render_mode))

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
    Batching,
    ObservationKind,
    PacmanKeywords,
    RenderMode,
    SnakeKeywords,
    at_least,
    pacman_options,
    refuse_unknown,
    snake_options,
    whole,
)
from ._seeds import UNKNOWN_SEED, checked_seed, draw_seed, seeds_from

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
        # What each game was last seeded with, or is about to be.
        self._last_seeds: list[int | None] = [None] * self.num_envs

    @property
    def planes(self) -> tuple[str, ...]:
        """The name of each plane of the observation "planes"."""
        return self._arcade.planes

    @property
    def np_random(self) -> np.random.Generator:
        """Draws the seed of each first game, and of each next one after it is set."""
        return super().np_random

    @np_random.setter
    def np_random(self, value: np.random.Generator) -> None:
        self._np_random, self._np_random_seed = value, UNKNOWN_SEED
        self._last_seeds = [UNKNOWN_SEED] * self.num_envs
        self._arcade.draw_next_seeds()

    @property
    def np_random_seed(self) -> tuple[int, ...]:  # type: ignore[override]
        """A seed for each game, as in `SyncVectorEnv`. Those that are missing are drawn now."""
        seeds = [draw_seed(self.np_random) if seed is None else seed for seed in self._last_seeds]
        self._last_seeds = list(seeds)
        return tuple(seeds)

    def reset(self, *, seed: Seeds = None, options: Info | None = None) -> tuple[Board, Info]:
        """Resets all games, or those of `options["reset_mask"]`. Game `i` gets `seed + i`."""
        refuse_unknown(options or {}, ["reset_mask"], "reset")
        seeds = self._seeds(seed)
        chosen = np.asarray((options or {}).get("reset_mask", self._everyone))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} bools, not {chosen!r}")
        super().reset(seed=seeds[0])
        for index in np.flatnonzero(chosen).tolist():
            self._reset_game(index, seeds[index])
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
        games, as_planes = self._arcade.games, self._arcade.as_planes
        restarting = self._ended_games_to_draw(boards)
        columns = games.step(numbers, as_planes, boards)
        for index in restarting:
            self._reset_game(index, None)
        shown = games.observe(as_planes, boards) if restarting else columns
        return boards, *columns[:3], self._info(shown[3:])

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return tuple(self._arcade.render(index) for index in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        # Older releases of Gymnasium close on deletion, also after a bad option stopped `__init__`.
        if hasattr(self, "_arcade"):
            self._arcade.games.set_threads(1)

    def save_recording(self, path: str | os.PathLike[str], index: int = 0) -> None:
        """Writes one game since its last reset. An ended game lasts until the next step."""
        self._arcade.save_recording(whole("index", index, range(self.num_envs)), path)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if "_last_seeds" not in state:  # The first release did not keep them.
            self._last_seeds = [UNKNOWN_SEED] * self.num_envs

    def _reset_game(self, index: int, seed: int | None) -> None:
        last = self._last_seeds[index]
        if seed is not None:
            self._last_seeds[index] = seed
        elif last != UNKNOWN_SEED and index in self._arcade.to_draw:
            # `np_random_seed` may have told this seed already.
            seed = self._last_seeds[index] = draw_seed(self.np_random) if last is None else last
        self._arcade.reset(index, seed, self.np_random)

    def _ended_games_to_draw(self, boards: Board) -> list[int]:
        """The games that this step starts again, for the first time since `np_random` was set."""
        if not self._arcade.to_draw:
            return []
        _, terminated, truncated, *_ = self._arcade.games.observe(self._arcade.as_planes, boards)
        return sorted(
            self._arcade.to_draw.intersection(np.flatnonzero(terminated | truncated).tolist())
        )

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
            return seeds_from(at_least("seed", seed, 0), self.num_envs)
        if len(seed) != self.num_envs:
            raise ValueError(f"{self.num_envs} games need as many seeds, not {len(seed)}")
        return [checked_seed("a seed", each) for each in seed]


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

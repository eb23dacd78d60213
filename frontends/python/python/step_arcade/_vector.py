"""Many games as one Gymnasium vector environment, stepped in Rust."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, Unpack, cast

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._arcade import METADATA, Arcade, OnArcade
from ._boards import Board, Boards, Bytes
from ._env import State
from ._info import Flags, Info, final_info
from ._mazes import Distances, Tiles, maze_distances
from ._native import GameState, PacmanState, SnakeState
from ._options import (
    COUNTS,
    Batching,
    ObservationKind,
    PacmanKeywords,
    RenderMode,
    SnakeKeywords,
    one_of,
    pacman_options,
    refuse_unknown,
    snake_options,
    switch,
    view_of,
    whole,
)
from ._pickles import Saved
from ._saving import Which
from ._seeds import UNKNOWN_SEED, Numbers, draw_seed, seeds_for

if TYPE_CHECKING:
    from ._native import _Columns

# Under the classic rules an idle Pip can stay uncaught for ever.
PACMAN_STEP_LIMIT = 10_000
AUTORESET_MODES = (AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP)


class _VectorEnv(OnArcade, VectorEnv[Board, ArrayLike, NDArray[Any]], Generic[State]):
    _INSIDES = ("_arcade", "_boards", "_everyone", "_last_seeds")
    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    # The first release's pickles lack it.
    autoreset_mode = AutoresetMode.NEXT_STEP

    def __init__(self, arcade: Arcade, copy: bool, autoreset_mode: AutoresetMode | str) -> None:
        self._hold(arcade, switch("copy", copy))
        self.autoreset_mode = _autoreset_mode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.num_envs = arcade.batching.games
        self.single_observation_space = arcade.observation_space()
        self.single_action_space = Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.render_mode = arcade.render_mode
        # What each game was last seeded with, or is about to be.
        self._last_seeds: list[int | None] = [None] * self.num_envs

    @property
    def planes(self) -> tuple[str, ...]:
        """The name of each plane of the observation, or with "tiles" those of "planes"."""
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

    def reset(self, *, seed: Numbers = None, options: Info | None = None) -> tuple[Board, Info]:
        """Resets all games, or those of `options["reset_mask"]`. Game `i` gets `seed + i`.

        `options["maze"]` picks one maze for all of them, or a list one for each. So does
        `options["start"]` among Snake's `starts`.
        """
        options = options or {}
        refuse_unknown(options, ["reset_mask", *self._arcade.reset_options()], "reset")
        seeds, mazes = seeds_for(self.num_envs, seed), self._mazes(self._arcade.picked(options))
        chosen = np.asarray(options.get("reset_mask", self._everyone))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} bools, not {chosen!r}")
        super().reset(seed=seeds[0])
        for index in np.flatnonzero(chosen).tolist():
            self._reset_game(index, seeds[index], mazes[index])
        return self._observe()

    def step(self, actions: ArrayLike) -> tuple[Board, NDArray[np.float64], Flags, Flags, Info]:
        """A game that ends starts again as `autoreset_mode` says."""
        self._arcade.get_ready_to("step")
        actions = np.asarray(actions)
        if actions.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {actions.shape}")
        if actions.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {actions.dtype}")
        games, boards = self._arcade.games, self._boards.to_draw_on()
        restarting = self._to_draw_among(_ended(games.outcomes())) if self._arcade.to_draw else []
        # A game that was restored at its end first tells so.
        redrawing = [index for index in restarting if index not in self._arcade.restored]
        columns = games.step(np.ascontiguousarray(actions, np.int64), boards, self._boards.is_drawn)
        self._arcade.note_step()
        info = self._info(self._start_by_generator(redrawing, boards) if redrawing else columns)
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            info = self._restart(_ended(columns), boards, info)
        return self._boards.to_return(boards), columns[0], columns[1], columns[2], info

    def observe(self) -> tuple[Board, Info]:
        """The observations and the info of the games as they stand."""
        self._arcade.require_reset("observe")
        return self._observe()

    def action_masks(self) -> Flags:
        """`info["action_mask"]` as bools, under the name that sb3-contrib looks for."""
        self._arcade.require_reset("action_masks")
        return self._arcade.games.outcomes()[3].astype(np.bool_)

    def expert_action(self) -> NDArray[np.int64]:
        """What the arcade's autopilot would play now in each game. The threads share the search."""
        self._arcade.get_ready_to("expert_action")
        return self._arcade.games.expert_actions()

    def clone_state(self, index: int = 0) -> State:
        """One game as it stands: to search from, or for `restore_state` in an environment like this."""
        return cast("State", self._arcade.clone_state(self._index(index)))

    def restore_state(self, state: GameState, seed: Numbers = None) -> None:
        """Makes every game that one. With a seed, game `i` gets the new luck of `seed + i`."""
        self._arcade.restore_state(state, seeds_for(self.num_envs, seed))
        self._boards.is_drawn = False

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return tuple(self._arcade.render(index) for index in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        # Older releases of Gymnasium close on deletion, also after a bad option stopped `__init__`.
        if hasattr(self, "_arcade"):
            self._arcade.games.set_threads(1)

    def save_recording(
        self,
        path: str | os.PathLike[str],
        index: int = 0,
        *,
        name: str | None = None,
        game: Which = None,
    ) -> None:
        """Writes one game under a player's name, for `arcade replay` and `arcade verify`.

        That is the game that ended in the last step, if one did, and otherwise the current one. `game`
        asks for either.
        """
        index = self._index(index)
        is_over = bool(_ended(self._arcade.games.outcomes())[index])
        self._arcade.save_recording(index, path, name, game, is_over)

    def _hold(self, arcade: Arcade, copy: bool) -> None:
        self._arcade, count = arcade, arcade.batching.games
        self._boards = Boards((count, *arcade.shape), not copy, arcade.view)
        self._everyone = np.ones(count, np.bool_)

    def _saved(self) -> Saved:
        own = {"copy": not self._boards.is_kept, "last_seeds": list(self._last_seeds)}
        return self._arcade.saved() | own

    def _load(self, saved: Saved) -> None:
        self._hold(Arcade.loaded(saved), saved["copy"])
        self._last_seeds = saved["last_seeds"]

    def _load_unversioned(self, attributes: Saved) -> None:
        super()._load_unversioned(attributes)
        # The first release had neither.
        if "_last_seeds" not in attributes:
            self._last_seeds = [UNKNOWN_SEED] * self.num_envs
        if "_boards" not in attributes:
            self._hold(self._arcade, copy=True)

    def _reset_game(self, index: int, seed: int | None = None, maze: int | None = None) -> None:
        last = self._last_seeds[index]
        if seed is not None:
            self._last_seeds[index] = seed
        elif last != UNKNOWN_SEED and index in self._arcade.to_draw:
            # `np_random_seed` may have told this seed already.
            seed = self._last_seeds[index] = draw_seed(self.np_random) if last is None else last
        self._arcade.reset(index, seed, maze, self.np_random)

    def _restart(self, ended: Flags, boards: Bytes, info: Info) -> Info:
        """Starts the ended games again. The info that it returns also tells how they ended."""
        if not ended.any():
            return info
        final, games = final_info(ended, boards, self._arcade.view, info), self._arcade.games
        histories = {index: games.history(index) for index in np.flatnonzero(ended).tolist()}
        if redrawing := self._to_draw_among(ended):
            self._start_by_generator(redrawing, boards)
        games.restart_ended(boards)
        self._arcade.ended = histories
        return self._info(games.outcomes()) | final

    def _to_draw_among(self, ended: Flags) -> list[int]:
        """The games that have ended for the first time since `np_random` was set."""
        return sorted(self._arcade.to_draw.intersection(np.flatnonzero(ended).tolist()))

    def _start_by_generator(self, indices: list[int], boards: Bytes) -> "_Columns":
        for index in indices:
            self._reset_game(index)
        self._arcade.games.observe(boards)
        return self._arcade.games.outcomes()

    def _observe(self) -> tuple[Board, Info]:
        boards = self._boards.to_draw_on()
        self._arcade.games.observe(boards)
        return self._boards.to_return(boards), self._info(self._arcade.games.outcomes())

    def _info(self, columns: "_Columns") -> Info:
        return self._arcade.infos.of_many(columns, self._everyone)

    def _index(self, index: int) -> int:
        return whole("index", index, range(self.num_envs))

    def _mazes(self, maze: Numbers) -> list[int | None]:
        if not isinstance(maze, Sequence | np.ndarray):
            return [self._arcade.checked_maze(maze)] * self.num_envs
        if len(maze) != self.num_envs:
            raise ValueError(
                f"{self.num_envs} games need as many {self._arcade.infos.board_key}s, not {len(maze)}"
            )
        return [self._arcade.checked_maze(each) for each in maze]


def _ended(columns: "_Columns") -> Flags:
    return columns[1] | columns[2]


def _autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    name = mode.value if isinstance(mode, AutoresetMode) else mode
    names = tuple(known.value for known in AUTORESET_MODES)
    return AutoresetMode(one_of("autoreset_mode", name, names))


def _batching(num_envs: int, threads: int, max_episode_steps: int | None) -> Batching:
    # -1 is how `gymnasium.make` is told to set no limit.
    is_limited = max_episode_steps not in (None, -1)
    return Batching(
        games=whole("num_envs", num_envs, range(1, 2**24 + 1)),
        threads=whole("threads", threads, range(1, 1025)),
        step_limit=whole("max_episode_steps", max_episode_steps, COUNTS) if is_limited else None,
    )


class PacmanVectorEnv(_VectorEnv[PacmanState]):
    """Many games of `PacmanEnv`. They go the same on any number of threads."""

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int = 1,
        copy: bool = True,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        observation: ObservationKind = "planes",
        render_mode: RenderMode | None = None,
        **options: Unpack[PacmanKeywords],
    ) -> None:
        limit = PACMAN_STEP_LIMIT if max_episode_steps is None else max_episode_steps
        batching = _batching(num_envs, threads, limit)
        view = view_of(observation, options)
        arcade = Arcade(pacman_options(options), batching, view, render_mode)
        super().__init__(arcade, copy, autoreset_mode)

    def maze_distances(self, to: Tiles | None = None, index: int = 0) -> Distances:
        """Does as `PacmanEnv.maze_distances` for one game."""
        return maze_distances(self._arcade, self._index(index), to)


class SnakeVectorEnv(_VectorEnv[SnakeState]):
    """Many games of `SnakeEnv`. They go the same on any number of threads."""

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int = 1,
        copy: bool = True,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        observation: ObservationKind = "planes",
        render_mode: RenderMode | None = None,
        **options: Unpack[SnakeKeywords],
    ) -> None:
        batching = _batching(num_envs, threads, max_episode_steps)
        view = view_of(observation, options)
        arcade = Arcade(snake_options(options), batching, view, render_mode)
        super().__init__(arcade, copy, autoreset_mode)

"""What a single and a vector environment share: their games, and the ways to show and keep them."""

import os
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray

from ._info import Info, InfoWriter
from ._native import GameState
from ._options import SEEDS, Batching, Options, PacmanOptions, RenderMode, View, one_of, whole
from ._seeds import draw_seed, game_seed

if TYPE_CHECKING:
    from ._native import _History

Board = NDArray[np.uint8]

RENDER_MODES: tuple[RenderMode, ...] = ("ansi", "rgb_array")
METADATA: Info = {"render_modes": list(RENDER_MODES), "render_fps": 7}


class Arcade:
    """The native games, with the options that made them."""

    def __init__(
        self, options: Options, batching: Batching, view: View, render_mode: RenderMode | None
    ) -> None:
        self.render_mode = checked_render_mode(render_mode)
        self.options, self.batching, self.view = options, batching, view
        self.games = options.start(batching, view)
        self.planes, self.shape = tuple(self.games.planes), tuple(self.games.shape)
        self.infos = InfoWriter(options)
        self._unseeded = set(range(batching.games))
        # The games whose next seed comes from `np_random`.
        self.to_draw = set(self._unseeded)
        self._process = os.getpid()

    def observation_space(self) -> Space[Any]:
        return Box(0, 255, self.shape, np.uint8)

    def reset_options(self) -> list[str]:
        return ["maze"] if isinstance(self.options, PacmanOptions) else []

    def checked_maze(self, maze: Any) -> int | None:
        if maze is None:
            return None
        known = whole("maze", maze, SEEDS)
        self.games.check_maze(known)
        return known

    def reset(
        self, index: int, seed: int | None, maze: int | None, entropy: np.random.Generator
    ) -> None:
        """Without a seed, a game follows from the one before it, unless it is one of `to_draw`."""
        if seed is None and index in self.to_draw:
            seed = draw_seed(entropy)
        self.games.reset(index, None if seed is None else game_seed(seed), maze)
        self._unseeded.discard(index)
        self.to_draw.discard(index)

    def draw_next_seeds(self) -> None:
        self.to_draw = set(range(self.batching.games))

    def clone_state(self, index: int) -> GameState:
        self.require_reset("clone_state")
        return self.games.clone_state(index, self.options)

    def restore_state(self, state: GameState, seeds: list[int | None]) -> None:
        self.games.restore(state, [None if seed is None else game_seed(seed) for seed in seeds])
        if self.to_draw:
            # The next games follow from this one, unless a generator was set to draw them.
            self.to_draw -= self._unseeded | {i for i, seed in enumerate(seeds) if seed is not None}
        self._unseeded.clear()

    def require_reset(self, method: str) -> None:
        if self._unseeded:
            raise ResetNeeded(f"call reset before {method}")

    def get_ready_to(self, method: str) -> None:
        self.require_reset(method)
        # A forked process has its parent's thread pool without the threads, and would hang.
        if self.batching.threads > 1 and self._process != os.getpid():
            self.games.set_threads(self.batching.threads)
            self._process = os.getpid()

    def render(self, index: int) -> str | Board | None:
        if self.render_mode == "rgb_array":
            return self.games.picture(index)
        return self.games.text(index) if self.render_mode == "ansi" else None

    def save_recording(self, index: int, path: str | os.PathLike[str]) -> None:
        Path(path).write_bytes(self.games.recording(index, int(time.time())).encode())

    def __getstate__(self) -> dict[str, Any]:
        # A seed and its actions are smaller than a state, and also hold the recording.
        histories = [self.games.history(index) for index in range(self.batching.games)]
        return {**vars(self), "games": histories}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "as_planes" in state:
            state = _from_the_first_release(**state)
        vars(self).update(state)
        self.games = self.options.start(self.batching, self.view)
        for index, history in enumerate(state["games"]):
            self.games.replay(index, history)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        # A search copies at every node, and must not pay for a replay.
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), games=self.games.copy())
        twin._unseeded, twin.to_draw = set(self._unseeded), set(self.to_draw)
        return twin


def checked_render_mode(render_mode: RenderMode | None) -> RenderMode | None:
    return one_of("render_mode", render_mode, (*RENDER_MODES, None))


def replayed_state(options: Options, history: "_History") -> GameState:
    """Loads the pickle of a `GameState`, which names this function."""
    games = options.start(Batching(), View("tiles"))
    games.replay(0, history)
    return games.clone_state(0, options)


def _from_the_first_release(
    as_planes: bool, games: list[tuple[int, bytes]], **state: Any
) -> dict[str, Any]:
    return {
        "view": View("planes" if as_planes else "tiles"),
        "games": [(seed, actions, None, []) for seed, actions in games],
        "infos": InfoWriter(state["options"]),
        "to_draw": set(state["_unseeded"]),
        **state,
    }

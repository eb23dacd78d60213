"""What a single and a vector environment share: their games, and the ways to show and keep them."""

import os
import time
from pathlib import Path
from typing import Any, Self

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray

from ._options import Batching, ObservationKind, PacmanOptions, RenderMode, SnakeOptions, one_of
from ._seeds import draw_seed, game_seed

Board = NDArray[np.uint8]
Info = dict[str, Any]

RENDER_MODES: tuple[RenderMode, ...] = ("ansi", "rgb_array")
METADATA: Info = {"render_modes": list(RENDER_MODES), "render_fps": 7}


class Arcade:
    """The native games, with the options that made them."""

    def __init__(
        self,
        options: PacmanOptions | SnakeOptions,
        batching: Batching,
        observation: ObservationKind,
        render_mode: RenderMode | None,
    ) -> None:
        self.as_planes = one_of("observation", observation, ("planes", "tiles")) == "planes"
        self.render_mode = one_of("render_mode", render_mode, (*RENDER_MODES, None))
        self.options, self.batching = options, batching
        self.games = options.start(batching, self.as_planes)
        self.planes = tuple(self.games.planes)
        width, height = self.games.size
        planes_shape = (len(self.planes), height, width)
        self.shape: tuple[int, ...] = planes_shape if self.as_planes else (height, width)
        self._unseeded = set(range(batching.games))
        # The games whose next seed comes from `np_random`.
        self.to_draw = set(self._unseeded)
        self._process = os.getpid()

    def observation_space(self) -> Space[Any]:
        return Box(0, 255, self.shape, np.uint8)

    def reset(self, index: int, seed: int | None, entropy: np.random.Generator) -> None:
        """Without a seed, a game follows from the one before it, unless it is one of `to_draw`."""
        if seed is None and index in self.to_draw:
            seed = draw_seed(entropy)
        self.games.reset(index, None if seed is None else game_seed(seed))
        self._unseeded.discard(index)
        self.to_draw.discard(index)

    def draw_next_seeds(self) -> None:
        self.to_draw = set(range(self.batching.games))

    def get_ready_to_step(self) -> None:
        if self._unseeded:
            raise ResetNeeded("call reset before step")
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
        # The first release's pickles have no `to_draw`.
        self.to_draw = set(state["_unseeded"])
        vars(self).update(state)
        self.games = self.options.start(self.batching, self.as_planes)
        for index, (seed, actions) in enumerate(state["games"]):
            self.games.replay(index, seed, actions)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        # A search copies at every node, and must not pay for a replay.
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), games=self.games.copy())
        twin._unseeded, twin.to_draw = set(self._unseeded), set(self.to_draw)
        return twin

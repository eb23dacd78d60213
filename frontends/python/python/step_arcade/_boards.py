"""Observations: the bytes that the games draw, and what a user gets of them."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from ._options import View

# Of `uint8`, or of `float32` with the option `floats`.
Board = NDArray[Any]
Bytes = NDArray[np.uint8]


def board_space(view: View, shape: Sequence[int]) -> Box:
    """`shape` is that of the bytes."""
    if not view.floats:
        return Box(0, 255, shape, np.uint8)
    # stable-baselines3 takes bytes on three axes for a picture, guesses that the shortest axis has its
    # channels, and turns it. Floats it leaves alone, and stacks along their last axis.
    return Box(0, 1, shown(view, np.zeros(shape, np.uint8)).shape, np.float32)


def shown(view: View, drawn: Bytes, out: Board | None = None) -> Board:
    """The observation of one game, or those of many. Floats go to `out`, if there is one."""
    if not view.floats:
        return drawn
    if view.observation == "tiles":
        drawn = np.expand_dims(drawn, -1 if view.channels_last else -3)
    floats: Board = np.divide(drawn, 255, out=out, dtype=np.float32)
    return floats


class Boards:
    """A new array for each step of a vector, or one that is kept, on which a step draws what changes."""

    def __init__(self, shape: tuple[int, ...], is_kept: bool, view: View | None = None) -> None:
        self._shape, self.is_kept, self._view = shape, is_kept, view or View("planes")
        # Whether the array that `to_draw_on` gives shows the games as they stand.
        self.is_drawn = False
        if is_kept:
            self._kept = np.zeros(shape, np.uint8)
            self._shown = shown(self._view, self._kept)
            # What a user wrote there would stay in all later observations.
            self._read_only = self._shown.view()
            self._read_only.flags.writeable = False

    def to_draw_on(self) -> Bytes:
        return self._kept if self.is_kept else np.empty(self._shape, np.uint8)

    def to_return(self, drawn: Bytes) -> Board:
        if not self.is_kept:
            return shown(self._view, drawn)
        self.is_drawn = True
        shown(self._view, drawn, self._shown)
        return self._read_only

    def __reduce__(self) -> tuple[type[Self], tuple[tuple[int, ...], bool, View]]:
        # A copy of the read-only array would no longer follow the copy of the one that is drawn on.
        return type(self), (self._shape, self.is_kept, self._view)

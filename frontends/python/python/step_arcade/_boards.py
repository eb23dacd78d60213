"""Where a vector's observations are drawn."""

from typing import Self

import numpy as np

from ._arcade import Board


class Boards:
    """A new array for each step, or one that is kept, on which a step draws only what changes."""

    def __init__(self, shape: tuple[int, ...], is_kept: bool) -> None:
        self._shape, self._is_kept = shape, is_kept
        # Whether the array that `to_draw_on` gives shows the games as they stand.
        self.is_drawn = False
        if is_kept:
            self._kept = np.empty(shape, np.uint8)
            # What a user wrote there would stay in all later observations.
            self._read_only = self._kept.view()
            self._read_only.flags.writeable = False

    def to_draw_on(self) -> Board:
        return self._kept if self._is_kept else np.empty(self._shape, np.uint8)

    def to_return(self, drawn: Board) -> Board:
        self.is_drawn = self._is_kept
        return self._read_only if self._is_kept else drawn

    def __reduce__(self) -> tuple[type[Self], tuple[tuple[int, ...], bool]]:
        # A copy of the view would no longer follow the copy of its array.
        return type(self), (self._shape, self._is_kept)

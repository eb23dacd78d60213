"""Distances in a maze."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arcade import Arcade
from ._options import whole

# Pairs of a row and a column, as `np.argwhere` gives them.
Tiles = Sequence[Sequence[int]] | NDArray[np.integer[Any]]
Distances = NDArray[np.int32]


def maze_distances(arcade: Arcade, index: int, to: Tiles | None) -> Distances:
    arcade.require_reset("maze_distances")
    width, height = arcade.games.size
    if to is None:
        by_goal = np.empty((height, width, height, width), np.int32)
        arcade.games.distances(index, None, by_goal)
        return by_goal.transpose(2, 3, 0, 1)
    if np.size(to) and np.shape(to)[1:] != (2,):
        raise ValueError(f"to must be a list of (row, column), not of the shape {np.shape(to)}")
    goals = [
        (whole("a row in to", row, range(height)), whole("a column in to", column, range(width)))
        for row, column in to
    ]
    moves = np.empty((height, width), np.int32)
    arcade.games.distances(index, goals, moves)
    return moves

"""Sets of mazes that share no board, and distances in a maze."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arcade import Arcade
from ._options import USUAL_SIZE, maze_size, whole

# Pairs of a row and a column, as `np.argwhere` gives them.
Tiles = Sequence[Sequence[int]] | NDArray[np.integer[Any]]
Distances = NDArray[np.int32]

SET_SIZES = range(1, 2**31)


def split_mazes(
    training: int, test: int, size: tuple[int, int] = USUAL_SIZE
) -> tuple[list[int], list[int]]:
    """That many seeds for `generated` to train on, and to test on. No two give the same board.

    The test mazes are the first, so they stay the same for any number of training mazes.
    """
    training, test = whole("training", training, SET_SIZES), whole("test", test, SET_SIZES)
    width, height = maze_size(size)
    seeds = _native.first_distinct_mazes((width, height), training + test)
    if len(seeds) < training + test:
        raise ValueError(
            f"{width}x{height} gives only about {len(seeds)} different mazes, "
            f"not {training + test}; ask for fewer, or for a larger size"
        )
    return seeds[test:], seeds[:test]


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

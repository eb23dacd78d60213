"""The `info` of a game, and of a vector in the form that Gymnasium's own vectors give it."""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ._boards import Bytes, shown
from ._options import INTEGERS, Options, PacmanOptions, View

if TYPE_CHECKING:
    from ._native import _Columns, _Row

Info = dict[str, Any]
Flags = NDArray[np.bool_]


class InfoWriter:
    """Names the figures that the native games return."""

    def __init__(self, options: Options) -> None:
        # What `info` and `reset` call the board that a game is on.
        self.board_key: str | None
        if isinstance(options, PacmanOptions):
            self.board_key, seeds = "maze", options.generated or [0]
        else:
            self.board_key, seeds = "start" if options.starts else None, options.starts or [0]
        # Gymnasium's vectors put an `int` into an int64, which not every maze's seed fits.
        self._is_unsigned = (seeds[-1] if isinstance(seeds, range) else max(seeds)) not in INTEGERS

    def of_one(self, row: "_Row") -> Info:
        _, _, _, mask, score, lives, level, maze = row
        info: Info = {"action_mask": mask, "score": score, "lives": lives, "level": level}
        if self.board_key:
            info[self.board_key] = np.uint64(maze) if self._is_unsigned else maze
        return info

    def of_many(self, columns: "_Columns", everyone: Flags) -> Info:
        _, _, _, masks, scores, lives, levels, mazes = columns
        named: Info = {"action_mask": masks, "score": scores, "lives": lives, "level": levels}
        if self.board_key:
            named[self.board_key] = mazes.view(np.uint64) if self._is_unsigned else mazes
        info: Info = {}
        for key, column in named.items():
            info[key], info["_" + key] = column, everyone.copy()
        return info


def final_info(ended: Flags, boards: Bytes, view: View, info: Info) -> Info:
    """What same-step autoreset adds: the last observation and info of each game that has ended."""
    indices = np.flatnonzero(ended)
    final_boards = np.full(len(ended), None, object)
    for index in indices.tolist():
        final_boards[index] = shown(view, boards[index].copy())
    final = {key: np.zeros(column.shape, column.dtype) for key, column in info.items()}
    for key, column in info.items():
        final[key][indices] = column[indices]
    return {
        "final_obs": final_boards,
        "_final_obs": ended,
        "final_info": final,
        "_final_info": ended.copy(),
    }

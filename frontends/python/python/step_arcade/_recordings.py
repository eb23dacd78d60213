"""Recorded games as steps to imitate."""

import os
from collections.abc import Iterator
from typing import Unpack

import numpy as np

from ._arcade import Board
from ._native import RecordedGame, has_game_code
from ._options import ObservationKind, ViewKeywords, refuse_unknown, view_of


def load_recording(
    path: str | os.PathLike[str],
    *,
    observation: ObservationKind = "planes",
    **options: Unpack[ViewKeywords],
) -> Iterator[tuple[Board, int, float]]:
    """Yields (observation, action, reward) for each step of a game. Its rewards add up to its score.

    `path` names a recording or a file with a game code, or is itself a text with a game code.
    The game is read and verified at once.
    """
    refuse_unknown(options, ["observation", *ViewKeywords.__annotations__], "load_recording")
    view = view_of(observation, options)
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"a recording must be a path or a game code, not {path!r}")
    if isinstance(path, str) and not os.path.exists(path) and has_game_code(path):
        return _steps(RecordedGame.in_message(path, view))
    os.stat(path)  # A missing file raises what Python code expects.
    return _steps(RecordedGame.in_file(path, view))


def _steps(game: RecordedGame) -> Iterator[tuple[Board, int, float]]:
    shape = game.shape
    while step := game.next_step(board := np.empty(shape, np.uint8)):
        yield board, *step

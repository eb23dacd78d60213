"""Recorded games as steps to imitate."""

import os
from collections.abc import Iterator
from typing import Unpack

import numpy as np

from ._boards import Board, shown
from ._native import RecordedGame, has_game_code
from ._options import (
    AGENTS,
    ObservationKind,
    View,
    ViewKeywords,
    maze_size,
    one_of,
    refuse_unknown,
    view_of,
    whole,
)
from ._saving import Note, read_note

# No map is wider or higher.
SIDES = range(1, 257)


def load_recording(
    path: str | os.PathLike[str],
    *,
    observation: ObservationKind = "planes",
    size: tuple[int, int] | None = None,
    agent: str | None = None,
    **options: Unpack[ViewKeywords],
) -> Iterator[tuple[Board, int, float]]:
    """Yields (observation, action, reward) for each step of a game. Its rewards add up to its score.

    `path` names a recording or a file with a game code, or is itself a text with a game code.
    The game is read and verified at once. A file from `save_recording` has the `size` of its
    environment's board and its `floats`, `channels_last` and `radius`, unless you give others.

    A duel gives both rounds as `agent` saw them, with that agent's own points. Without one, it is
    the agent whose score the recording has.
    """
    known = ["observation", "size", "agent", *ViewKeywords.__annotations__]
    refuse_unknown(options, known, "load_recording")
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"a recording must be a path or a game code, not {path!r}")
    code = path if isinstance(path, str) and not os.path.exists(path) else ""
    is_code = has_game_code(code)
    note = Note() if is_code else read_note(path)
    view = view_of(observation, note.completed(observation, options))
    seat = None if agent is None else AGENTS.index(one_of("agent", agent, AGENTS))
    showing = view, _checked_size(note.size if size is None else size), seat
    if is_code:
        return _steps(RecordedGame.in_message(code, showing), view)
    os.stat(path)  # A missing file raises what Python code expects.
    return _steps(RecordedGame.in_file(path, showing), view)


def _checked_size(size: tuple[int, int] | None) -> tuple[int, int] | None:
    if size is None:
        return None
    width, height = (whole("a side in size", side, SIDES) for side in maze_size(size))
    return width, height


def _steps(game: RecordedGame, view: View) -> Iterator[tuple[Board, int, float]]:
    shape = game.shape
    while step := game.next_step(board := np.empty(shape, np.uint8)):
        yield shown(view, board), *step

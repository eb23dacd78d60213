"""Writing a recording, with a note of what the game alone does not tell about its observations."""

import os
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from ._options import ObservationKind, View, ViewKeywords, one_of

if TYPE_CHECKING:
    from ._native import _Signature

Which = Literal["ended", "current"] | None

# A comment, which the arcade passes over.
_NOTE = "// observed:"
_PATTERN = re.compile(
    rf"^{_NOTE}(?: (\d+)x(\d+))?( floats)?( turned)?(?: radius (\d+))?\s*\Z".encode(), re.MULTILINE
)
_MOST_NOTE_BYTES = 100


class Note(NamedTuple):
    # The board's width and height, if the environment has mazes that the game lacks.
    size: tuple[int, int] | None = None
    floats: bool = False
    # The planes lie at the other end than `floats` would put them.
    is_turned: bool = False
    radius: int = View.radius

    @classmethod
    def of(cls, view: View, size: tuple[int, int] | None = None) -> "Note":
        return cls(size, view.floats, view.channels_last != view.floats, view.radius)

    def completed(self, observation: ObservationKind, given: ViewKeywords) -> ViewKeywords:
        """The options that are given, and the noted ones that go with them."""
        floats = given.get("floats", self.floats)
        noted: ViewKeywords = {"floats": floats}
        if self.is_turned and floats == self.floats and (floats or observation != "tiles"):
            noted["channels_last"] = not floats
        if observation == "window":
            noted["radius"] = self.radius
        return noted | given


def wants_the_ended(game: Which, is_kept: bool, is_over: bool) -> bool:
    """Whether to save the game before the current one, which `is_kept` if it has just ended."""
    if one_of("game", game, ("ended", "current", None)) == "ended" and not (is_kept or is_over):
        raise ValueError(
            "no game has ended since the last step began; one that a wrapper has cut short"
            ' is game="current" until its reset'
        )
    return is_kept and game != "current"


def write(
    path: str | os.PathLike[str],
    recording: "Callable[[_Signature], str]",
    name: str | None,
    note: Note,
) -> None:
    if not isinstance(name, str | None):
        raise TypeError(f"name must be a string, not {name!r}")
    text = recording((int(time.time()), name))
    if note != Note():
        size = " {}x{}".format(*note.size) if note.size else ""
        flags = " floats" * note.floats + " turned" * note.is_turned
        radius = f" radius {note.radius}" * (note.radius != View.radius)
        text = f"{text.rstrip()}\n{_NOTE}{size}{flags}{radius}\n"
    Path(path).write_bytes(text.encode())


def read_note(path: str | os.PathLike[str]) -> Note:
    # A pipe can be read only once, and that is for the game.
    if not os.path.isfile(path):
        return Note()
    with open(path, "rb") as file:
        file.seek(max(0, os.path.getsize(path) - _MOST_NOTE_BYTES))
        found = _PATTERN.search(file.read())
    if not found:
        return Note()
    size = (int(found[1]), int(found[2])) if found[1] else None
    return Note(size, bool(found[3]), bool(found[4]), int(found[5] or View.radius))

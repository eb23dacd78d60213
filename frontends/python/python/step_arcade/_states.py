"""The pickles of a `GameState`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from . import _native
from ._arcade import replayed_state
from ._native import GameState
from ._options import Options
from ._pickles import VERSION, Saved, check_version, loaded_options, saved_options

if TYPE_CHECKING:
    from ._native import _History


def reduced(
    set_up: Options | str, history: "_History"
) -> tuple[Callable[..., GameState], tuple[Any, ...]]:
    """A game of Tiptoe is set up by its puzzle's text."""
    saved = {"game": "puzzle", "text": set_up} if isinstance(set_up, str) else saved_options(set_up)
    return load, (VERSION, saved, history)


def load(version: int, saved: Saved, history: "_History") -> GameState:
    """Pickles name this function."""
    check_version(version)
    if saved["game"] == "puzzle":
        return _native.replayed_puzzle(_native.own_puzzle(saved["text"], history[0]), history)
    return replayed_state(loaded_options(saved), history)

"""What a single and a vector environment share: their games, and the ways to show and keep them."""

import copy
import os
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Space

from ._boards import Bytes, board_space
from ._info import Info, InfoWriter
from ._native import GameState
from ._options import SEEDS, Batching, Options, PacmanOptions, RenderMode, View, one_of, whole
from ._pickles import Pickled, Saved, loaded_options, saved_options
from ._saving import Note, Which, wants_the_ended, write
from ._seeds import draw_seed, game_seed

if TYPE_CHECKING:
    from ._native import _History

RENDER_MODES: tuple[RenderMode, ...] = ("ansi", "rgb_array")
METADATA: Info = {"render_modes": list(RENDER_MODES), "render_fps": 7}


class Arcade:
    """The native games, with the options that made them."""

    def __init__(
        self, options: Options, batching: Batching, view: View, render_mode: RenderMode | None
    ) -> None:
        self.render_mode = checked_render_mode(render_mode)
        self.options, self.batching, self.view = options, batching, view
        self.games = options.start(batching, view)
        self.planes, self.shape = tuple(self.games.planes), tuple(self.games.shape)
        self.infos = InfoWriter(options)
        self._unseeded = set(range(batching.games))
        # The games whose next seed comes from `np_random`.
        self.to_draw = set(self._unseeded)
        # Until the next step: the games that were restored, and those that ended before the current ones.
        self.restored: set[int] = set()
        self.ended: dict[int, _History] = {}
        self._process = os.getpid()

    def observation_space(self) -> Space[Any]:
        return board_space(self.view, self.shape)

    def reset_options(self) -> list[str]:
        """The option that picks a game's board, if it has one."""
        return [self.infos.board_key] if self.infos.board_key else []

    def picked(self, options: Info) -> Any:
        return options.get(self.infos.board_key or "")

    def checked_maze(self, maze: Any) -> int | None:
        if maze is None:
            return None
        known = whole(self.infos.board_key or "maze", maze, SEEDS)
        try:
            self.games.check_maze(known)
        except ValueError:
            raise ValueError(
                f"there is no {self.infos.board_key} {known} in this environment"
            ) from None
        return known

    def reset(
        self, index: int, seed: int | None, maze: int | None, entropy: np.random.Generator
    ) -> None:
        """Without a seed, a game follows from the one before it, unless it is one of `to_draw`."""
        if seed is None and index in self.to_draw:
            seed = draw_seed(entropy)
        self.games.reset(index, None if seed is None else game_seed(seed), maze)
        self._unseeded.discard(index)
        self.to_draw.discard(index)
        self.restored.discard(index)
        self.ended.pop(index, None)

    def note_step(self) -> None:
        self.restored.clear()
        self.ended.clear()

    def draw_next_seeds(self) -> None:
        self.to_draw = set(range(self.batching.games))

    def clone_state(self, index: int) -> GameState:
        self.require_reset("clone_state")
        return self.games.clone_state(index, self.options)

    def restore_state(self, state: GameState, seeds: list[int | None]) -> None:
        self.games.restore(state, [None if seed is None else game_seed(seed) for seed in seeds])
        if self.to_draw:
            # The next games follow from this one, unless a generator was set to draw them.
            self.to_draw -= self._unseeded | {i for i, seed in enumerate(seeds) if seed is not None}
        self._unseeded.clear()
        self.restored, self.ended = set(range(len(seeds))), {}

    def require_reset(self, method: str) -> None:
        if self._unseeded:
            raise ResetNeeded(f"call reset before {method}")

    def get_ready_to(self, method: str) -> None:
        self.require_reset(method)
        # A forked process has its parent's thread pool without the threads, and would hang.
        if self.batching.threads > 1 and self._process != os.getpid():
            self.games.set_threads(self.batching.threads)
            self._process = os.getpid()

    def render(self, index: int) -> str | Bytes | None:
        if self.render_mode == "rgb_array":
            return self.games.picture(index)
        return self.games.text(index) if self.render_mode == "ansi" else None

    def save_recording(
        self,
        index: int,
        path: str | os.PathLike[str],
        name: str | None,
        game: Which,
        is_over: bool,
    ) -> None:
        is_earlier = wants_the_ended(game, index in self.ended, is_over)
        recording = partial(self.games.recording, index, self.ended[index] if is_earlier else None)
        write(path, recording, name, note_for(self.options, self.view, self.games.size))

    def saved(self) -> Saved:
        return {
            "options": saved_options(self.options),
            "batching": asdict(self.batching),
            "view": asdict(self.view),
            "render_mode": self.render_mode,
            # A seed and its actions are smaller than a state, and also hold the recording.
            "games": [self.games.history(index) for index in range(self.batching.games)],
            "unseeded": sorted(self._unseeded),
            "to_draw": sorted(self.to_draw),
            "restored": sorted(self.restored),
            "ended": dict(self.ended),
        }

    @classmethod
    def loaded(cls, saved: Saved) -> Self:
        options, batching = loaded_options(saved["options"]), Batching(**saved["batching"])
        arcade = cls(options, batching, View(**saved["view"]), saved["render_mode"])
        arcade._unseeded, arcade.to_draw = set(saved["unseeded"]), set(saved["to_draw"])
        arcade.restored, arcade.ended = set(saved["restored"]), dict(saved["ended"])
        for index, history in enumerate(saved["games"]):
            arcade.games.replay(index, _whole_history(history), index in arcade.restored)
        return arcade

    def __setstate__(self, state: Saved) -> None:
        """Pickles from before there were versions hold this object's attributes."""
        view = state.get("view") or View("planes" if state["as_planes"] else "tiles")
        saved: Saved = state | {
            "options": saved_options(state["options"]),
            "batching": asdict(state["batching"]),
            "view": asdict(view),
            "unseeded": state["_unseeded"],
            "to_draw": state.get("to_draw", state["_unseeded"]),
            "restored": [],
            "ended": {},
        }
        vars(self).update(vars(self.loaded(saved)))

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), games=self.games.copy())
        twin._unseeded, twin.to_draw = set(self._unseeded), set(self.to_draw)
        twin.restored, twin.ended = set(self.restored), dict(self.ended)
        return twin


class OnArcade(Pickled):
    """An environment with an `Arcade`. A search copies at every node, and must not pay for a replay."""

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = object.__new__(type(self))
        vars(twin).update(copy.deepcopy(vars(self), memo))
        return twin


def note_for(options: Options, view: View, size: tuple[int, int]) -> Note:
    has_other_mazes = isinstance(options, PacmanOptions) and options.random_map
    return Note.of(view, size if has_other_mazes else None)


def checked_render_mode(render_mode: RenderMode | None) -> RenderMode | None:
    return one_of("render_mode", render_mode, (*RENDER_MODES, None))


def replayed_state(options: Options, history: "_History") -> GameState:
    """The pickles of a `GameState` from before there were versions name this function."""
    games = options.start(Batching(), View("tiles"))
    games.replay(0, _whole_history(history), False)
    return games.clone_state(0, options)


def _whole_history(history: tuple[Any, ...]) -> "_History":
    """Older pickles lack the last parts."""
    nothing: _History = (0, b"", None, [], [])
    return history + nothing[len(history) :]

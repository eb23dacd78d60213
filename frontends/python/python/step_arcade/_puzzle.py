"""Tiptoe as a Gymnasium environment."""

import os
from collections.abc import Iterable
from dataclasses import asdict
from functools import lru_cache, partial
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete

from . import _native
from ._arcade import METADATA, checked_render_mode
from ._boards import Board, board_space, shown
from ._info import Flags, Info
from ._native import GameState, PuzzleState
from ._options import (
    INTEGERS,
    SEEDS,
    Map,
    RenderMode,
    View,
    ViewKeywords,
    checked_grade,
    items_of,
    named_text,
    refuse_unknown,
    seed_list,
    view_of,
    whole,
)
from ._pickles import Pickled, Saved
from ._saving import Note, Which, wants_the_ended, write
from ._seeds import checked_seed, draw_seed

PUZZLE_ID = "StepArcade/Puzzle-v1"
ACTIONS = range(5)
WAIT = 4
# Pip can wait for ever. This is several times the par of any generated puzzle.
PUZZLE_STEP_LIMIT = 200

# Making a puzzle takes as long as thousands of steps, so all environments of a process share them.
_generated = lru_cache(maxsize=2**16)(_native.generated_puzzle)


class PuzzleEnv(Pickled, gymnasium.Env[Board, Any]):
    """Tiptoe. Actions 0 to 4 are up, left, down, right and wait, and `info["par"]` is the optimum.

    The move that solves it gives 1000 less the moves, and no other gives a reward.
    """

    _INSIDES = ("_view", "_shape", "_grade", "_seeds", "_own", "_game", "_ended")
    metadata = METADATA | {"render_fps": 3}
    # In quotes, since older releases of Gymnasium cannot subscript `Discrete`.
    action_space: "Discrete[np.int64]"

    def __init__(
        self,
        *,
        generated: Iterable[int] | None = None,
        grade: int | None = None,
        puzzles: Iterable[Map] | None = None,
        floats: bool = False,
        channels_last: bool | None = None,
        render_mode: RenderMode | None = None,
    ) -> None:
        if puzzles is not None and (generated is not None or grade is not None):
            raise ValueError("give puzzles, or generated and grade, not both")
        order: ViewKeywords = {} if channels_last is None else {"channels_last": channels_last}
        self._view = view_of("planes", {"floats": floats, **order})
        self._shape, planes = _native.puzzle_planes(self._view)
        self._grade = checked_grade(grade)
        self._seeds = None if generated is None else seed_list("generated", generated)
        self._own: list[PuzzleState] = []
        if puzzles is not None:
            self._own = [_read(*each) for each in enumerate(items_of("puzzles", puzzles))]
            self._seeds = range(len(self._own))
        self._game: PuzzleState | None = None
        # From a plain reset until the next step, the game before.
        self._ended: PuzzleState | None = None
        self.planes = tuple(planes)
        self.metadata = dict(self.metadata)
        self.observation_space = board_space(self._view, self._shape)
        self.action_space = Discrete(len(ACTIONS))
        self.render_mode = checked_render_mode(render_mode)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Board, Info]:
        """Starts a puzzle: that of the seed, or one that the seed draws from `generated` or `puzzles`.

        `options["puzzle"]` picks it, by its seed or its place in `puzzles`.
        """
        options = options or {}
        refuse_unknown(options, ["puzzle"], "reset")
        seed, picked = checked_seed("seed", seed), self._checked(options.get("puzzle"))
        super().reset(seed=seed)
        number = self._drawn(seed) if picked is None else picked
        # So a vector or a wrapper starts the next game, before its user can save the last.
        has_ended = seed is None and not options and self._game and self._game.steps
        self._ended = self._game if has_ended else None
        self._game = self._own[number] if self._own else _generated(number, self._grade)
        return self.observe()

    def step(self, action: SupportsIndex) -> tuple[Board, float, bool, bool, Info]:
        before = self._current("step")
        game = self._game = before.successor(whole("an action", action, INTEGERS))
        self._ended = None
        board, info = self.observe()
        return board, float(game.score - before.score), game.is_over, False, info

    def observe(self) -> tuple[Board, Info]:
        """The observation and the info of the game as it stands."""
        game, board = self._current("observe"), np.empty(self._shape, np.uint8)
        _native.observe_puzzle(game, self._view, board)
        return shown(self._view, board), {
            "action_mask": self.action_masks().astype(np.int8),
            "score": game.score,
            "moves": game.steps,
            "par": game.par,
            "is_success": game.is_won,
            # Gymnasium's vectors put an `int` into an int64, which not every seed fits.
            "puzzle": game.puzzle if game.puzzle in INTEGERS else np.uint64(game.puzzle),
        }

    def action_masks(self) -> Flags:
        """`info["action_mask"]` as bools, under the name that sb3-contrib looks for."""
        legal = self._current("action_masks").legal_actions or ACTIONS
        return np.array([action in legal for action in ACTIONS])

    def expert_action(self) -> int:
        """The first move of a shortest solution from here, or a wait if there is none."""
        advice = _native.puzzle_advice(self._current("expert_action"))
        return WAIT if advice is None else advice

    def clone_state(self) -> PuzzleState:
        """The game as it stands: to search from, or for `restore_state`."""
        return self._current("clone_state")

    def restore_state(self, state: GameState, seed: int | None = None) -> None:
        """Goes to that game, on any puzzle. Tiptoe has no luck, so a seed changes nothing."""
        checked_seed("seed", seed)
        if not isinstance(state, PuzzleState):
            raise TypeError(f"state must come from Tiptoe's clone_state, not be {type(state)}")
        self._game, self._ended = state, None

    def render(self) -> Any:
        if self.render_mode == "rgb_array":
            return _native.puzzle_picture(self._current("render"))
        return str(self._current("render")) if self.render_mode == "ansi" else None

    def save_recording(
        self, path: str | os.PathLike[str], *, name: str | None = None, game: Which = None
    ) -> None:
        """Does as `PacmanEnv.save_recording`."""
        state = self._current("save_recording")
        if wants_the_ended(game, self._ended is not None, state.is_over):
            state = self._ended or state
        write(path, partial(_native.puzzle_recording, state), name, Note.of(self._view))

    def _current(self, method: str) -> PuzzleState:
        if self._game is None:
            raise ResetNeeded(f"call reset before {method}")
        return self._game

    def _checked(self, puzzle: Any) -> int | None:
        number = None if puzzle is None else whole("puzzle", puzzle, SEEDS)
        if number is not None and self._seeds is not None and number not in self._seeds:
            raise ValueError(f"there is no puzzle {number} in this environment")
        return number

    def _drawn(self, seed: int | None) -> int:
        seeds = self._seeds
        if seeds is None:
            return seed if seed is not None and seed in SEEDS else draw_seed(self.np_random)
        # `len` fails on the longest ranges.
        count = seeds.stop - seeds.start if isinstance(seeds, range) else len(seeds)
        return seeds[int(self.np_random.integers(count, dtype=np.uint64))]

    def _saved(self) -> Saved:
        return {
            "view": asdict(self._view),
            "grade": self._grade,
            "seeds": self._seeds,
            "puzzles": self._own,
            "game": self._game,
            "ended": self._ended,
        }

    def _load(self, saved: Saved) -> None:
        self._view, self._grade, self._seeds = View(**saved["view"]), saved["grade"], saved["seeds"]
        self._own, self._game, self._ended = saved["puzzles"], saved["game"], saved["ended"]
        self._shape, _ = _native.puzzle_planes(self._view)


def _read(index: int, source: Map) -> PuzzleState:
    name, text = named_text("puzzle", index, source, _native.read_puzzle)
    try:
        return _native.own_puzzle(text, index)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None

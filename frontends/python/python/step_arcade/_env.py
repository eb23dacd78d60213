"""One game as a Gymnasium environment."""

import os
from typing import Any, Generic, SupportsIndex, TypeVar, Unpack, cast

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete

from ._arcade import METADATA, Arcade, OnArcade
from ._boards import Board, shown
from ._info import Flags, Info
from ._mazes import Distances, Tiles, maze_distances
from ._native import GameState, PacmanState, SnakeState
from ._options import (
    INTEGERS,
    SEEDS,
    Batching,
    ObservationKind,
    PacmanKeywords,
    RenderMode,
    SnakeKeywords,
    pacman_options,
    refuse_unknown,
    snake_options,
    view_of,
    whole,
)
from ._pickles import Saved
from ._saving import Which
from ._seeds import UNKNOWN_SEED, checked_seed

State = TypeVar("State", bound=GameState)


class _Env(OnArcade, gymnasium.Env[Board, Any], Generic[State]):
    _INSIDES = ("_arcade",)
    metadata = METADATA
    # In quotes, since older releases of Gymnasium cannot subscript `Discrete`.
    action_space: "Discrete[np.int64]"

    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self.metadata = dict(self.metadata)
        self.observation_space = arcade.observation_space()
        self.action_space = Discrete(4)
        self.render_mode = arcade.render_mode

    @property
    def planes(self) -> tuple[str, ...]:
        """The name of each plane of the observation, or with "tiles" those of "planes"."""
        return self._arcade.planes

    @property
    def np_random(self) -> np.random.Generator:
        """Draws the seed of the first game, and of the next one after it is set."""
        return super().np_random

    @np_random.setter
    def np_random(self, value: np.random.Generator) -> None:
        self._np_random, self._np_random_seed = value, UNKNOWN_SEED
        self._arcade.draw_next_seeds()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Board, Info]:
        """Starts a game. `options["maze"]` picks its maze, or `options["start"]` one of Snake's `starts`."""
        options = options or {}
        refuse_unknown(options, self._arcade.reset_options(), "reset")
        seed, maze = (
            checked_seed("seed", seed),
            self._arcade.checked_maze(self._arcade.picked(options)),
        )
        # So a vector or a wrapper starts the next game, before its user can save the last.
        ended = self._arcade.games.history(0) if seed is None and not options else None
        super().reset(seed=seed)
        if seed is not None and seed not in SEEDS:
            # That is an `np_random_seed`: do as its environment did, which drew the game.
            self._arcade.draw_next_seeds()
            seed = None
        self._arcade.reset(0, seed, maze, self.np_random)
        if ended and ended[1]:
            self._arcade.ended[0] = ended
        return self.observe()

    def step(self, action: SupportsIndex) -> tuple[Board, float, bool, bool, Info]:
        self._arcade.require_reset("step")
        results = self._play(whole("an action", action, INTEGERS))
        self._arcade.note_step()
        return results

    def observe(self) -> tuple[Board, Info]:
        """The observation and the info of the game as it stands."""
        self._arcade.require_reset("observe")
        board, _, _, _, info = self._play(None)
        return board, info

    def action_masks(self) -> Flags:
        """`info["action_mask"]` as bools, under the name that sb3-contrib looks for."""
        self._arcade.require_reset("action_masks")
        return self._arcade.games.outcomes()[3][0].astype(np.bool_)  # type: ignore[no-any-return]

    def expert_action(self) -> int:
        """What the arcade's autopilot would play now. It does not know the luck to come."""
        self._arcade.require_reset("expert_action")
        return int(self._arcade.games.expert_actions()[0])

    def clone_state(self) -> State:
        """The game as it stands: to search from, or for `restore_state` in an environment like this."""
        return cast("State", self._arcade.clone_state(0))

    def restore_state(self, state: GameState, seed: int | None = None) -> None:
        """Goes to that game. It has the same luck to come, unless a seed gives it new luck."""
        self._arcade.restore_state(state, [checked_seed("seed", seed)])

    def render(self) -> Any:
        return self._arcade.render(0)

    def save_recording(
        self, path: str | os.PathLike[str], *, name: str | None = None, game: Which = None
    ) -> None:
        """Writes a game under a player's name, for `arcade replay` and `arcade verify`.

        From a plain `reset()` until the next step, that is the game that ended, and otherwise the
        current one. `game` asks for either.
        """
        _, terminated, *_ = self._arcade.games.outcomes()
        self._arcade.save_recording(0, path, name, game, bool(terminated[0]))

    def _saved(self) -> Saved:
        return self._arcade.saved()

    def _load(self, saved: Saved) -> None:
        self._arcade = Arcade.loaded(saved)

    def _play(self, action: int | None) -> tuple[Board, float, bool, bool, Info]:
        arcade = self._arcade
        board = np.empty(arcade.shape, np.uint8)
        row = arcade.games.step_one(action, board)
        return shown(arcade.view, board), row[0], row[1], row[2], arcade.infos.of_one(row)


class PacmanEnv(_Env[PacmanState]):
    """Pip's Garden. Actions 0 to 3 are up, left, down and right, and the reward is the points."""

    def __init__(
        self,
        *,
        observation: ObservationKind = "planes",
        render_mode: RenderMode | None = None,
        **options: Unpack[PacmanKeywords],
    ) -> None:
        view = view_of(observation, options)
        super().__init__(Arcade(pacman_options(options), Batching(), view, render_mode))

    def maze_distances(self, to: Tiles | None = None) -> Distances:
        """Pip's fewest moves on the maze on show, and -1 where there is no way.

        The index is `[row, column, goal_row, goal_column]`. With `to`, a list of (row, column),
        it is `[row, column]`, and the moves are those to the nearest of them.
        """
        return maze_distances(self._arcade, 0, to)


class SnakeEnv(_Env[SnakeState]):
    """Reversed Snake, in which the actions steer the food. They are those of `PacmanEnv`."""

    def __init__(
        self,
        *,
        observation: ObservationKind = "planes",
        render_mode: RenderMode | None = None,
        **options: Unpack[SnakeKeywords],
    ) -> None:
        view = view_of(observation, options)
        super().__init__(Arcade(snake_options(options), Batching(), view, render_mode))

"""The duel as a PettingZoo parallel environment. It needs the extra `pettingzoo`."""

import os
from collections.abc import Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, SupportsIndex, Unpack

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete

from . import _native
from ._arcade import METADATA, checked_render_mode, note_for
from ._boards import Board, board_space, shown
from ._extras import needing_extra
from ._info import Info, InfoWriter
from ._options import (
    AGENTS,
    SEEDS,
    SHARED_OPTIONS,
    DuelKeywords,
    ObservationKind,
    PacmanOptions,
    RenderMode,
    View,
    one_of,
    pacman_options,
    refuse_unknown,
    view_of,
    whole,
)
from ._pickles import Pickled, Saved
from ._saving import Which, wants_the_ended, write
from ._seeds import checked_seed, draw_seed, game_seed

with needing_extra("pettingzoo"):
    from pettingzoo import ParallelEnv

if TYPE_CHECKING:
    from ._native import _Row

__all__ = ["DuelEnv", "parallel_env"]

# A seed and the maze, if one was picked.
Start = tuple[int, int | None]
Actions = list[tuple[int, int]]


class DuelEnv(Pickled, ParallelEnv[str, Board, Any]):
    """Two rounds of Pip's Garden. `player_0` is Pip first, while `player_1` steers a ghost.

    An agent's reward is its own points less its rival's, so the winner's return is above zero.
    """

    _INSIDES = ("_options", "_view", "_duel", "_infos", "_start", "_ended")

    def __init__(
        self,
        *,
        observation: ObservationKind = "planes",
        render_mode: RenderMode | None = None,
        **options: Unpack[DuelKeywords],
    ) -> None:
        refuse_unknown(options, [*DuelKeywords.__annotations__, *SHARED_OPTIONS], "the duel")
        self.metadata = METADATA | {"name": "step_arcade_duel_v0"}
        self.render_mode = checked_render_mode(render_mode)
        self._options = pacman_options({"sticky_actions": 0, **options})
        self._view = view_of(observation, options)
        self._duel = _native.duel(self._options, self._view)
        self._infos = InfoWriter(self._options)
        self._start: Start | None = None
        # From a plain reset until the next step, the duel before.
        self._ended: tuple[Start, Actions] | None = None
        self.planes = tuple(self._duel.planes)
        self.possible_agents, self.agents = list(AGENTS), []
        shape = self._duel.shape
        self.observation_spaces = {agent: board_space(self._view, shape) for agent in AGENTS}
        self.action_spaces = {agent: Discrete(4) for agent in AGENTS}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: Info | None = None
    ) -> tuple[dict[str, Board], dict[str, Info]]:
        """`options["maze"]` picks the maze. Other options are ignored, as PettingZoo demands."""
        seed, maze = checked_seed("seed", seed), (options or {}).get("maze")
        # So a wrapper starts the next duel, before its user can save the last.
        played = self._duel.actions if seed is None and maze is None else []
        if seed is None:
            seed = self._duel.next_seed if self._start else draw_seed(np.random.default_rng())
        start = game_seed(seed), None if maze is None else whole("maze", maze, SEEDS)
        rows = self._duel.reset(*start)
        self._ended = (self._start, played) if self._start and played else None
        self._start, self.agents = start, list(AGENTS)
        return self._observations(), self._infos_of(rows)

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[
        dict[str, Board], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]
    ]:
        self._require_a_duel("step")
        if not isinstance(actions, Mapping) or set(actions) != set(AGENTS):
            raise ValueError(f"actions must have the keys {' and '.join(AGENTS)}, not {actions!r}")
        first, second = (whole(f"{agent}'s action", actions[agent], range(4)) for agent in AGENTS)
        rows, self._ended = self._duel.step(first, second), None
        (points, is_over, *_), (rivals_points, *_) = rows
        if is_over:
            self.agents = []
        return (
            self._observations(),
            dict(zip(AGENTS, (points - rivals_points, rivals_points - points), strict=True)),
            dict.fromkeys(AGENTS, is_over),
            dict.fromkeys(AGENTS, False),
            self._infos_of(rows),
        )

    def expert_action(self, agent: str) -> int:
        """What the autopilot of that agent's figure would play now."""
        self._require_a_duel("expert_action")
        return self._duel.expert_action(AGENTS.index(one_of("agent", agent, AGENTS)))

    def render(self) -> str | Board | None:
        if self.render_mode == "rgb_array":
            return self._duel.picture()
        return self._duel.text() if self.render_mode == "ansi" else None

    def save_recording(
        self, path: str | os.PathLike[str], *, name: str | None = None, game: Which = None
    ) -> None:
        """Does as `PacmanEnv.save_recording`."""
        is_earlier = wants_the_ended(game, self._ended is not None, bool(self._duel.actions))
        duel = self._played(*self._ended) if is_earlier and self._ended else self._duel
        write(path, duel.recording, name, note_for(self._options, self._view, duel.size))

    def _played(self, start: Start | None, actions: Actions) -> _native.Duel:
        duel = _native.duel(self._options, self._view)
        if start:
            duel.reset(*start)
        for pair in actions:
            duel.step(*pair)
        return duel

    def _saved(self) -> Saved:
        return {
            "options": asdict(self._options),
            "view": asdict(self._view),
            "game": (self._start, self._duel.actions),
            "ended": self._ended,
        }

    def _load(self, saved: Saved) -> None:
        self._options, self._view = PacmanOptions(**saved["options"]), View(**saved["view"])
        self._infos = InfoWriter(self._options)
        self._start, self._ended = saved["game"][0], saved["ended"]
        self._duel = self._played(*saved["game"])

    def _load_unversioned(self, attributes: Saved) -> None:
        super()._load_unversioned(attributes)
        self._infos, self._ended = InfoWriter(self._options), None
        self._duel = self._played(self._start, attributes["_duel"])

    def _require_a_duel(self, method: str) -> None:
        if not self.agents:
            raise ResetNeeded(f"no duel is going on: call reset before {method}")

    def _observations(self) -> dict[str, Board]:
        boards = {agent: np.empty(self._duel.shape, np.uint8) for agent in AGENTS}
        for seat, board in enumerate(boards.values()):
            self._duel.observe(seat, board)
        return {agent: shown(self._view, board) for agent, board in boards.items()}

    def _infos_of(self, rows: "tuple[_Row, _Row]") -> dict[str, Info]:
        return {
            agent: self._infos.of_one(row) | {"plays_ghost": seat != self._duel.pacman_seat}
            for seat, (agent, row) in enumerate(zip(AGENTS, rows, strict=True))
        }


# PettingZoo's own environments go by this name.
parallel_env = DuelEnv

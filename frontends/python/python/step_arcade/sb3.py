"""Our vector environments for stable-baselines3. It needs the extra `sb3`."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from numpy.typing import NDArray

from ._boards import Board
from ._extras import needing_extra
from ._info import Flags, Info
from ._options import refuse_unknown
from ._puzzle import PUZZLE_ID

with needing_extra("sb3"):
    from stable_baselines3.common.preprocessing import is_image_space
    from stable_baselines3.common.vec_env import DummyVecEnv, VecEnv, VecMonitor, VecTransposeImage
    from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn

__all__ = ["make_vec_env"]

FINAL_KEYS = ("final_obs", "final_info")


def make_vec_env(env_id: str, n_envs: int = 1, seed: int | None = None, **options: Any) -> VecEnv:
    """Games that step in Rust, ready for `PPO` and the others. It takes `make_vec`'s options."""
    if not options.get("copy", True):
        raise ValueError("stable-baselines3 keeps each observation, so it needs copy=True")
    if "autoreset_mode" in options:
        raise ValueError("stable-baselines3 resets in the same step: leave out autoreset_mode")
    games: VecEnv
    if env_id.endswith(PUZZLE_ID):
        games = _OneByOne([partial(gymnasium.make, env_id, **options)] * n_envs)
    else:
        mode = AutoresetMode.SAME_STEP
        games = _Adapter(gymnasium.make_vec(env_id, n_envs, autoreset_mode=mode, **options))
    # Videos play at this rate. stable-baselines3 drops it from the metadata of every vector.
    rate = {"render_fps": games.get_attr("metadata", 0)[0]["render_fps"]}
    adapted: VecEnv = VecMonitor(games)
    if seed is not None:
        adapted.seed(seed)
    if is_image_space(adapted.observation_space):
        if options.get("channels_last"):
            raise ValueError(
                "stable-baselines3 takes bytes with their planes first: leave out channels_last"
            )
        # Else it takes the shortest axis for the channels, and turns the planes on their side.
        adapted = VecTransposeImage(adapted, skip=True)
    adapted.metadata = games.metadata = games.metadata | rate
    return adapted


def _check_call(method_name: str, games: list[int]) -> None:
    if method_name == "save_recording" and len(games) > 1:
        raise ValueError("a file holds one game, so save_recording needs indices to name one")


class _OneByOne(DummyVecEnv):
    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **keywords: Any
    ) -> list[Any]:
        _check_call(method_name, list(self._get_indices(indices)))
        return super().env_method(method_name, *args, indices=indices, **keywords)


class _Adapter(VecEnv):
    """A vector with same-step autoreset. Its games share their attributes."""

    def __init__(self, envs: VectorEnv[Any, Any, Any]) -> None:
        self._envs = envs
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)

    def reset(self) -> Board:
        names = {name for options in self._options for name in options}
        refuse_unknown(names, ["maze", "start"], "reset")
        picks = {name: [options.get(name) for options in self._options] for name in names}
        boards, info = self._envs.reset(seed=self._seeds, options=picks)  # type: ignore[arg-type]
        self._reset_seeds()
        self._reset_options()
        self.reset_infos = _by_game(info)
        return np.asarray(boards)

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        boards, rewards, terminated, truncated, info = self._envs.step(self._actions)
        infos, ended = _by_game(info), terminated | truncated
        if ended.any():
            final_infos = _by_game(info["final_info"])
            for game in np.flatnonzero(ended).tolist():
                self.reset_infos[game] = infos[game]
                infos[game] = final_infos[game] | {"terminal_observation": info["final_obs"][game]}
        for each, is_cut_short in zip(infos, (truncated & ~terminated).tolist(), strict=True):
            each["TimeLimit.truncated"] = is_cut_short
        return boards, rewards.astype(np.float32), ended, infos

    def action_masks(self) -> Flags:
        masks: Flags = self.get_attr("action_masks", 0)[0]()
        return masks

    def close(self) -> None:
        self._envs.close()

    def get_images(self) -> Sequence[NDArray[np.uint8] | None]:
        return self._envs.render() or [None] * self.num_envs  # type: ignore[return-value]

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self._envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        if set(self._get_indices(indices)) != set(range(self.num_envs)):
            raise ValueError(f"the games share {attr_name!r}, so it can be set only for all")
        setattr(self._envs, attr_name, value)

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **keywords: Any
    ) -> list[Any]:
        """Calls what a single environment has, and gives each chosen game's result."""
        method, games = getattr(self._envs, method_name), list(self._get_indices(indices))
        _check_call(method_name, games)
        if method_name in ("clone_state", "maze_distances", "save_recording"):
            return [method(*args, **keywords, index=game) for game in games]
        if method_name in ("action_masks", "expert_action", "render"):
            results = method(*args, **keywords)
            return [None if results is None else results[game] for game in games]
        raise ValueError(f"{method_name} cannot be called for single games of a vector")

    def env_is_wrapped(
        self,
        wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]],
        indices: VecEnvIndices = None,
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]


def _by_game(info: Info) -> list[Info]:
    keys = [key for key in info if not key.startswith("_") and key not in FINAL_KEYS]
    columns = [info[key].tolist() if info[key].ndim == 1 else info[key] for key in keys]
    return [dict(zip(keys, row, strict=True)) for row in zip(*columns, strict=True)]

from itertools import product

import gymnasium as gym
import numpy as np
import pytest

pytestmark = pytest.mark.extras
PACMAN = "StepArcade/Pacman-v0"


@pytest.fixture
def make_vec_env():
    from step_arcade.sb3 import make_vec_env

    return make_vec_env


def test_it_returns_what_their_own_vector_does(make_vec_env, game):
    from stable_baselines3.common.vec_env import DummyVecEnv

    ours = make_vec_env(game, 3, seed=4, max_episode_steps=30)
    theirs = DummyVecEnv([lambda: gym.make(game, max_episode_steps=30)] * 3)
    theirs.seed(4)
    assert ours.observation_space == theirs.observation_space
    assert np.array_equal(ours.reset(), theirs.reset())
    ends = 0
    for actions in np.random.default_rng(0).integers(4, size=(100, 3)):
        (*arrays, infos), (*their_arrays, their_infos) = ours.step(actions), theirs.step(actions)
        np.testing.assert_equal(arrays, their_arrays)
        for info, their_info in zip(infos, their_infos, strict=True):
            if episode := info.pop("episode", None):
                assert episode["r"] == info["score"]
                ends += 1
            np.testing.assert_equal(info, their_info)
    assert ends >= 9


def test_a_network_gets_the_planes_first(make_vec_env):
    from stable_baselines3 import PPO

    model = PPO("MlpPolicy", make_vec_env(PACMAN, 2), n_steps=8, batch_size=16).learn(16)
    assert model.observation_space.shape == gym.make(PACMAN).observation_space.shape


def test_mazes_can_be_picked_and_games_asked(make_vec_env):
    envs = make_vec_env(PACMAN, 2, generated=range(9))
    envs.set_options([{"maze": 7}, {"maze": 2}])
    envs.reset()
    actions = envs.env_method("expert_action")
    assert [info["maze"] for info in envs.step(np.array(actions))[-1]] == [7, 2]


def test_one_game_is_saved_to_a_file(make_vec_env, tmp_path):
    envs, path = make_vec_env(PACMAN, 2, seed=40), tmp_path / "game.ron"
    envs.reset()
    with pytest.raises(ValueError, match="indices"):
        envs.env_method("save_recording", path)
    envs.env_method("save_recording", path, indices=1)
    assert "seed: 41" in path.read_text()


@pytest.mark.parametrize(
    "option", [{"copy": False}, {"channels_last": True}, {"autoreset_mode": "NextStep"}]
)
def test_what_would_train_on_wrong_boards_is_refused(make_vec_env, option):
    with pytest.raises(ValueError, match=next(iter(option))):
        make_vec_env(PACMAN, **option)


V1 = [f"StepArcade/{game}-v1" for game in ("Pacman", "Snake", "Puzzle")]
SHORT = {"n_steps": 8, "batch_size": 8}


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *(
            (game, {"observation": kind})
            for game in V1[:2]
            for kind in ("planes", "window", "tiles", "full")
        ),
        (V1[2], {"grade": 1}),
    ],
)
def test_the_ordinary_paths_leave_the_planes_alone(make_vec_env, game, options, tmp_path):
    from stable_baselines3 import PPO
    from stable_baselines3.common.vec_env import DummyVecEnv, VecFrameStack

    env = gym.make(game, **options)
    height, width, planes = env.observation_space.shape
    assert planes == (1 if options.get("observation") == "tiles" else len(env.unwrapped.planes))
    assert PPO("MlpPolicy", env, **SHORT).observation_space == env.observation_space

    trained = PPO("MlpPolicy", make_vec_env(game, 2, **options), **SHORT).learn(16)
    trained.save(tmp_path / "model")
    PPO.load(tmp_path / "model", env).learn(8)

    for envs in (make_vec_env(game, **options), DummyVecEnv([lambda: env])):
        stacked = VecFrameStack(envs, 4)
        stacked.seed(1)
        assert np.array_equal(stacked.reset()[0, ..., -planes:], env.reset(seed=1)[0])
        assert PPO("MlpPolicy", stacked, **SHORT).observation_space.shape == (
            height,
            width,
            4 * planes,
        )


@pytest.mark.parametrize(("game", "is_adapted"), [(PACMAN, True), *product(V1, [True, False])])
def test_maskable_ppo_plays_only_what_the_mask_has(make_vec_env, game, is_adapted):
    from sb3_contrib import MaskablePPO

    options = {"grade": 1} if "Puzzle" in game else {}
    env = make_vec_env(game, 2, **options) if is_adapted else gym.make(game, **options)
    masks = []

    def check(variables, _):
        given = np.reshape(variables["action_masks"], (len(variables["actions"]), -1))
        for index, (action, mask) in enumerate(zip(variables["actions"], given, strict=True)):
            assert mask[action]
            assert not masks or masks[-1][index] is None or mask.tolist() == masks[-1][index]
        steps = zip(variables["infos"], variables["dones"], strict=True)
        masks.append([None if done else info["action_mask"].tolist() for info, done in steps])
        return True

    MaskablePPO("MlpPolicy", env, n_steps=64, batch_size=64, seed=0).learn(64, check)
    assert any(0 in (mask or []) for step in masks for mask in step)


@pytest.mark.parametrize("game", [PACMAN, *V1])
def test_a_video_gets_the_games_frame_rate(make_vec_env, game):
    envs, rate = make_vec_env(game, render_mode="rgb_array"), gym.make(game).metadata["render_fps"]
    # `VecVideoRecorder` asks the innermost.
    assert envs.metadata["render_fps"] == envs.unwrapped.metadata["render_fps"] == rate


def test_the_game_that_ended_is_saved(make_vec_env, verify, tmp_path):
    envs, path = make_vec_env(PACMAN, 2, seed=40, max_episode_steps=3), tmp_path / "game.ron"
    envs.reset()
    *_, (_, _, dones, infos) = [envs.step(np.array([1, 1])) for _ in range(3)]
    assert (dones.all(), infos[1]["score"]) == (True, 30)
    envs.env_method("save_recording", path, indices=1)
    assert verify(path) == {"seed": 41, "score": 30}
    envs.env_method("save_recording", path, indices=1, game="current")
    assert verify(path)["score"] == 0


def test_tiptoes_games_are_not_saved_over_each_other(make_vec_env, tmp_path):
    envs = make_vec_env("StepArcade/Puzzle-v1", 2, puzzles=["puzzle\nPo"])
    envs.reset()
    with pytest.raises(ValueError, match="indices"):
        envs.env_method("save_recording", tmp_path / "game.ron")

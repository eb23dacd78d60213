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

import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

from step_arcade import PacmanEnv, PacmanVectorEnv, load_recording

LEFT, RIGHT = 1, 3
ROW = "Pcc\n"
SAME_STEP = {"autoreset_mode": AutoresetMode.SAME_STEP}


@pytest.fixture
def saved(tmp_path):
    """The rewards of the game that an environment saves."""

    def rewards(env, *args, **keywords):
        env.save_recording(tmp_path / "game.ron", *args, **keywords)
        return [reward for *_, reward in load_recording(tmp_path / "game.ron")]

    return rewards


@pytest.mark.parametrize("has_generator", [False, True])
def test_a_game_that_ended_is_saved_until_the_next_step(saved, has_generator):
    envs = PacmanVectorEnv(2, maps=["#" + ROW], **SAME_STEP)
    envs.reset(seed=0)
    if has_generator:
        envs.np_random = np.random.default_rng(0)
    envs.step([RIGHT, LEFT])
    assert envs.step([RIGHT, RIGHT])[2].tolist() == [True, False]
    for each in (envs, pickle.loads(pickle.dumps(envs))):
        assert saved(each, 0) == saved(each, 0, game="ended") == [10, 10]
        assert (saved(each, 0, game="current"), saved(each, 1)) == ([], [0, 10])
    with pytest.raises(ValueError, match="no game has ended"):
        saved(envs, 1, game="ended")
    envs.step([RIGHT, RIGHT])
    assert (saved(envs, 0), saved(envs, 1)) == ([10], [0, 10, 10])
    envs.reset()
    assert saved(envs, 1) == []


def test_with_next_step_the_current_game_is_the_one_that_ended(saved):
    envs = PacmanVectorEnv(maps=[ROW], max_episode_steps=1)
    envs.reset()
    envs.step([RIGHT])
    assert saved(envs, game="ended") == saved(envs, game="current") == [10]


@pytest.mark.parametrize(
    ("game", "options", "rewards"),
    [("Pacman-v0", {"maps": [ROW]}, [10]), ("Puzzle-v1", {"puzzles": ["puzzle\nPo"]}, [999])],
)
def test_gymnasiums_own_vector_can_save_the_game_that_ended(saved, game, options, rewards):
    envs = gym.make_vec(f"StepArcade/{game}", 1, "sync", SAME_STEP, max_episode_steps=1, **options)
    envs.reset(seed=0)
    envs.step([RIGHT])
    env = envs.envs[0].unwrapped
    assert (saved(env), saved(env, game="current")) == (rewards, [])
    envs.step([RIGHT])
    envs.reset(seed=0)
    assert saved(env) == []


def test_a_recording_takes_a_name(verify, tmp_path):
    env, path = gym.make("StepArcade/Pacman-v1", maps=[ROW]).unwrapped, tmp_path / "game.ron"
    env.reset(seed=2)
    env.step(RIGHT)
    for name, error in [("x" * 17, ValueError), ("", ValueError), (7, TypeError)]:
        with pytest.raises(error, match="name"):
            env.save_recording(path, name=name)
    with pytest.raises(ValueError, match="game must be"):
        env.save_recording(path, game="last")
    assert not path.exists()
    env.save_recording(path, name="Inês")
    assert '"Inês"' in path.read_text("utf-8")
    assert verify(path) == {"seed": 2, "score": 10}


@pytest.mark.parametrize("floats", [False, True])
def test_a_small_maze_loads_in_its_environments_shape(observation, floats, verify, tmp_path):
    maps, path = [ROW, "Pccc\ncccc\n"], tmp_path / "game.ron"
    env = PacmanEnv(maps=maps, random_map=True, observation=observation, floats=floats)
    board, _ = env.reset(options={"maze": 0})
    env.step(RIGHT)
    env.save_recording(path)
    [(loaded, _, _)] = load_recording(path, observation=observation)
    assert (loaded.dtype, loaded.tolist()) == (board.dtype, board.tolist())
    assert verify(path)["score"] == 10
    [(other, _, _)] = load_recording(path, observation="tiles", size=(5, 1), floats=False)
    assert other.tolist() == [[8, 2, 2, 1, 1]]
    with pytest.raises(ValueError, match="at least 3x1"):
        load_recording(path, size=(2, 2))
    with pytest.raises(ValueError, match="no duel"):
        load_recording(path, agent="player_0")


@pytest.mark.parametrize("game", ["Pacman-v1", "Snake-v1", "Puzzle-v1"])
def test_a_running_game_is_not_saved_as_the_one_that_ended(saved, game):
    env = gym.make(f"StepArcade/{game}").unwrapped
    env.reset(seed=1)
    env.step(env.expert_action())
    with pytest.raises(ValueError, match="no game has ended"):
        saved(env, game="ended")


@pytest.mark.parametrize("floats", [False, True])
@pytest.mark.parametrize("channels_last", [False, True])
def test_a_window_loads_with_its_environments_radius_and_axes(floats, channels_last, tmp_path):
    path = tmp_path / "game.ron"
    env = PacmanEnv(observation="window", radius=2, floats=floats, channels_last=channels_last)
    board, _ = env.reset(seed=0)
    env.step(LEFT)
    env.save_recording(path)
    [(loaded, _, _)] = load_recording(path, observation="window")
    assert np.array_equal(loaded, board)
    [(other, _, _)] = load_recording(path, observation="tiles")
    assert other.squeeze().shape == (19, 23)

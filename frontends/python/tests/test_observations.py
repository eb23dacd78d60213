import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from step_arcade import PacmanEnv, SnakeEnv

ACTIONS = np.random.default_rng(2).integers(4, size=120)


def boards(env, seed=5):
    return [env.reset(seed=seed)[0], *(env.step(action)[0] for action in ACTIONS)]


@pytest.mark.parametrize("radius", [1, 4, 30])
def test_a_window_is_the_planes_around_pacman(radius):
    whole = PacmanEnv(generated=[3])
    window = PacmanEnv(generated=[3], observation="window", radius=radius)
    shown = [whole.planes.index(name) for name in window.planes]
    for board, seen in zip(boards(whole), boards(window), strict=True):
        [(row, column)] = np.argwhere(board[whole.planes.index("pacman")])
        padded = np.pad(board[shown], [(0, 0), (radius, radius), (radius, radius)])
        padded[0] = np.pad(board[0], radius, constant_values=255)
        side = 2 * radius + 1
        assert np.array_equal(seen, padded[:, row : row + side, column : column + side])


def test_a_window_has_one_shape_on_any_maze():
    for mazes in [{}, {"maps": ["Pc\n"]}, {"generated": [1], "size": (41, 31)}]:
        assert PacmanEnv(observation="window", **mazes).observation_space.shape == (13, 9, 9)


@pytest.mark.parametrize("make", [PacmanEnv, SnakeEnv])
@pytest.mark.parametrize("kind", ["planes", "window", "full"])
def test_channels_last_moves_the_axis(make, kind):
    first, last = make(observation=kind), make(observation=kind, channels_last=True)
    assert last.observation_space.shape[-1] == len(last.planes)
    for ours, theirs in zip(boards(last), boards(first), strict=True):
        assert np.array_equal(ours, np.moveaxis(theirs, 0, -1))


@pytest.mark.parametrize("make", [PacmanEnv, SnakeEnv])
def test_full_begins_with_the_planes(make):
    planes, full = make(), make(observation="full")
    count = len(planes.planes)
    assert full.planes[:count] == planes.planes
    assert np.array_equal(np.array(boards(full))[:, :count], boards(planes))


def test_full_shows_the_level():
    env = PacmanEnv(endless=True, start_level=7, observation="full")
    board, info = env.reset(seed=1)
    assert info["level"] == 7
    assert (board[env.planes.index("level")] == 7).all()


def test_v1_is_v0_as_floats_with_the_planes_last(game, observation):
    old, new = (gym.make(each, observation=observation) for each in (game, game[:-1] + "1"))
    for as_bytes, as_floats in zip(boards(old), boards(new), strict=True):
        planes = as_bytes.reshape(-1, *as_bytes.shape[-2:])
        assert as_floats in new.observation_space
        assert np.array_equal(as_floats, np.moveaxis(planes, 0, -1) / np.float32(255))


@pytest.mark.parametrize("copy", [True, False])
def test_a_vectors_floats_are_those_of_single_games(game, observation, copy):
    options = {"observation": observation, "floats": True, "max_episode_steps": 7}
    mode = {"autoreset_mode": gym.vector.AutoresetMode.SAME_STEP}
    ours = gym.make_vec(game, 2, copy=copy, **mode, **options)
    theirs = gym.make_vec(game, 2, "sync", mode, **options)
    assert ours.observation_space == theirs.observation_space
    assert data_equivalence(ours.reset(seed=1), theirs.reset(seed=1), exact=True)
    for actions in ACTIONS[:40].reshape(-1, 2):
        assert data_equivalence(ours.step(actions), theirs.step(actions), exact=True)

import copy
import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium import wrappers
from gymnasium.utils.env_checker import check_env, data_equivalence

PACMAN = "StepArcade/Pacman-v0"
UP, LEFT, DOWN, RIGHT = range(4)


def play(env, steps):
    """Everything that these steps return, with a reset after each end."""
    results = []
    for action in np.random.default_rng(1).integers(4, size=steps):
        results.append(env.step(action))
        if results[-1][2] or results[-1][3]:
            results.append(env.reset())
    return tuple(results)


@pytest.mark.filterwarnings("ignore:.*observation.*shape")
def test_gymnasium_accepts_it(game, observation):
    check_env(gym.make(game, observation=observation).unwrapped)


def test_actions_are_up_left_down_and_right():
    env = gym.make(PACMAN, maps=["#####\n##c##\n#cPc#\n##c##\n#####"], observation="tiles")
    for action, row_and_column in enumerate([(1, 2), (2, 1), (3, 2), (2, 3)]):
        env.reset(seed=0)
        board, reward, _, _, info = env.step(action)
        assert (board[row_and_column], reward, info["score"]) == (8, 10, 10)
        assert info["action_mask"].tolist() == [side == (action + 2) % 4 for side in range(4)]


def test_a_win_terminates_and_the_limit_truncates():
    env = gym.make(PACMAN, maps=["#Pcc\n"], max_episode_steps=3)
    env.reset()
    assert [env.step(RIGHT)[2:4] for _ in range(2)] == [(False, False), (True, False)]
    env.reset()
    assert [env.step(LEFT)[2:4] for _ in range(3)][1:] == [(False, False), (False, True)]


def test_environments_without_a_seed_differ():
    mazes = {gym.make(PACMAN, generated=range(2**60)).reset()[0].tobytes() for _ in range(3)}
    assert len(mazes) == 3


def test_a_returned_array_is_not_changed_later(game, observation):
    env = gym.make(game, observation=observation)
    first = env.reset(seed=1), env.step(LEFT)
    kept = copy.deepcopy(first)
    play(env, 30)
    assert data_equivalence(first, kept, exact=True)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_in_mid_game_plays_on_the_same(game, clone):
    options = {"generated": range(9), "endless": True} if game == PACMAN else {"stages": True}
    env = gym.make(game, **options)
    env.reset(seed=5)
    play(env, 50)
    twin = clone(env)
    assert data_equivalence(play(twin, 600), play(env, 600), exact=True)


def test_the_arcade_verifies_a_recording(game, verify, tmp_path):
    env = gym.make(game)
    _, info = env.reset(seed=3)
    env.action_space.seed(3)
    total, terminated = 0, False
    while not terminated:
        _, reward, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
        total += reward
    pickle.loads(pickle.dumps(env)).unwrapped.save_recording(tmp_path / "game.ron")
    report = verify(tmp_path / "game.ron")
    assert (report["seed"], report["score"]) == (3, total)


def test_it_works_under_the_usual_wrappers(game):
    env = gym.make(game, observation="tiles", max_episode_steps=20)
    env = wrappers.FrameStackObservation(wrappers.RecordEpisodeStatistics(env), 4)
    env = wrappers.NormalizeReward(wrappers.NormalizeObservation(wrappers.FlattenObservation(env)))
    env.reset(seed=1)
    ends = [result for result in play(env, 60) if "episode" in result[-1]]
    assert len(ends) >= 3
    assert all(info["episode"]["r"] == info["score"] for *_, info in ends)
    assert ends[0][0] in env.observation_space


def test_it_renders_as_text_and_as_a_picture():
    text, picture = (
        gym.make(PACMAN, maps=["#Pc A\n"], render_mode=mode) for mode in ("ansi", "rgb_array")
    )
    text.reset()
    picture.reset()
    assert text.render() == "#Pc A\n"
    tiles = np.split(picture.render(), 5, axis=1)
    assert [tile.shape for tile in tiles] == [(12, 12, 3)] * 5
    is_red = [bool(((tile[..., 0] > 160) & (tile[..., 1] < 40)).any()) for tile in tiles]
    assert is_red[:3] == [False] * 3
    assert is_red[4]
    assert len({tile.tobytes() for tile in tiles}) == 5


@pytest.mark.parametrize(
    ("action", "error", "cause"),
    [
        (4, ValueError, "not 4"),
        (-1, ValueError, "not -1"),
        (2**70, ValueError, "an action"),
        (1.5, TypeError, "not 1.5"),
        ("up", TypeError, "not 'up'"),
        (None, TypeError, "not None"),
        (np.array([1, 2]), TypeError, "an action"),
    ],
)
def test_a_bad_action_is_named_and_not_played(game, action, error, cause):
    env = gym.make(game).unwrapped
    env.reset(seed=1)
    twin = copy.deepcopy(env)
    with pytest.raises(error, match=cause):
        env.step(action)
    assert data_equivalence(play(env, 5), play(twin, 5), exact=True)

import pickle

import gymnasium as gym
import numpy as np
import pytest

from step_arcade import PacmanEnv, PacmanVectorEnv, SnakeEnv

ACTIONS = np.random.default_rng(3).integers(4, size=150)


def future(env):
    return b"".join(env.step(action)[0].tobytes() for action in ACTIONS)


def in_mid_game(game, **options):
    env = gym.make(game, **options).unwrapped
    env.reset(seed=8)
    for _ in range(3):
        env.step(env.expert_action())
    return env


def test_a_restored_state_has_the_same_future_wherever_it_goes(game):
    env = in_mid_game(game)
    state, expected = env.clone_state(), future(env)
    for other in (env, gym.make(game).unwrapped):
        for saved in (state, pickle.loads(pickle.dumps(state))):
            other.restore_state(saved)
            assert future(other) == expected


def test_a_seed_keeps_the_board_and_gives_new_luck(game):
    env = in_mid_game(game, sticky_actions=0.25)
    state, board = env.clone_state(), env.observe()[0]
    futures = []
    for seed in [0, 1, 2, 3, 0]:
        env.restore_state(state, seed)
        assert np.array_equal(env.observe()[0], board)
        twin = pickle.loads(pickle.dumps(env))
        futures.append(future(env))
        assert future(twin) == futures[-1]
    assert futures[0] == futures[-1]
    assert len(set(futures)) > 1


@pytest.mark.parametrize("seed", [None, 1])
def test_later_games_follow_from_a_restored_one_with_or_without_a_reset(seed):
    options = {"generated": range(1000), "observation": "tiles"}
    state = in_mid_game("StepArcade/Pacman-v0", **options).clone_state()

    def later_mazes(is_reset):
        env, envs = PacmanEnv(**options), PacmanVectorEnv(2, max_episode_steps=4, **options)
        for each in (env, envs):
            if is_reset:
                each.reset()
            each.restore_state(state, seed)
        envs.step([1, 1])
        return env.reset()[1]["maze"], *envs.step([1, 1])[-1]["maze"]

    assert later_mazes(is_reset=False) == later_mazes(is_reset=True)


@pytest.mark.parametrize("copy", [True, False])
def test_one_state_goes_into_all_games_of_a_vector(copy):
    env = in_mid_game("StepArcade/Pacman-v0", sticky_actions=0.25)
    envs = PacmanVectorEnv(4, sticky_actions=0.25, copy=copy)
    envs.reset(seed=0)
    state = env.clone_state()
    envs.restore_state(state, seed=20)
    boards = [envs.step([action] * 4)[0].copy() for action in ACTIONS[:30]]
    for index in range(4):
        env.restore_state(state, seed=20 + index)
        for action, board in zip(ACTIONS, boards, strict=False):
            assert np.array_equal(env.step(action)[0], board[index])


def test_a_state_of_another_game_is_refused():
    state = in_mid_game("StepArcade/Pacman-v0").clone_state()
    for other in (SnakeEnv(), PacmanEnv(lives=5), PacmanEnv(generated=[1])):
        with pytest.raises(ValueError, match="other settings"):
            other.restore_state(state)
    with pytest.raises(TypeError, match="must come from clone_state"):
        PacmanEnv().restore_state(b"state")


def test_a_game_with_new_luck_is_not_saved_as_a_recording(tmp_path):
    env = in_mid_game("StepArcade/Pacman-v0")
    env.restore_state(env.clone_state(), seed=1)
    env.step(0)
    with pytest.raises(ValueError, match="one seed"):
        env.save_recording(tmp_path / "game.ron")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
@pytest.mark.parametrize("is_won", [False, True])
@pytest.mark.parametrize("has_generator", [False, True])
def test_a_vector_tells_that_a_restored_game_is_over(mode, is_won, has_generator):
    env = PacmanEnv(maps=["#Pcc\n"])
    env.reset(seed=0)
    for action in [3, 3] if is_won else [3, 1, 1, 1, 1]:
        env.step(action)
    envs = PacmanVectorEnv(2, maps=["#Pcc\n"], max_episode_steps=3, autoreset_mode=mode)
    envs.restore_state(env.clone_state())
    if has_generator:
        envs.np_random = np.random.default_rng(0)
    for each in (pickle.loads(pickle.dumps(envs)), envs):
        _, _, terminated, truncated, info = each.step([1, 1])
        assert (terminated.tolist(), truncated.tolist()) == ([is_won] * 2, [not is_won] * 2)
        assert info.get("final_info", info)["score"].tolist() == [env.clone_state().score] * 2
        _, _, terminated, truncated, info = each.step([1, 1])
        assert not (terminated | truncated | (info["score"] > 0)).any()

import copy
import pickle
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

SNAKE = "StepArcade/Snake-v0"
GAMES = 3
FIRST_RELEASE = Path(__file__).with_name("golden") / "first-release.pickle"


def single(game):
    mazes = {} if game == SNAKE else {"generated": range(2**60)}
    return gym.make(game, observation="tiles", **mazes)


def vector(game, **options):
    mazes = {} if game == SNAKE else {"generated": range(2**60)}
    return gym.make_vec(game, GAMES, observation="tiles", max_episode_steps=2, **mazes, **options)


def starts(env, seed=None):
    """The first boards of three games in a row."""
    return [env.reset(seed=each)[0].tobytes() for each in (seed, None, None)]


@pytest.fixture(params=[single, vector])
def make(request, game):
    return lambda: request.param(game)


def test_np_random_seed_repeats_a_run_that_had_no_seed(make):
    env = make()
    first = starts(env)
    assert starts(env, env.np_random_seed) == first
    assert starts(make(), env.np_random_seed) == first


def test_np_random_seed_may_be_read_before_the_first_reset(make):
    env = make()
    seed = env.np_random_seed
    assert starts(env) == starts(make(), seed)
    assert env.np_random_seed == seed


def test_a_long_seed_also_repeats_the_generator(game):
    env, again = single(game), single(game)
    env.reset()
    again.reset(seed=env.np_random_seed)
    assert again.np_random.random() == env.np_random.random()


def test_all_bits_of_a_long_seed_count(make):
    assert len({starts(make(), 5 + high)[0] for high in (0, 2**64, 2**200)}) == 3


def test_a_generator_that_is_set_decides_the_next_games(make):
    def after(seed, generator_seed):
        env = make()
        if seed is not None:
            env.reset(seed=seed)
        env.np_random = np.random.default_rng(generator_seed)
        boards = starts(copy.deepcopy(env))
        assert starts(env) == boards
        assert env.np_random_seed in (-1, (-1,) * GAMES)
        return boards

    assert after(1, 7) == after(2, 7) == after(None, 7) != after(1, 8)


def test_a_seed_beats_a_generator_that_was_set(make):
    env = make()
    env.np_random = np.random.default_rng(7)
    assert starts(env, 3) == starts(make(), 3)


def test_a_generator_that_is_set_reaches_games_that_start_by_themselves(game):
    envs, expected = vector(game), vector(game)
    envs.reset(seed=1)
    envs.np_random, expected.np_random = np.random.default_rng(7), np.random.default_rng(7)
    *_, (boards, rewards, _, _, info) = [envs.step([0] * GAMES) for _ in range(3)]
    assert data_equivalence((boards, info), expected.reset(), exact=True)
    assert not rewards.any()
    for _ in range(4):
        assert data_equivalence(envs.step([1] * GAMES), expected.step([1] * GAMES), exact=True)


def test_a_vector_tells_the_seeds_that_gymnasiums_own_does(game):
    ours, theirs = vector(game), vector(game, vectorization_mode="sync")
    for seed in [7, None, [9, None, 2**100], 2**127]:
        assert starts(ours, seed) == starts(theirs, seed)
        assert ours.np_random_seed == theirs.np_random_seed
    for envs in (ours, theirs):
        envs.reset(seed=20, options={"reset_mask": np.array([False, True, False])})
    assert ours.np_random_seed == theirs.np_random_seed == (2**127, 21, 2**127 + 2)


def test_the_first_releases_pickles_and_seeds_play_on_the_same():
    """Each is an environment, the seeds that it was then reset with, and the boards that it gave."""
    for env, seeds, boards in pickle.loads(FIRST_RELEASE.read_bytes()):
        assert [env.reset(seed=seed)[0].tobytes() for seed in seeds] == boards
        assert isinstance(env.np_random_seed, tuple) == isinstance(env, gym.vector.VectorEnv)

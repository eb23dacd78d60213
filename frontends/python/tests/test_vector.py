import copy
import multiprocessing
import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers

PACMAN = "StepArcade/Pacman-v0"
GAMES = 5


def make(game, **options):
    mazes = {"generated": range(9)} if game == PACMAN else {}
    return gym.make_vec(game, num_envs=GAMES, max_episode_steps=40, **mazes, **options)


def play(envs, steps=130):
    return tuple(map(envs.step, np.random.default_rng(1).integers(4, size=(steps, GAMES))))


def assert_same(ours, theirs):
    assert data_equivalence(ours, theirs, exact=True)


@pytest.mark.parametrize("threads", [1, 2, 8])
def test_it_returns_what_gymnasiums_own_vector_does(game, observation, threads):
    ours = make(game, observation=observation, threads=threads)
    theirs = make(game, observation=observation, vectorization_mode="sync")
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    assert ours.metadata["autoreset_mode"] == theirs.metadata["autoreset_mode"]
    for seed in [7, None, [9, None, 1, 1, 0]]:
        assert_same(ours.reset(seed=seed), theirs.reset(seed=seed))
        assert_same(play(ours), play(theirs))
    for seed, mask in [(None, [True, False, False, True, False]), (3, [False] + [True] * 4)]:
        # Only the boards, since theirs has no info for the games that go on.
        boards = [
            envs.reset(seed=seed, options={"reset_mask": np.array(mask)})[0]
            for envs in (ours, theirs)
        ]
        assert_same(*boards)
        assert_same(play(ours), play(theirs))


def test_same_step_autoreset_is_that_of_gymnasiums_own_vector(game, observation):
    mode = {"autoreset_mode": AutoresetMode.SAME_STEP}
    ours = make(game, observation=observation, **mode)
    theirs = make(game, observation=observation, vectorization_mode="sync", vector_kwargs=mode)
    assert ours.metadata["autoreset_mode"] == AutoresetMode.SAME_STEP
    assert_same(ours.reset(seed=7), theirs.reset(seed=7))
    steps = play(ours)
    assert_same(steps, play(theirs))
    assert sum("final_obs" in info for *_, info in steps) >= 3


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_a_kept_array_shows_what_new_ones_do(game, observation, mode):
    options = {"observation": observation, "autoreset_mode": mode}
    kept, new = make(game, copy=False, **options), make(game, **options)
    for seed in (1, 2):
        boards = kept.reset(seed=seed)[0]
        assert_same(boards, new.reset(seed=seed)[0])
        for actions in np.random.default_rng(seed).integers(4, size=(90, GAMES)):
            step = kept.step(actions)
            assert step[0] is boards
            assert_same(step, new.step(actions))
        kept = pickle.loads(pickle.dumps(kept))
    with pytest.raises(ValueError, match="read-only"):
        boards[0] = 0


def test_subprocess_workers_play_the_same(game):
    ours = make(game)
    workers = make(game, vectorization_mode="async", vector_kwargs={"context": "spawn"})
    assert_same((ours.reset(seed=2), play(ours)), (workers.reset(seed=2), play(workers)))
    workers.close()


def test_a_pickle_plays_on_the_same(game):
    envs = make(game, threads=2)
    envs.reset(seed=4)
    play(envs, 40)  # Some games have just ended.
    assert_same(play(pickle.loads(pickle.dumps(envs))), play(envs))


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_process_gets_threads_of_its_own():
    envs = make(PACMAN, threads=2)
    envs.reset(seed=4)
    expected = play(copy.deepcopy(envs))
    fork = multiprocessing.get_context("fork")
    child = fork.Process(target=lambda: assert_same(play(envs), expected), daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0


def test_returned_arrays_are_not_changed_later(game):
    envs = make(game)
    first = envs.reset(seed=1), play(envs, 1)
    kept = copy.deepcopy(first)
    play(envs)
    assert_same(first, kept)


def test_actions_may_be_any_whole_numbers(game):
    actions = np.array([0, 1, 2, 3, 1])
    results = []
    for given in [actions, actions.tolist(), actions.astype(np.uint8), actions.repeat(2)[::2]]:
        envs = make(game)
        envs.reset(seed=1)
        results.append(envs.step(given))
        assert_same(results[-1], results[0])


def test_it_works_under_the_usual_wrappers(game):
    envs = wrappers.RecordEpisodeStatistics(make(game, observation="tiles"))
    envs = wrappers.NormalizeReward(wrappers.FlattenObservation(envs))
    envs.reset(seed=1)
    ends = [info for *_, info in play(envs) if "episode" in info]
    assert sum(info["_episode"].sum() for info in ends) >= 3 * GAMES
    assert all((info["episode"]["r"] == info["score"])[info["_episode"]].all() for info in ends)


def test_its_info_becomes_a_list(game):
    # On its own, since in Gymnasium 1.1 it fails on what `RecordEpisodeStatistics` adds.
    envs, plain = wrappers.DictInfoToList(make(game)), make(game)
    envs.reset(seed=1)
    plain.reset(seed=1)
    scores = [info["score"] for info in play(envs, 9)[-1][-1]]
    assert scores == play(plain, 9)[-1][-1]["score"].tolist()


def test_each_game_renders_and_can_be_saved(verify, tmp_path):
    envs = make(PACMAN, render_mode="ansi")
    envs.reset(seed=10)
    info = play(envs, 30)[-1][-1]
    assert [text.count("P") for text in envs.render()] == [1] * GAMES
    envs.save_recording(tmp_path / "game.ron", 3)
    report = verify(tmp_path / "game.ron")
    assert (report["seed"], report["score"]) == (13, info["score"][3])


@pytest.mark.parametrize(
    ("mistake", "error", "cause"),
    [
        (lambda envs: envs.step([0, 1, 2, 7, 0]), ValueError, "game 3: .* not 7"),
        (lambda envs: envs.step([0, 1]), ValueError, r"\(5,\), not \(2,\)"),
        (lambda envs: envs.step([0.5] * GAMES), TypeError, "not float64"),
        (lambda envs: envs.reset(seed=[1, 2]), ValueError, "5 games need as many seeds, not 2"),
        (lambda envs: envs.reset(seed=[1, 2, 3, 4, -5]), ValueError, "seed .* not -5"),
        (lambda envs: envs.reset(options={"reset_mask": [1, 2]}), ValueError, "reset_mask"),
        (lambda envs: envs.reset(options={"level": 3}), TypeError, "no option 'level'"),
        (lambda envs: envs.reset(options={"maze": [1, 2, 3, 4, 9]}), ValueError, "no maze 9"),
        (lambda envs: envs.reset(options={"maze": [1, 2]}), ValueError, "as many mazes, not 2"),
        (lambda envs: envs.save_recording("game.ron", 5), ValueError, "index .* at most 4"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(mistake, error, cause):
    envs = make(PACMAN)
    envs.reset(seed=1)
    twin = copy.deepcopy(envs)
    with pytest.raises(error, match=cause):
        mistake(envs)
    assert_same(play(envs, 5), play(twin, 5))


def test_a_step_needs_a_reset_first(game):
    with pytest.raises(gym.error.ResetNeeded):
        make(game).step([0] * GAMES)
    with pytest.raises(gym.error.ResetNeeded):
        gym.make(game).unwrapped.step(0)

import copy
import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from step_arcade import PuzzleEnv, SnakeEnv, load_recording, split_puzzles

PUZZLE = "StepArcade/Puzzle-v1"
RIGHT, WAIT = 3, 4
ROW, ROLLER = "puzzle\nP.o", "puzzle\nP.<\no##"


@pytest.mark.filterwarnings("ignore:.*observation.*shape")
def test_gymnasium_accepts_it():
    check_env(gym.make(PUZZLE, grade=1).unwrapped)


@pytest.mark.parametrize("seed", range(7))
def test_the_expert_makes_the_par_and_its_game_loads(seed, verify, tmp_path):
    env, played, terminated = gym.make(PUZZLE), [], False
    board, info = env.reset(seed=seed)
    while not terminated:
        action = env.unwrapped.expert_action()
        assert info["action_mask"][action]
        next_board, reward, terminated, _, info = env.step(action)
        played.append((board, action, reward))
        board = next_board
    assert (info["is_success"], info["moves"], info["puzzle"]) == (True, info["par"], seed)
    assert info["score"] == reward == 1000 - info["par"]
    env.unwrapped.save_recording(tmp_path / "game.ron")
    assert verify(tmp_path / "game.ron") == {"seed": seed, "score": reward}
    np.testing.assert_equal(list(load_recording(tmp_path / "game.ron")), played)


def test_being_caught_terminates_and_waiting_is_truncated():
    env = gym.make(PUZZLE, puzzles=[ROLLER, ROW], max_episode_steps=3)
    env.reset(options={"puzzle": 0})
    _, reward, terminated, _, info = env.step(RIGHT)
    assert (reward, terminated, info["is_success"], info["par"]) == (0, True, False, 1)
    env.reset(options={"puzzle": 1})
    assert [env.step(WAIT)[2:4] for _ in range(3)][1:] == [(False, False), (False, True)]


def test_a_split_shares_no_puzzle_and_games_keep_to_their_part():
    def boards(seeds):
        env = PuzzleEnv(generated=seeds, grade=1)
        starts = [env.reset(seed=seed) for seed in range(80)]
        assert {info["puzzle"] for _, info in starts} == set(seeds)
        return {board.tobytes() for board, _ in starts}

    training, test = map(boards, split_puzzles(6, 4, grade=1))
    assert (len(training), len(test), training & test) == (6, 4, set())


def test_without_a_list_every_game_is_another_puzzle():
    env = PuzzleEnv(grade=1)
    assert len({env.reset(seed=seed)[0].tobytes() for seed in [5, None, None, None]}) == 4


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_the_same(clone):
    env = gym.make(PUZZLE, generated=range(5), grade=1)
    env.reset(seed=1)
    env.step(env.unwrapped.expert_action())
    twins = [(each.step(WAIT), each.reset(), each.reset()) for each in (clone(env), env)]
    assert data_equivalence(*twins, exact=True)


def test_it_renders_as_text_and_as_a_picture(tmp_path):
    (tmp_path / "row.txt").write_text(ROW, "utf-16")
    text, picture = (
        PuzzleEnv(puzzles=[tmp_path / "row.txt"], render_mode=mode)
        for mode in ("ansi", "rgb_array")
    )
    text.reset()
    picture.reset()
    assert text.render() == "P.o\n"
    before = picture.render()
    picture.step(RIGHT)
    assert (before.shape, before.dtype) == ((120, 120, 3), np.uint8)
    assert not np.array_equal(before, picture.render())


def a_snake():
    env = SnakeEnv()
    env.reset()
    return env.clone_state()


@pytest.mark.parametrize(
    ("mistake", "error", "cause"),
    [
        (lambda: PuzzleEnv(grade=8), ValueError, "grade must be at most 7"),
        (lambda: PuzzleEnv(puzzles=[ROW], grade=1), ValueError, "not both"),
        (lambda: PuzzleEnv(puzzles=[ROW, "puzzle\nP#o"]), ValueError, r"puzzles\[1\]: .* solved"),
        (lambda: PuzzleEnv(puzzles=["puzzle\nP?o"]), ValueError, "unknown character '\\?'"),
        (lambda: PuzzleEnv(puzzles=["gone.txt"]), FileNotFoundError, "gone"),
        (lambda: PuzzleEnv(generated=[3]).reset(options={"puzzle": 4}), ValueError, "no puzzle 4"),
        (lambda: PuzzleEnv().step(0), gym.error.ResetNeeded, "before step"),
        (lambda: PuzzleEnv().restore_state(a_snake()), TypeError, "Tiptoe's clone_state"),
    ],
)
def test_a_mistake_is_named(mistake, error, cause):
    with pytest.raises(error, match=cause):
        mistake()

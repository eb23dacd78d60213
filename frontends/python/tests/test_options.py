import pickle
import re
import subprocess
import sys

import gymnasium as gym
import numpy as np
import pytest

from step_arcade import PacmanEnv, PacmanVectorEnv, SnakeEnv

RIGHT = 3
ROW, COLUMN = "Pc\n", "c\nP\nc\n"


def starts(env, count=40):
    return [env.reset(seed=seed)[0].tobytes() for seed in range(count)]


def test_maps_are_levels_in_order_and_share_one_shape():
    env = PacmanEnv(maps=[ROW, COLUMN], observation="tiles")
    assert env.reset()[0].tolist() == [[8, 2], [1, 1], [1, 1]]
    board, *_, info = env.step(RIGHT)
    assert (board.tolist(), info["level"]) == ([[2, 1], [8, 1], [2, 1]], 2)


def test_random_map_draws_one_for_each_game():
    assert len(set(starts(PacmanEnv(maps=[ROW, COLUMN], random_map=True)))) == 2


def test_endless_goes_round():
    env = PacmanEnv(maps=[ROW], endless=True, lives=5)
    env.reset()
    *_, (_, _, terminated, _, info) = [env.step(RIGHT) for _ in range(3)]
    assert (terminated, info["level"], info["lives"]) == (False, 4, 5)


def test_generated_takes_a_range_or_any_seeds():
    plain, listed, array = (
        starts(PacmanEnv(generated=seeds, size=(41, 31), observation="tiles"))
        for seeds in (range(3, 6), [3, 4, 5], np.arange(3, 6))
    )
    assert plain == listed == array
    assert (len(set(plain)), len(plain[0])) == (3, 41 * 31)


def test_ghosts_end_an_idle_game_sooner_on_hard():
    def steps(difficulty):
        env = PacmanEnv(
            maps=[f"{'#' * 23}\n#P{'c' * 19}A#\n{'#' * 23}"], difficulty=difficulty, lives=1
        )
        env.reset(seed=1)
        return next(count for count in range(999) if env.step(0)[2])

    assert steps("hard") < steps("normal") < steps("easy")


def test_snakes_options_reach_the_game():
    def first_steps(**options):
        env = SnakeEnv(**options)
        env.reset(seed=1)
        return [env.step(RIGHT) for _ in range(4)], env.planes.index("resting")

    assert first_steps(speed=9)[0][0][1] == 9
    for stages in (False, True):
        results, resting = first_steps(stages=stages)
        assert any(board[resting].all() for board, *_ in results) == stages
    for wrap in (False, True):
        results, _ = first_steps(wrap=wrap, stages=True)
        assert all(info["action_mask"][RIGHT] for *_, info in results) == wrap


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_map_file_reads_as_its_text_and_a_pickle_carries_it(tmp_path, encoding):
    path = tmp_path / "labirinto ç.txt"
    path.write_text(COLUMN, encoding, newline="\r\n")
    pickles = [pickle.dumps(PacmanEnv(maps=[source])) for source in (path, str(path))]
    path.unlink()
    for pickled in pickles:
        assert starts(pickle.loads(pickled)) == starts(PacmanEnv(maps=[COLUMN]))


def test_a_bad_map_file_is_named_with_its_place(tmp_path):
    path = tmp_path / "bad.txt"
    with pytest.raises(FileNotFoundError, match=r"bad\.txt"):
        PacmanEnv(maps=[path])
    path.write_text("Pc\nc?\n")
    with pytest.raises(ValueError, match=r"bad\.txt:2:2"):
        PacmanEnv(maps=[path])


def test_a_doubtful_map_warns():
    with pytest.warns(UserWarning, match="machine"):
        PacmanEnv(maps=["Pc#A#\n"])


@pytest.mark.parametrize(
    ("make", "options", "error", "cause"),
    [
        (PacmanEnv, {"maps": [ROW, "Pc\nc?"]}, ValueError, r"maps\[1\]: line 2, column 2"),
        (PacmanEnv, {"maps": "maze.txt"}, TypeError, "maps must be a list"),
        (PacmanEnv, {"maps": []}, ValueError, "maps is empty"),
        (PacmanEnv, {"maps": [3]}, TypeError, "a map must be"),
        (PacmanEnv, {"maps": [ROW] * 65}, ValueError, "65"),
        (PacmanEnv, {"maps": [ROW], "generated": [1]}, ValueError, "not both"),
        (PacmanEnv, {"random_map": True}, ValueError, "needs maps"),
        (PacmanEnv, {"generated": 200}, TypeError, r"such as range\(200\)"),
        (PacmanEnv, {"generated": range(0)}, ValueError, "generated is empty"),
        (PacmanEnv, {"generated": range(-1, 5)}, ValueError, "generated .* not -1"),
        (PacmanEnv, {"generated": [1], "size": (5, 5)}, ValueError, "5x5"),
        (PacmanEnv, {"generated": range(2), "size": (2**40, 2**40)}, ValueError, str(2**40)),
        (PacmanEnv, {"generated": [1], "size": (23,)}, ValueError, "width, height"),
        (PacmanEnv, {"size": (23, 19)}, ValueError, "needs generated"),
        (PacmanEnv, {"lives": 0}, ValueError, "lives"),
        (PacmanEnv, {"lives": 1000}, ValueError, "lives cannot be 1000"),
        (PacmanEnv, {"difficulty": "mild"}, ValueError, "easy, normal or hard"),
        (PacmanEnv, {"endless": "false"}, ValueError, "endless must be True or False"),
        (PacmanEnv, {"observation": "pixels"}, ValueError, "'planes' or 'tiles'"),
        (PacmanEnv, {"render_mode": "human"}, ValueError, "'ansi' or 'rgb_array'"),
        (PacmanEnv, {"radius": 3}, ValueError, "needs observation='window'"),
        (PacmanEnv, {"observation": "window", "radius": 0}, ValueError, "radius .* not 0"),
        (PacmanEnv, {"observation": "tiles", "channels_last": True}, ValueError, "has none"),
        (PacmanEnv, {"periods": {"red": 5}}, TypeError, "no option 'red'; it has pacman"),
        (PacmanEnv, {"periods": {"blue": 0}}, ValueError, "period"),
        (PacmanEnv, {"start_level": 3}, ValueError, "level"),
        (PacmanEnv, {"ghosts": 5}, ValueError, "ghosts must be at most 4"),
        (PacmanEnv, {"sticky_actions": True}, TypeError, "a chance such as 0.25"),
        (SnakeEnv, {"sticky_actions": float("nan")}, ValueError, "from 0 to 1"),
        (PacmanVectorEnv, {"autoreset_mode": "Disabled"}, ValueError, "'NextStep' or 'SameStep'"),
        (SnakeEnv, {"endless": True}, TypeError, "no option 'endless'"),
        (SnakeEnv, {"speed": 10}, ValueError, "1 to 9, not 10"),
        (PacmanVectorEnv, {"num_envs": 0}, ValueError, "num_envs"),
        (PacmanVectorEnv, {"threads": 0}, ValueError, "threads"),
        (PacmanVectorEnv, {"max_episode_steps": 0}, ValueError, "max_episode_steps"),
    ],
)
def test_a_bad_option_is_named(make, options, error, cause):
    with pytest.raises(error, match=cause):
        make(**options)


def test_pacman_has_a_step_limit_unless_it_is_lifted():
    def is_truncated(**options):
        envs = gym.make_vec("StepArcade/Pacman-v0", maps=[ROW], observation="tiles", **options)
        envs.reset()
        return [envs.step([0])[3][0] for _ in range(10_000)][-2:]

    assert is_truncated() == [False, True]
    assert is_truncated(max_episode_steps=None) == [False, True]
    assert is_truncated(max_episode_steps=-1) == [False, False]


@pytest.mark.parametrize("count", range(5))
def test_ghosts_leaves_that_many(count):
    env = PacmanEnv(generated=[1], ghosts=count)
    board, first = env.reset()[0], env.planes.index("ghost_a")
    assert board[first : first + 4].any(axis=(1, 2)).tolist() == [n < count for n in range(4)]


def test_periods_set_how_many_ticks_a_move_takes(tmp_path):
    env = PacmanEnv(maps=["Pcccccc\n"], periods={"pacman": 20})
    env.reset()
    ticks = []
    for _ in range(3):
        env.step(RIGHT)
        env.save_recording(tmp_path / "game.ron")
        ticks.append(int(re.search(r"steps: (\d+)", (tmp_path / "game.ron").read_text())[1]))
    assert np.diff(ticks).tolist() == [20, 20]


def test_sticky_actions_repeat_the_one_before():
    def share_that_went_on(chance):
        envs = PacmanVectorEnv(1000, maps=["cccPccc\n"], sticky_actions=chance, observation="tiles")
        envs.reset(seed=0)
        envs.step([RIGHT] * 1000)
        return (envs.step([1] * 1000)[0][:, 0, 5] == 8).mean()

    assert [share_that_went_on(chance) for chance in (0, 1)] == [0, 1]
    assert share_that_went_on(0.25) == pytest.approx(0.25, abs=0.04)


@pytest.mark.parametrize(
    ("module", "library", "extra"),
    [("sb3", "stable_baselines3", "sb3"), ("duel", "pettingzoo", "pettingzoo")],
)
def test_a_missing_library_names_its_extra(module, library, extra):
    without = f"import sys; sys.modules[{library!r}] = None; import step_arcade.{module}"
    result = subprocess.run([sys.executable, "-c", without], capture_output=True, check=False)
    assert f"install step-arcade with its extra [{extra}]" in result.stderr.decode()

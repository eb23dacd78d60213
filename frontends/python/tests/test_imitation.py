import copy
import re
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest

from step_arcade import PacmanEnv, load_recording

GOLDEN = Path(__file__).parents[3] / "tests" / "golden"
# The file has a line about each game, and then its code.
CODES = re.findall(r"(\d+) points.*\n(\w+)", (GOLDEN / "version-1.codes").read_text("utf-8"))


def total(steps):
    return sum(reward for _, _, reward in steps)


def test_the_expert_wins():
    env = PacmanEnv(observation="tiles")
    env.reset(seed=1)
    terminated = False
    while not terminated:
        _, _, terminated, _, info = env.step(env.expert_action())
    assert info["lives"] > 0


def test_a_vectors_expert_is_that_of_each_game(game):
    envs, singles = gym.make_vec(game, 4, threads=2), gym.make_vec(game, 4, "sync")
    for each in (envs, singles):
        each.reset(seed=2)
    for _ in range(40):
        actions = envs.expert_action()
        assert actions.tolist() == [env.unwrapped.expert_action() for env in singles.envs]
        for each in (envs, singles):
            each.step(copy.copy(actions))


def test_a_saved_game_gives_the_steps_that_were_played(game, observation, tmp_path):
    env = gym.make(game, observation=observation).unwrapped
    board, played = env.reset(seed=6)[0], []
    for _ in range(80):
        action = env.expert_action()
        next_board, reward, *_ = env.step(action)
        played.append((board.tobytes(), action, reward))
        board = next_board
    env.save_recording(tmp_path / "game.ron")
    loaded = load_recording(tmp_path / "game.ron", observation=observation)
    assert [(board.tobytes(), action, reward) for board, action, reward in loaded] == played


@pytest.mark.parametrize("path", sorted(GOLDEN.glob("*.ron")), ids=lambda path: path.stem)
def test_a_recordings_rewards_add_up_to_its_score(path):
    score = int(re.search(r"score: (\d+)", path.read_text("utf-8"))[1])
    assert total(load_recording(path)) == score


def test_a_code_loads_alone_in_a_message_and_from_a_file(tmp_path):
    assert len(CODES) >= 15
    for score, code in CODES:
        message = f"Beat this!\n{code[:40]}\n{code[40:]}\nSee you"
        (tmp_path / "chat.txt").write_text(message)
        for source in (code, message, tmp_path / "chat.txt"):
            assert total(load_recording(source, observation="tiles")) == int(score)


def test_it_takes_the_options_of_an_observation():
    options = {"observation": "window", "radius": 2, "channels_last": True}
    board, _, _ = next(load_recording(GOLDEN / "pacman-daily.ron", **options))
    assert (board.shape, board.dtype) == ((5, 5, 13), np.uint8)


def test_what_is_no_true_recording_is_refused_at_once(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"gone\.ron"):
        load_recording(tmp_path / "gone.ron")
    with pytest.raises(ValueError, match="cut"):
        load_recording(CODES[0][1][:-20])
    text = (GOLDEN / "snake-caught.ron").read_text("utf-8")
    (tmp_path / "forged.ron").write_text(text.replace("score: ", "score: 9"))
    with pytest.raises(ValueError, match=r"forged\.ron"):
        load_recording(tmp_path / "forged.ron")


@pytest.mark.parametrize("version", ["v0", "v1"])
def test_snakes_expert_keeps_to_the_mask(version):
    envs, ends = gym.make_vec(f"StepArcade/Snake-{version}", 6), 0
    _, info = envs.reset(seed=0)
    for _ in range(30):
        actions = envs.expert_action()
        assert info["action_mask"][range(6), actions].all()
        _, _, terminated, _, info = envs.step(actions)
        ends += terminated.sum()
    # Only a food that may stand can outlast every start.
    assert (ends == 0) == (version == "v1")

import copy
import pickle
from pathlib import Path

import futures
import gymnasium as gym
import pytest

from step_arcade import PacmanEnv

GOLDEN = Path(__file__).with_name("golden")


def future(name, saved):
    if name.endswith("state"):
        game, options, state = saved
        saved = gym.make(game, **options).unwrapped
        saved.restore_state(state)
    if name == "duel":
        return futures.of_a_duel(saved)
    return futures.of_a_vector(saved) if name.endswith("vector") else futures.of_one(saved)


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(path, id=path.stem, marks=[pytest.mark.extras] * ("extras" in path.stem))
        for path in sorted(GOLDEN.glob("*version*.pickle"))
    ],
)
def test_stored_pickles_play_on_as_they_did_when_they_were_made(path):
    for name, (stored, expected) in pickle.loads(path.read_bytes()).items():
        assert future(name, pickle.loads(stored)) == expected, name
        again = pickle.dumps(pickle.loads(stored))
        assert future(name, pickle.loads(again)) == expected, name


class Counting(PacmanEnv):
    def __init__(self):
        super().__init__(observation="tiles")
        self.count = 3


def test_a_pickle_has_a_version_and_none_of_the_insides(game):
    for env in (gym.make(game).unwrapped, gym.make_vec(game, 2)):
        env.reset(seed=1)
        for insides in (b"_arcade", b"Options", b"Boards", b"_everyone"):
            assert insides not in pickle.dumps((env, env.clone_state())).replace(
                b"step_arcade", b""
            )
        version, *rest = env.__getstate__()
        with pytest.raises(ValueError, match=f"version {version + 1} is unknown"):
            env.__setstate__((version + 1, *rest))
    load, (version, *rest) = env.clone_state().__reduce__()
    with pytest.raises(ValueError, match="a newer release"):
        load(version + 1, *rest)


def test_what_a_subclass_adds_survives_and_a_shallow_copy_shares_the_game():
    env = Counting()
    env.reset(seed=1)
    assert pickle.loads(pickle.dumps(env)).count == copy.deepcopy(env).count == 3
    copy.copy(env).step(1)
    assert env.clone_state().steps == 1

import pickle
from pathlib import Path

import futures
import gymnasium as gym
import pytest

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

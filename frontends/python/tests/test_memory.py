import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on memory")

# Leaves 300 MB above what Python and its libraries have taken.
PRELUDE = """
import copy, resource
from step_arcade import *
LARGE = {"generated": [1], "size": (256, 256), "observation": "tiles", "endless": True}
taken = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (taken + 300_000_000,) * 2)
"""


def run_with_little_memory(code):
    command = [sys.executable, "-c", PRELUDE + code]
    return subprocess.run(command, check=False, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("PacmanVectorEnv(2**24)", "num_envs=16777216"),
        ("SnakeVectorEnv(2**24, observation='tiles')", "num_envs=16777216"),
        ("PacmanVectorEnv(2000, **LARGE)", "num_envs=2000"),
        ("PacmanEnv(generated=range(0, 200_000, 2))", "the 100000 mazes in generated"),
        (
            "list(map(copy.deepcopy, [PacmanVectorEnv(200, **LARGE)._arcade] * 9))",
            "a copy of the games",
        ),
    ],
)
def test_too_much_raises_one_memory_error(code, cause):
    result = run_with_little_memory(code)
    assert (result.returncode, result.stderr.count("Traceback")) == (1, 1)
    assert f"MemoryError: there is no room for {cause}" in result.stderr


@pytest.mark.parametrize("make", ["PacmanVectorEnv", "SnakeVectorEnv"])
def test_the_largest_batch_that_is_allowed_plays_and_closes(make):
    result = run_with_little_memory(f"""
games = 2**24
while True:
    try:
        envs = {make}(games, observation="tiles")
        break
    except MemoryError:
        games = games * 9 // 10
envs.reset(seed=0)
envs.step([0] * games)
envs.close()
print(games)
""")
    assert result.returncode == 0, result.stderr
    assert int(result.stdout) > 20_000

import re
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[1] / "examples" / "learn.py"


def test_the_example_learns_and_saves_a_game(verify, tmp_path):
    command = [sys.executable, EXAMPLE, "--rounds", "25"]
    output = subprocess.check_output(command, cwd=tmp_path, text=True)
    random, learner = map(int, re.findall(r"scores (\d+)", output))
    assert learner > 2 * random
    assert verify(tmp_path / "learned.ron")["score"] > learner

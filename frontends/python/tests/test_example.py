import re
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[1] / "examples" / "ppo.py"


@pytest.mark.extras
def test_the_example_learns_and_draws_its_curve(tmp_path):
    command = [sys.executable, "-W", "error::UserWarning", EXAMPLE, "--rounds", "2"]
    output = subprocess.check_output(command, cwd=tmp_path, text=True)
    untrained, _, trained = map(int, re.findall(r"(\d+) points", output))
    assert trained > 2 * untrained
    assert (tmp_path / "learning.png").read_bytes().startswith(b"\x89PNG")

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

import step_arcade  # noqa: F401  It registers the environments.

WORKSPACE = Path(__file__).parents[3]
BUILD_AND_RUN = ["cargo", "run", "--quiet", "-p", "tui-frontend", "--"]
# `ARCADE` may name a program that is built already, such as an earlier release's.
ARCADE = [os.environ["ARCADE"]] if "ARCADE" in os.environ else BUILD_AND_RUN


@pytest.fixture(params=["StepArcade/Pacman-v0", "StepArcade/Snake-v0"])
def game(request):
    return request.param


@pytest.fixture(params=["planes", "tiles", "window", "full"])
def observation(request):
    return request.param


@pytest.fixture
def verify():
    """The seed of a recording, and the score that the real `arcade verify` finds."""

    def run(path):
        report = subprocess.check_output([*ARCADE, "verify", "--json", path], cwd=WORKSPACE)
        seed = re.search(r"seed: (\d+)", path.read_text())
        return {"seed": int(seed[1]), "score": json.loads(report)["score"]}

    return run

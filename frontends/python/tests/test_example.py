import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.mark.extras
def test_the_example_learns_and_draws_its_curve(tmp_path):
    command = [sys.executable, "-W", "error::UserWarning", EXAMPLES / "ppo.py", "--rounds", "2"]
    output = subprocess.check_output(command, cwd=tmp_path, text=True)
    untrained, _, trained = map(int, re.findall(r"(\d+) points", output))
    assert trained > 2 * untrained
    assert (tmp_path / "learning.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.extras
def test_the_example_scores_each_unseen_maze_once(monkeypatch, tmp_path):
    from stable_baselines3.common import evaluation

    mazes, evaluate = [], evaluation.evaluate_policy

    def note(variables, _):
        if variables["done"]:
            mazes.append(variables["info"]["maze"])

    monkeypatch.setattr(
        evaluation, "evaluate_policy", lambda *a, **k: evaluate(*a, **k, callback=note)
    )
    monkeypatch.setattr(sys, "argv", ["ppo.py", "--rounds", "0"])
    monkeypatch.chdir(tmp_path)
    example = runpy.run_path(str(EXAMPLES / "ppo.py"))
    assert sorted(mazes) == example["unseen"]
    assert len(set(mazes) - set(example["seen"])) == 200


def test_breadth_first_search_finds_the_par(capsys):
    runpy.run_path(str(EXAMPLES / "breadth_first.py"))
    results = re.findall(r"(\d+) moves, par (\d+)", capsys.readouterr().out)
    assert [moves == par for moves, par in results] == [True] * 7


def test_expectimax_wins():
    assert runpy.run_path(str(EXAMPLES / "expectimax.py"))["now"].is_won

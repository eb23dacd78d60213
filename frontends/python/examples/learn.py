"""Learns Pac-Man on generated mazes with NumPy alone, and saves a game to watch.

The policy gives each move a mark: a weighted sum of what lies around Pac-Man, seen as if he made
that move upward. REINFORCE shifts the weights toward the moves that did better than expected.
"""

import argparse

import gymnasium as gym
import numpy as np
from gymnasium.vector import VectorEnv
from numpy.typing import NDArray

import step_arcade  # noqa: F401  It registers the environments.

Floats = NDArray[np.float32]

GAME = "StepArcade/Pacman-v0"
TRAINING_MAZES, UNSEEN_MAZES = range(1000), range(1000, 1200)
GAMES, STEPS_A_ROUND, DISCOUNT, LEARNING_RATE, LOST_LIFE = 256, 64, 0.9, 0.03, -100
SIGHT = 5
WINDOW = 2 * SIGHT + 1
# For a wall, a pellet, a red ghost and a blue one: the bits of a tile's byte, and their value.
BITS, VALUES = np.array([[7, 6, 16, 32], [1, 2, 16, 32]], np.uint8)[..., None, None]
PACMAN = 8
# For each move, where each feature lies in the view that is turned to face it.
_FEATURES = np.arange(len(BITS) * WINDOW**2).reshape(-1, WINDOW, WINDOW)
TURNED = np.stack([np.rot90(_FEATURES, move, axes=(1, 2)).ravel() for move in range(4)], axis=1)

random = np.random.default_rng(0)


def look(boards: NDArray[np.uint8]) -> Floats:
    """What lies around Pac-Man in each game, as zeros and ones."""
    games, rows, columns = np.nonzero(boards & PACMAN)
    walled = np.pad(boards, [(0, 0), (SIGHT, SIGHT), (SIGHT, SIGHT)], constant_values=1)
    windows = np.lib.stride_tricks.sliding_window_view(walled, (WINDOW, WINDOW), axis=(1, 2))
    seen: NDArray[np.bool_] = windows[games, rows, columns][:, None] & BITS == VALUES
    return seen.reshape(len(boards), -1).astype(np.float32)


def choose(weights: Floats, views: Floats, mask: Floats) -> tuple[NDArray[np.intp], Floats]:
    """A move for each game, and the chance that each move had."""
    marks = np.where(mask, views @ weights[TURNED], -np.inf)
    chances = np.exp(marks - marks.max(axis=1, keepdims=True))
    moves = (marks + random.gumbel(size=marks.shape)).argmax(axis=1)
    return moves, chances / chances.sum(axis=1, keepdims=True)


def learn(rounds: int) -> Floats:
    envs = gym.make_vec(GAME, GAMES, generated=TRAINING_MAZES, observation="tiles")
    weights, critic, squares = np.zeros((3, _FEATURES.size), np.float32)
    boards, info = envs.reset(seed=0)
    scores: list[int] = []
    for number in range(1, rounds + 1):
        views, surprises, rewards, goes_on = [], [], [], []
        for _ in range(STEPS_A_ROUND):
            views.append(look(boards))
            moves, chances = choose(weights, views[-1], info["action_mask"])
            lives = info["lives"]
            boards, points, terminated, truncated, info = envs.step(moves)
            surprises.append(np.eye(4, dtype=np.float32)[moves] - chances)
            rewards.append(points + LOST_LIFE * (info["lives"] < lives))
            goes_on.append(info["lives"] == lives)
            scores.extend(info["score"][terminated | truncated])

        returns, later = np.zeros((STEPS_A_ROUND, GAMES), np.float32), look(boards) @ critic
        for step in reversed(range(STEPS_A_ROUND)):
            later = returns[step] = rewards[step] + DISCOUNT * later * goes_on[step]
        seen = np.concatenate(views)
        advantages = returns.ravel() - seen @ critic
        critic += 0.03 * (advantages @ seen) / len(seen)
        by_move = seen.T @ (np.concatenate(surprises) * advantages[:, None])
        gradient = np.bincount(TURNED.ravel(), by_move.ravel())
        squares += 0.1 * (gradient**2 - squares)
        weights += LEARNING_RATE * gradient / (np.sqrt(squares) + 1e-6)
        if number % 25 == 0:
            steps = number * STEPS_A_ROUND * GAMES
            print(f"{steps:>10,} steps: mean score {np.mean(scores):5.0f}", flush=True)
            scores.clear()
    return weights


def mean_score(weights: Floats, recording: str | None = None) -> float:
    """Plays one game on each of 500 seeds, on the unseen mazes, and saves the best."""
    envs: VectorEnv[NDArray[np.uint8], NDArray[np.intp], NDArray[np.bool_]]
    envs = gym.make_vec(GAME, 500, generated=UNSEEN_MAZES, observation="tiles")
    boards, info = envs.reset(seed=0)
    scores = np.full(envs.num_envs, -1)
    while (scores < 0).any():
        moves, _ = choose(weights, look(boards), info["action_mask"])
        boards, _, terminated, truncated, info = envs.step(moves)
        for game in np.flatnonzero((terminated | truncated) & (scores < 0)):
            if recording and info["score"][game] > scores.max():
                envs.save_recording(recording, game)  # type: ignore[attr-defined]
            scores[game] = info["score"][game]
    return float(scores.mean())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=150)
    parser.add_argument("--save", default="learned.ron", metavar="FILE")
    arguments = parser.parse_args()
    learned = learn(arguments.rounds)
    print(f"On unseen mazes, a random player scores {mean_score(np.zeros_like(learned)):.0f}")
    print(f"On unseen mazes, the learner scores {mean_score(learned, arguments.save):.0f}")
    print(f"Watch its best game: arcade replay {arguments.save}")

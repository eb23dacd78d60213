"""From Gymnasium's seeds, which have any length, to those of games, which have 64 bits."""

from typing import Any

import numpy as np

from ._options import SEEDS, at_least

# What Gymnasium reports as the seed of a generator that it was handed.
UNKNOWN_SEED = -1


def checked_seed(name: str, value: Any) -> int | None:
    return None if value is None else at_least(name, value, 0)


def draw_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**63))


def game_seed(seed: int) -> int:
    """A longer seed gives the game that an unseeded environment with that `np_random_seed` drew."""
    return seed if seed in SEEDS else draw_seed(np.random.default_rng(seed))


def seeds_from(first: int, count: int) -> list[int | None]:
    """`first`, `first + 1` and so on. Those of 64 bits go round, as in arcade-env."""
    seeds = range(first, first + count)
    return [seed % SEEDS.stop for seed in seeds] if first in SEEDS else list(seeds)

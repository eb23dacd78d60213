"""From Gymnasium's seeds, which have any length, to those of games, which have 64 bits."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._options import SEEDS, at_least

# One for all games, or one for each.
Numbers = int | Sequence[int | None] | NDArray[np.integer[Any]] | None

# What Gymnasium reports as the seed of a generator that it was handed.
UNKNOWN_SEED = -1


def checked_seed(name: str, value: Any) -> int | None:
    return None if value is None else at_least(name, value, 0)


def draw_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**63))


def game_seed(seed: int) -> int:
    """A longer seed gives the game that an unseeded environment with that `np_random_seed` drew."""
    return seed if seed in SEEDS else draw_seed(np.random.default_rng(seed))


def seeds_for(count: int, seed: Numbers) -> list[int | None]:
    """One number gives `seed`, `seed + 1` and so on. Those of 64 bits go round, as in arcade-env."""
    if seed is None:
        return [None] * count
    if isinstance(seed, Sequence | np.ndarray):
        if len(seed) != count:
            raise ValueError(f"{count} games need as many seeds, not {len(seed)}")
        return [checked_seed("a seed", each) for each in seed]
    first = at_least("seed", seed, 0)
    seeds = range(first, first + count)
    return [each % SEEDS.stop for each in seeds] if first in SEEDS else list(seeds)

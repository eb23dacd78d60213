"""Seeds to train on and to test on, of which no two give the same board.

The test seeds are the first, so they stay the same for any number of training seeds.
"""

from collections.abc import Callable
from functools import partial

from . import _native
from ._options import USUAL_SIZE, checked_grade, maze_size, switch, whole

Split = tuple[list[int], list[int]]

SET_SIZES = range(1, 2**31)


def split_mazes(
    training: int, test: int, size: tuple[int, int] = USUAL_SIZE, gardens: bool = False
) -> Split:
    """That many seeds for the garden's `generated` to train on, and to test on."""
    width, height = maze_size(size)
    first = partial(_native.first_distinct_mazes, (width, height), switch("gardens", gardens))
    return _split(training, test, first, f"{width}x{height}", "mazes", ", or for a larger size")


def split_starts(training: int, test: int, wrap: bool = False) -> Split:
    """That many seeds for Snake's `starts` to train on, and to test on."""
    first = partial(_native.first_distinct_starts, switch("wrap", wrap))
    return _split(training, test, first, "Snake", "starts")


def split_puzzles(training: int, test: int, grade: int | None = None) -> Split:
    """That many seeds for Tiptoe's `generated` to train on, and to test on."""
    first = partial(_native.first_distinct_puzzles, checked_grade(grade))
    return _split(training, test, first, "Tiptoe", "puzzles")


def _split(
    training: int,
    test: int,
    first: Callable[[int], list[int]],
    source: str,
    boards: str,
    advice: str = "",
) -> Split:
    training, test = whole("training", training, SET_SIZES), whole("test", test, SET_SIZES)
    seeds = first(training + test)
    if len(seeds) < training + test:
        raise ValueError(
            f"{source} gives only about {len(seeds)} different {boards}, "
            f"not {training + test}; ask for fewer{advice}"
        )
    return seeds[test:], seeds[:test]

"""What users ask for, checked and in the form that the native module reads."""

import operator
import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any, Literal, TypedDict, TypeVar, get_args

from . import _native

ObservationKind = Literal["planes", "tiles", "window", "full"]
RenderMode = Literal["ansi", "rgb_array"]
Map = str | os.PathLike[str]
Choice = TypeVar("Choice")

SHARED_OPTIONS = ("observation", "render_mode")
AGENTS = ("player_0", "player_1")
SEEDS = range(2**64)
COUNTS = range(1, 2**63)
INTEGERS = range(-(2**63), 2**63)
USUAL_SIZE = (23, 19)


class Periods(TypedDict, total=False):
    pacman: int
    red_first_level: int
    red_later_levels: int
    blue: int
    eaten: int


class ViewKeywords(TypedDict, total=False):
    radius: int | None
    channels_last: bool
    floats: bool


class DuelKeywords(ViewKeywords, total=False):
    maps: Iterable[Map] | None
    random_map: bool
    generated: Iterable[int] | None
    size: tuple[int, int] | None
    endless: bool
    gardens: bool
    difficulty: Literal["easy", "normal", "hard"]
    lives: int
    periods: Periods | None
    start_level: int
    ghosts: int | None


class PacmanKeywords(DuelKeywords, total=False):
    sticky_actions: float


class SnakeKeywords(ViewKeywords, total=False):
    wrap: bool
    stages: bool
    speed: int
    sticky_actions: float
    starts: Iterable[int] | None
    standing: bool


@dataclass(frozen=True)
class View:
    observation: ObservationKind
    radius: int = 4
    channels_last: bool = False
    floats: bool = False


@dataclass(frozen=True)
class Batching:
    games: int = 1
    threads: int = 1
    step_limit: int | None = None


@dataclass(frozen=True)
class PacmanOptions:
    # Text and not paths, so that a pickle does not need the files.
    maps: list[str]
    random_map: bool
    generated: range | list[int] | None
    size: tuple[int, int]
    endless: bool
    difficulty: str
    lives: int
    # Older pickles lack these, and so get the defaults.
    periods: dict[str, int] | None = None
    start_level: int = 1
    ghosts: int | None = None
    sticky_actions: float = 0.0
    gardens: bool = False

    def start(self, batching: Batching, view: View) -> _native.Games:
        return _native.pacman(self, batching, view)


@dataclass(frozen=True)
class SnakeOptions:
    wrap: bool
    stages: bool
    speed: int
    sticky_actions: float = 0.0
    starts: list[int] | None = None
    standing: bool = False

    def start(self, batching: Batching, view: View) -> _native.Games:
        return _native.snake(self, batching, view)


Options = PacmanOptions | SnakeOptions


def view_of(observation: ObservationKind, given: ViewKeywords) -> View:
    one_of("observation", observation, get_args(ObservationKind))
    radius = given.get("radius")
    floats = switch("floats", given.get("floats", False))
    channels_last = switch("channels_last", given.get("channels_last", floats))
    if radius is not None and observation != "window":
        raise ValueError("radius is that of the window, so it needs observation='window'")
    if channels_last and observation == "tiles" and not floats:
        raise ValueError("channels_last orders planes, and observation='tiles' has none")
    radius = View.radius if radius is None else whole("radius", radius, range(1, 256))
    return View(observation, radius, channels_last, floats)


def pacman_options(given: PacmanKeywords) -> PacmanOptions:
    refuse_unknown(given, [*PacmanKeywords.__annotations__, *SHARED_OPTIONS], "Pip's Garden")
    maps, generated, size = given.get("maps"), given.get("generated"), given.get("size")
    periods, ghosts = given.get("periods"), given.get("ghosts")
    if maps is not None and generated is not None:
        raise ValueError("give maps or generated, not both")
    if maps is not None and given.get("gardens"):
        raise ValueError("give maps or gardens, not both")
    if size is not None and generated is None:
        raise ValueError("size is that of generated mazes, so it needs generated")
    if given.get("random_map") and maps is None:
        raise ValueError("random_map draws from maps, so it needs maps")
    return PacmanOptions(
        maps=[]
        if maps is None
        else [_map_text(*each) for each in enumerate(items_of("maps", maps))],
        random_map=switch("random_map", given.get("random_map", False)),
        generated=None if generated is None else seed_list("generated", generated),
        size=USUAL_SIZE if size is None else maze_size(size),
        endless=switch("endless", given.get("endless", False)),
        gardens=switch("gardens", given.get("gardens", False)),
        difficulty=str(given.get("difficulty", "normal")),
        lives=whole("lives", given.get("lives", 3), INTEGERS),
        periods=None if periods is None else _periods(periods),
        start_level=whole("start_level", given.get("start_level", 1), INTEGERS),
        ghosts=None if ghosts is None else whole("ghosts", ghosts, range(5)),
        sticky_actions=_chance("sticky_actions", given.get("sticky_actions", 0)),
    )


def snake_options(given: SnakeKeywords) -> SnakeOptions:
    refuse_unknown(given, [*SnakeKeywords.__annotations__, *SHARED_OPTIONS], "Snake")
    starts = given.get("starts")
    return SnakeOptions(
        starts=None if starts is None else list(seed_list("starts", starts)),
        standing=switch("standing", given.get("standing", False)),
        wrap=switch("wrap", given.get("wrap", False)),
        stages=switch("stages", given.get("stages", False)),
        speed=whole("speed", given.get("speed", 4), INTEGERS),
        sticky_actions=_chance("sticky_actions", given.get("sticky_actions", 0)),
    )


def at_least(name: str, value: Any, least: int) -> int:
    """The value as an `int`, also if it is one of NumPy's."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if number < least:
        raise ValueError(f"{name} must be at least {least}, not {number}")
    return number


def whole(name: str, value: Any, allowed: range) -> int:
    number = at_least(name, value, allowed.start)
    if number >= allowed.stop:
        raise ValueError(f"{name} must be at most {allowed.stop - 1}, not {number}")
    return number


def one_of(name: str, value: Choice, allowed: tuple[Choice, ...]) -> Choice:
    if value not in allowed:
        raise ValueError(f"{name} must be {' or '.join(map(repr, allowed))}, not {value!r}")
    return value


def refuse_unknown(given: Iterable[str], known: list[str], owner: str) -> None:
    for name in given:
        if name not in known:
            raise TypeError(f"{owner} has no option {name!r}; it has {', '.join(known) or 'none'}")


def switch(name: str, value: bool) -> bool:
    # Not `bool(value)` alone, which would take the "false" of a config file for True.
    return bool(one_of(name, value, (True, False)))


def _chance(name: str, value: Any) -> float:
    # True would mean that the first action sticks for ever.
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{name} must be a chance such as 0.25, not {value!r}")
    if not 0 <= float(value) <= 1:
        raise ValueError(f"{name} must be from 0 to 1, not {value}")
    return float(value)


def _periods(periods: Mapping[str, object]) -> dict[str, int]:
    if not isinstance(periods, Mapping):
        raise TypeError(f"periods must be a dict such as {{'blue': 20}}, not {periods!r}")
    refuse_unknown(periods, list(Periods.__annotations__), "periods")
    return {name: whole(f"periods[{name!r}]", ticks, INTEGERS) for name, ticks in periods.items()}


def items_of(name: str, values: Iterable[Choice]) -> list[Choice]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise TypeError(f"{name} must be a list, not {values!r}")
    items = list(values)
    if not items:
        raise ValueError(f"{name} is empty")
    return items


def checked_grade(grade: int | None) -> int | None:
    return None if grade is None else whole("grade", grade, range(1, 8))


def maze_size(size: tuple[int, int]) -> tuple[int, int]:
    sides = [whole("a side in size", side, COUNTS) for side in items_of("size", size)]
    if len(sides) != 2:
        raise ValueError(f"size must be (width, height), not {size!r}")
    return sides[0], sides[1]


def seed_list(option: str, seeds: Iterable[int]) -> range | list[int]:
    name = f"a seed in {option}"
    if isinstance(seeds, int):
        raise TypeError(f"{option} takes seeds, such as range(200), not {seeds}")
    # A plain range stays one, since it may be too long to list.
    if isinstance(seeds, range) and seeds and seeds.step == 1:
        return range(whole(name, seeds.start, SEEDS), whole(name, seeds.stop, SEEDS))
    return [whole(name, seed, SEEDS) for seed in items_of(option, seeds)]


def named_text(kind: str, index: int, source: Map, read: Callable[[Map], str]) -> tuple[str, str]:
    """A name for errors, and the text of a map or a puzzle that is given as a path or as that text."""
    if isinstance(source, str) and "\n" in source:
        return f"{kind}s[{index}]", source
    if not isinstance(source, str | os.PathLike):
        raise TypeError(f"a {kind} must be a path or the {kind}'s text, not {source!r}")
    os.stat(source)  # A missing file raises what Python code expects.
    return os.fspath(source), read(source)


def _map_text(index: int, source: Map) -> str:
    name, text = named_text("map", index, source, _native.read_map)
    try:
        doubts = _native.map_warnings(text)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
    for warning in doubts:
        warnings.warn(f"{name}: {warning}", stacklevel=1)
    return text

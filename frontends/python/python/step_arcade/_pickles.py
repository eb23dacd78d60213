"""The stored form of environments: a version, and plain data that does not follow their insides."""

from dataclasses import asdict
from typing import Any, ClassVar

from ._options import Options, PacmanOptions, SnakeOptions

VERSION = 1
Saved = dict[str, Any]

_GAMES: dict[str, type[Options]] = {"pacman": PacmanOptions, "snake": SnakeOptions}


class Pickled:
    """Pickles as the version, what `_saved` gives, and the attributes that are not ours to define.

    Those are Gymnasium's, such as the spaces and `np_random`, and what a user or a subclass has added.
    """

    # The attributes that `_load` sets.
    _INSIDES: ClassVar[tuple[str, ...]]

    def _saved(self) -> Saved:
        raise NotImplementedError

    def _load(self, saved: Saved) -> None:
        raise NotImplementedError

    def _load_unversioned(self, attributes: Saved) -> None:
        """Before there were versions, a pickle held all attributes."""
        vars(self).update(attributes)

    def __getstate__(self) -> tuple[int, Saved, Saved]:
        others = {name: value for name, value in vars(self).items() if name not in self._INSIDES}
        return VERSION, self._saved(), others

    def __setstate__(self, state: tuple[int, Saved, Saved] | Saved) -> None:
        if isinstance(state, dict):
            self._load_unversioned(state)
        else:
            check_version(state[0])
            vars(self).update(state[2])
            self._load(state[1])


def check_version(version: int) -> None:
    if version != VERSION:
        raise ValueError(
            f"pickle version {version} is unknown to this release; a newer release may have it"
        )


def saved_options(options: Options) -> Saved:
    [game] = [name for name, kind in _GAMES.items() if isinstance(options, kind)]
    return {"game": game, **asdict(options)}


def loaded_options(saved: Saved) -> Options:
    return _GAMES[saved["game"]](**{name: value for name, value in saved.items() if name != "game"})

"""Draws a board's planes as an RGB picture."""

import numpy as np
from numpy.typing import NDArray

TILE_PIXELS = 12

# Each pixel's centre, from -1 to 1 across its tile.
_Y, _X = (np.mgrid[:TILE_PIXELS, :TILE_PIXELS] + 0.5) * 2 / TILE_PIXELS - 1
_RADIUS = np.hypot(_X, _Y)
_ALL = _RADIUS < 2
_DISC = _RADIUS < 0.95
_BLOCK = np.maximum(abs(_X), abs(_Y)) < 0.9
_MOUTH = abs(_X) < -_Y
_EYES = np.hypot(abs(_X) - 0.35, _Y + 0.2) < 0.25
_GHOST = _DISC & (_Y < 0) | _BLOCK & (_Y > 0) & ((_Y < 0.6) | (abs(abs(_X) - 0.4) > 0.2))
_SIDES = ("up", "left", "down", "right")
_WHITE = (255, 255, 255)

# From the back to the front. A layer whose plane this game lacks is skipped.
_LAYERS = [
    ("wall", _ALL, (30, 50, 170)),
    ("door", abs(_Y) < 0.2, (255, 170, 210)),
    ("gate", _DISC & (_RADIUS > 0.6), (70, 220, 200)),
    ("pellet", _RADIUS < 0.25, (255, 220, 180)),
    ("super_pellet", _RADIUS < 0.6, (255, 220, 180)),
    ("fruit", _RADIUS < 0.7, (90, 220, 70)),
    *(
        (f"pacman_{side}", _DISC & ~np.rot90(_MOUTH, turns), (255, 225, 0))
        for turns, side in enumerate(_SIDES)
    ),
    ("blue_ghost", _GHOST, (90, 150, 255)),
    ("red_ghost", _GHOST, (240, 50, 50)),
    *((f"{kind}_ghost", _EYES, _WHITE) for kind in ("blue", "red", "eaten")),
    ("food", _RADIUS < 0.7, (240, 50, 50)),
    ("body", _BLOCK, (40, 160, 70)),
    ("head", _BLOCK, (120, 235, 110)),
    *((f"head_{side}", np.rot90(_EYES, turns), (0, 0, 0)) for turns, side in enumerate(_SIDES)),
]


def picture(planes: dict[str, NDArray[np.uint8]]) -> NDArray[np.uint8]:
    height, width = next(iter(planes.values())).shape
    tiles = np.zeros((height, width, TILE_PIXELS, TILE_PIXELS, 3), np.uint8)
    for name, shape, colour in _LAYERS:
        if name in planes:
            here = planes[name] > 0
            tiles[here] = np.where(shape[..., None], colour, tiles[here])
    return tiles.swapaxes(1, 2).reshape(height * TILE_PIXELS, width * TILE_PIXELS, 3)

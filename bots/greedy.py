"""Goes for the nearest dewdrop, and keeps away from whatever is red. It plays every game."""

import json
import sys
from typing import Any

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0), "wait": (0, 0)}


def choose(turn: dict[str, Any]) -> str:
    board, you = turn["board"], turn["you"]
    red = [(it["x"], it["y"]) for it in turn["chasers"] if it["state"] == "red"]
    free = {(x, y) for y, row in enumerate(board) for x, it in enumerate(row) if it not in "#-@"}
    free -= {(x + dx, y + dy) for x, y in red for dx, dy in STEPS.values()}
    queue = [(you["x"] + STEPS[word][0], you["y"] + STEPS[word][1], word) for word in turn["legal"]]
    best: str = turn["legal"][0]
    for x, y, first in queue:  # Breadth first: the queue grows as it is read.
        if (x, y) in free:
            free.remove((x, y))
            best = first
            if board[y][x] in "o*$":
                break
            queue += [(x + dx, y + dy, first) for dx, dy in STEPS.values()]
    return best


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        print(choose(message), flush=True)

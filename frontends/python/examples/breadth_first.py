"""Solves Tiptoe's puzzles by breadth-first search, and compares its moves with the proven par."""

from collections import deque

from step_arcade import GameState, PuzzleEnv


def shortest_win(start: GameState) -> list[int]:
    queue: deque[tuple[GameState, list[int]]] = deque([(start, [])])
    visited = {start.key}
    while queue:
        state, actions = queue.popleft()
        if state.is_won:
            return actions
        for action, successor in state.successors():
            if successor.key not in visited:
                visited.add(successor.key)
                queue.append((successor, [*actions, action]))
    raise ValueError("this game cannot be won")


env = PuzzleEnv()
for seed in range(7):
    _, info = env.reset(seed=seed)
    print(f"puzzle {seed}: {len(shortest_win(env.clone_state()))} moves, par {info['par']}")

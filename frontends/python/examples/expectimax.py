"""Plays Pip's Garden by expectimax, which takes the ghosts to turn at random."""

from step_arcade import PacmanEnv, PacmanState


def expected(state: PacmanState, action: int, depth: int) -> float:
    return sum(chance * value(state, after, depth - 1) for chance, after in state.chances(action))


def value(before: PacmanState, state: PacmanState, depth: int) -> float:
    points = state.score - before.score
    if state.lives < before.lives or state.level > before.level or state.is_over:
        return -1000 if state.lives < before.lives else 1000
    if depth == 0:
        return float(points - to_pellets[state.player])
    return points + 0.9 * max(expected(state, action, depth) for action in state.legal_actions)


env = PacmanEnv(observation="tiles")
env.reset(seed=0)
while not (now := env.clone_state()).is_over and now.steps < 2000:
    to_pellets = env.maze_distances(to=list(now.pellets))
    env.step(max(now.legal_actions, key=lambda action: expected(now, action, depth=3)))
print(f"{now}{'won' if now.is_won else 'not won'}: {now.score} points, {now.lives} lives")

"""What an environment or a state goes on to do, as a digest that a golden file can hold."""

import hashlib

import numpy as np

ACTIONS = np.random.default_rng(5).integers(4, size=(120, 3))


def digest(results):
    parts = (np.asarray(part, np.float64).tobytes() for result in results for part in result)
    return hashlib.sha256(b"".join(parts)).hexdigest()


def of_one(env):
    results = []
    for action in ACTIONS[:, 0]:
        results.append(env.step(action)[:4])
        if any(results[-1][2:]):
            results.append(env.reset()[:1])
    return digest(results)


def of_a_vector(envs):
    return digest([np.copy(part) for part in envs.step(actions)[:3]] for actions in ACTIONS)


def of_a_duel(env):
    steps = (env.step(dict(zip(env.agents, actions, strict=False))) for actions in ACTIONS[:40])
    return digest([*boards.values(), *rewards.values()] for boards, rewards, *_ in steps)

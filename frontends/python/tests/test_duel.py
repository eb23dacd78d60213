import pickle

import numpy as np
import pytest

from step_arcade import load_recording

pytestmark = pytest.mark.extras


@pytest.fixture
def parallel_env():
    from step_arcade.duel import parallel_env

    return parallel_env


def experts(env):
    return {agent: env.expert_action(agent) for agent in env.agents}


def test_it_passes_pettingzoos_tests(parallel_env, observation):
    from pettingzoo.test import parallel_api_test, parallel_seed_test

    parallel_api_test(parallel_env(observation=observation), num_cycles=3000)
    parallel_seed_test(lambda: parallel_env(observation=observation, generated=range(9)))


def test_they_swap_and_the_return_is_the_lead(parallel_env, verify, tmp_path):
    env = parallel_env(observation="window")
    _, infos = env.reset(seed=3)
    ghosts, lead = [infos["player_0"]["plays_ghost"]], 0
    while env.agents:
        _, rewards, _, _, infos = env.step(experts(env) | {"player_1": 1})
        assert sum(rewards.values()) == 0
        ghosts.append(infos["player_0"]["plays_ghost"])
        lead += rewards["player_0"]
    scores = [info["score"] for info in infos.values()]
    assert (ghosts[0], ghosts[-1], sorted(ghosts)) == (False, True, ghosts)
    assert lead == scores[0] - scores[1] > 0
    env.save_recording(tmp_path / "duel.ron")
    assert verify(tmp_path / "duel.ron")["score"] in scores


def test_a_pickle_plays_on_the_same(parallel_env):
    env = parallel_env(generated=range(9))
    env.reset(seed=1, options={"maze": 4})
    for _ in range(30):
        env.step(experts(env))
    twin = pickle.loads(pickle.dumps(env))
    for _ in range(30):
        actions = experts(env)
        np.testing.assert_equal(twin.step(actions), env.step(actions))


def test_mistakes_are_named(parallel_env):
    with pytest.raises(ValueError, match="machine"):
        parallel_env(ghosts=0)
    with pytest.raises(TypeError, match="no option 'sticky_actions'"):
        parallel_env(sticky_actions=0.25)
    env = parallel_env()
    env.reset()
    with pytest.raises(ValueError, match="player_0 and player_1"):
        env.step({"player_0": 1})


def test_a_saved_duel_gives_each_agent_both_rounds(parallel_env, observation, tmp_path):
    env = parallel_env(observation=observation, lives=1, floats=observation == "window")
    (boards, infos), played = env.reset(seed=3), {agent: [] for agent in env.agents}
    luck = np.random.default_rng(0)
    while env.agents:
        actions = dict(zip(env.agents, luck.integers(4, size=2), strict=True))
        next_boards, *_, next_infos = env.step(actions)
        for agent, steps in played.items():
            points = next_infos[agent]["score"] - infos[agent]["score"]
            steps.append((boards[agent], actions[agent], points))
        boards, infos = next_boards, next_infos
    env.reset()
    env.save_recording(tmp_path / "duel.ron", name="Ana")
    for agent in (None, *played):
        loaded = load_recording(tmp_path / "duel.ron", observation=observation, agent=agent)
        np.testing.assert_equal(list(loaded), played[agent or "player_0"])

import copy
import pickle

import gymnasium as gym
import numpy as np
import pytest

from step_arcade import GameState, PacmanEnv, PuzzleEnv, SnakeEnv

UP, LEFT, DOWN, RIGHT, WAIT = range(5)


def start(env, seed=0):
    env.reset(seed=seed)
    return env.clone_state()


def after(state, *actions):
    for action in actions:
        state = state.successor(action)
    return state


@pytest.fixture(params=["Pacman-v1", "Snake-v1", "Puzzle-v1"])
def env(request):
    return gym.make(f"StepArcade/{request.param}").unwrapped


def test_a_successor_is_the_game_after_that_step(env):
    state = start(env, seed=2)
    for _ in range(60):
        action, shown = env.expert_action(), str(state)
        successor = dict(state.successors())[action]
        assert (str(state), state.successor(action)) == (shown, successor)
        _, reward, terminated, _, info = env.step(action)
        assert (successor, str(successor)) == (env.clone_state(), str(env.clone_state()))
        assert (successor.score - state.score, successor.is_over) == (reward, terminated)
        assert (successor.steps, type(successor)) == (state.steps + 1, type(state))
        if terminated:
            assert (successor.legal_actions, successor.successor(UP)) == ((), successor)
            break
        assert list(successor.legal_actions) == np.flatnonzero(info["action_mask"]).tolist()
        state = successor


def test_copies_of_a_position_are_equal_and_others_are_not(env):
    state = start(env)
    copies = [state, env.clone_state(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))]
    assert isinstance(state, GameState)
    assert len(set(copies)) == len({each.key for each in copies}) == 1
    assert state != state.successor(state.legal_actions[0])
    assert state != start(env, seed=1)
    assert state != "state"


def test_two_ways_to_one_position_have_one_key():
    state = start(PuzzleEnv(puzzles=["puzzle\nP..\n..o"]))
    one, other = after(state, RIGHT, DOWN), after(state, DOWN, WAIT, RIGHT)
    assert (one.key, one) == (other.key, other)
    assert (one.steps, other.steps) == (2, 3)
    solved, later = one.successor(RIGHT), other.successor(RIGHT)
    assert solved.key == later.key
    assert solved != later


def test_a_garden_shows_what_is_where():
    state = start(PacmanEnv(maps=["########\n#Pscc B#\n########"], lives=2))
    assert (state.player, state.legal_actions, state.lives, state.level) == ((1, 1), (RIGHT,), 2, 1)
    assert (state.pellets, state.super_pellets) == ({(1, 2), (1, 3), (1, 4)}, {(1, 2)})
    assert (len(state.walls), state.power_left, state.hunt_in, state.fruit) == (18, 0, None, None)
    powered = state.successor(RIGHT)
    [ghost] = powered.ghosts
    assert (ghost.letter, ghost.tile, ghost.is_blue, ghost.is_eaten) == ("B", (1, 6), True, False)
    assert (powered.heading, powered.pellets_left, powered.super_pellets) == (RIGHT, 2, set())
    later = powered.successor(RIGHT)
    assert later.power_left == powered.power_left - state.period > 0
    assert later.wave_left == powered.wave_left
    assert later.successor(RIGHT).is_won
    assert repr(later) == f"<PacmanState steps=2 score={later.score} player=(1, 3)>"


def test_snake_shows_what_its_planes_do():
    env = SnakeEnv(stages=True)
    state = start(env, seed=4)
    planes = dict(zip(env.planes, env.observe()[0], strict=True))
    assert (planes["food"][state.player], planes["head"][state.snake[0]]) == (255, 255)
    assert [planes["body"][tile] for tile in state.snake[1:]] == [8, 4]
    assert planes[env.planes[3 + state.heading]].any()
    assert (state.grows_in, state.rests_next, after(state, UP).rests_next) == (12, True, False)


def test_a_puzzle_shows_what_is_where():
    state = start(PuzzleEnv(puzzles=["puzzle\nP*o@\n>.#@"]))
    assert (state.dewdrops, state.flowers, state.walls) == ({(0, 2)}, {(0, 1)}, {(1, 2)})
    assert (state.burrows, state.par, state.legal_actions) == ({(0, 3), (1, 3)}, 2, (RIGHT, WAIT))
    [roller] = state.machines
    assert (roller.kind, roller.tile, roller.heading) == ("roller", (1, 0), RIGHT)
    assert roller.destination == (1, 1)
    assert (after(state, RIGHT).doze_left, after(state, RIGHT).flowers) == (3, set())


def chasers(state):
    if hasattr(state, "snake"):
        return [state.snake[0]]
    return [each.tile for each in getattr(state, "ghosts", None) or state.machines]


def with_a_choice(env):
    """A state in which a chaser has a choice after the expert's action, and that action."""
    state = start(env, seed=3)
    while state.successor(env.expert_action(), lambda *it: min(it[2])) == state.successor(
        env.expert_action(), lambda *it: max(it[2])
    ):
        env.step(env.expert_action())
        state = env.clone_state()
    return state, env.expert_action()


@pytest.mark.parametrize("pick", [min, max])
def test_a_chaser_goes_where_it_is_told(env, pick):
    (state, action), asked = with_a_choice(env), []

    def choose(chaser, tile, sides):
        asked.append((chaser, tile, pick(sides)))
        return pick(sides)

    steered = state.successor(action, choose)
    chaser, (row, column), side = asked[0]
    assert chasers(state)[chaser] == (row, column)
    moved = np.sign(np.subtract(chasers(steered)[chaser], (row, column)))
    assert tuple(moved) == [(-1, 0), (0, -1), (1, 0), (0, 1)][side]
    likely = state.successor(action) if isinstance(env, PuzzleEnv) else steered
    assert likely in [successor for _, successor in state.chances(action)]
    assert sum(chance for chance, _ in state.chances(action)) == pytest.approx(1)
    assert state.successor(action, lambda *_: None) == state.successor(action)


def test_a_steered_game_pickles_and_plays_on_but_is_no_recording(env, tmp_path):
    state, action = with_a_choice(env)
    ways = [state.successor(action, lambda *it, pick=pick: pick(it[2])) for pick in (min, max)]
    steered = next(it for it in ways if it != state.successor(action))
    assert pickle.loads(pickle.dumps(steered)) == steered
    env.restore_state(steered)
    env.step(UP)
    assert pickle.loads(pickle.dumps(env)).clone_state() == steered.successor(UP)
    with pytest.raises(ValueError, match="steered"):
        env.save_recording(tmp_path / "game.ron")


def test_mistakes_are_named(env):
    state, action = with_a_choice(env)
    with pytest.raises(ValueError, match="not 5"):
        state.successor(5)
    with pytest.raises(ValueError, match=r"one of \(\d, .*\) or None, not 'up'"):
        state.successor(action, lambda *_: "up")
    with pytest.raises(ZeroDivisionError):
        state.successor(action, lambda *_: 1 / 0)


def test_snakes_with_other_masks_are_not_equal():
    assert start(SnakeEnv(standing=True)) != start(SnakeEnv(standing=False))

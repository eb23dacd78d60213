import pickle

import numpy as np
import pytest

from step_arcade import (
    PacmanEnv,
    PacmanVectorEnv,
    SnakeEnv,
    SnakeVectorEnv,
    split_mazes,
    split_starts,
)

ROW, COLUMN = "Pc\n", "c\nP\nc\n"


def board_of(maze, **options):
    return PacmanEnv(generated=[maze], observation="tiles", **options).reset()[0].tobytes()


@pytest.mark.parametrize("seeds", [range(50, 60), [9, 2**64 - 1, 4]])
def test_info_tells_the_seed_of_the_maze_on_show(seeds):
    envs = PacmanVectorEnv(30, generated=seeds, observation="tiles")
    boards, info = envs.reset(seed=0)
    mazes = info["maze"].tolist()
    assert len(set(mazes)) > 2
    assert [board.tobytes() for board in boards] == [board_of(maze) for maze in mazes]


def test_a_picked_maze_is_played_and_survives_a_pickle():
    env = PacmanEnv(generated=range(10**6), observation="tiles")
    env.reset(seed=1, options={"maze": 765_432})
    board, info = pickle.loads(pickle.dumps(env)).observe()
    assert (board.tobytes(), info["maze"]) == (board_of(765_432), 765_432)
    assert env.reset()[1]["maze"] != 765_432


@pytest.mark.parametrize("random_map", [False, True])
def test_a_map_is_picked_by_its_place(random_map):
    env = PacmanEnv(maps=[ROW, COLUMN], random_map=random_map, observation="tiles")
    board, info = env.reset(options={"maze": 1})
    assert (board.tolist(), info["maze"]) == ([[2, 1], [8, 1], [2, 1]], 1)


def test_a_vector_takes_one_maze_or_one_for_each_game():
    envs = PacmanVectorEnv(3, generated=range(9))
    for picked, expected in [(4, [4, 4, 4]), (np.array([8, 0, 2]), [8, 0, 2])]:
        assert envs.reset(options={"maze": picked})[1]["maze"].tolist() == expected
    only_the_last = {"maze": 5, "reset_mask": np.array([False, False, True])}
    assert envs.reset(options=only_the_last)[1]["maze"].tolist() == [8, 0, 5]


def test_snake_has_no_mazes():
    assert "maze" not in SnakeEnv().reset()[1]
    with pytest.raises(TypeError, match="no option 'maze'"):
        SnakeEnv().reset(options={"maze": 0})


def test_a_split_shares_no_board_where_plain_ranges_do():
    def boards(seeds):
        return {board_of(seed, size=(15, 13)) for seed in seeds}

    training, test = split_mazes(150, 50, (15, 13))
    assert (len(boards(training)), len(boards(test))) == (150, 50)
    assert not boards(training) & boards(test)
    assert boards(range(150)) & boards(range(150, 200))
    assert split_mazes(10, 50, (15, 13))[1] == test


def test_gardens_are_split_by_their_own_boards():
    training, test = split_mazes(150, 50, (15, 13), gardens=True)
    assert len({board_of(seed, size=(15, 13), gardens=True) for seed in training + test}) == 200


@pytest.mark.parametrize("wrap", [False, True])
def test_a_split_of_snakes_starts_shares_no_board_where_plain_ranges_do(wrap):
    def boards(seeds):
        envs = SnakeVectorEnv(len(seeds), starts=seeds, wrap=wrap)
        return {board.tobytes() for board in envs.reset(options={"start": seeds})[0]}

    training, test = split_starts(2000, 500, wrap)
    assert (len(boards(training)), len(boards(test))) == (2000, 500)
    assert not boards(training) & boards(test)
    assert boards(range(2000)) & boards(range(2000, 2500))


def test_snake_keeps_to_its_starts_and_saves_their_games(verify, tmp_path):
    envs, drawn = SnakeVectorEnv(4, starts=[70, 5], max_episode_steps=1), set()
    envs.reset(seed=0)
    for _ in range(4):
        envs.step([0] * 4)
        boards, *_, info = envs.step([0] * 4)
        for board, start in zip(boards, info["start"].tolist(), strict=True):
            assert np.array_equal(board, SnakeEnv().reset(seed=start)[0])
            drawn.add(start)
    assert drawn == {70, 5}
    envs.save_recording(tmp_path / "game.ron")
    assert verify(tmp_path / "game.ron")["seed"] == info["start"][0]
    with pytest.raises(ValueError, match="no start 6"):
        envs.reset(options={"start": 6})
    with pytest.raises(ValueError, match=r"only about \d{4} different starts"):
        split_starts(10_000, 1000)


def test_distances_go_round_walls():
    env = PacmanEnv(maps=["#####\n#P#c#\n#ccc#\n#####\n"])
    env.reset()
    from_the_start = [[-1] * 5, [-1, 0, -1, 4, -1], [-1, 1, 2, 3, -1], [-1] * 5]
    assert env.maze_distances()[1, 1].tolist() == from_the_start
    assert env.maze_distances(to=[(1, 1)]).tolist() == from_the_start
    assert env.maze_distances(to=np.array([(1, 1), (1, 3)]))[2].tolist() == [-1, 1, 2, 1, -1]
    with pytest.raises(ValueError, match="a row in to must be at most 3, not 4"):
        env.maze_distances(to=[(4, 0)])


def test_each_game_of_a_vector_has_its_own_distances():
    envs, env = PacmanVectorEnv(2, generated=range(2)), PacmanEnv(generated=[1])
    envs.reset(options={"maze": [0, 1]})
    env.reset()
    assert np.array_equal(envs.maze_distances(index=1), env.maze_distances())
    assert not np.array_equal(envs.maze_distances(index=0), env.maze_distances())


@pytest.mark.parametrize("options", [{}, {"endless": True}, {"generated": [7]}])
def test_gardens_are_other_boards_and_survive_a_pickle(options):
    usual, garden = (PacmanEnv(observation="tiles", gardens=it, **options) for it in (False, True))
    board = garden.reset(seed=1)[0].tobytes()
    assert board != usual.reset(seed=1)[0].tobytes()
    assert pickle.loads(pickle.dumps(garden)).observe()[0].tobytes() == board
    with pytest.raises(ValueError, match="maps or gardens"):
        PacmanEnv(maps=[ROW], gardens=True)

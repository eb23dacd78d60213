use std::collections::HashSet;

use arcade_env::{Direction, Environment, Error, Observation, PacmanEnv, distinct_mazes};
use pacman_core::{Config, GhostId, Maze};

use crate::{on_generated_mazes, on_maps, seen};

fn generated(seed: u64) -> Maze {
    Maze::generate(23, 19, seed).unwrap()
}

#[test]
fn an_outcome_names_the_maze_and_a_reset_picks_it() {
    let listed = PacmanEnv::generated_from(&Config::default(), (23, 19), [7, u64::MAX, 3]).unwrap();
    for mut env in [on_generated_mazes(5..9), on_generated_mazes(5..1 << 40), listed] {
        for seed in 0..10 {
            let maze = env.reset(seed).maze;
            assert_eq!(env.state().maze(), &generated(maze));
            assert_eq!(env.reset_on_maze(seed, 7).unwrap().maze, 7);
            assert_eq!(env.state().maze(), &generated(7));
        }
        assert_eq!(env.reset_on_maze(99, 4), Err(Error::UnknownMaze(4)));
        assert_eq!(env.seed(), 9);
    }
}

#[test]
fn a_config_is_known_by_its_place() {
    let mut env = PacmanEnv::one_of(vec![on_maps(&["Pc"]), on_maps(&["cP"])]).unwrap();
    assert_eq!(env.reset_on_maze(0, 1).unwrap().maze, 1);
    assert_eq!(seen(&env, Observation::Tiles), [2, 8]);
    assert_eq!(env.reset_on_maze(0, 2), Err(Error::UnknownMaze(2)));
}

#[test]
fn among_levels_the_maze_changes_with_the_level() {
    let mazes = on_maps(&["Pc", "Pc#", "Pc##"]).levels().to_vec();
    let config = Config::endless().with_levels(mazes).unwrap().with_start_level(5).unwrap();
    let mut env = PacmanEnv::new(&config);
    let picked = [0, 1, 2].map(|maze| env.reset_on_maze(0, maze).unwrap().level);
    assert_eq!(picked, [7, 5, 6]);
    assert_eq!(env.reset(0).maze, 1);
    assert_eq!([(); 3].map(|()| env.step(Direction::Right).maze), [2, 0, 1]);
}

#[test]
fn distinct_mazes_skip_just_the_repeats() {
    let board = |seed| Maze::generate(15, 13, seed).unwrap().to_string();
    let seeds: Vec<_> = distinct_mazes((15, 13)).unwrap().take(150).collect();
    let boards: HashSet<_> = seeds.iter().copied().map(board).collect();
    assert_eq!(boards.len(), 150);
    assert!(seeds[149] > 149, "some were skipped");
    assert!((0..seeds[149]).all(|seed| boards.contains(&board(seed))));
    assert!(matches!(distinct_mazes((5, 5)).err(), Some(Error::MazeSize(_))));
}

#[test]
fn any_maze_can_have_fewer_ghosts() {
    let one_of = PacmanEnv::one_of(vec![Config::default()]).unwrap();
    for env in [PacmanEnv::default(), one_of, on_generated_mazes(0..1 << 40)] {
        for count in 0..=4 {
            let mut env = env.clone().with_ghosts(count).unwrap();
            env.reset(5);
            assert!(env.state().ghosts().map(|it| it.id).eq(GhostId::ALL.into_iter().take(count)));
            env.step(Direction::Left);
            assert_eq!(&env.recorder().recording(0).verify().unwrap(), env.state());
        }
    }
}

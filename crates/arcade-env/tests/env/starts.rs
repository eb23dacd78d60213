use std::collections::HashSet;

use arcade_env::{Direction, Environment, Error, SnakeEnv, distinct_starts};
use snake_core::{Config, State};

#[test]
fn distinct_starts_share_no_board_where_plain_seeds_do() {
    let config = Config::default();
    let boards = |seeds: Vec<u64>| {
        HashSet::<State>::from_iter(seeds.iter().map(|&it| State::new(&config, it)))
    };
    assert_eq!(boards(distinct_starts(&config).take(1000).collect()).len(), 1000);
    assert!(boards((0..1000).collect()).len() < 1000);
}

#[test]
fn a_game_begins_at_one_of_its_starts_and_is_recorded_from_there() {
    let config = Config::default();
    let (mut env, mut drawn) = (SnakeEnv::from_starts(&config, [70, 5]).unwrap(), HashSet::new());
    for seed in 0..20 {
        let start = env.reset(seed).maze;
        assert_eq!(env.state(), &State::new(&config, start));
        env.step(Direction::Left);
        assert_eq!(env.recorder().state(), env.state());
        drawn.insert(start);
    }
    assert_eq!(drawn, [5, 70].into());
    assert_eq!(env.reset_on_maze(0, 5).map(|outcome| outcome.maze), Ok(5));
    assert_eq!(env.reset_on_maze(0, 6), Err(Error::UnknownMaze(6)));
    assert_eq!(env.restore(&SnakeEnv::default()), Err(Error::OtherSettings));
    assert_eq!(SnakeEnv::from_starts(&config, []).unwrap_err(), Error::NoStarts);
}

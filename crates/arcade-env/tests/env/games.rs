use std::collections::HashSet;

use arcade_env::Direction::{Left, Right};
use arcade_env::{Direction, Environment, Error, Observation, PacmanEnv, SnakeEnv};
use pacman_core::{Config, Maze};

use crate::{on_generated_mazes, on_maps, random_actions, seen};

/// Plays the actions of the mask in turn until the game is over, and adds up the rewards.
fn play_out(env: &mut impl Environment, seed: u64) -> u64 {
    let (mut outcome, mut total) = (env.reset(seed), 0);
    while !outcome.is_over() {
        let choice = (env.actions().len() / 3 + seed as usize) % outcome.action_mask.len();
        outcome = env.step(outcome.action_mask.iter().nth(choice).unwrap());
        total += u64::from(outcome.reward);
    }
    total
}

#[test]
fn rewards_add_up_to_the_score_and_every_game_can_be_verified() {
    let mut pacman = on_generated_mazes(0..5).with_step_limit(400);
    let mut snake = SnakeEnv::new(&snake_core::Config::default().with_stages(true));
    for seed in 0..30 {
        assert_eq!(play_out(&mut pacman, seed), pacman.state().score());
        let replayed = pacman.recorder().recording(0).verify().unwrap();
        assert_eq!(replayed.checksum(), pacman.state().checksum());

        assert_eq!(play_out(&mut snake, seed), snake.state().score());
        let replayed = snake.recorder().recording(0).verify().unwrap();
        assert_eq!(replayed.checksum(), snake.state().checksum());
    }
}

#[test]
fn the_autopilot_wins_through_an_environment() {
    let (mut env, mut pilot) = (PacmanEnv::default(), arcade_bots::PacmanPilot::new());
    while !env.is_over() {
        env.step(pilot.choose(env.state()).unwrap_or(Left));
    }
    let end = env.outcome();
    assert!(end.terminated && !end.truncated && end.lives > 0 && end.level == 2, "{end:?}");
}

#[test]
fn the_step_limit_truncates_and_then_nothing_changes() {
    let mut env = PacmanEnv::new(&on_maps(&["Pcccc"])).with_step_limit(2);
    assert!(!env.step(Right).is_over());
    let last = env.step(Right);
    assert_eq!((last.reward, last.terminated, last.truncated), (10, false, true));
    let after = env.step(Right);
    assert_eq!((after.reward, after.score, env.actions().len()), (0, 20, 2));
    assert!(!env.reset(1).is_over());
}

#[test]
fn after_a_cleared_level_the_board_and_the_mask_are_the_next_ones() {
    let mut env = PacmanEnv::new(&on_maps(&["Pc", "c\nP\n#"]));
    assert_eq!(seen(&env, Observation::Tiles), [8, 2, 1, 1, 1, 1]);
    let outcome = env.step(Right);
    assert_eq!((outcome.level, outcome.action_mask.only()), (2, Some(Direction::Up)));
    assert_eq!(seen(&env, Observation::Tiles), [2, 1, 8, 1, 1, 1]);
}

#[test]
fn a_mask_is_not_empty_when_no_move_is_legal() {
    let mut env = SnakeEnv::default();
    let mut cornered = 0;
    for seed in 0..200 {
        play_out(&mut env, seed);
        cornered += usize::from(env.state().legal_moves().is_empty());
        assert!(!env.outcome().action_mask.is_empty());
    }
    assert!(cornered > 0);
}

#[test]
fn resets_draw_every_maze_of_the_range_and_no_other() {
    let mut env = on_generated_mazes(10..14);
    let mut maze_of = |seed| {
        env.reset(seed);
        env.state().maze().to_string()
    };
    let drawn: HashSet<_> = (0..60).map(&mut maze_of).collect();
    let expected = (10..14).map(|seed| Maze::generate(23, 19, seed).unwrap().to_string());
    assert_eq!(drawn, expected.collect());
}

/// Users repeat their experiments by these. The numbers are SplitMix64's first two from 0.
#[test]
fn the_next_seed_and_the_maze_of_a_seed_never_change() {
    for seeds in [5..205, 5..1 << 40] {
        let mut env = on_generated_mazes(seeds.clone());
        let drawn = seeds.start + 0x6e78_9e6a_a1b9_65f4 % (seeds.end - seeds.start);
        env.reset(0);
        assert_eq!(env.state().maze(), &Maze::generate(23, 19, drawn).unwrap());
        env.reset_to_next();
        assert_eq!(env.seed(), 0xe220_a839_7b1d_cdaf);
    }
}

#[test]
fn sticky_actions_repeat_the_last_one_as_often_as_asked() {
    let stuck_in_2000 = |chance| {
        let mut env =
            PacmanEnv::new(&on_maps(&["#P c\n####"])).with_sticky_actions(chance).unwrap();
        env.step(Direction::Up);
        for _ in 0..2000 {
            env.step(env.actions().last().unwrap().opposite());
        }
        env.actions().windows(2).filter(|pair| pair[0] == pair[1]).count()
    };
    assert_eq!([stuck_in_2000(0.0), stuck_in_2000(1.0)], [0, 2000]);
    assert!((440..560).contains(&stuck_in_2000(0.25)));
}

#[test]
fn a_recording_has_the_actions_that_stuck() {
    let mut env = PacmanEnv::default().with_sticky_actions(0.5).unwrap();
    random_actions(1).take(100).for_each(|action| _ = env.step(action));
    assert_eq!(env.recorder().recording(0).verify().unwrap().checksum(), env.state().checksum());
}

#[test]
fn mistakes_are_errors() {
    for chance in [-0.1, 1.1, f64::NAN] {
        assert_eq!(SnakeEnv::default().with_sticky_actions(chance).unwrap_err(), Error::Chance);
    }
    let generated = |size, seeds| PacmanEnv::generated(&Config::default(), size, seeds);
    assert_eq!(generated((23, 19), 3..3).unwrap_err(), Error::NoMazes);
    assert!(matches!(generated((0, 0), 0..3), Err(Error::MazeSize(_))));
    assert_eq!(PacmanEnv::one_of(Vec::new()).unwrap_err(), Error::NoMazes);
    let error = SnakeEnv::default().observe(Observation::Tiles, &mut [0; 65]);
    assert_eq!(error, Err(Error::BufferLength { needed: 64, given: 65 }));
}

use std::collections::HashSet;

use arcade_env::{Environment, Error, Expert, Outcome, PacmanEnv, Search, SnakeEnv};
use pacman_core::Config;

use crate::{on_generated_mazes, random_actions};

fn play(env: &mut impl Environment, steps: usize) -> Vec<Outcome> {
    let step = |action| if env.is_over() { env.reset_to_next() } else { env.step(action) };
    random_actions(1).take(steps).map(step).collect()
}

fn assert_restores<E: Environment>(mut real: E, mut other: E) {
    real.reset(1);
    other.reset(2);
    play(&mut real, 40);
    play(&mut other, 9);
    other.restore(&real).unwrap();
    assert_eq!(other.history(), real.history());
    assert_eq!(play(&mut other, 600), play(&mut real, 600));
}

#[test]
fn a_restored_game_plays_on_the_same() {
    let sticky = || on_generated_mazes(0..9).with_sticky_actions(0.3).unwrap();
    assert_restores(sticky(), sticky());
    assert_restores(SnakeEnv::default(), SnakeEnv::default());
}

#[test]
fn a_reseed_keeps_the_board_and_changes_the_luck() {
    let mut real = PacmanEnv::new(&Config::default().with_lives(9).unwrap());
    play(&mut real, 20);
    let future = |seed| {
        let mut trial = real.clone();
        trial.reseed(seed);
        assert_eq!(trial.state().to_string(), real.state().to_string());
        play(&mut trial, 400);
        trial.state().to_string()
    };
    assert_eq!(future(3), future(3));
    assert!((0..10).map(future).collect::<HashSet<_>>().len() > 5);
}

#[test]
fn a_history_replays_a_picked_maze_and_new_luck() {
    let new = || on_generated_mazes(0..9).with_sticky_actions(0.3).unwrap();
    let mut env = new();
    env.reset_on_maze(4, 8).unwrap();
    for luck in 0..3 {
        play(&mut env, 25);
        env.reseed(luck);
    }
    let mut again = new();
    again.replay(env.history()).unwrap();
    assert_eq!((again.state(), again.history()), (env.state(), env.history()));
    assert_eq!(play(&mut again, 300), play(&mut env, 300));
}

#[test]
fn a_game_of_other_mazes_or_rules_is_refused() {
    let mut env = on_generated_mazes(0..9);
    let one_life = Config::default().with_lives(1).unwrap();
    for other in [
        on_generated_mazes(0..10),
        on_generated_mazes(0..9).with_ghosts(3).unwrap(),
        PacmanEnv::generated(&one_life, (23, 19), 0..9).unwrap(),
        PacmanEnv::default(),
    ] {
        assert_eq!(env.restore(&other), Err(Error::OtherSettings));
    }
    let wrapping = SnakeEnv::new(&snake_core::Config::default().with_wrap(true));
    assert_eq!(SnakeEnv::default().restore(&wrapping), Err(Error::OtherSettings));
}

#[test]
fn the_expert_does_not_know_the_luck_to_come() {
    let (mut env, mut expert) = (PacmanEnv::default(), Expert::default());
    for luck in 0..200 {
        let mut other = env.clone();
        other.reseed(luck);
        let action = expert.action(&env);
        assert_eq!(expert.action(&other), action);
        env.step(action);
    }
}

#[test]
fn a_list_of_mazes_takes_a_game_of_the_range_with_the_same_seeds() {
    let listed = |seeds| PacmanEnv::generated_from(&Config::default(), (23, 19), seeds).unwrap();
    let saved = on_generated_mazes(4..7);
    assert_eq!(listed([4, 5, 6]).restore(&saved), Ok(()));
    assert_eq!(listed([4, 6, 5]).restore(&saved), Err(Error::OtherSettings));
}

#[test]
fn a_history_with_a_reseed_that_would_be_skipped_is_refused() {
    let mut env = PacmanEnv::default();
    play(&mut env, 3);
    let mut history = env.history().clone();
    for (places, result) in [
        ([0, 3], Ok(())),
        ([2, 1], Err(Error::MisplacedReseed)),
        ([1, 1], Err(Error::MisplacedReseed)),
        ([1, 4], Err(Error::MisplacedReseed)),
    ] {
        history.reseeds = places.map(|steps| (steps, 7)).into();
        assert_eq!(env.replay(&history), result);
    }
}

/// Which of the first seeds the expert survives for 60 steps, all of them in the mask.
fn survived(mut env: impl Environment) -> Vec<u64> {
    let mut expert = Expert::default();
    let survives = |&seed: &u64| {
        let mut outcome = env.reset(seed);
        while !outcome.is_over() && env.actions().len() < 60 {
            let action = expert.action(&env);
            assert!(outcome.action_mask.contains(action), "seed {seed}");
            outcome = env.step(action);
        }
        outcome.lives > 0
    };
    (0..6).filter(survives).collect()
}

#[test]
fn the_expert_keeps_to_the_mask_and_survives_wherever_that_can_be_done() {
    let wrapping = SnakeEnv::new(&snake_core::Config::default().with_wrap(true));
    assert_eq!(survived(PacmanEnv::default()).len(), 6);
    assert_eq!(survived(wrapping.clone()).len(), 6);
    assert_eq!(survived(wrapping.with_standing(true)).len(), 6);
    assert_eq!(survived(SnakeEnv::default().with_standing(true)).len(), 6);

    fn can_last(env: &SnakeEnv, steps: usize) -> bool {
        let lasts = |action| can_last(&env.successor(action), steps - 1);
        env.outcome().lives > 0 && (steps == 0 || env.legal_actions().any(lasts))
    }
    let mut env = SnakeEnv::default();
    let can_be_survived = |&seed: &u64| {
        env.reset(seed);
        can_last(&env, 12)
    };
    let possible = Vec::from_iter((0..6).filter(can_be_survived));
    assert_eq!((survived(SnakeEnv::default()), possible), (vec![1, 2], vec![1, 2]));
}

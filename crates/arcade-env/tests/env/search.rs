use std::collections::HashSet;

use arcade_env::{Direction, Environment, Error, PacmanEnv, Search, SnakeEnv};
use pacman_core::Config;

use crate::{on_generated_mazes, random_actions};

fn assert_successors_are_steps<E: Environment + Search<Action = Direction>>(mut env: E) {
    for action in random_actions(1).take(400) {
        let (plain, left_to_the_rules) =
            (env.successor(action), env.successor_with(action, |_| None));
        env.step(action);
        for next in [plain, left_to_the_rules] {
            assert_eq!((next.state(), next.history()), (env.state(), env.history()));
        }
        assert_eq!(env.legal_actions().next().is_none(), env.is_over());
        if env.is_over() {
            assert_eq!(env.successor(action).history(), env.history());
            env.reset_to_next();
        }
    }
}

#[test]
fn a_successor_is_the_game_after_a_step() {
    assert_successors_are_steps(PacmanEnv::new(&Config::endless()));
    assert_successors_are_steps(SnakeEnv::default());
}

#[test]
fn a_successor_knows_no_step_limit_and_no_sticky_action() {
    let env = SnakeEnv::default().with_step_limit(1).with_sticky_actions(1.0).unwrap();
    let next = env.successor(Direction::Up).successor(Direction::Left);
    assert_eq!(next.actions(), [Direction::Up, Direction::Left]);
}

fn assert_chances_are_whole<E: Environment + Search<Action = Direction>>(mut env: E) {
    let mut most = 0;
    for (step, action) in random_actions(2).take(300).enumerate() {
        let mut chances = env.chances(action);
        assert!((chances.iter().map(|it| it.0).sum::<f64>() - 1.0).abs() < 1e-9);
        let answers: HashSet<_> = chances.iter().map(|it| it.1.history().steers.clone()).collect();
        assert_eq!(answers.len(), chances.len());
        let by_the_rules = env.successor(action);
        if by_the_rules.outcome().lives == env.outcome().lives {
            assert!(chances.iter().any(|it| it.1.position_key() == by_the_rules.position_key()));
        }
        most = most.max(chances.len());
        env = chances.swap_remove(step % chances.len()).1;

        let mut again = env.clone();
        again.replay(env.history()).unwrap();
        assert_eq!((again.state(), again.history()), (env.state(), env.history()));
        if env.is_over() {
            env.reset_to_next();
        }
    }
    assert!(most >= 3, "{most}");
}

#[test]
fn the_chances_cover_what_the_chasers_can_do_and_each_game_replays() {
    assert_chances_are_whole(PacmanEnv::default());
    assert_chances_are_whole(SnakeEnv::default());
}

#[test]
fn a_steered_snake_goes_where_it_is_told_and_ends_the_recording() {
    let env = SnakeEnv::default().successor(Direction::Up);
    let mut told = None;
    let next = env.successor_with(Direction::Up, |choice| {
        told = choice.sides.iter().last().map(|side| choice.position.toward(side));
        choice.sides.iter().last()
    });
    assert_eq!(Some(next.state().head()), told);
    assert_eq!(next.recorder().state(), env.state());

    let mut history = next.history().clone();
    history.actions.pop();
    assert_eq!(env.clone().replay(&history), Err(Error::MisplacedSteer));
}

#[test]
fn a_key_tells_mazes_apart_but_not_luck() {
    let mut env = on_generated_mazes(0..30);
    let mut keys = HashSet::new();
    for maze in 0..30 {
        env.reset_on_maze(1, maze).unwrap();
        assert!(keys.insert(env.position_key()));
        env.reseed(9);
        assert!(keys.contains(&env.position_key()));
    }
}

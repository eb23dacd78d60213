//! What holds for any game, however long the snake.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};
use snake_core::{Direction, Phase, Position, State, step};

use crate::generators::game;

/// The snake and the food after one step, worked out on a list of tiles and not on the packed body.
fn step_on_a_list(state: &State, direction: Option<Direction>) -> (Vec<Position>, Position) {
    let wrap = state.config().wrap();
    let beside = |at: Position, side| {
        let next = at.toward(side);
        let joined = Position::new(next.x.rem_euclid(8), next.y.rem_euclid(8));
        (wrap || joined == next).then_some(joined)
    };
    let mut snake: Vec<Position> = state.snake().collect();
    let next = direction.or(state.direction()).and_then(|side| beside(state.food(), side));
    let food = next.filter(|next| !snake[1..].contains(next)).unwrap_or(state.food());
    if food == snake[0] || state.rests_next() {
        return (snake, food);
    }
    let kept = snake.len() - usize::from(!(state.steps() + 1).is_multiple_of(12));
    let gap = |a: i32, b: i32| if wrap { (a - b).abs().min(8 - (a - b).abs()) } else { a - b };
    let free = Direction::ALL
        .into_iter()
        .filter_map(|side| beside(snake[0], side))
        .filter(|next| !snake[..kept].contains(next));
    if let Some(head) =
        free.min_by_key(|next| gap(next.x, food.x).pow(2) + gap(next.y, food.y).pow(2))
    {
        snake.truncate(kept);
        snake.insert(0, head);
    }
    (snake, food)
}

fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_snake_is_one_unbroken_chain((config, seed, inputs) in game()) {
        let (mut state, mut score) = (State::new(&config, seed), 0);
        for input in inputs {
            if state.is_over() {
                break;
            }
            let expected = step_on_a_list(&state, input.direction);
            score += step(&mut state, input).points();
            let snake: Vec<_> = state.snake().collect();
            prop_assert_eq!((&snake, state.food(), state.score()), (&expected.0, expected.1, score));
            prop_assert_eq!(snake.iter().collect::<BTreeSet<_>>().len(), snake.len());
            prop_assert_eq!(state.snake_rows().map(u8::count_ones).iter().sum::<u32>() as usize, snake.len());
            for pair in snake.windows(2) {
                let gap = pair[0].x.abs_diff(pair[1].x) + pair[0].y.abs_diff(pair[1].y);
                prop_assert!(gap == 1 || (config.wrap() && gap == 7));
            }
        }
    }
}

#[test]
fn the_generated_games_are_long_and_some_end() {
    let mut runner = TestRunner::new(seeded());
    let mut ends: Vec<State> = Vec::new();
    for _ in 0..100 {
        let (config, seed, inputs) = game().new_tree(&mut runner).unwrap().current();
        let mut state = State::new(&config, seed);
        inputs.into_iter().for_each(|input| _ = step(&mut state, input));
        ends.push(state);
    }
    let longer_than = |length| ends.iter().filter(|state| state.length() > length).count();
    assert!(longer_than(21) >= 20 && longer_than(55) >= 1, "{}", longer_than(21));
    for phase in [Phase::Playing, Phase::Caught, Phase::Outlasted] {
        assert!(ends.iter().any(|state| state.phase() == phase), "{phase:?}");
    }
}

use std::collections::BTreeSet;

use proptest::prelude::*;

use crate::generators::*;

fn check_observation(state: &pacman_core::State) {
    use pacman_core::observation::*;
    let mut board = vec![0xff; state.maze().width() * state.maze().height()];
    assert!(state.observe(&mut board[1..]).is_err());
    state.observe(&mut board).unwrap();
    for ((at, _), byte) in state.maze().tiles().zip(board) {
        let flag = |ghost: pacman_core::Ghost| {
            if ghost.is_eaten() {
                EATEN_GHOST
            } else if ghost.blue {
                BLUE_GHOST
            } else {
                RED_GHOST
            }
        };
        let ghosts = state
            .ghosts()
            .filter(|ghost| ghost.position == at)
            .map(flag)
            .fold(0, |all, flag| all | flag);
        assert_eq!(
            byte,
            state.tile(at) as u8 | ghosts | if state.pacman().position == at { PACMAN } else { 0 }
        );
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn pacman(config in pacman_config(), seed: u64, inputs in pacman_inputs()) {
        use pacman_core::{Event, Phase, State, Tile, step};
        let mut state = State::new(&config, seed);
        for input in inputs {
            let before = state.clone();
            let events = step(&mut state, input);
            prop_assert_eq!(state.score(), before.score() + events.iter().map(Event::points).sum::<u64>());
            prop_assert!(state.lives() <= before.lives());
            prop_assert_eq!(state.pellets_left() as usize, state.pellets().count());
            let at = state.pacman().position;
            prop_assert!(!matches!(state.tile(at), Tile::Wall | Tile::Door));
            prop_assert!(state.ghosts().all(|ghost| state.tile(ghost.position) != Tile::Wall));
            if before.phase() != Phase::Playing || state.phase() != Phase::Playing {
                continue;
            }
            for (old, new) in before.ghosts().zip(state.ghosts()).filter(|(old, new)| !old.is_eaten() && !new.is_eaten()) {
                prop_assert_ne!(new.position, at, "they met, and nothing happened");
                prop_assert!((old.position, new.position) != (at, before.pacman().position), "they swapped tiles");
            }
        }
        check_observation(&state);
    }

    #[test]
    fn kart_points_follow_the_events_and_stay_in_range(config in kart_config(), seed: u64, inputs in kart_inputs()) {
        use kart_core::{Event, State, step};
        let (mut state, mut points) = (State::new(&config, seed), [0_i64; 2]);
        for input in inputs {
            for event in step(&mut state, input).into_iter().flatten() {
                match event {
                    Event::Scored(player) | Event::Turbo(player) => points[player as usize] += 1,
                    Event::Hit { player, lost, .. } => points[player as usize] -= i64::from(lost),
                    _ => {}
                }
            }
            prop_assert_eq!(points, state.points().map(i64::from));
            prop_assert!(points[0] + points[1] <= state.rounds_played().into());
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    /// The autopilot plays the opening, since random input is caught before the snake is long.
    #[test]
    fn the_snake_is_one_unbroken_chain(config in snake_config(), seed: u64, opening in 0..80_usize, inputs in snake_inputs()) {
        let (mut state, mut pilot, mut score) = (snake_core::State::new(&config, seed), arcade_bots::SnakePilot::new(), 0);
        for input in std::iter::repeat_n(None, opening).chain(inputs.into_iter().map(Some)) {
            if state.is_over() {
                break;
            }
            let input = input.unwrap_or_else(|| pilot.choose(&state));
            let expected = crate::snake::plain_step(&state, input.direction);
            score += snake_core::step(&mut state, input).points();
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

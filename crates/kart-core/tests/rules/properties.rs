use kart_core::{Event, State, step};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::generators::*;

proptest! {
    #![proptest_config(ProptestConfig { cases: 256, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn points_follow_the_events_and_stay_in_range(config in config(), seed: u64, inputs in inputs()) {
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

use proptest::prelude::*;
use puzzle_core::{Phase, Puzzle, State, step};

use crate::generators::{inputs, puzzle};
use crate::{plain, seeded};

proptest! {
    #![proptest_config(seeded(512))]

    /// Nothing is hidden.
    #[test]
    fn the_machines_do_what_the_board_shows(puzzle in puzzle(10), inputs in inputs()) {
        let mut state = State::new(&puzzle, 0);
        for input in inputs {
            if state.is_over() {
                break;
            }
            let before = state.clone();
            step(&mut state, input);
            let is_cut_short = state.is_solved() || state.flowers().count() < before.flowers().count();
            prop_assert_eq!(state.phase() == Phase::Caught, !is_cut_short && before.is_threatened(state.pip()));
            for (was, is) in before.machines().zip(state.machines()).filter(|_| state.phase() != Phase::Caught) {
                prop_assert_eq!(is.position, if is_cut_short { was.position } else { was.destination });
            }
        }
    }

    #[test]
    fn keys_are_equal_exactly_for_equal_positions(puzzle in puzzle(10), inputs in inputs()) {
        let mut states = vec![State::new(&puzzle, 0)];
        inputs.into_iter().for_each(|input| states.push(plain::after(&states[states.len() - 1], input)));
        let position = |state: &State| {
            let snapshot = state.snapshot();
            (snapshot.pip, snapshot.machines, snapshot.dewdrops, snapshot.flowers, snapshot.doze_left)
        };
        for (one, other) in states.iter().zip(states.iter().skip(2)) {
            prop_assert_eq!(one.position_key() == other.position_key(), position(one) == position(other));
        }
    }

    #[test]
    fn a_puzzle_prints_as_it_is_read(puzzle in puzzle(10)) {
        prop_assert_eq!(Puzzle::parse(&puzzle.to_string()), Ok(puzzle));
    }

    #[test]
    fn any_text_is_a_puzzle_or_has_an_error_within_it(rows in "[.#Po*@MCS^<v> \\n\\r;é]{0,60}") {
        let text = format!("puzzle\n{rows}");
        if let Some(location) = Puzzle::parse(&text).err().and_then(|error| error.location()) {
            let line = text.replace("\r\n", "\n").split(['\n', '\r']).nth(location.line - 1).map(|it| it.chars().count());
            prop_assert!(line.is_some_and(|length| location.column <= length + 1));
        }
    }
}

use proptest::prelude::*;
use puzzle_core::{Puzzle, Solver, State, Verdict, solve, step};

use crate::{generators, plain, played, seeded};

/// It takes some 300,000 positions to find that the corner cannot be reached.
const VAST: &str = "P...o... ..C..... ......S. .o...... ....M... ......## .>....#o";

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn it_agrees_with_a_plain_search(puzzle in generators::puzzle(5), inputs in generators::inputs(), slice in 1..50_u32) {
        let mut state = State::new(&puzzle, 0);
        for input in inputs.into_iter().take(3) {
            state = Some(plain::after(&state, input)).filter(|it| !it.is_over()).unwrap_or(state);
        }
        let (mut solver, (par, positions)) = (Solver::new(&state, u32::MAX), plain::search(&state));
        while solver.search(slice).is_none() {}
        prop_assert_eq!(solver.states() as usize, positions);
        match solver.finish() {
            Verdict::Solvable(moves) => {
                prop_assert_eq!(Some(moves.len() as u64), par);
                moves.into_iter().for_each(|input| _ = step(&mut state, input));
                prop_assert!(state.is_solved());
            }
            verdict => prop_assert_eq!((verdict, par), (Verdict::Impossible, None)),
        }
    }
}

#[test]
fn at_its_bound_it_does_not_guess() {
    let state = played("P........o", "");
    assert_eq!(solve(&state, 5), Verdict::Unknown);
    assert!(matches!(solve(&state, 9), Verdict::Solvable(moves) if moves.len() == 9));
    assert_eq!(solve(&played("P.......#o", ""), 7), Verdict::Unknown);
    assert_eq!(solve(&played("P.......#o", ""), 8), Verdict::Impossible);
}

#[test]
fn a_game_that_is_over_has_its_verdict() {
    assert_eq!(solve(&played("Po", "r"), 0), Verdict::Solvable(vec![]));
    assert_eq!(solve(&played("P.Mo", "w"), 0), Verdict::Impossible);
}

#[test]
fn a_state_takes_at_most_32_bytes_at_any_size() {
    for bound in (0..30).map(|size| (300.0 * 1.23_f64.powi(size)) as u32) {
        let mut solver = None;
        let counted = allocation_counter::measure(|| {
            solver.insert(Solver::new(&played(VAST, ""), bound)).finish();
        });
        let states = u64::from(solver.unwrap().states());
        assert!(
            states > bound.into() && counted.bytes_max <= 32 * states,
            "{counted:?} for {states}"
        );
    }
}

#[test]
fn the_path_can_be_solved_and_brings_one_new_piece_at_a_time() {
    let (mut known, mut pars) = (String::from(".#Po\n"), Vec::new());
    for puzzle in Puzzle::path() {
        pars.extend(plain::search(&State::new(&puzzle, 0)).0);
        let rows = puzzle.to_string().replace("puzzle", "").replace(['^', '<', 'v'], ">");
        let new = rows.chars().find(|&letter| !known.contains(letter));
        known.extend(new);
        assert!(rows.chars().all(|letter| known.contains(letter)), "{puzzle}");
    }
    assert_eq!((pars.len(), pars[0], &known[5..]), (30, 5, ">MC*@S"));
}

//! Each rule on a small board. Rows are parted by spaces, and moves are u, l, d, r and w for a wait.

mod calendar;
mod days;
mod generators;
mod plain;
mod properties;
mod solver;
mod text;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puzzle_core::{Direction, Event, Phase, Position, Puzzle, State, step};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

fn puzzle(rows: &str) -> Puzzle {
    format!("puzzle\n{}", rows.replace(' ', "\n")).parse().unwrap()
}

fn played(rows: &str, moves: &str) -> State {
    let mut state = State::new(&puzzle(rows), 0);
    moves.chars().for_each(|it| _ = step(&mut state, "uldr".find(it).map(Direction::from_index)));
    state
}

#[track_caller]
fn check(cases: &[(&str, &str, &str)]) {
    for (before, moves, after) in cases {
        let state = played(before, moves);
        assert_eq!(state.to_string().trim().replace('\n', " "), *after, "{before} after {moves}");
    }
}

#[test]
fn pip_steps_and_drinks_and_a_step_that_he_cannot_take_is_a_wait() {
    check(&[("Poo", "r", ".Po"), ("P#o", "rudl", "P#o"), ("PSo", "rw", "PSo")]);
    assert_eq!(played("P#o", "rudl").steps(), 4);
    assert_eq!(played("PSo ...", "").legal_moves().only(), Some(Direction::Down));
}

#[test]
fn a_roller_turns_back_without_losing_a_move() {
    check(&[
        ("P#>..#o", "ww", "P#..<#o"),
        ("P#>..#o", "www", "P#.<.#o"),
        ("P#.>#o", "w", "P#>.#o"),
    ]);
}

#[test]
fn a_mower_charges_as_far_as_it_can_once_it_has_seen_him() {
    check(&[
        ("M...# ..P#o", "w", "M...# ..P#o"),
        ("M...# ..P#o", "u", "M.P.# ...#o"),
        ("M...# ..P#o", "ud", "...M# ..P#o"),
        ("M#.P# ...#o", "ww", "M#.P# ...#o"),
        ("MS.P# ...#o", "ww", "MS.P# ...#o"),
        ("Mo*P. #@@.#", "d", ".o*.M #@@P#"),
        ("M@.P# #@##o", "ww", "M@.P# #@##o"),
    ]);
}

#[test]
fn clippers_close_the_longer_gap_first_and_never_go_round() {
    check(&[
        ("C..o ...P", "w", ".C.o ...P"),
        ("C.o .P.", "w", "..o CP."),
        ("C#.o ...P", "w", ".#.o C..P"),
        ("C#.P ...o", "ww", "C#.P ...o"),
    ]);
}

#[test]
fn a_sprinkler_copies_his_step_a_move_later() {
    check(&[
        ("P.. S.o", "r", ".P. S.o"),
        ("P.. S.o", "rw", ".P. .So"),
        ("P.. S.o", "rww", ".P. .So"),
    ]);
}

#[test]
fn machines_go_in_reading_order_and_get_in_each_others_way() {
    check(&[
        (">.< P#o", "w", ".<> P#o"),
        ("M..P .^#. o###", "d", ".v.M ..#P o###"),
        ("#v## M..P ###. o###", "d", "#.## M^.. ###P o###"),
    ]);
}

#[test]
fn a_flower_gives_three_more_moves_once() {
    check(&[
        ("P*....M o######", "rwww", ".P....M o######"),
        ("P*..#>. o######", "rlrlw", "P...#.< o######"),
    ]);
    assert_eq!(played("P*....M o######", "rwwww").phase(), Phase::Caught);
    assert_eq!([1, 2, 3, 4].map(|n| played("P*o", &"rlrl"[..n]).doze_left()), [3, 2, 1, 0]);
}

#[test]
fn a_burrow_leads_to_the_other_and_no_machine_enters() {
    check(&[("P@#@.Co", "r", ".@#PC.o"), ("P@#@.Co", "rwww", ".@#PC.o"), ("P@@o", "rl", ".@Po")]);
}

#[test]
fn the_last_dewdrop_wins_before_the_machines_move() {
    assert_eq!((played("Po.M", "r").phase(), played("Po.M", "r").score()), (Phase::Solved, 999));
    assert_eq!((played("Poo.M", "r").phase(), played("Poo.M", "r").score()), (Phase::Caught, 0));
    assert_eq!(played("Poo.M", "rrr"), played("Poo.M", "r"));
}

#[test]
fn events_say_what_happened() {
    let events =
        |rows| step(&mut played(rows, ""), Some(Direction::Right)).iter().collect::<Vec<_>>();
    assert_eq!(events("Po"), [Event::Drank, Event::Solved]);
    assert_eq!(events("P*o"), [Event::Pollen]);
    assert!(matches!(events("Poo.M")[..], [Event::Drank, Event::Caught { machine: 0, .. }]));
    assert!(matches!(events("P@o@")[..], [Event::Burrowed { from: Position { x: 1, y: 0 }, .. }]));
    assert_eq!(events("P.o"), []);
}

#[test]
fn a_state_is_small() {
    assert!(size_of::<State>() < 200);
}

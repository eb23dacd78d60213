//! Makes the puzzle of each day for ten years, and says how long that took and what came of it.
//!
//! `cargo run --release -p puzzle-core --example days`

use std::time::{Duration, Instant};

use puzzle_core::{Grade, Puzzle, State, Verdict, solve};

#[path = "../tests/rules/calendar.rs"]
mod calendar;

fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> T {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values[values.len() / 2]
}

fn main() {
    println!("grade  median par  wrong turns  time      slowest");
    for grade in 1..=7 {
        let make = |day| {
            let start = Instant::now();
            (Puzzle::daily(day), start.elapsed(), day)
        };
        let made: Vec<(Puzzle, Duration, u64)> =
            calendar::days().filter(|&day| Grade::of_day(day).get() == grade).map(make).collect();
        let par = |puzzle| match solve(&State::new(puzzle, 0), 100_000) {
            Verdict::Solvable(moves) => moves.len(),
            verdict => panic!("{verdict:?}: {puzzle}"),
        };
        let (slowest, day) = made.iter().map(|it| (it.1, it.2)).max().unwrap_or_default();
        println!(
            "{grade:5}  {:10}  {:11}  {:<8.1?}  {slowest:.1?} on {day}",
            median(made.iter().map(|it| par(&it.0))),
            median(made.iter().filter_map(|it| it.0.wrong_turns(10_000))),
            median(made.iter().map(|it| it.1)),
        );
    }
}

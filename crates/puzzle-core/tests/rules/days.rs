//! What is promised of each day's puzzle, checked without the generator's own judges.

use std::collections::{HashMap, HashSet, VecDeque};

use puzzle_core::{Direction, Grade, Phase, Piece, Position, Puzzle, State, Verdict, solve};

use crate::calendar::days;
use crate::plain::{after, inputs};

fn par(puzzle: &Puzzle) -> Option<usize> {
    match solve(&State::new(puzzle, 0), u32::MAX) {
        Verdict::Solvable(moves) => Some(moves.len()),
        _ => None,
    }
}

/// The steps to the nearest dewdrop, as if there were no machines.
fn distance(state: &State) -> Option<u32> {
    let puzzle = state.config();
    let other_burrow = |at| puzzle.pieces().find(|&it| it.1 == Piece::Burrow && it.0 != at);
    let (mut steps, mut queue) = (HashMap::from([(state.pip(), 0)]), VecDeque::from([state.pip()]));
    while let Some(at) = queue.pop_front() {
        if state.dewdrops().any(|it| it == at) {
            return Some(steps[&at]);
        }
        for next in Direction::ALL.map(|side| at.toward(side)) {
            let next: Position = match puzzle.piece(next) {
                Piece::Hedge => continue,
                Piece::Burrow => other_burrow(next)?.0,
                _ => next,
            };
            if !steps.contains_key(&next) {
                steps.insert(next, steps[&at] + 1);
                queue.push_back(next);
            }
        }
    }
    None
}

/// It takes the nearest dewdrop, by moves that are safe this turn.
fn greed_wins(puzzle: &Puzzle) -> bool {
    let best_move = |state: &State| {
        let safe =
            inputs(state).map(|it| after(state, it)).filter(|it| it.phase() != Phase::Caught);
        safe.min_by_key(|next| (next.dewdrops().count(), distance(next)))
    };
    std::iter::successors(Some(State::new(puzzle, 0)), best_move).take(100).any(|it| it.is_solved())
}

fn check(days: impl Iterator<Item = u64>) {
    let (mut seen, mut measures) = (HashSet::new(), [const { Vec::new() }; 7]);
    for day in days {
        let puzzle = Puzzle::daily(day);
        let (text, own_par) = (puzzle.to_string(), par(&puzzle));
        assert!(own_par.is_some() && !greed_wins(&puzzle) && seen.insert(text.clone()), "{day}");
        let machines = puzzle.pieces().filter(|it| it.1.machine().is_some());
        let without = |(_, piece): (_, Piece)| text.replace(piece.letter(), ".").parse().unwrap();
        let pars: Vec<_> = machines.map(without).map(|it| par(&it)).collect();
        assert!(pars.len() >= 2 && !pars.contains(&own_par), "{day}");
        measures[usize::from(Grade::of_day(day).get()) - 1].push(puzzle.wrong_turns(1000).unwrap());
    }
    assert!(measures.windows(2).all(|days| days[0].iter().max() < days[1].iter().min()));
}

#[test]
fn six_weeks_keep_the_promises() {
    check(days().take(42));
}

#[test]
#[ignore = "it takes a minute, and .ci/run runs it"]
fn ten_years_keep_the_promises() {
    check(days());
}

#[test]
fn greed_wins_where_nothing_is_in_its_way() {
    assert!(greed_wins(&crate::puzzle("P@#o. .o#@#")));
}

#[test]
fn the_grade_follows_the_weekday() {
    // The first is a Friday.
    assert!((4..).zip(days()).all(|(count, day)| Grade::of_day(day) == Grade::of_seed(count)));
    assert_eq!([19700101, 20000229, 21000301].map(|day| Grade::of_day(day).get()), [4, 2, 1]);
}

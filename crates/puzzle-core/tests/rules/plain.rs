//! The search that anyone would write, on the public API. It knows nothing of the solver's packing.

use std::collections::{HashSet, VecDeque};

use puzzle_core::{Direction, Input, Phase, State, step};

pub fn inputs(state: &State) -> impl Iterator<Item = Input> + use<> {
    state.legal_moves().iter().map(Some::<Direction>).chain([None])
}

pub fn after(state: &State, input: Input) -> State {
    let mut next = state.clone();
    step(&mut next, input);
    next
}

/// The fewest moves, if any solve it, and the positions that it has reached.
pub fn search(start: &State) -> (Option<u64>, usize) {
    let position = |state: &State| {
        let mut snapshot = state.snapshot();
        snapshot.steps = 0;
        snapshot
    };
    let (mut seen, mut queue) = (HashSet::from([position(start)]), VecDeque::from([start.clone()]));
    while let Some(state) = queue.pop_front() {
        for next in inputs(&state).map(|input| after(&state, input)) {
            match next.phase() {
                Phase::Solved => return (Some(next.steps() - start.steps()), seen.len()),
                Phase::Playing if seen.insert(position(&next)) => queue.push_back(next),
                _ => {}
            }
        }
    }
    (None, seen.len())
}

//! A small bot by tree search: `cargo run --release -p pacman-core --example tree_search`.

use pacman_core::{Config, Direction, Phase, State, advance};

const DEPTH: usize = 12;
const MAX_MOVES: usize = 5_000;

/// The best that can follow `direction`. `stack` has a spare state for each move to look ahead.
fn value(state: &State, direction: Direction, stack: &mut [State]) -> f64 {
    let Some((next, deeper)) = stack.split_first_mut() else { return -nearest_pellet(state) };
    next.clone_from(state);
    let points = advance(next, Some(direction)).points() as f64;
    match next.phase() {
        Phase::Playing => {
            // Never turning back keeps the tree small.
            let onward = next.legal_moves().without(direction.opposite());
            let values = onward.iter().map(|direction| value(next, direction, deeper));
            points + 0.9 * values.reduce(f64::max).unwrap_or(0.0)
        }
        Phase::LifeLost | Phase::Lost => -10_000.0,
        _ => 10_000.0,
    }
}

fn nearest_pellet(state: &State) -> f64 {
    let at = state.pacman().position;
    let distances = state.pellets().map(|pellet| pellet.x.abs_diff(at.x) + pellet.y.abs_diff(at.y));
    distances.min().unwrap_or(0).into()
}

fn main() {
    let mut state = State::new(&Config::default(), 42);
    let mut stack = vec![state.clone(); DEPTH];
    for _ in 0..MAX_MOVES {
        // Plan with other luck than the real game has.
        let mut guess = state.clone();
        guess.reseed(state.steps());
        let rated = guess.legal_moves().iter().map(|side| (value(&guess, side, &mut stack), side));
        let Some((_, best)) = rated.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        advance(&mut state, Some(best));
    }
    println!("{:?} on level {} with {} points", state.phase(), state.level(), state.score());
}

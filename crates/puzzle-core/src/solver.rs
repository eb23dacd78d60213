//! A breadth-first search, on positions that are packed into 64 bits.

use alloc::vec::Vec;

use crate::stance::Stance;
use crate::step::play;
use crate::visited::Visited;
use crate::{Direction, Input, Phase, Puzzle, State};

/// Of several shortest solutions, the solver gives the first in this order.
pub(crate) const INPUTS: [Input; 5] = [
    Some(Direction::Up),
    Some(Direction::Left),
    Some(Direction::Down),
    Some(Direction::Right),
    None,
];

/// What the solver has proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves solve it, and no fewer do. From a puzzle's start, their number is its par.
    Solvable(Vec<Input>),
    /// No moves do.
    Impossible,
    /// It has reached its bound on states, and has proved nothing.
    Unknown,
}

/// The fewest moves that solve it from here. It looks at no more than about `most_states` positions,
/// and 2³⁰ at most, each of which takes under 32 bytes. The verdict is the same on every platform that has
/// that much memory.
pub fn solve(state: &State, most_states: u32) -> Verdict {
    Solver::new(state, most_states).finish()
}

/// [`solve`] in slices, for a caller that must not freeze. Their sizes make no difference to the verdict.
///
/// ```
/// use puzzle_core::{Puzzle, Solver, State, Verdict};
///
/// let walled_in = State::new(&"puzzle\nP.#o".parse::<Puzzle>()?, 0);
/// let mut solver = Solver::new(&walled_in, 1_000_000);
/// while solver.search(1000).is_none() {
///     println!("{} positions so far", solver.states());
/// }
/// assert_eq!((solver.finish(), solver.states()), (Verdict::Impossible, 2));
/// # Ok::<(), puzzle_core::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    puzzle: Puzzle,
    most_states: usize,
    visited: Visited,
    /// Those before it have had all their moves tried.
    next: usize,
    verdict: Option<Verdict>,
}

impl Solver {
    /// Stands before the search.
    pub fn new(state: &State, most_states: u32) -> Self {
        let mut visited = Visited::default();
        visited.insert(state.stance.key(), 0);
        let verdict = match state.phase() {
            Phase::Playing => None,
            Phase::Solved => Some(Verdict::Solvable(Vec::new())),
            Phase::Caught => Some(Verdict::Impossible),
        };
        // An index must fit 32 bits, and the table's length a 32-bit `usize`.
        let most_states = most_states.min(1 << 30) as usize;
        Self { puzzle: state.puzzle.clone(), most_states, visited, next: 0, verdict }
    }

    /// Tries the moves of so many more positions, and returns the verdict once there is one.
    pub fn search(&mut self, positions: u32) -> Option<&Verdict> {
        for _ in 0..positions {
            if self.verdict.is_some() {
                break;
            }
            self.verdict = self.expand();
        }
        self.verdict.as_ref()
    }

    /// Searches to the end.
    pub fn finish(&mut self) -> Verdict {
        loop {
            if let Some(verdict) = self.search(u32::MAX) {
                return verdict.clone();
            }
        }
    }

    /// The positions that it has reached, with the first. It passes its bound by at most five.
    pub fn states(&self) -> u32 {
        self.visited.len() as u32
    }

    fn expand(&mut self) -> Option<Verdict> {
        if self.next == self.visited.len() {
            return Some(Verdict::Impossible);
        } else if self.visited.len() > self.most_states {
            return Some(Verdict::Unknown);
        }
        let stance = Stance::from_key(self.visited.key(self.next));
        for input in INPUTS {
            match play(&self.puzzle, stance, input) {
                Some(end) if end.dewdrops() == 0 => return Some(self.solution(end)),
                Some(next) if !next.is_caught() => _ = self.visited.insert(next.key(), self.next),
                _ => {}
            }
        }
        self.next += 1;
        None
    }

    /// Finding each move again is cheaper than storing one for every position.
    fn solution(&self, mut end: Stance) -> Verdict {
        let step_back = |key| {
            let from = Stance::from_key(key);
            let to = core::mem::replace(&mut end, from);
            INPUTS.into_iter().find(|&input| play(&self.puzzle, from, input) == Some(to))
        };
        let mut moves: Vec<Input> = self.visited.trail(self.next).filter_map(step_back).collect();
        moves.reverse();
        Verdict::Solvable(moves)
    }
}

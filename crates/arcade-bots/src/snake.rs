use alloc::vec::Vec;
use core::cmp::Reverse;

use snake_core::{Direction, Input, Phase, SIDE, State, step};

/// Steps to look ahead: three growths of the snake.
const DEPTH: usize = 36;
/// Lines of play kept at each depth.
const WIDTH: usize = 48;

/// Plays Reversed Snake by beam search for a way to stay alive, or to trap the snake. After the
/// start the game has no luck to peek at.
#[derive(Clone, Debug, Default)]
pub struct SnakePilot {
    beam: Vec<Line>,
    next: Vec<Line>,
}

/// One line of play: its first move, and where it has led.
#[derive(Clone, Debug)]
struct Line {
    first: Option<Direction>,
    state: State,
}

impl SnakePilot {
    /// A pilot for any config.
    pub fn new() -> Self {
        Self::default()
    }

    /// The input for the next step. It leaves the speed alone.
    pub fn choose(&mut self, state: &State) -> Input {
        self.search(state, true)
    }

    /// Does as [`choose`](Self::choose), but plans only with [legal moves](State::legal_moves), and
    /// stands only where the food is boxed in. It has no direction if each of them loses at once.
    pub fn choose_legal(&mut self, state: &State) -> Input {
        self.search(state, false)
    }

    fn search(&mut self, state: &State, may_stand: bool) -> Input {
        self.beam.clear();
        self.beam.push(Line { first: None, state: state.clone() });
        for _ in 0..DEPTH {
            self.extend(may_stand);
            // If every line dies, the ones that lived longest still beat giving up.
            if self.next.is_empty() {
                break;
            }
            core::mem::swap(&mut self.beam, &mut self.next);
            if self.beam[0].state.is_won() {
                break;
            }
        }
        Input::new(self.beam[0].first, None)
    }

    /// Fills `next` with the best lines that live one step longer, best first.
    fn extend(&mut self, may_stand: bool) {
        self.next.clear();
        for line in &self.beam {
            let legal = line.state.legal_moves();
            let is_tried =
                |&side: &Direction| may_stand || legal.is_empty() || legal.contains(side);
            for direction in Direction::ALL.into_iter().filter(is_tried) {
                let mut state = line.state.clone();
                step(&mut state, direction.into());
                if state.phase() != Phase::Caught {
                    self.next.push(Line { first: line.first.or(Some(direction)), state });
                }
            }
        }
        self.next.sort_by_cached_key(|line| Reverse(promise(&line.state)));

        // One line for each pair of tiles keeps the beam spread out.
        let mut heads_by_food = [0_u64; 64];
        let index = |at: snake_core::Position| (at.y * SIDE + at.x) as usize;
        self.next.retain(|Line { state, .. }| {
            let (heads, head) = (&mut heads_by_food[index(state.food())], 1 << index(state.head()));
            core::mem::replace(heads, *heads | head) & head == 0
        });
        self.next.truncate(WIDTH);
    }
}

/// A win first, then room to move, then distance from the head.
fn promise(state: &State) -> (bool, usize, u32) {
    let (food, head) = (state.food(), state.head());
    let distance = food.x.abs_diff(head.x) + food.y.abs_diff(head.y);
    (state.is_won(), state.legal_moves().len(), distance)
}

use arcade_core::{Direction, Directions, Position};
use puzzle_core::{Input, Piece, State, step};

use crate::search::{Chooser, Playable, Steer};
use crate::{Choice, PuzzleEnv, Search};

/// The machines have no choice by the rules. To steer one replaces the way that it has picked for its
/// coming turn. Each that is awake is asked before Pip moves, if it has two or more open sides.
impl Search for PuzzleEnv {
    type Action = Input;

    fn legal_actions(&self) -> impl Iterator<Item = Input> {
        let wait = (!self.has_ended()).then_some(None);
        self.state.legal_moves().iter().map(Some).chain(wait)
    }

    fn position_key(&self) -> u64 {
        self.state.position_key() ^ self.fingerprint
    }

    fn chances(&self, action: Input) -> Vec<(f64, Self)> {
        vec![(1.0, self.successor(action))]
    }
}

impl Playable<Input> for PuzzleEnv {
    fn has_ended(&self) -> bool {
        self.state.is_over()
    }

    fn note(&mut self, action: Input) -> usize {
        self.actions.push(action);
        self.actions.len() - 1
    }

    fn steers_mut(&mut self) -> &mut Vec<Steer> {
        &mut self.steers
    }

    fn play(&mut self, action: Input) {
        step(&mut self.state, action);
    }

    fn play_with(&mut self, action: Input, choose: &mut Chooser) {
        let mut snapshot = self.state.snapshot();
        for (chaser, (position, heading)) in snapshot.machines.iter_mut().enumerate() {
            let sides = open_sides(&self.state, *position);
            if self.state.doze_left() == 0 && sides.len() > 1 {
                *heading = choose(Choice { chaser, position: *position, sides }).or(*heading);
            }
        }
        self.state = State::restore(self.state.config(), &snapshot).expect("any heading is valid");
        self.play(action);
    }
}

fn open_sides(state: &State, from: Position) -> Directions {
    let is_open = |&side: &Direction| {
        let next = from.toward(side);
        !matches!(state.config().piece(next), Piece::Hedge | Piece::Burrow)
            && state.machines().all(|machine| machine.position != next)
    };
    Direction::ALL.into_iter().filter(is_open).collect()
}

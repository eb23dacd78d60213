use arcade_bots::PacmanPilot;
use arcade_replay::PlayedBy;
use pacman_core::{Direction, Phase, State};

use crate::cabinet::{Controls, Turns};
use crate::ui::{Action, Hints};

pub struct PacmanControls {
    turns: Turns,
    pilot: Option<PacmanPilot>,
}

impl Controls<State> for PacmanControls {
    fn new(played_by: PlayedBy) -> Self {
        Self {
            turns: Turns::default(),
            pilot: (played_by == PlayedBy::Autopilot).then(PacmanPilot::new),
        }
    }

    fn act(&mut self, action: Action, state: &State) {
        // A key pressed in panic as he dies is not meant for his next life.
        if let (Action::Move(direction), Phase::Playing) = (action, state.phase()) {
            self.turns.push(direction);
        }
    }

    /// The engine remembers one direction, so each is handed over only when his move is due.
    fn next_input(&mut self, state: &State) -> Option<Direction> {
        let pacman = state.pacman();
        if pacman.moves_in.is_some_and(|ticks| ticks > 1) {
            return None;
        }
        let going = pacman.moves_in.map(|_| pacman.heading);
        match &mut self.pilot {
            Some(pilot) => pilot.choose(state),
            None => {
                self.turns.next(|side| state.legal_moves().contains(side) && Some(side) != going)
            }
        }
    }

    fn hints(&self) -> Hints {
        if self.pilot.is_some() { vec![] } else { vec![(Action::STEER, "steer")] }
    }

    fn forget(&mut self) {
        self.turns = Turns::default();
    }
}

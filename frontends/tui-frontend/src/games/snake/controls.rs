use arcade_bots::SnakePilot;
use arcade_replay::PlayedBy;
use snake_core::{Input, Speed, State};

use crate::cabinet::{Controls, Turns};
use crate::ui::{Action, Hint, Hints};

pub struct SnakeControls {
    turns: Turns,
    /// Where the knob has been turned to.
    knob: Option<Speed>,
    pilot: Option<SnakePilot>,
}

impl SnakeControls {
    /// The speed of the coming step.
    pub fn speed(&self, state: &State) -> Speed {
        self.knob.unwrap_or(state.speed())
    }
}

impl Controls<State> for SnakeControls {
    fn new(played_by: PlayedBy) -> Self {
        let pilot = (played_by == PlayedBy::Autopilot).then(SnakePilot::new);
        Self { turns: Turns::default(), knob: None, pilot }
    }

    fn act(&mut self, action: Action, state: &State) {
        match action {
            Action::Move(direction) => self.turns.push(direction),
            Action::Faster => self.knob = Some(self.speed(state).faster()),
            Action::Slower => self.knob = Some(self.speed(state).slower()),
            _ => {}
        }
    }

    fn next_input(&mut self, state: &State) -> Input {
        let direction = match &mut self.pilot {
            Some(pilot) => pilot.choose(state).direction,
            None => self.turns.next(|side| Some(side) != state.direction()),
        };
        Input::new(direction, self.knob)
    }

    fn hints(&self) -> Hints {
        let speed: Hint = (&[Action::Faster, Action::Slower], "speed");
        if self.pilot.is_some() { vec![speed] } else { vec![(Action::STEER, "steer"), speed] }
    }

    fn forget(&mut self) {
        self.turns = Turns::default();
    }

    fn is_waiting(&self, state: &State) -> bool {
        state.steps() == 0 && self.turns.is_empty() && self.pilot.is_none()
    }
}

use std::time::Duration;

use crate::screen::TICK;

/// Turns ticks into a game's steps. The default waits a whole step for the first.
#[derive(Default)]
pub struct Pace {
    /// The time since the last step.
    waited: Duration,
}

impl Pace {
    /// The first step, which lasts `step`, comes on the first tick.
    pub fn at_once(step: Duration) -> Self {
        Self { waited: step - TICK }
    }

    /// Lets a tick pass, and says whether a step that lasts `step` is due.
    pub fn tick(&mut self, step: Duration) -> bool {
        self.waited += TICK;
        let is_due = self.waited >= step;
        if is_due {
            self.waited -= step;
        }
        is_due
    }
}

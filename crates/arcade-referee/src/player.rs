use std::time::Duration;

use crate::Forfeit;

/// A bot. Each line that it is given ends in a line feed.
pub trait Program {
    /// The time that it has for an answer.
    fn timeout(&self) -> Duration;

    /// Sends a line that is not answered. What goes wrong shows at the next question, if there is one.
    fn tell(&mut self, line: &[u8]);

    /// Sends a line, and returns the one that answers it.
    fn ask(&mut self, line: &[u8]) -> Result<&[u8], Forfeit>;
}

/// Who has a seat.
pub enum Player<'a> {
    Program(&'a mut (dyn Program + 'static)),
    /// Any legal move, by draws that follow from the game's seed.
    Random,
    /// Our best: the pilots, and in a puzzle the solver.
    Autopilot,
    /// The opponent that people get in a duel, whose Pip looks one move ahead.
    Computer,
}

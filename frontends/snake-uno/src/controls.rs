//! From the readings of real, noisy parts to what the player meant.

use snake_core::{Direction, Speed};

/// A direction must last this long, so that a stick which springs back past its centre steers nothing.
const STEADY_MILLIS: u16 = 8;
/// How far the knob's reading must pass a border to change the speed. A speed is 114 wide.
const KNOB_SLACK: u16 = 16;

/// The joystick, and the turns that it has asked for since the last step.
#[derive(Default)]
pub struct Stick {
    seen: Option<Direction>,
    seen_at: u16,
    held: Option<Direction>,
    is_newly_pushed: bool,
    /// The latest turn that was asked for, whether taken yet or not.
    asked: Option<Direction>,
    /// Two quick turns both count, on one step each. A third replaces the second.
    turns: [Option<Direction>; 2],
}

impl Stick {
    pub fn see(&mut self, direction: Option<Direction>, now: u16) {
        if direction != self.seen {
            (self.seen, self.seen_at) = (direction, now);
        }
        let is_steady = now.wrapping_sub(self.seen_at) >= STEADY_MILLIS;
        self.is_newly_pushed = is_steady && self.held.is_none() && direction.is_some();
        if is_steady {
            self.held = direction;
        }
        if self.held.is_some() && self.held != self.asked {
            self.asked = self.held;
            self.turns[usize::from(self.turns[0].is_some())] = self.held;
        }
    }

    /// Whether it left the centre in the latest reading. One that is still held from before does not count.
    pub fn is_newly_pushed(&self) -> bool {
        self.is_newly_pushed
    }

    /// Forgets the turns from before a game began.
    pub fn keep_only_this_push(&mut self) {
        self.turns = [self.held, None];
    }

    pub fn take_turn(&mut self) -> Option<Direction> {
        let [first, second] = self.turns;
        self.turns = [second, None];
        first
    }
}

/// The potentiometer.
pub struct Knob(Speed);

impl Knob {
    pub fn at(reading: u16) -> Self {
        Self(Speed::from_analog(reading))
    }

    pub fn see(&mut self, reading: u16) {
        let slowest = Speed::from_analog(reading.saturating_sub(KNOB_SLACK));
        self.0 = self.0.max(slowest).min(Speed::from_analog(reading + KNOB_SLACK));
    }

    pub fn speed(&self) -> Speed {
        self.0
    }

    pub fn step_millis(&self) -> u16 {
        self.0.step_millis() as u16
    }
}

//! What the buzzer plays. Small buzzers are faint below about 400 Hz.

use crate::uno::buzzer::Pitch;

pub struct Note {
    pub pitch: Pitch,
    pub millis: u8,
}

pub type Tune = &'static [Note];

const fn note(hertz: u32, millis: u8) -> Note {
    Note { pitch: Pitch::from_hertz(hertz), millis }
}

/// Shorter than the fastest step.
pub const GREW: Tune = &[note(1319, 35), note(1760, 45)];
pub const LOST: Tune = &[note(880, 120), note(740, 120), note(622, 120), note(440, 250)];
pub const WON: Tune =
    &[note(784, 90), note(988, 90), note(1175, 90), note(988, 90), note(1175, 90), note(1568, 250)];

//! As from a piezo buzzer, which has one wave and no slides.

use super::notes::{Sound, rest, tone};

pub const GROWS: Sound = Sound::of(&[tone(83, 70)]);
pub const WAKES: Sound = Sound::of(&[tone(76, 60), tone(83, 60), tone(88, 110)]);
pub const CAUGHT: Sound =
    Sound::of(&[tone(57, 160), rest(50), tone(57, 160), rest(50), tone(45, 420)]).or_the_bell();

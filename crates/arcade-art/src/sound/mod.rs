//! Each game's tunes, and the synthesiser that plays them.

pub mod kart;
mod notes;
pub mod pacman;
pub mod snake;
mod synth;

use self::notes::tone;
pub use self::notes::{Note, Sound};
pub use self::synth::{Mixer, SAMPLE_RATE, samples};

/// For winning any game.
#[rustfmt::skip]
pub const WIN: Sound = Sound::of(&[
    tone(74, 140), tone(76, 140), tone(78, 140), tone(81, 280), tone(78, 140), tone(83, 280),
    tone(81, 140), tone(85, 140), tone(86, 560),
]).or_the_bell();

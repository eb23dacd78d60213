//! Each game's tunes, and the synthesiser that plays them.

pub mod kart;
mod notes;
pub mod pacman;
pub mod puzzle;
pub mod snake;
mod synth;

use self::notes::bell;
pub use self::notes::{Note, Sound};
pub use self::synth::{Mixer, SAMPLE_RATE, samples};

/// For winning any game.
#[rustfmt::skip]
pub const WIN: Sound = Sound::of(&[
    bell(79, 130), bell(84, 130), bell(88, 260), bell(86, 130), bell(89, 130), bell(93, 260),
    bell(91, 130), bell(88, 130), bell(86, 130), bell(91, 130), bell(96, 700),
]).or_the_bell();

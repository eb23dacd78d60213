use super::notes::Wave::{Noise, Square, Triangle};
use super::notes::{Note, Sound, rest, tone};

/// Pellets sound these two in turn.
pub const BITE: Sound = Sound::of(&[Note(Triangle, 74, 62, 70)]);
pub const CHEW: Sound = Sound::of(&[Note(Triangle, 60, 72, 70)]);
pub const SUPER_PELLET: Sound =
    Sound::of(&[Note(Square, 52, 69, 110), Note(Square, 57, 74, 110), Note(Square, 62, 81, 170)]);
pub const GHOST_EATEN: Sound = Sound::of(&[Note(Square, 60, 91, 130), tone(88, 60), tone(95, 110)]);
pub const FRUIT_APPEARS: Sound =
    Sound::of(&[Note(Triangle, 84, 84, 70), Note(Triangle, 91, 91, 120)]);
pub const FRUIT_EATEN: Sound = Sound::of(&[Note(Square, 86, 70, 90), Note(Square, 70, 93, 140)]);
pub const EXTRA_LIFE: Sound =
    Sound::of(&[tone(81, 90), tone(88, 90), tone(85, 90), tone(88, 90), tone(93, 280)]);

#[rustfmt::skip]
pub const CAUGHT: Sound = Sound::of(&[
    Note(Square, 79, 72, 190), Note(Square, 75, 67, 190), Note(Square, 70, 62, 190),
    Note(Square, 65, 43, 380), rest(40), Note(Noise, 100, 70, 160),
]).or_the_bell();

#[rustfmt::skip]
pub const START: Sound = Sound::of(&[
    tone(62, 120), tone(69, 120), tone(66, 120), tone(71, 120), tone(69, 200), rest(40),
    tone(64, 120), tone(67, 120), tone(73, 120), tone(74, 320),
]);

#[rustfmt::skip]
pub const LEVEL_CLEARED: Sound = Sound::of(&[
    tone(69, 90), tone(74, 90), tone(78, 90), tone(76, 90), tone(81, 90), tone(79, 90), tone(86, 330),
]);

#[rustfmt::skip]
pub const GAME_OVER: Sound = Sound::of(&[
    Note(Triangle, 65, 65, 240), Note(Triangle, 62, 62, 240), Note(Triangle, 58, 58, 240),
    Note(Triangle, 61, 61, 240), Note(Triangle, 50, 48, 620),
]).or_the_bell();

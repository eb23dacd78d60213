//! The garden has a music box, birds and clockwork.

use super::notes::Wave::{Noise, Whistle};
use super::notes::{Note, Sound, bell, knock, rest};

/// Eight bars of eight, on five notes, so that it bears being broken off anywhere.
#[rustfmt::skip]
const MELODY: [u8; 64] = [
    72, 76, 79, 76, 81, 79, 76, 79,   74, 76, 74, 72, 69, 72, 74, 67,
    72, 76, 79, 76, 81, 84, 81, 79,   76, 79, 81, 79, 74, 76, 74, 79,
    84, 81, 79, 81, 84, 86, 88, 86,   84, 81, 84, 79, 76, 79, 81, 74,
    72, 76, 79, 84, 81, 79, 76, 81,   79, 76, 74, 76, 72, 69, 67, 72,
];

static DEWDROPS: [Note; MELODY.len()] = {
    let (mut notes, mut index) = ([rest(0); MELODY.len()], 0);
    while index < notes.len() {
        notes[index] = bell(MELODY[index], 260);
        index += 1;
    }
    notes
};

/// Each is the melody's next note, so an unbroken run plays it. `nth` counts from 0 in each level.
pub fn dewdrop(nth: usize) -> Sound {
    Sound::of(std::slice::from_ref(&DEWDROPS[nth % DEWDROPS.len()]))
}

const fn chirp(from: u8, to: u8, millis: u16) -> Note {
    Note(Whistle, from, to, millis)
}

/// A bird.
#[rustfmt::skip]
pub const DAWN: Sound = Sound::of(&[
    chirp(91, 98, 90), rest(50), chirp(91, 98, 90), rest(160), chirp(100, 93, 150), chirp(93, 96, 70),
    rest(120), chirp(98, 101, 45), chirp(98, 101, 45), chirp(98, 101, 45), chirp(96, 103, 170),
]);

/// A puff, and two notes of a lullaby.
pub const POLLEN: Sound =
    Sound::of(&[Note(Noise, 126, 120, 140), chirp(67, 67, 240), chirp(64, 64, 420)]);

/// A clink, and ticks that come ever slower.
#[rustfmt::skip]
pub const RUNS_DOWN: Sound = Sound::of(&[
    bell(96, 90), knock(84, 35), knock(84, 50), knock(84, 75), knock(84, 110), knock(84, 160),
]);

/// A prize catches the light.
pub const GLINT: Sound = Sound::of(&[bell(100, 70), bell(105, 260)]);
pub const FOUND: Sound = Sound::of(&[bell(91, 70), bell(96, 70), bell(93, 70), bell(100, 320)]);
pub const EXTRA_LIFE: Sound =
    Sound::of(&[chirp(84, 91, 110), chirp(88, 96, 110), rest(40), chirp(91, 100, 260)]);

/// A bump, and legs that patter in the air.
#[rustfmt::skip]
pub const CAUGHT: Sound = Sound::of(&[
    knock(48, 260), knock(79, 70), knock(81, 70), knock(79, 70), knock(81, 70), rest(110),
    knock(79, 70), knock(81, 70), knock(79, 140),
]).or_the_bell();

#[rustfmt::skip]
pub const BLOOM: Sound = Sound::of(&[
    bell(72, 80), bell(79, 80), bell(76, 80), bell(84, 80), bell(81, 80), bell(88, 80), bell(86, 80),
    bell(91, 80), bell(96, 600),
]);

/// The music box runs out, on the melody's first notes.
#[rustfmt::skip]
pub const GAME_OVER: Sound = Sound::of(&[
    bell(72, 200), bell(76, 250), bell(79, 330), bell(76, 440), bell(74, 900),
]).or_the_bell();

//! At night all is hushed. The dewdrops and the flowers sound as they do by day.

use super::notes::Wave::Whistle;
use super::notes::{Note, Sound, bell, knock, rest};

pub const STEP: Sound = Sound::of(&[knock(70, 35)]);
pub const WAIT: Sound = Sound::of(&[knock(62, 45)]);
/// A step that cannot be taken.
pub const BUMP: Sound = Sound::of(&[knock(50, 70)]);
pub const UNDO: Sound = Sound::of(&[knock(76, 25), knock(69, 35)]);
/// Down, and up again.
pub const BURROW: Sound = Sound::of(&[Note(Whistle, 72, 60, 90), Note(Whistle, 60, 74, 110)]);

/// An owl, and the music box.
#[rustfmt::skip]
pub const SOLVED: Sound = Sound::of(&[
    rest(160), Note(Whistle, 69, 68, 150), rest(60), Note(Whistle, 69, 65, 300),
    bell(81, 110), bell(84, 110), bell(88, 110), bell(93, 600),
]).or_the_bell();

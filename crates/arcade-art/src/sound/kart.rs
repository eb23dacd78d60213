use super::notes::{Note, Sound, Wave, knock, rest};

const fn click(pitch: u8) -> Note {
    Note(Wave::Noise, pitch, pitch, 18)
}

/// They clatter on the table, and the keys are wound.
#[rustfmt::skip]
pub const DICE: Sound = Sound::of(&[
    knock(76, 60), knock(71, 70), knock(78, 90), knock(69, 120), knock(74, 150), knock(67, 110),
    click(118), rest(50), click(120), rest(50), click(122), rest(50), click(124),
]);

/// A spoon on teacups.
#[rustfmt::skip]
pub const FINISH: Sound = Sound::of(&[
    knock(86, 110), knock(86, 110), knock(90, 220), knock(88, 110), knock(88, 110), knock(93, 220),
    Note(Wave::Bell, 98, 98, 600),
]).or_the_bell();

use super::notes::{Note, Sound, Wave, rest, tone};

const fn knock(pitch: u8) -> Note {
    Note(Wave::Noise, pitch, pitch - 8, 25)
}

#[rustfmt::skip]
pub const DICE: Sound = Sound::of(&[
    knock(112), rest(35), knock(106), rest(45), knock(114), rest(65), knock(104), rest(90),
    knock(110), rest(130), knock(102),
]);

#[rustfmt::skip]
pub const FINISH: Sound = Sound::of(&[
    tone(72, 100), tone(77, 100), tone(72, 100), tone(81, 200), tone(79, 100), tone(84, 420),
]).or_the_bell();

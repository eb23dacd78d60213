use super::Sound;
use super::synth::Note;
use super::synth::Wave::{Noise, Rest, Square, Triangle};

const fn tone(pitch: u8, millis: u16) -> Note {
    Note(Square, pitch, pitch, millis)
}

const fn rest(millis: u16) -> Note {
    Note(Rest, 0, 0, millis)
}

const fn knock(pitch: u8) -> Note {
    Note(Noise, pitch, pitch - 8, 25)
}

#[rustfmt::skip]
pub fn tune(sound: Sound) -> &'static [Note] {
    match sound {
        Sound::Bite => &[Note(Triangle, 74, 62, 70)],
        Sound::Chew => &[Note(Triangle, 60, 72, 70)],
        Sound::SuperPellet => &[Note(Square, 52, 69, 110), Note(Square, 57, 74, 110), Note(Square, 62, 81, 170)],
        Sound::GhostEaten => &const { [Note(Square, 60, 91, 130), tone(88, 60), tone(95, 110)] },
        Sound::Caught => &const { [
            Note(Square, 79, 72, 190), Note(Square, 75, 67, 190), Note(Square, 70, 62, 190),
            Note(Square, 65, 43, 380), rest(40), Note(Noise, 100, 70, 160),
        ] },
        Sound::Start => &const { [
            tone(62, 120), tone(69, 120), tone(66, 120), tone(71, 120), tone(69, 200), rest(40),
            tone(64, 120), tone(67, 120), tone(73, 120), tone(74, 320),
        ] },
        Sound::LevelCleared => &const { [
            tone(69, 90), tone(74, 90), tone(78, 90), tone(76, 90), tone(81, 90), tone(79, 90), tone(86, 330),
        ] },
        Sound::Win => &const { [
            tone(74, 140), tone(76, 140), tone(78, 140), tone(81, 280), tone(78, 140), tone(83, 280),
            tone(81, 140), tone(85, 140), tone(86, 560),
        ] },
        Sound::GameOver => &[
            Note(Triangle, 65, 65, 240), Note(Triangle, 62, 62, 240), Note(Triangle, 58, 58, 240),
            Note(Triangle, 61, 61, 240), Note(Triangle, 50, 48, 620),
        ],
        // A piezo buzzer has one wave, and no slides.
        Sound::SnakeGrows => &const { [tone(83, 70)] },
        Sound::SnakeEnd => &const { [tone(57, 160), rest(50), tone(57, 160), rest(50), tone(45, 420)] },
        Sound::Dice => &const { [
            knock(112), rest(35), knock(106), rest(45), knock(114), rest(65), knock(104), rest(90),
            knock(110), rest(130), knock(102),
        ] },
        Sound::Finish => &const { [
            tone(72, 100), tone(77, 100), tone(72, 100), tone(81, 200), tone(79, 100), tone(84, 420),
        ] },
    }
}

//! Sound effects: what they are made of, how they are synthesised, and the device that plays them.

#[cfg(feature = "sound")]
mod speaker;
#[cfg(feature = "sound")]
mod synth;

#[cfg(feature = "sound")]
pub use speaker::Speaker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sound {
    pub notes: &'static [Note],
    /// Whether the terminal's bell stands in for it when there is no sound device.
    pub rings_bell: bool,
}

impl Sound {
    pub const fn of(notes: &'static [Note]) -> Self {
        Self { notes, rings_bell: false }
    }

    pub const fn or_the_bell(self) -> Self {
        Self { rings_bell: true, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    Square,
    Triangle,
    Noise,
    Rest,
}

/// A wave, the pitches that it slides between as MIDI note numbers, and its milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note(pub Wave, pub u8, pub u8, pub u16);

pub const fn tone(pitch: u8, millis: u16) -> Note {
    Note(Wave::Square, pitch, pitch, millis)
}

pub const fn rest(millis: u16) -> Note {
    Note(Wave::Rest, 0, 0, millis)
}

/// For winning any game.
#[rustfmt::skip]
pub const WIN: Sound = Sound::of(&[
    tone(74, 140), tone(76, 140), tone(78, 140), tone(81, 280), tone(78, 140), tone(83, 280),
    tone(81, 140), tone(85, 140), tone(86, 560),
]).or_the_bell();

/// A build without the feature `sound` behaves like a machine without a device.
#[cfg(not(feature = "sound"))]
pub struct Speaker;

#[cfg(not(feature = "sound"))]
impl Speaker {
    pub fn open(report: impl Fn(bool)) -> Self {
        report(false);
        Self
    }

    pub fn play(&self, _: Sound) {}

    pub fn set_muted(&self, _: bool) {}
}

//! What a tune is made of.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sound {
    pub notes: &'static [Note],
    /// Whether it is worth a beep where there is no sound device.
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
    /// A buzzer.
    Square,
    /// A tooth of a music box.
    Bell,
    /// A knock on wood or tin.
    Wood,
    /// A bird, or a breath in a pipe.
    Whistle,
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

pub const fn bell(pitch: u8, millis: u16) -> Note {
    Note(Wave::Bell, pitch, pitch, millis)
}

pub const fn knock(pitch: u8, millis: u16) -> Note {
    Note(Wave::Wood, pitch, pitch, millis)
}

//! Sound effects: what they are made of, how they are synthesised, and the device that plays them.

cfg_select! {
    // The targets that maudio builds for, as in Cargo.toml.
    all(feature = "sound", any(
        target_os = "macos",
        all(target_env = "msvc", any(target_arch = "x86_64", target_arch = "aarch64")),
        all(target_vendor = "unknown", target_os = "linux", target_env = "gnu", any(target_arch = "x86_64", target_arch = "x86")),
        all(target_vendor = "unknown", target_arch = "aarch64", any(target_os = "linux", target_os = "android")),
        all(target_arch = "x86_64", any(target_os = "freebsd", target_os = "netbsd", target_os = "openbsd", target_os = "dragonfly")),
    )) => {
        mod speaker;
        mod synth;
        pub use speaker::Speaker;
    }
    _ => {
        mod silence;
        pub use silence::Speaker;
    }
}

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

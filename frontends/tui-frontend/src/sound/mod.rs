//! Sound effects: what they are, how they are synthesised, and the device that plays them.

#[cfg(feature = "sound")]
mod speaker;
#[cfg(feature = "sound")]
mod synth;
#[cfg(feature = "sound")]
mod tunes;

#[cfg(feature = "sound")]
pub use speaker::Speaker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// Pellets sound these two in turn.
    Bite,
    Chew,
    SuperPellet,
    GhostEaten,
    Caught,
    Start,
    LevelCleared,
    Win,
    GameOver,
    SnakeGrows,
    SnakeEnd,
    Dice,
    Finish,
}

impl Sound {
    /// Whether the terminal's bell stands in for it when there is no sound device.
    pub fn rings_bell(self) -> bool {
        matches!(self, Self::Caught | Self::Win | Self::GameOver | Self::SnakeEnd | Self::Finish)
    }
}

/// A build without the feature `sound` behaves like a machine without a device.
#[cfg(not(feature = "sound"))]
pub struct Speaker;

#[cfg(not(feature = "sound"))]
impl Speaker {
    pub fn open(on_missing: impl FnOnce()) -> Self {
        on_missing();
        Self
    }

    pub fn play(&self, _: Sound) {}

    pub fn set_muted(&self, _: bool) {}
}

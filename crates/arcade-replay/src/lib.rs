//! Recordings of Pip's Garden, its duels, Reversed Snake and Tiptoe: the config, the seed and the inputs, as RON text.
//! A saved game is a recording that has not ended, and a high score is one that has. No I/O.
//! [`AnyRecording::to_code`] makes any of them a word to paste into a chat, and [`SharedLevel`] does so for a level.
//!
//! ```
//! use arcade_replay::{AnyRecording, PlayedBy, Playback, Recorder};
//! use pacman_core::{Config, Direction, State};
//!
//! let mut recorder = Recorder::<State>::new(&Config::default(), 42, PlayedBy::Player);
//! for _ in 0..100 {
//!     recorder.step(Some(Direction::Left));
//! }
//! let text = recorder.recording(1_800_000_000).to_ron()?;
//!
//! let AnyRecording::Pacman(recording) = AnyRecording::parse(&text)? else { unreachable!() };
//! assert_eq!(Recorder::resume(&recording)?.state(), recorder.state());
//!
//! let mut playback = Playback::new(recording)?;
//! playback.seek(10);
//! assert_eq!(playback.state().score(), 20);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any;
mod code;
mod error;
mod file;
mod games;
mod inputs;
mod name;
mod playback;
mod recorder;
mod recording;

pub use any::AnyRecording;
pub use arcade_core::{Game, Location};
pub use code::{FoundCode, LevelCodeError, SharedLevel};
pub use error::{CodeError, FormatError, Mismatch};
pub use games::{GameKind, Recordable};
pub use name::{NameError, PlayerName};
pub use playback::{Playback, Verifier};
pub use recorder::Recorder;
pub use recording::{PlayedBy, Recording, Status, Summary};

/// The longest recording's text, and the longest message that a game code is looked for in.
pub const MAX_BYTES: usize = 16 << 20;
/// The longest recording: 24 hours of Pip's Garden. A game of Snake is over long before.
pub const MAX_STEPS: u64 = 24 * 60 * 60 * pacman_core::TICKS_PER_SECOND as u64;

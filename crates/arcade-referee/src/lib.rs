//! Plays a game between [`Player`]s, and says how it went. A bot is a [`Program`], which is sent lines of
//! JSON and answers with words.
//!
//! ```
//! use arcade_referee::{Player, Setup, Standing};
//!
//! let setup = Setup::Snake(snake_core::Config::default().with_stages(true));
//! let game = setup.play(42, 1_800_000_000, vec![Player::Autopilot], |_| {});
//! assert_eq!(game.seats[0].standing, Standing::Won);
//! ```
//!
//! It has no I/O. It serves Step Arcade's own frontend only, and may change in any release. The
//! protocol is frozen: a change to it raises its version.
#![expect(missing_docs, reason = "no outside program depends on it, so comments only say why")]

// From the top: each uses only those below it.
mod setup;

mod contest;

mod arenas;

mod player;

mod protocol;

mod statistics;

mod outcome;

pub use outcome::{Fault, Forfeit, Outcome, SeatResult, Standing};
pub use player::{Player, Program};
pub use setup::{Setup, SolvedPuzzle};
pub use statistics::{Estimate, Tally};

/// What each seat's controls are set to in one step, at `seat as usize`. With the config and the seed,
/// these repeat the game.
pub type Steering = [Option<arcade_core::Direction>; 2];

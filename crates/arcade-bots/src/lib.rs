//! Autopilots for Pip, a duel's ghost and Reversed Snake, written on the engines' public API alone.
//!
//! ```
//! use arcade_bots::PacmanPilot;
//! use pacman_core::{Config, Phase, State, advance};
//!
//! let mut state = State::new(&Config::default(), 42);
//! let mut pilot = PacmanPilot::new();
//! while !state.is_over() {
//!     let direction = pilot.choose(&state);
//!     advance(&mut state, direction);
//! }
//! assert_eq!(state.phase(), Phase::Won);
//! ```
//!
//! How they play may improve from one release to the next. Keep a recording to repeat a game.
#![no_std]

extern crate alloc;

mod ghost;
mod pacman;
mod snake;

pub use ghost::GhostPilot;
pub use pacman::PacmanPilot;
pub use snake::SnakePilot;

//! What the Step Arcade engines share. Each engine re-exports the parts that it uses, so depend
//! on this crate only to write code for all of them, or an engine of your own.
//!
//! ```
//! use arcade_core::Game;
//!
//! /// Plays any of the games to its end, and returns the final checksum.
//! fn play<G: Game>(config: &G::Config, seed: u64, mut choose: impl FnMut(&G) -> G::Input) -> u64 {
//!     let mut game = G::new(config, seed);
//!     while !game.is_over() {
//!         let input = choose(&game);
//!         game.step(input);
//!     }
//!     game.checksum()
//! }
//! ```
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod checksum;
mod game;
mod grid;
mod location;
mod rng;
mod snapshot;
#[cfg(feature = "serde")]
mod versioned;

pub use checksum::Checksum;
pub use game::{Game, RulesVersion, UnknownRules};
pub use grid::{Direction, DirectionError, Directions, DirectionsIter, Position};
pub use location::Location;
pub use rng::Rng;
pub use snapshot::RestoreError;

/// Plumbing for this workspace's engines. Not part of the API.
#[doc(hidden)]
pub mod __engine {
    pub use crate::__impl_game as impl_game;
    pub use crate::snapshot::check;
    #[cfg(feature = "serde")]
    pub use crate::{
        __write_fields as write_fields,
        versioned::{FieldCounts, Versioned, check_rules},
    };
}

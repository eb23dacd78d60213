//! The engine of Pip's Garden, deterministic and with no I/O: cheap copies, saves that play out the same,
//! positions without decoding, and your own maps. It is `no_std`, and needs an allocator.
//!
//! # Play
//!
//! [`step`] plays one tick of 1/60 s, for frontends. [`advance`] plays one of Pip's periods, for bots.
//!
//! ```
//! use pacman_core::{Config, Direction, Event, State, advance, step};
//!
//! let mut state = State::new(&Config::default(), 42);
//! let events = step(&mut state, Some(Direction::Left));
//! assert!(events.iter().any(|event| matches!(event, Event::PelletEaten { .. })));
//!
//! while !state.is_over() {
//!     advance(&mut state, None);
//! }
//! assert_eq!(state.lives(), 0);
//! ```
//!
//! # Your own map
//!
//! ```
//! use pacman_core::{Config, Direction, Maze, Phase, State, advance};
//!
//! let maze = Maze::parse("######\n#Pcs #\n######")?;
//! let config = Config::default().with_levels(vec![maze])?;
//! let mut state = State::new(&config, 1);
//! advance(&mut state, Some(Direction::Right));
//! advance(&mut state, None);
//! assert_eq!((state.phase(), state.score()), (Phase::Won, 60));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Endless, on generated mazes
//!
//! ```
//! use pacman_core::{Config, Maze, State};
//!
//! let mazes = (0..5).map(|seed| Maze::generate(41, 31, seed)).collect::<Result<_, _>>()?;
//! let state = State::new(&Config::endless().with_levels(mazes)?, 42);
//! assert_eq!(state.level_rules().ghost_points, [200, 400, 800, 1600]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Two players
//!
//! In a [`Duel`] one is Pip and the other steers a ghost, and then they swap.
//!
//! # Look ahead
//!
//! A copy plays out exactly as the original would. [`State::reseed`] gives it other luck, so that
//! a bot does not peek. `cargo run -p pacman-core --example tree_search` is a whole bot. For
//! search there are also [`Distances`], [`State::position_key`], [`advance_with`] and [`settle`].
//!
//! ```
//! use pacman_core::{Config, State, advance};
//!
//! let state = State::new(&Config::default(), 42);
//! let mut trial = state.clone();
//! let best = state.legal_moves().iter().max_by_key(|&direction| {
//!     trial.clone_from(&state); // no allocation
//!     trial.reseed(7);
//!     advance(&mut trial, Some(direction));
//!     (trial.lives(), trial.score())
//! });
//! assert!(best.is_some());
//! ```
//!
//! # Save, or set up a position
//!
//! With the feature `serde`, [`Snapshot`] and [`Config`] go to any serde format.
//!
//! ```
//! use pacman_core::{Config, Position, State};
//!
//! let config = Config::default();
//! let mut snapshot = State::new(&config, 42).snapshot();
//! snapshot.pacman.position = Position::new(1, 1);
//! let state = State::restore(&config, &snapshot)?;
//! assert_eq!(state.pacman().position, Position::new(1, 1));
//! # Ok::<(), pacman_core::RestoreError>(())
//! ```
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;

mod actor;
mod advance;
mod collision;
mod config;
mod display;
mod duel;
mod event;
mod fruit;
mod ghost;
mod level;
mod maze;
pub mod observation;
mod pacman;
mod position_key;
mod referee;
mod snapshot;
mod state;
mod step;
mod timers;

pub use actor::{Crossing, Motion};
pub use advance::{advance, advance_with};
pub use arcade_core::{
    Direction, DirectionError, Directions, DirectionsIter, Game, Location, Position, RestoreError,
    RulesVersion, UnknownRules,
};
pub use config::{Config, ConfigError, Difficulty, Periods, UnknownDifficulty};
pub use duel::{Duel, DuelConfig, DuelInput, DuelSnapshot, FinishedRound, Seat};
pub use event::{Event, Events, EventsIter};
pub use fruit::Fruit;
pub use ghost::{Ghost, GhostId, GhostMode};
pub use level::{LevelRules, POWER_TICKS, Pursuit, TICKS_PER_SECOND};
pub use maze::{
    DistanceMap, Distances, Legend, Maze, MazeError, MazeErrorKind, MazeSizeError, MazeWarning,
    Tile,
};
pub use pacman::Pacman;
pub use snapshot::{EndlessSnapshot, GhostSnapshot, LastMove, PacmanSnapshot, Snapshot};
pub use state::{Phase, State};
pub use step::{settle, step};

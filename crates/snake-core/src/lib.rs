//! Reversed Snake: the player is the food, and a growing snake gives chase on an 8x8 board.
//! The engine is deterministic, does no I/O, and needs neither `std` nor an allocator.
//!
//! # Play
//!
//! ```
//! use snake_core::{Config, Direction, Input, Phase, State, step};
//!
//! let mut state = State::new(&Config::default(), 42);
//! step(&mut state, Direction::Left.into());
//! while !state.is_over() {
//!     step(&mut state, Input::default()); // the food keeps its direction
//! }
//! assert_eq!(state.phase(), Phase::Caught);
//! ```
//!
//! # On a device
//!
//! `cargo run -p snake-core --example led_loop` is a whole firmware loop.
//!
//! ```
//! use snake_core::{Config, Event, Input, State, step};
//!
//! let mut state = State::new(&Config::default(), 42);
//! let (x, y, knob) = (1023, 512, 1023); // 10-bit readings: right, at full speed
//! let events = step(&mut state, Input::from_analog(x, y, knob));
//!
//! let buzz = events.iter().any(|event| event != Event::Blocked);
//! let rows: [u8; 8] = state.led_rows(); // row 0 is the top, bit 7 the left
//! assert_eq!(rows.iter().map(|row| row.count_ones()).sum::<u32>(), 4);
//! assert_eq!((buzz, state.speed().step_millis()), (false, 100));
//! ```
//!
//! # Save, or set up a position
//!
//! With the feature `serde`, [`Snapshot`] and [`Config`] go to any serde format.
//!
//! ```
//! use snake_core::{Config, Direction::Left, Position, State};
//!
//! let config = Config::default();
//! let mut snapshot = State::new(&config, 42).snapshot();
//! snapshot.head = Position::new(2, 0);
//! snapshot.body = [Left, Left].into_iter().collect();
//! snapshot.food = Position::new(7, 7);
//! assert_eq!(State::restore(&config, &snapshot)?.snake_rows()[0], 0b1110_0000);
//! # Ok::<(), snake_core::RestoreError>(())
//! ```
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod board;
mod body;
mod config;
mod event;
mod input;
pub mod observation;
mod snapshot;
mod stage;
mod state;
mod step;

pub use arcade_core::{
    Direction, DirectionError, Directions, DirectionsIter, Game, Position, RestoreError,
    RulesVersion, UnknownRules,
};
pub use board::SIDE;
pub use body::Body;
pub use config::Config;
pub use event::{Event, Events, EventsIter};
pub use input::{Input, Speed, SpeedError};
pub use snapshot::Snapshot;
pub use stage::{GOAL_LENGTH, Stage};
pub use state::{Phase, State};
pub use step::{GROWTH_STEPS, WIN_POINTS, step, step_with};

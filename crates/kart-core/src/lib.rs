//! A kart race with dice: two racers, five rounds, and exact odds of who would win.
//! The engine is deterministic and does no I/O. It is `no_std`, and needs an allocator.
//!
//! # Race
//!
//! ```
//! use kart_core::{Config, Input, Roster, State, step};
//!
//! let roster = Roster::default();
//! let config = Config::new(roster.find("Mario")?, roster.find("dk")?).with_items(true);
//! let mut state = State::new(&config, 42);
//! while let Some(round) = step(&mut state, Input::Roll) {
//!     println!("{}: {:?}, so {:?}", round.block(), round.totals(), round.points());
//! }
//! println!("{:?}", state.winner());
//! # Ok::<(), kart_core::FindError>(())
//! ```
//!
//! # With real dice
//!
//! `cargo run -p kart-core --example real_dice` keeps score at your table.
//!
//! ```
//! use kart_core::{Config, Die, Input, Player, Racer, State, step};
//!
//! let pogo = Racer::new("Pogo", 3, 3, 3)?;
//! let mut state = State::new(&Config::new(&pogo, &pogo), 42);
//! let round = step(&mut state, Input::Dice([Die::new(2)?, Die::new(6)?]));
//! assert_eq!(round.and_then(|round| round.winner()), Some(Player::Two));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Who would win?
//!
//! ```
//! use kart_core::{Config, Odds, Roster, Simulation};
//!
//! let roster = Roster::default();
//! let config = Config::new(roster.find("Mario")?, roster.find("Bowser")?);
//! let odds = Odds::of(&config);
//! assert!((odds.p1 - 0.290751915).abs() < 1e-9);
//!
//! let tally = Simulation::new(&config, 100_000, 7)?.run();
//! assert!((tally.p1 as f64 / 100_000.0 - odds.p1).abs() < 0.01);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The feature `serde` stores a [`Snapshot`] or a [`Config`]. The feature `ron` adds
//! `Roster::parse` and `Roster::to_ron`, for roster files. With the feature `accents`,
//! [`Roster::find`] matches names with or without their accents.
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;

mod config;
mod cup;
mod luck;
mod names;
mod odds;
mod racer;
mod roster;
#[cfg(feature = "ron")]
mod roster_file;
mod round;
mod simulation;
mod snapshot;
mod state;

pub use arcade_core::{Game, Location, RestoreError, RulesVersion, UnknownRules};
pub use config::{Config, RoundsError, Settings};
pub use cup::{Cup, Heat, Standing};
pub use luck::{Block, Die, DieError, Item};
pub use odds::{Odds, OddsTable, TableTooLarge};
pub use racer::{Racer, RacerError, Stat};
pub use roster::{FindError, Roster, RosterError, RosterErrorKind};
pub use round::{Event, EventsIter, Player, Round};
pub use simulation::{RacesError, Simulation, Tally};
pub use snapshot::Snapshot;
pub use state::{Input, State, step};

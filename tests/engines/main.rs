//! The engines, tested as an outside crate sees them.

mod allocations;
mod bots;
mod digests;
mod generators;
mod golden;
mod kart;
mod maps;
mod pacman;
mod properties;
mod recordings;
mod rosters;
mod snake;

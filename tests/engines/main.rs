//! What spans crates, and what every engine must do alike. An engine's rules are tested in its crate.

mod allocations;
mod bots;
mod codes;
mod damaged_files;
mod digests;
mod duels;
mod exactness;
mod generators;
mod golden;
mod level_codes;
mod names;
mod puzzles;
mod recordings;
mod versions;

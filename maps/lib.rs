//! The bundled Pac-Man levels, as map text.
//!
//! They are a crate so that `cargo package` and git dependencies carry the files.
#![no_std]

/// The text of each level, in the order of play.
///
/// They never change: default seeds and stored snapshots depend on them.
pub const LEVELS: &[&str] = &[include_str!("level1.txt"), include_str!("level2.txt")];

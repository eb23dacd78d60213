//! The bundled levels of Pip's Garden, as map text.
//!
//! They are a crate so that `cargo package` and git dependencies carry the files.
#![no_std]

/// The text of each level that the arcade starts, in the order of play.
///
/// They never change: game codes and stored snapshots depend on them.
pub const GARDENS: &[&str] = &[include_str!("garden1.txt"), include_str!("garden2.txt")];

/// The same for the earlier levels, which are those of the engine's default config.
pub const LEVELS: &[&str] = &[include_str!("level1.txt"), include_str!("level2.txt")];

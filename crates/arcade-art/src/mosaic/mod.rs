//! Scenes in a few large pixels, each set by hand, for a frontend that has no real ones.

mod figures;
mod fruit;
mod karts;
pub mod leds;
pub mod maze;
pub mod podium;
pub mod title;
pub mod track;

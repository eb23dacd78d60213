//! The race, and the picker before it.

mod cards;
pub mod picker;
pub mod race;

//! The kart race: picking two racers, and rolling the rounds.

mod cards;
mod picker;
mod race;
mod track;

pub use picker::{Picker, Picks};
pub use race::Race;

use crate::ui::Ink;

/// The first racer's colour and the second's.
const SEATS: [Ink; 2] = [Ink::Red, Ink::Cyan];

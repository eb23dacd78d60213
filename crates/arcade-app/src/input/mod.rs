//! Keys, what they mean, and the table between the two.

mod action;
mod key;
mod keymap;

pub use action::Action;
pub use key::Key;
pub use keymap::Keymap;

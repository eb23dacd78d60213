//! What the screens share: keys, colours, drawing, menus and dialogs.

mod action;
mod canvas;
mod key;
mod keymap;
mod menu;
mod pixels;
mod theme;
mod widgets;

pub use action::{Action, Hint, Hints};
pub use canvas::{Canvas, Region, width_of};
pub use key::Key;
pub use keymap::Keymap;
pub use menu::Menu;
pub use pixels::Pixels;
#[cfg(test)]
pub use theme::Colours;
pub use theme::{Ink, Paint, Theme};
pub use widgets::{KeyLabels, Line, fit, wrap};

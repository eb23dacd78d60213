//! What the screens share: keys, colours, drawing, menus and dialogs.

mod action;
mod canvas;
mod glyphs;
mod key;
mod keymap;
mod menu;
mod pixels;
mod question;
mod theme;
mod widgets;

pub use action::{Action, Hint, Hints};
pub use canvas::{Canvas, Frame, Region, Viewport, width_of};
pub use glyphs::{Glyphs, Look};
pub use key::Key;
pub use keymap::Keymap;
pub use menu::Menu;
pub use pixels::Pixels;
pub use question::Question;
#[cfg(test)]
pub use theme::Colours;
pub use theme::{Ink, Paint, Theme};
pub use widgets::{KeyLabels, Line, fit, wrap};

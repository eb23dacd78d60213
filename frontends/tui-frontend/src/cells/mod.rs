//! Drawing in a terminal's cells, with the colours and characters that it has.

mod canvas;
mod glyphs;
mod half_blocks;
mod theme;
mod widgets;

pub use canvas::{Canvas, Frame, Region, Viewport};
#[cfg(test)]
pub use glyphs::Glyphs;
pub use theme::{Paint, Painted, Theme};
pub use widgets::{Line, wrap};

//! Drawing in a terminal's cells, with the colours and characters that it has.

mod canvas;
mod glyphs;
mod half_blocks;
mod pixels;
mod region;
mod theme;
mod widgets;

pub use canvas::{Canvas, Frame, TouchArea, Viewport};
pub use pixels::{Inlay, PICTURE_MARK, Pixels, Protocol};
pub use region::Region;
pub use theme::{Paint, Painted, Theme};
pub use widgets::{Line, wrap};
#[cfg(test)]
pub use {glyphs::Glyphs, theme::Colours};

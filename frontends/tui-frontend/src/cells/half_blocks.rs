//! Pictures in cells, each of which holds two square pixels, one above the other.

use arcade_art::{Ink, Picture};

use super::canvas::Canvas;
use super::theme::Painted;

impl Canvas {
    pub fn half_blocks(&mut self, left: i32, top: i32, pixels: &Picture) {
        for row in 0..(pixels.height + 1) / 2 {
            for x in 0..pixels.width {
                let (symbol, paint) = match [2 * row, 2 * row + 1].map(|y| pixels.get(x, y)) {
                    // A background has no gaps and no overhang, as some fonts' whole blocks do.
                    [upper, lower] if upper == lower => (' ', upper.on(lower)),
                    [upper, Ink::Paper] if !self.theme.has_colour() => ('▀', upper.into()),
                    // Many fonts' blocks stop short of the cell's top, where the upper colour must show.
                    [upper, lower] => ('▄', lower.on(upper)),
                };
                self.put(left + x, top + row, symbol, paint);
            }
        }
    }
}

//! Mosaics. A cell holds two square pixels, one above the other.

use arcade_art::{Ink, Picture, Shade};

use super::canvas::Canvas;
use super::theme::Painted;

/// A cell has no dim shades for soft edges.
fn ink_of(shade: Shade) -> Ink {
    if shade < shade.ink().at(3) { Ink::Black } else { shade.ink() }
}

impl Canvas {
    pub fn mosaic(&mut self, left: i32, top: i32, pixels: &Picture) {
        let is_one_tone = !self.theme.has_blocks() || !self.theme.has_colour();
        let shown = |ink: Ink| if is_one_tone && !ink.is_lit() { Ink::Black } else { ink };
        for row in 0..(pixels.height + 1) / 2 {
            for x in 0..pixels.width {
                let inks = [2 * row, 2 * row + 1].map(|y| ink_of(pixels.get(x, y)));
                let is_wall = inks.iter().any(|ink| matches!(ink, Ink::Wall | Ink::WallFill));
                let (symbol, paint) = match inks.map(shown) {
                    // In one tone, only a texture keeps walls apart from the figures that touch them.
                    [Ink::Black, Ink::Black] => {
                        (if is_wall { '░' } else { ' ' }, Ink::White.into())
                    }
                    [Ink::Black, lower] => ('▄', lower.into()),
                    [upper, Ink::Black] => ('▀', upper.into()),
                    [upper, _] if is_one_tone => ('█', upper.into()),
                    // A background has no gaps and no overhang, as some fonts' whole blocks do.
                    [upper, lower] if upper == lower => (' ', upper.on(lower)),
                    [upper, lower] => ('▀', upper.on(lower)),
                };
                self.put(left + x, top + row, symbol, paint);
            }
        }
    }
}

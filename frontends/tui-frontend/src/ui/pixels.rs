//! Pixel art. A cell holds two square pixels, one above the other.

use super::{Canvas, Ink};

pub struct Pixels {
    pub width: i32,
    pub height: i32,
    inks: Vec<Ink>,
}

impl Pixels {
    /// A black picture.
    pub fn new(width: i32, height: i32) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        Self { width, height, inks: vec![Ink::Black; (width * height) as usize] }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y))
            .then(|| (y * self.width + x) as usize)
    }

    fn get(&self, x: i32, y: i32) -> Ink {
        self.index(x, y).map_or(Ink::Black, |index| self.inks[index])
    }

    /// Paints a rectangle by asking for each of its pixels. `None` leaves one as it is.
    pub fn paint(
        &mut self,
        (left, top): (i32, i32),
        (width, height): (i32, i32),
        ink: impl Fn(i32, i32) -> Option<Ink>,
    ) {
        for y in 0..height {
            for x in 0..width {
                if let (Some(index), Some(ink)) = (self.index(left + x, top + y), ink(x, y)) {
                    self.inks[index] = ink;
                }
            }
        }
    }

    /// Draws a sprite, each character `zoom` pixels large. A `.` is see-through.
    pub fn stamp(
        &mut self,
        at: (i32, i32),
        zoom: i32,
        rows: &[&str],
        legend: impl Fn(u8) -> Option<Ink>,
    ) {
        let size =
            (rows.first().map_or(0, |row| row.len() as i32) * zoom, rows.len() as i32 * zoom);
        self.paint(at, size, |x, y| {
            Some(rows[(y / zoom) as usize].as_bytes()[(x / zoom) as usize])
                .filter(|&key| key != b'.')
                .and_then(&legend)
        });
    }
}

impl Canvas {
    pub fn pixels(&mut self, left: i32, top: i32, pixels: &Pixels) {
        let is_one_tone = !self.theme.has_pixels() || !self.theme.has_colour();
        let shown = |ink: Ink| if is_one_tone && !ink.is_lit() { Ink::Black } else { ink };
        for row in 0..(pixels.height + 1) / 2 {
            for x in 0..pixels.width {
                let inks = [2 * row, 2 * row + 1].map(|y| pixels.get(x, y));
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

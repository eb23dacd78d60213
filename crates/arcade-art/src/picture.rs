use crate::Ink;

/// Rows of inks. Drawing is clipped to it.
pub struct Picture {
    pub width: i32,
    pub height: i32,
    inks: Vec<Ink>,
}

impl Picture {
    /// A black picture.
    pub fn new(width: i32, height: i32) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        Self { width, height, inks: vec![Ink::Black; (width * height) as usize] }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y))
            .then(|| (y * self.width + x) as usize)
    }

    pub fn get(&self, x: i32, y: i32) -> Ink {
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

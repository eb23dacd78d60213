use crate::{Ink, Shade};

/// Rows of shades. Drawing is clipped to it.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: i32,
    pub height: i32,
    shades: Vec<Shade>,
}

/// Eight at a time. In WebAssembly `!=` goes byte by byte, which costs more than drawing.
fn differ(new: &[Shade], old: &[Shade]) -> bool {
    let word = |shades: &[Shade; 8]| u64::from_ne_bytes(shades.map(Shade::index));
    let [(new, new_rest), (old, old_rest)] = [new, old].map(<[Shade]>::as_chunks);
    new.iter().zip(old).any(|(new, old)| word(new) != word(old)) || new_rest != old_rest
}

impl Picture {
    /// A black picture.
    pub fn new(width: i32, height: i32) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        Self { width, height, shades: vec![Shade::BLACK; (width * height) as usize] }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y))
            .then(|| (y * self.width + x) as usize)
    }

    pub fn get(&self, x: i32, y: i32) -> Shade {
        self.index(x, y).map_or(Shade::BLACK, |index| self.shades[index])
    }

    pub fn row(&self, y: i32) -> &[Shade] {
        &self.shades[(y * self.width) as usize..][..self.width as usize]
    }

    /// Three bytes a pixel, row by row.
    pub fn rgb(&self) -> Vec<u8> {
        let palette: Vec<[u8; 3]> = Shade::palette().collect();
        let colours = self.shades.iter().map(|shade| palette[usize::from(shade.index())]);
        colours.collect::<Vec<_>>().into_flattened()
    }

    /// Four bytes a pixel, row by row.
    pub fn rgba(&self) -> Vec<u8> {
        let palette: Vec<_> = Shade::palette().map(|[r, g, b]| [r, g, b, u8::MAX]).collect();
        let colours = self.shades.iter().map(|shade| palette[usize::from(shade.index())]);
        colours.collect::<Vec<_>>().into_flattened()
    }

    pub(crate) fn set(&mut self, x: i32, y: i32, shade: Shade) {
        if let Some(index) = self.index(x, y) {
            self.shades[index] = shade;
        }
    }

    pub(crate) fn fill(&mut self, corner: (i32, i32), size: (i32, i32), shade: impl Into<Shade>) {
        let ((left, top), shade) = (corner, shade.into());
        let (from, to) = (left.max(0), (left + size.0).min(self.width));
        for y in (top.max(0)..(top + size.1).min(self.height)).filter(|_| from < to) {
            self.shades[(y * self.width + from) as usize..][..(to - from) as usize].fill(shade);
        }
    }

    /// The corners of the squares in which it differs from a picture of its size, row by row.
    pub fn changed_squares(&self, old: &Self, side: usize) -> Vec<(i32, i32)> {
        let mut corners = Vec::new();
        for top in (0..self.height).step_by(side) {
            let mut has_changed = vec![false; (self.width as usize).div_ceil(side)];
            let rows = (top..self.height).take(side).map(|y| (self.row(y), old.row(y)));
            for (new, old) in rows.filter(|(new, old)| differ(new, old)) {
                let squares = new.chunks(side).zip(old.chunks(side));
                for (has_changed, (new, old)) in has_changed.iter_mut().zip(squares) {
                    *has_changed = *has_changed || differ(new, old);
                }
            }
            let lefts = (0..).step_by(side).zip(has_changed);
            corners.extend(lefts.filter_map(|(left, changed)| changed.then_some((left, top))));
        }
        corners
    }

    /// Copies another picture onto this one.
    pub fn place(&mut self, (left, top): (i32, i32), other: &Self) {
        let (from, to) = (left.max(0), (left + other.width).min(self.width));
        for y in (top.max(0)..(top + other.height).min(self.height)).filter(|_| from < to) {
            let row = &other.row(y - top)[(from - left) as usize..(to - left) as usize];
            self.shades[(y * self.width + from) as usize..][..row.len()].copy_from_slice(row);
        }
    }

    /// A rectangle of it.
    pub fn part(&self, (left, top): (i32, i32), (width, height): (i32, i32)) -> Self {
        let mut part = Self::new(width, height);
        part.place((-left, -top), self);
        part
    }

    /// With a black margin.
    pub fn centred_in(&self, size: (i32, i32)) -> Self {
        self.part(((self.width - size.0) / 2, (self.height - size.1) / 2), size)
    }

    /// Paints a rectangle by asking for each of its pixels. `None` leaves one as it is.
    pub fn paint<S: Into<Shade>>(
        &mut self,
        (left, top): (i32, i32),
        (width, height): (i32, i32),
        shade: impl Fn(i32, i32) -> Option<S>,
    ) {
        for y in 0..height {
            for x in 0..width {
                if let Some(shade) = shade(x, y) {
                    self.set(left + x, top + y, shade.into());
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

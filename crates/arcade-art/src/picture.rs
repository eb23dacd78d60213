use crate::Ink;

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub corner: (i32, i32),
    pub size: (i32, i32),
}

type RowChange<'a> = dyn FnMut((i32, i32), &mut [Ink]) + 'a;

/// Rows of inks. Drawing is clipped to it.
#[derive(Clone)]
pub struct Picture {
    pub width: i32,
    pub height: i32,
    inks: Vec<Ink>,
    /// The left, top, right and bottom of all that was drawn since this was last asked.
    touched: Option<[i32; 4]>,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        (self.width, &self.inks) == (other.width, &other.inks)
    }
}

impl Picture {
    /// Blank paper.
    pub fn new((width, height): (i32, i32)) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        Self { width, height, inks: vec![Ink::Paper; (width * height) as usize], touched: None }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.width, self.height)
    }

    pub fn get(&self, x: i32, y: i32) -> Ink {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if is_inside { self.row(y)[x as usize] } else { Ink::Paper }
    }

    pub fn row(&self, y: i32) -> &[Ink] {
        &self.inks[(y * self.width) as usize..][..self.width as usize]
    }

    /// Three bytes a pixel, row by row.
    pub fn rgb(&self) -> Vec<u8> {
        self.bytes(Ink::rgb)
    }

    /// Four bytes a pixel, row by row. Paper is see-through.
    pub fn rgba(&self) -> Vec<u8> {
        self.bytes(|ink| {
            let [red, green, blue] = ink.rgb();
            [red, green, blue, if ink == Ink::Paper { 0 } else { u8::MAX }]
        })
    }

    fn bytes<const N: usize>(&self, of: impl Fn(Ink) -> [u8; N]) -> Vec<u8> {
        let palette: Vec<[u8; N]> = Ink::ALL.iter().copied().map(of).collect();
        self.inks.iter().map(|&ink| palette[ink as usize]).collect::<Vec<_>>().into_flattened()
    }

    /// Changes each row of a rectangle, and is told where the part that it gets begins.
    pub(crate) fn change(
        &mut self,
        Rect { corner: (x, y), size: (wide, high) }: Rect,
        change: &mut RowChange,
    ) {
        let (left, right) = (x.max(0), (x + wide).min(self.width));
        let (top, bottom) = (y.max(0), (y + high).min(self.height));
        if left >= right || top >= bottom {
            return;
        }
        let old = self.touched.unwrap_or([left, top, right, bottom]);
        self.touched =
            Some([old[0].min(left), old[1].min(top), old[2].max(right), old[3].max(bottom)]);
        for y in top..bottom {
            let start = (y * self.width + left) as usize;
            change((left, y), &mut self.inks[start..][..(right - left) as usize]);
        }
    }

    pub(crate) fn take_touched(&mut self) -> Option<Rect> {
        let [left, top, right, bottom] = self.touched.take()?;
        Some(Rect { corner: (left, top), size: (right - left, bottom - top) })
    }

    pub fn fill(&mut self, corner: (i32, i32), size: (i32, i32), ink: Ink) {
        self.change(Rect { corner, size }, &mut |_, row| row.fill(ink));
    }

    /// Copies another picture onto this one.
    pub fn place(&mut self, (left, top): (i32, i32), other: &Self) {
        self.change(Rect { corner: (left, top), size: other.size() }, &mut |(x, y), row| {
            row.copy_from_slice(&other.row(y - top)[(x - left) as usize..][..row.len()]);
        });
    }

    /// Copies a rectangle from a picture of the same size.
    pub(crate) fn restore(&mut self, rect: Rect, from: &Self) {
        self.change(rect, &mut |(x, y), row| {
            row.copy_from_slice(&from.row(y)[x as usize..][..row.len()]);
        });
    }

    /// A rectangle of it.
    pub fn part(&self, (left, top): (i32, i32), size: (i32, i32)) -> Self {
        let mut part = Self::new(size);
        part.place((-left, -top), self);
        part
    }

    pub fn centred_in(&self, size: (i32, i32)) -> Self {
        self.part(((self.width - size.0) / 2, (self.height - size.1) / 2), size)
    }
}

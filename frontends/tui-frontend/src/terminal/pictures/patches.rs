//! Which cells of a picture to send, and in which rectangles.

use crate::cells::{Inlay, Region};

/// In pixels. xterm cuts a picture off at a thousand.
const LONGEST_SIDE: i32 = 960;
/// Sending this many cells that have not changed costs about as much as beginning a patch.
const SPARE_CELLS: i32 = 4;

/// Some of a region's cells.
#[derive(Clone, PartialEq, Eq)]
pub struct Mask {
    region: Region,
    cells: Vec<bool>,
}

impl Mask {
    pub fn new(region: Region, has: impl Fn(i32, i32) -> bool) -> Self {
        Self { region, cells: region.cells().map(|(x, y)| has(x, y)).collect() }
    }

    fn has(&self, (x, y): (i32, i32)) -> bool {
        self.cells[((y - self.region.y) * self.region.width + x - self.region.x) as usize]
    }

    /// Those of its cells in which two pictures of its region differ.
    pub fn where_different(&self, old: &Inlay, new: &Inlay) -> Self {
        let (wide, high) = new.pixels.cell;
        let mut cells = vec![false; self.cells.len()];
        for y in (0..new.picture.height).filter(|&y| old.picture.row(y) != new.picture.row(y)) {
            let [old, new] = [old, new].map(|inlay| inlay.picture.row(y).chunks(wide as usize));
            for (index, (old, new)) in ((y / high * self.region.width) as usize..).zip(old.zip(new))
            {
                cells[index] = cells[index] || (self.cells[index] && old != new);
            }
        }
        Self { cells, ..*self }
    }

    /// Rectangles that cover it, and keep to `allowed`.
    pub fn patches(&self, allowed: &Self, (wide, high): (i32, i32)) -> Vec<Region> {
        let mut patches: Vec<Region> = Vec::new();
        let area = |region: Region| region.width * region.height;
        for run in self.runs((LONGEST_SIDE / wide).max(1)) {
            let can_grow = |patch: &&mut Region| {
                let both = patch.around(run);
                patch.bottom() == run.y
                    && area(both) <= area(**patch) + area(run) + SPARE_CELLS
                    && (both.width * wide).max(both.height * high) <= LONGEST_SIDE
                    && both.cells().all(|cell| allowed.has(cell))
            };
            match patches.iter_mut().find(can_grow) {
                Some(patch) => *patch = patch.around(run),
                None => patches.push(run),
            }
        }
        patches
    }

    /// Its cells that lie side by side, row by row.
    fn runs(&self, longest: i32) -> Vec<Region> {
        let mut runs: Vec<Region> = Vec::new();
        for (x, y) in self.region.cells().filter(|&cell| self.has(cell)) {
            match runs.last_mut() {
                Some(run) if (run.right(), run.y) == (x, y) && run.width < longest => {
                    run.width += 1
                }
                _ => runs.push(Region::new(x, y, 1, 1)),
            }
        }
        runs
    }
}

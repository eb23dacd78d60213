//! The ground is a grid of plots, each of which belongs to a hedge or a place. A path runs wherever
//! two plots differ, so none can have a dead end.

use alloc::vec;
use alloc::vec::Vec;

use arcade_core::Rng;

use super::below;

/// A column and a row.
pub type Spot = (usize, usize);

/// The tiles from one path to the next.
const GAPS: [usize; 4] = [2, 2, 2, 3];
/// In plots. Smaller hedges give the ghosts more ways to close in, and so make a harder garden.
const HEDGE_SIZES: [usize; 5] = [3, 4, 4, 5, 6];
/// A garden of the usual size has about 70 plots, and gets one set of places.
const PLOTS_FOR_A_SET: usize = 110;
const TRIES: usize = 30;
const FREE: u32 = 0;
/// The hedge round the whole garden.
const BOUNDARY: u32 = 1;

/// A solid block with a way into it, which ends in a gate.
#[derive(Clone, Copy)]
pub struct Burrow {
    pub corner: Spot,
    pub is_spiral: bool,
}

pub struct Plots {
    /// Where paths may run, in tiles. The plots lie between them.
    pub columns: Vec<usize>,
    pub rows: Vec<usize>,
    owners: Vec<u32>,
    last_owner: u32,
    /// The first of each shed's three plots, in the top row and in the bottom row.
    pub sheds: [usize; 2],
    pub burrows: Vec<Burrow>,
}

fn paths(tiles: usize, rng: &mut Rng) -> Vec<usize> {
    let (mut paths, mut at, last) = (vec![1], 1, tiles - 2);
    while at < last {
        let next = at + GAPS[below(GAPS.len(), rng)];
        if next == last || next + 2 <= last {
            paths.push(next);
            at = next;
        }
    }
    paths
}

impl Plots {
    /// `None` if the draws have left no room for both burrows.
    pub fn lay_out(width: usize, height: usize, has_spiral: bool, rng: &mut Rng) -> Option<Self> {
        let (columns, rows) = (paths(width, rng), paths(height, rng));
        let (across, down) = (columns.len() - 1, rows.len() - 1);
        // One toward each end, so that they are far apart.
        let mut sheds = [0, across - 3].map(|end| end.abs_diff(below((across - 1) / 3, rng)));
        sheds.rotate_left(below(2, rng));
        let (owners, burrows) = (vec![FREE; across * down], Vec::new());
        let mut plots = Self { columns, rows, owners, last_owner: BOUNDARY, sheds, burrows };
        plots.give((sheds[0], 0), (3, 1), BOUNDARY);
        plots.give((sheds[1], down - 1), (3, 1), BOUNDARY);
        plots.add_burrows(has_spiral, rng)?;
        for _ in 0..(across * down).div_ceil(PLOTS_FOR_A_SET) {
            plots.add_places(rng);
        }
        plots.plant_hedges(rng);
        Some(plots)
    }

    fn size(&self) -> Spot {
        (self.columns.len() - 1, self.rows.len() - 1)
    }

    /// A column or a row of `usize::MAX` is the one before the first.
    pub fn owner(&self, (x, y): Spot) -> u32 {
        let (across, down) = self.size();
        if x < across && y < down { self.owners[y * across + x] } else { BOUNDARY }
    }

    fn give(&mut self, (left, top): Spot, (wide, high): Spot, owner: u32) {
        let across = self.size().0;
        (top..top + high).for_each(|y| self.owners[y * across + left..][..wide].fill(owner));
    }

    fn give_to_a_new_owner(&mut self, corner: Spot, size: Spot) {
        self.last_owner += 1;
        self.give(corner, size, self.last_owner);
    }

    /// The corner of some free plots that are `wanted`.
    fn find_room(&self, size: Spot, wanted: &dyn Fn(Spot) -> bool, rng: &mut Rng) -> Option<Spot> {
        let (across, down) = self.size();
        let (lefts, tops) = (across.checked_sub(size.0)? + 1, down.checked_sub(size.1)? + 1);
        let is_free = |&(left, top): &Spot| {
            (top..top + size.1).all(|y| (left..left + size.0).all(|x| self.owner((x, y)) == FREE))
        };
        let corners = (0..TRIES).map(|_| (below(lefts, rng), below(tops, rng)));
        corners.filter(is_free).find(|&corner| wanted(corner))
    }

    fn add_burrows(&mut self, has_spiral: bool, rng: &mut Rng) -> Option<()> {
        let (across, down) = self.size();
        let mut first_heart: Option<Spot> = None;
        for is_spiral in [has_spiral, false] {
            let side = if is_spiral { 4 } else { 2 };
            let is_far = |(x, y): Spot| {
                let far = |(left, top): Spot| left.abs_diff(x + 1) + top.abs_diff(y + 1);
                first_heart.is_none_or(|heart| 5 * far(heart) >= 2 * (across + down))
            };
            let corner = self.find_room((side, side), &is_far, rng)?;
            self.give_to_a_new_owner(corner, (side, side));
            self.burrows.push(Burrow { corner, is_spiral });
            first_heart = Some((corner.0 + side / 2, corner.1 + side / 2));
        }
        Some(())
    }

    fn add_places(&mut self, rng: &mut Rng) {
        let oblong = |rng: &mut Rng| [(3, 2), (2, 3)][below(2, rng)];
        let pond = oblong(rng);
        if let Some(corner) = self.find_room(pond, &|_| true, rng) {
            self.give_to_a_new_owner(corner, pond);
        }
        let (is_orchard, orchard) = (below(2, rng) == 0, oblong(rng));
        match self.find_room(if is_orchard { orchard } else { (2, 2) }, &|_| true, rng) {
            Some((left, top)) if is_orchard => {
                for tree in 0..orchard.0 * orchard.1 {
                    self.give_to_a_new_owner(
                        (left + tree % orchard.0, top + tree / orchard.0),
                        (1, 1),
                    );
                }
            }
            Some(bed) => self.give_to_a_new_owner(bed, (2, 2)),
            None => {}
        }
    }

    fn plant_hedges(&mut self, rng: &mut Rng) {
        let (across, down) = self.size();
        // The boundary is no rectangle.
        for corner in [(0, 0), (across - 1, 0), (0, down - 1), (across - 1, down - 1)] {
            if self.owner(corner) == FREE && below(2, rng) == 0 {
                self.give(corner, (1, 1), BOUNDARY);
            }
        }
        for first in (0..down).flat_map(|y| (0..across).map(move |x| (x, y))) {
            if self.owner(first) == FREE {
                self.grow_a_hedge(first, rng);
            }
        }
    }

    fn grow_a_hedge(&mut self, mut tip: Spot, rng: &mut Rng) {
        self.give_to_a_new_owner(tip, (1, 1));
        for _ in 1..HEDGE_SIZES[below(HEDGE_SIZES.len(), rng)] {
            let (x, y) = tip;
            let mut free = vec![(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)];
            free.retain(|&plot| self.owner(plot) == FREE);
            if free.is_empty() {
                return;
            }
            tip = free[below(free.len(), rng)];
            self.give(tip, (1, 1), self.last_owner);
        }
    }
}

//! A full grid of streets, of which some are then walled up so that the blocks join into shapes.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use arcade_core::Rng;

use super::{Plan, pick};

/// A column and a row of cells. Odd ones lie on the plan's lines, and even ones between them. So a
/// cell is a crossing (both odd), a block (both even) or a street.
type Cell = (usize, usize);

pub(super) struct Streets {
    /// The tiles that each column of cells covers, and each row.
    columns: Vec<Range<usize>>,
    rows: Vec<Range<usize>>,
    is_open: Vec<bool>,
    /// For each block, a block of the same wall that is nearer its root.
    parents: Vec<usize>,
    /// For each root, how many blocks its wall has.
    sizes: Vec<usize>,
}

/// The root of the wall round the maze.
const BORDER: usize = 0;

impl Streets {
    pub fn new(plan: &Plan, rng: &mut Rng) -> Self {
        let (columns, rows) = (spans(&plan.columns, plan.width), spans(&plan.rows, plan.height));
        let count = columns.len() * rows.len();
        let (is_open, parents, sizes) = (vec![false; count], (0..count).collect(), vec![1; count]);
        let mut streets = Self { columns, rows, is_open, parents, sizes };

        let mut closable = Vec::new();
        for index in 0..count {
            let cell @ (column, row) =
                (index % streets.columns.len(), index / streets.columns.len());
            let (xs, tile) = (streets.columns[column].clone(), streets.first_tile(cell));
            if streets.is_on_border(cell) {
                streets.parents[index] = BORDER;
                continue;
            }
            streets.is_open[index] =
                (column % 2 == 1 || row % 2 == 1) && !plan.is_by_the_house(tile, 0);
            let middle = (plan.width - 1) / 2;
            let is_at_start = tile.1 == plan.start_row && (xs.start..=xs.end).contains(&middle);
            let is_free = !plan.is_by_the_house(tile, 1) && !is_at_start;
            if (column + row) % 2 == 1 && xs.start <= middle && is_free {
                // Swapping each with a random one shuffles them.
                closable.push(cell);
                let (last, other) = (closable.len() - 1, rng.below(closable.len() as u32));
                closable.swap(last, other as usize);
            }
        }
        streets.join_blocks(&closable, rng);
        streets
    }

    /// First a few notches in the border. Then lone blocks pair up, and then pairs and the like
    /// grow into bars, corners and tees.
    fn join_blocks(&mut self, closable: &[Cell], rng: &mut Rng) {
        for (round, &street) in (0..4).flat_map(|round| closable.iter().map(move |it| (round, it)))
        {
            let walls = self.walls_beside(street);
            let [first, second] = walls.map(|wall| self.sizes[wall]);
            let is_wanted = match round {
                0 => {
                    self.blocks_beside(street).iter().any(|&it| self.is_on_border(it))
                        && rng.below(4) == 0
                }
                _ if walls.contains(&BORDER) => false,
                1 => first + second == 2,
                2 => first.min(second) == 1 && first + second <= 4,
                _ => first + second <= pick(&[0, 0, 3, 4], rng),
            };
            if is_wanted {
                self.close_with_its_mirror_image(street);
            }
        }
    }

    /// Does nothing if that would make a dead end, or cut the maze in two.
    fn close_with_its_mirror_image(&mut self, street: Cell) {
        let both = [street, (self.columns.len() - 1 - street.0, street.1)];
        let [own, mirrored] = both.map(|street| self.walls_beside(street));
        // A wall that meets itself has gone round something.
        let closes_a_ring = own[0] == own[1] || (both[0] != both[1] && own == mirrored);
        if closes_a_ring || !self.is_open[self.index(street)] {
            return;
        }
        self.set_open(both, false);
        let ends = |(column, row): Cell| match column % 2 {
            1 => [(column, row - 1), (column, row + 1)],
            _ => [(column - 1, row), (column + 1, row)],
        };
        if ends(street).into_iter().any(|crossing| self.ways_from(crossing) < 2) {
            return self.set_open(both, true);
        }
        for street in both {
            let [root, other] = self.walls_beside(street);
            if root != other {
                self.parents[other] = root;
                self.sizes[root] += self.sizes[other];
            }
        }
    }

    /// How many crossings have both a level street and an upright one.
    pub fn turnings(&self) -> usize {
        let odd = |count: usize| (1..count).step_by(2);
        let crossings =
            odd(self.rows.len()).flat_map(|row| odd(self.columns.len()).map(move |it| (it, row)));
        let has =
            |index: usize, step: usize| self.is_open[index - step] || self.is_open[index + step];
        let indexes = crossings.map(|crossing| self.index(crossing));
        indexes.filter(|&index| has(index, 1) && has(index, self.columns.len())).count()
    }

    fn set_open(&mut self, cells: [Cell; 2], is_open: bool) {
        for index in cells.map(|cell| self.index(cell)) {
            self.is_open[index] = is_open;
        }
    }

    fn ways_from(&self, (column, row): Cell) -> usize {
        let streets = [(column, row - 1), (column - 1, row), (column, row + 1), (column + 1, row)];
        streets.into_iter().filter(|&street| self.is_open[self.index(street)]).count()
    }

    fn blocks_beside(&self, (column, row): Cell) -> [Cell; 2] {
        match column % 2 {
            1 => [(column - 1, row), (column + 1, row)],
            _ => [(column, row - 1), (column, row + 1)],
        }
    }

    /// Their roots, the lower first.
    fn walls_beside(&self, street: Cell) -> [usize; 2] {
        let [a, b] = self.blocks_beside(street).map(|block| {
            let mut index = self.index(block);
            while self.parents[index] != index {
                index = self.parents[index];
            }
            index
        });
        [a.min(b), a.max(b)]
    }

    fn index(&self, (column, row): Cell) -> usize {
        row * self.columns.len() + column
    }

    fn is_on_border(&self, (column, row): Cell) -> bool {
        column % (self.columns.len() - 1) == 0 || row % (self.rows.len() - 1) == 0
    }

    fn first_tile(&self, (column, row): Cell) -> (usize, usize) {
        (self.columns[column].start, self.rows[row].start)
    }

    pub fn is_open(&self, (x, y): (usize, usize)) -> bool {
        let cell = |spans: &[Range<usize>], at| spans.partition_point(|span| span.end <= at);
        self.is_open[self.index((cell(&self.columns, x), cell(&self.rows, y)))]
    }
}

/// Each line, and the stretches before, between and after them.
fn spans(lines: &[usize], length: usize) -> Vec<Range<usize>> {
    let inner = lines.iter().flat_map(|&line| [line, line + 1]);
    let edges: Vec<usize> = [0].into_iter().chain(inner).chain([length]).collect();
    edges.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

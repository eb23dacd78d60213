//! Mazes from a seed. Stored games and friends' daily games depend on every draw here, so a change
//! needs a new function.

mod streets;

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use arcade_core::Rng;

use self::streets::Streets;
use super::Maze;

const MIN_WIDTH: usize = 15;
const MIN_HEIGHT: usize = 13;
/// The fewest moves from the door to the start.
const SAFE_DISTANCE: usize = 10;
/// Some drafts are all long straights, so the one with the most turnings is kept.
const DRAFTS: usize = 3;

/// A size that [`Maze::generate`] and [`Maze::garden`] cannot fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a generated maze is {MIN_WIDTH} to {max} tiles wide and {MIN_HEIGHT} to {max} high, not {width}x{height}",
    max = Maze::MAX_SIDE
)]
pub struct MazeSizeError {
    width: usize,
    height: usize,
}

pub(super) fn check_size(width: usize, height: usize) -> Result<(), MazeSizeError> {
    let fits = |side, least| (least..=Maze::MAX_SIDE).contains(&side);
    let does_fit = fits(width, MIN_WIDTH) && fits(height, MIN_HEIGHT);
    does_fit.then_some(()).ok_or(MazeSizeError { width, height })
}

impl Maze {
    /// A maze that is mirrored left to right, with corridors one tile wide and no dead ends. It has
    /// a house with a door and four ghosts, four super pellets, two gates, and a start well away
    /// from the door. A size and a seed give the same maze in every release.
    ///
    /// ```
    /// let maze = pacman_core::Maze::generate(23, 19, 7)?;
    /// assert_eq!(maze.count(pacman_core::Tile::SuperPellet), 4);
    /// # Ok::<(), pacman_core::MazeSizeError>(())
    /// ```
    pub fn generate(width: usize, height: usize, seed: u64) -> Result<Self, MazeSizeError> {
        check_size(width, height)?;
        let mut rng = Rng::new(seed);
        let draft = |_| {
            let plan = Plan::new(width, height, &mut rng);
            (Streets::new(&plan, &mut rng), plan)
        };
        let drafts = (0..DRAFTS).map(draft);
        let (streets, plan) = drafts.max_by_key(|it| it.0.turnings()).expect("there are drafts");
        Ok(Self::parse(&plan.draw(&streets, &mut rng)).expect("generated mazes are tested"))
    }
}

/// Where corridors may run, and where the house stands. All in tiles.
struct Plan {
    width: usize,
    height: usize,
    columns: Vec<usize>,
    rows: Vec<usize>,
    /// The top left corner of the corridor round the house, which is five tiles high.
    ring: (usize, usize),
    start_row: usize,
}

impl Plan {
    fn new(width: usize, height: usize, rng: &mut Rng) -> Self {
        let ring = ((width - 8) / 2, (height - 5) / 2);
        let mut columns = lines(1, ring.0, &[2, 3, 3, 3, 4], rng);
        // Above and below the house, as counted from the ring. 4 is the middle of an odd width.
        let inner: &[&[usize]] =
            if width % 2 == 1 { &[&[2], &[3], &[2, 4], &[3]] } else { &[&[2]] };
        columns.extend(pick(inner, rng).iter().map(|offset| ring.0 + offset));
        columns.extend(columns.clone().iter().rev().map(|x| width - 1 - x));
        columns.dedup();

        let below = lines(ring.1 + 4, height - 2, &[2, 2, 2, 3], rng);
        let start_row = below[(below.len() / 2).max(1)];
        let rows = [lines(1, ring.1, &[2, 2, 2, 3], rng), vec![ring.1 + 2], below].concat();
        Self { width, height, columns, rows, ring, start_row }
    }

    /// Whether a tile is in the house, or within `margin` tiles of it.
    fn is_by_the_house(&self, (x, y): (usize, usize), margin: usize) -> bool {
        let (left, top) = (self.ring.0 + 1 - margin, self.ring.1 + 1 - margin);
        (left..self.width - left).contains(&x) && (top..top + 3 + 2 * margin).contains(&y)
    }

    /// As map text.
    fn draw(&self, streets: &Streets, rng: &mut Rng) -> String {
        let mut tiles = vec![vec!['#'; self.width]; self.height];
        let all = (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y)));
        for (x, y) in all.filter(|&tile| streets.is_open(tile)) {
            tiles[y][x] = if self.is_by_the_house((x, y), 1) { ' ' } else { 'c' };
        }
        let (middle, house_row) = ((self.width - 1) / 2, self.ring.1 + 2);
        let mut put_mirrored = |(x, y): (usize, usize), [left, right]: [char; 2]| {
            tiles[y][self.width - 1 - x] = right;
            tiles[y][x] = left;
        };
        put_mirrored((middle, house_row), [' '; 2]);
        put_mirrored((middle, house_row - 1), ['-'; 2]);
        put_mirrored((self.ring.0 + 2, house_row), ['C', 'D']);
        put_mirrored((self.ring.0 + 3, house_row), ['A', 'B']);
        put_mirrored((middle, self.start_row), ['P', ' ']);
        for y in [1 + pick(&[0, 1], rng), self.height - 2 - pick(&[0, 1], rng)] {
            put_mirrored((1, y), ['s'; 2]);
        }

        let are_open = |tiles: &[(usize, usize)]| tiles.iter().all(|&tile| streets.is_open(tile));
        // In a low maze, gates at the top and bottom would lead from the door straight to the start.
        let through_the_gates = self.ring.1 + self.height - 1 - self.start_row;
        let upright = self.width % 2 == 1
            && through_the_gates >= SAFE_DISTANCE
            && are_open(&[(middle, 1), (middle, self.height - 2)]);
        if upright && rng.below(2) == 0 {
            put_mirrored((middle, 0), ['G'; 2]);
            put_mirrored((middle, self.height - 1), ['G'; 2]);
        } else {
            let near_the_house = [house_row, house_row, house_row - 2, house_row + 2];
            put_mirrored((0, pick(&near_the_house, rng)), ['G'; 2]);
        }
        tiles.iter().flat_map(|row| row.iter().copied().chain(['\n'])).collect()
    }
}

/// Lines from `first` to `last`, at least two apart, with gaps drawn from `gaps`.
fn lines(first: usize, last: usize, gaps: &[usize], rng: &mut Rng) -> Vec<usize> {
    let (mut lines, mut at) = (vec![first], first);
    while at < last {
        let next = at + pick(gaps, rng);
        if next == last || next + 2 <= last {
            lines.push(next);
            at = next;
        }
    }
    lines
}

fn pick<T: Copy>(choices: &[T], rng: &mut Rng) -> T {
    choices[rng.below(choices.len() as u32) as usize]
}

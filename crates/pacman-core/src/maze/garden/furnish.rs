//! From plots to a map's letters.

use alloc::vec;
use alloc::vec::Vec;

use arcade_core::Rng;

use super::below;
use super::plots::{Burrow, Plots, Spot};

/// The way to a burrow, by the crossings of its block.
const NOOK: &[Spot] = &[(1, 0), (1, 1)];
const SPIRAL: &[Spot] = &[(0, 1), (3, 1), (3, 3), (1, 3), (1, 2), (2, 2)];
/// The fewest tiles across and down from a door to the start. The smallest gardens have no more.
const SAFE_DISTANCE: usize = 8;

type Tiles = Vec<Vec<u8>>;

/// By row and column. `None` if there is no good place for the start or a super pellet.
pub fn tiles(plots: &Plots, rng: &mut Rng) -> Option<Tiles> {
    let (columns, rows) = (&plots.columns, &plots.rows);
    let (width, height) = (columns[columns.len() - 1] + 2, rows[rows.len() - 1] + 2);
    let mut tiles = vec![vec![b'#'; width]; height];
    let crossings = || (0..rows.len()).flat_map(|y| (0..columns.len()).map(move |x| (x, y)));
    for (x, y) in crossings() {
        if plots.owner((x, y)) != plots.owner((x, y.wrapping_sub(1))) {
            dig(&mut tiles, plots, (x, y), (x + 1, y));
        }
        if plots.owner((x, y)) != plots.owner((x.wrapping_sub(1), y)) {
            dig(&mut tiles, plots, (x, y), (x, y + 1));
        }
    }
    let mut open: Vec<Spot> = crossings().map(|(x, y)| (columns[x], rows[y])).collect();
    open.retain(|&(x, y)| tiles[y][x] == b'c');
    plots.burrows.iter().for_each(|&burrow| dig_burrow(&mut tiles, plots, burrow, rng));
    let doors = build_sheds(&mut tiles, plots);

    let apart = |one: Spot, other: Spot| one.0.abs_diff(other.0) + one.1.abs_diff(other.1);
    // A first key to the left, or up if the garden is turned, moves him.
    let is_start = |&(x, y): &Spot| {
        let is_inland = (3..width - 3).contains(&x) && (3..height - 3).contains(&y);
        let is_safe = doors.iter().all(|&door| apart(door, (x, y)) >= SAFE_DISTANCE);
        is_inland && is_safe && tiles[y][x - 1] == b'c' && tiles[y - 1][x] == b'c'
    };
    let start = pick(open.iter().copied().filter(is_start).collect(), rng)?;
    tiles[start.1][start.0] = b'P';
    let mut taken = vec![start];
    for quarter in [(false, false), (true, false), (false, true), (true, true)] {
        let is_good = |&(x, y): &Spot| {
            (2 * x >= width, 2 * y >= height) == quarter
                && taken.iter().all(|&other| apart(other, (x, y)) >= (width + height) / 5)
        };
        let (x, y) = pick(open.iter().copied().filter(is_good).collect(), rng)?;
        tiles[y][x] = b's';
        taken.push((x, y));
    }
    Some(tiles)
}

fn pick(spots: Vec<Spot>, rng: &mut Rng) -> Option<Spot> {
    (!spots.is_empty()).then(|| spots[below(spots.len(), rng)])
}

/// A straight path between two crossings.
fn dig(tiles: &mut Tiles, Plots { columns, rows, .. }: &Plots, from: Spot, to: Spot) {
    for row in &mut tiles[rows[from.1.min(to.1)]..=rows[from.1.max(to.1)]] {
        row[columns[from.0.min(to.0)]..=columns[from.0.max(to.0)]].fill(b'c');
    }
}

fn dig_burrow(tiles: &mut Tiles, plots: &Plots, burrow: Burrow, rng: &mut Rng) {
    let (way, side) = if burrow.is_spiral { (SPIRAL, 4) } else { (NOOK, 2) };
    let quarter_turns = below(4, rng);
    let crossing = |spot: Spot| {
        let (x, y) = (0..quarter_turns).fold(spot, |(x, y), _| (side - y, x));
        (burrow.corner.0 + x, burrow.corner.1 + y)
    };
    way.windows(2).for_each(|leg| dig(tiles, plots, crossing(leg[0]), crossing(leg[1])));
    let (x, y) = crossing(way[way.len() - 1]);
    tiles[plots.rows[y]][plots.columns[x]] = b'G';
}

/// Returns their doors. Each ghost starts on the side of its own corner.
fn build_sheds(tiles: &mut Tiles, Plots { columns, rows, sheds, .. }: &Plots) -> [Spot; 2] {
    let (top, bottom) = (rows[1], rows[rows.len() - 2]);
    let plans = [(sheds[0], top - 1, top - 2, b"B A"), (sheds[1], bottom + 1, bottom + 2, b"D C")];
    plans.map(|(plot, door_row, floor_row, floor)| {
        let middle = (columns[plot] + columns[plot + 3]) / 2;
        tiles[floor_row][middle - 1..=middle + 1].copy_from_slice(floor);
        tiles[door_row][middle] = b'-';
        (middle, door_row)
    })
}

//! Random puzzles and games. Most are no good as puzzles, and many cannot be solved.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use puzzle_core::{Direction, Input, Puzzle};

/// With sides up to that.
pub fn puzzle(side: usize) -> impl Strategy<Value = Puzzle> {
    let machines = vec(select(&['M', 'C', 'S', '^', '<', 'v', '>'][..]), 0..=side.min(6) - 2);
    let things = (1..=3_usize, select(&["", "*", "@@", "**@@"][..]));
    (4..=side, 3..=side, machines, things, 0..40_usize)
        .prop_flat_map(|(width, height, machines, (dewdrops, extras), hedges)| {
            let mut tiles: Vec<char> =
                format!("P{}{extras}", "o".repeat(dewdrops)).chars().collect();
            tiles.extend(machines.into_iter().chain(vec!['#'; width * height * hedges / 100]));
            tiles.resize(width * height, '.');
            (Just(width), Just(tiles).prop_shuffle())
        })
        .prop_map(|(width, tiles)| {
            let rows: Vec<String> = tiles.chunks(width).map(String::from_iter).collect();
            format!("puzzle\n{}", rows.join("\n")).parse().unwrap()
        })
}

pub fn inputs() -> impl Strategy<Value = Vec<Input>> {
    vec((0..5_u8).prop_map(|index| Direction::try_from(index).ok()), 0..40)
}

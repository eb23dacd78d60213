//! What follows from a game's seed. Users repeat their experiments by it, so it never changes.

use std::collections::HashSet;
use std::fmt::Display;

use arcade_core::Checksum;

/// After this many seeds in a row with no new board, there are next to none left.
const MOST_REPEATS: usize = 2000;

/// The seeds from 0 on, without those whose board prints as an earlier one's does.
pub(crate) fn distinct<Board: Display>(
    board_of: impl Fn(u64) -> Board + Clone,
) -> impl Iterator<Item = u64> + Clone {
    let (mut seeds, mut boards) = (0.., HashSet::new());
    let digest = move |seed| Checksum::new().bytes(board_of(seed).to_string().as_bytes()).value();
    let next = move || seeds.by_ref().take(MOST_REPEATS).find(|&seed| boards.insert(digest(seed)));
    std::iter::from_fn(next).fuse()
}

/// The seed of the game after this one. Unlike `seed + 1`, it does not run into a neighbour's games.
pub(crate) fn next(seed: u64) -> u64 {
    scramble(seed, 1)
}

/// Which of `count` mazes a game is played on.
pub(crate) fn maze(seed: u64, count: u64) -> u64 {
    scramble(seed, 2) % count
}

/// The draw, below 2^32, that decides whether an action sticks, this many steps after the seed.
pub(crate) fn stickiness(seed: u64, steps: usize) -> u64 {
    scramble(scramble(seed, 3), steps as u64) >> 32
}

/// The `nth` output of SplitMix64 from `seed`.
fn scramble(seed: u64, nth: u64) -> u64 {
    let start = seed.wrapping_add(nth.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let rounds = [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)];
    rounds
        .into_iter()
        .fold(start, |bits, (shift, factor)| (bits ^ bits >> shift).wrapping_mul(factor))
}

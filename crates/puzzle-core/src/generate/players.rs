//! Two models of a player, by which a puzzle is judged. Both head for the nearest dewdrop.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::solver::INPUTS;
use crate::stance::Stance;
use crate::step::play;
use crate::tile::Tile;
use crate::visited::Visited;
use crate::{Direction, Puzzle, State};

pub const UNREACHED: u8 = u8::MAX;

/// Pip's steps from one tile to each, with no machine in the way.
pub fn distances(puzzle: &Puzzle, from: Tile) -> [u8; Tile::COUNT] {
    let (mut distances, mut queue, mut done) = ([UNREACHED; Tile::COUNT], [from; Tile::COUNT], 1);
    distances[from.index()] = 0;
    for place in 0.. {
        let Some(&tile) = queue[..done].get(place) else { break };
        for next in Direction::ALL.into_iter().filter_map(|side| puzzle.landing(tile, side)) {
            if distances[next.index()] == UNREACHED {
                distances[next.index()] = distances[tile.index()] + 1;
                queue[done] = next;
                done += 1;
            }
        }
    }
    distances
}

pub struct Players<'a> {
    state: &'a State,
    /// For each dewdrop, its bit and the steps to it from each tile.
    dewdrops: Vec<(u16, [u8; Tile::COUNT])>,
}

impl<'a> Players<'a> {
    pub fn new(state: &'a State) -> Self {
        let tiles = state.dewdrops().filter_map(Tile::at);
        let measure = |tile| {
            let (mut steps, [one, other]) = (distances(&state.puzzle, tile), state.puzzle.burrows);
            // A way that ends in one burrow is, walked back, one that begins in the other.
            steps.swap(one.index(), other.index());
            (state.puzzle.ground(tile).item(), steps)
        };
        Self { state, dewdrops: tiles.map(measure).collect() }
    }

    /// How far from the end it looks: the dewdrops that are left, and the steps to the nearest.
    fn remoteness(&self, stance: &Stance) -> (u8, u8) {
        let left = self.dewdrops.iter().filter(|(bit, _)| stance.items & bit != 0);
        let steps = left.map(|(_, distances)| distances[stance.pip.index()]);
        (stance.dewdrops().count_ones() as u8, steps.min().unwrap_or(0))
    }

    fn safe_moves(&self, key: u64) -> impl Iterator<Item = Stance> + Clone {
        let stance = Stance::from_key(key);
        let all = INPUTS.map(|input| play(&self.state.puzzle, stance, input));
        all.into_iter().flatten().filter(|next| !next.is_caught())
    }

    /// Whether a player who always takes a safe move that looks best can solve it, however ties are broken.
    pub fn greed_can_win(&self) -> bool {
        let mut visited = Visited::default();
        visited.insert(self.state.stance.key(), 0);
        for index in 0.. {
            if index == visited.len() {
                break;
            }
            let moves = self.safe_moves(visited.key(index));
            let best = moves.clone().map(|next| self.remoteness(&next)).min();
            for next in moves.filter(|next| Some(self.remoteness(next)) == best) {
                if next.dewdrops() == 0 {
                    return true;
                }
                visited.insert(next.key(), index);
            }
        }
        false
    }

    /// This player has undo, and always goes on from the position that looks best of all that it has
    /// seen. Its wrong turns are those that it tries and that are not on its solution. `None` if it
    /// finds none in so many tries.
    pub fn wrong_turns(&self, most_tries: u32) -> Option<u32> {
        let (mut visited, mut waiting) = (Visited::default(), BinaryHeap::new());
        visited.insert(self.state.stance.key(), 0);
        waiting.push(Reverse(((0, 0), 0_u32)));
        for tries in 1..=most_tries {
            let Reverse((_, index)) = waiting.pop()?;
            for next in self.safe_moves(visited.key(index as usize)) {
                if next.dewdrops() == 0 {
                    return Some(tries - visited.trail(index as usize).count() as u32);
                } else if visited.insert(next.key(), index as usize) {
                    waiting.push(Reverse((self.remoteness(&next), visited.len() as u32 - 1)));
                }
            }
        }
        None
    }
}

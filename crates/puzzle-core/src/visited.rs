//! The positions that a search has reached, in their order, each with the one that it came from.
//!
//! A position takes 12 bytes in the lists and 6 in the table. All three grow by half, and so the
//! whole never takes more than 27 bytes for each.

use alloc::vec;
use alloc::vec::Vec;

const FIRST_ROOM: usize = 256;
const EMPTY: u32 = u32::MAX;

#[derive(Clone, Debug, Default)]
pub struct Visited {
    keys: Vec<u64>,
    parents: Vec<u32>,
    /// Indexes into the lists, by the keys' hashes. At least a third of it is empty.
    table: Vec<u32>,
}

impl Visited {
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn key(&self, index: usize) -> u64 {
        self.keys[index]
    }

    /// The keys from this one back to the first.
    pub fn trail(&self, index: usize) -> impl Iterator<Item = u64> {
        let parent = |&index: &usize| (index > 0).then(|| self.parents[index] as usize);
        core::iter::successors(Some(index), parent).map(|index| self.keys[index])
    }

    /// Returns whether it is new.
    #[inline]
    pub fn insert(&mut self, key: u64, parent: usize) -> bool {
        if 3 * self.len() >= 2 * self.table.len() {
            self.grow();
        }
        let slot = self.slot(key);
        let is_new = self.table[slot] == EMPTY;
        if is_new {
            self.table[slot] = self.len() as u32;
            self.keys.push(key);
            self.parents.push(parent as u32);
        }
        is_new
    }

    /// Where the key is, or else where it belongs.
    #[inline]
    fn slot(&self, key: u64) -> usize {
        let hash = (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let mut slot = ((hash * self.table.len() as u64) >> 32) as usize;
        while self.table[slot] != EMPTY && self.keys[self.table[slot] as usize] != key {
            slot = if slot + 1 == self.table.len() { 0 } else { slot + 1 };
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        let more = (self.len() / 4 * 2).max(FIRST_ROOM);
        // First, so that the old table and the old lists are not held beside the new ones.
        self.table = Vec::new();
        self.keys.reserve_exact(more);
        self.parents.reserve_exact(more);
        self.table = vec![EMPTY; (self.len() + more) / 2 * 3];
        for index in 0..self.len() {
            let slot = self.slot(self.keys[index]);
            self.table[slot] = index as u32;
        }
    }
}

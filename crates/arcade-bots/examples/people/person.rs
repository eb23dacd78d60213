//! What makes a person worse than a program: late eyes, and fingers that miss.

use std::collections::VecDeque;

use pacman_core::{Direction, Phase, State};

/// 200 ms.
pub const LAG_TICKS: usize = 12;

/// Whether a key is missed, one time in `one_in`.
pub fn misses(luck: &mut u64, one_in: u64) -> bool {
    *luck = luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
    (*luck >> 33).is_multiple_of(one_in)
}

pub struct Person {
    luck: u64,
    /// The latest pictures, from the one that they act on.
    pictures: VecDeque<State>,
    /// In ticks.
    blind_for: usize,
}

impl Person {
    pub fn new(luck: u64) -> Self {
        Self { luck, pictures: VecDeque::new(), blind_for: 0 }
    }

    /// Call it before each step. A frontend pauses after a set-up, so that picture is seen in time.
    pub fn look_at(&mut self, state: &State) {
        if self.pictures.back().is_some_and(|last| last.phase() != Phase::Playing) {
            self.pictures.clear();
        }
        self.pictures.push_back(state.clone());
        self.pictures.drain(..self.pictures.len().saturating_sub(LAG_TICKS + 1));
        self.blind_for = self.blind_for.saturating_sub(1);
    }

    /// The key for what they `choose` from the late picture, unless that is their `wish` already. A
    /// missed key is noticed, and pressed again, once the picture shows it.
    pub fn press(
        &mut self,
        wish: Option<Direction>,
        choose: impl FnOnce(&State) -> Option<Direction>,
    ) -> Option<Direction> {
        if self.blind_for > 0 {
            return None;
        }
        let key = choose(&self.pictures[0]).filter(|&side| Some(side) != wish)?;
        if misses(&mut self.luck, 20) {
            self.blind_for = LAG_TICKS;
            return None;
        }
        Some(key)
    }
}

use std::collections::VecDeque;

use arcade_core::Direction;

/// Two quick turns both count. More would play on long after the keys are released.
const CAPACITY: usize = 2;

/// The turns that a player has asked for and not made yet.
#[derive(Default)]
pub struct Turns(VecDeque<Direction>);

impl Turns {
    /// A held key adds nothing. When it is full, the newest wish replaces the last.
    pub fn push(&mut self, direction: Direction) {
        if self.0.back() != Some(&direction) {
            self.0.truncate(CAPACITY - 1);
            self.0.push_back(direction);
        }
    }

    /// The next turn. Where another follows, those that `would_turn` rejects are passed over.
    pub fn next(&mut self, would_turn: impl Fn(Direction) -> bool) -> Option<Direction> {
        while self.0.len() > 1 && !would_turn(self.0[0]) {
            self.0.pop_front();
        }
        self.0.pop_front()
    }

    pub fn first(&self) -> Option<Direction> {
        self.0.front().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

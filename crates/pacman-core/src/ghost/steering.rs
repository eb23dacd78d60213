//! Which side a roaming ghost takes.

use core::hint::select_unpredictable;

use super::targets::{distance_squared, target};
use super::view;
use crate::maze::Node;
use crate::referee::Referee;
use crate::{Direction, Directions, GhostId, Position};

impl Referee<'_> {
    /// `here` has at least one exit.
    #[inline(always)]
    pub(super) fn choose_side(&mut self, id: GhostId, here: &Node) -> Direction {
        let ghost = self.game.ghost(id);
        let back = ghost.body.heading.opposite();
        let onward = here.exits.without(back);
        let is_dead_end = onward.is_empty();
        if is_dead_end || (ghost.turns_back && here.exits.contains(back)) {
            return back;
        }
        if let Some(along_the_corridor) = onward.only() {
            return along_the_corridor;
        }
        let is_blue = ghost.blue;
        if self.chooser.is_some()
            && let Some(side) = self.callers_side(id, onward)
        {
            return side;
        }
        if is_blue {
            let pick = self.game.rng.below(onward.len() as u32);
            return onward.iter().nth(pick as usize).unwrap_or(back);
        }
        let target = target(self.game, self.maze, id);
        if here.wraps {
            nearest_side(onward, target, |side| self.maze.position(here.next(side)))
        } else {
            nearest_adjacent_side(onward, target, here.position())
        }
    }

    fn callers_side(&mut self, id: GhostId, sides: Directions) -> Option<Direction> {
        let ghost = view(self.game, self.maze, self.rules, id)?;
        Some(self.chooser.as_mut()?(ghost, sides)).filter(|&side| sides.contains(side))
    }
}

/// The side whose tile is nearest to the target in a straight line; the first of those that tie.
fn nearest_side(
    sides: Directions,
    target: Position,
    tile: impl Fn(Direction) -> Position,
) -> Direction {
    sides.iter().min_by_key(|&side| distance_squared(tile(side), target)).unwrap_or(Direction::Up)
}

/// The tuned twin of [`nearest_side`] where no side wraps, which makes `advance` a tenth faster. The
/// four distances then differ only by how far the target lies along each side, so it ranks by that,
/// with selects in place of branches that cannot be predicted.
#[inline(always)]
fn nearest_adjacent_side(sides: Directions, target: Position, from: Position) -> Direction {
    let (dx, dy) = (target.x - from.x, target.y - from.y);
    let rank = |side: Direction, lag: i32| {
        select_unpredictable(sides.contains(side), lag * 4 + side as i32, i32::MAX)
    };
    let vertical = rank(Direction::Up, dy).min(rank(Direction::Down, -dy));
    let horizontal = rank(Direction::Left, dx).min(rank(Direction::Right, -dx));
    Direction::from_index(vertical.min(horizontal) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tuned_choice_equals_the_plain_one() {
        let from = Position::new(3, -2);
        for bits in 1..16 {
            let sides =
                Direction::ALL.into_iter().filter(|&side| bits >> side as u8 & 1 == 1).collect();
            for (x, y) in (-9..=9).flat_map(|x| (-9..=9).map(move |y| (x, y))) {
                let target = Position::new(x, y);
                let plain = nearest_side(sides, target, |side| from.toward(side));
                assert_eq!(nearest_adjacent_side(sides, target, from), plain);
            }
        }
    }
}

//! Where a roaming ghost wants to go, and which side it takes.
//!
//! Which ghost moves and which sides are open cannot be predicted, so this file selects values
//! where it could branch.

use core::hint::select_unpredictable;

use crate::ghost::Stage;
use crate::maze::{Layout, Node};
use crate::state::Progress;
use crate::{Direction, Directions, GhostId, Position};

const AMBUSH_TILES: i32 = 4;
const FLANK_TILES: i32 = 2;
const SHY_TILES: i32 = 8;

/// The side that a roaming ghost takes from `node`, which has at least one exit.
#[inline(always)]
pub(crate) fn choose_side(
    game: &mut Progress,
    maze: &Layout,
    id: GhostId,
    node: &Node,
) -> Direction {
    let ghost = &game.ghosts[id as usize];
    let back = ghost.body.heading.opposite();
    if ghost.turns_back && node.exits.contains(back) {
        return back;
    }
    let onward = node.exits.without(back);
    if onward.bits() & onward.bits().wrapping_sub(1) == 0 {
        // A corridor has one way on, and a dead end only the way back.
        let sides = select_unpredictable(onward.is_empty(), node.exits, onward);
        return Direction::from_index(sides.bits().trailing_zeros() as usize);
    }
    if ghost.blue {
        let pick = game.rng.below(onward.len() as u32);
        return onward.iter().nth(pick as usize).unwrap_or(back);
    }
    let target = target(game, maze, id);
    if node.is(Node::WRAPS) {
        return nearest_side(onward, target, |side| maze.position(node.next(side)));
    }
    nearest_adjacent_side(onward, target, node.position())
}

/// The tile that a red, roaming ghost steers toward.
#[inline(always)]
pub(crate) fn target(game: &Progress, maze: &Layout, id: GhostId) -> Position {
    let (right, bottom) = (maze.width as i32 - 1, maze.height as i32 - 1);
    let corner = Position::new(
        select_unpredictable(matches!(id, GhostId::A | GhostId::C), right, 0),
        select_unpredictable(matches!(id, GhostId::C | GhostId::D), bottom, 0),
    );
    if game.is_scattering() {
        return corner;
    }
    let pacman = maze.position(game.pacman.body.tile);
    let (dx, dy) = game.pacman.body.heading.delta();
    let ahead = |tiles: i32| Position::new(pacman.x + tiles * dx, pacman.y + tiles * dy);
    let own = maze.position(game.ghosts[id as usize].body.tile);
    let chaser = &game.ghosts[GhostId::A as usize];
    let anchor = if chaser.stage == Stage::Absent { own } else { maze.position(chaser.body.tile) };
    let pivot = ahead(FLANK_TILES);
    let is_far = distance_squared(own, pacman) >= SHY_TILES * SHY_TILES;

    let targets = [
        pacman,
        ahead(AMBUSH_TILES),
        Position::new(2 * pivot.x - anchor.x, 2 * pivot.y - anchor.y),
        select_unpredictable(is_far, pacman, corner),
    ];
    targets[id as usize]
}

fn distance_squared(a: Position, b: Position) -> i32 {
    (a.x - b.x).pow(2) + (a.y - b.y).pow(2)
}

/// The side whose tile is nearest to the target in a straight line; the first of those that tie.
#[cold]
fn nearest_side(
    sides: Directions,
    target: Position,
    tile: impl Fn(Direction) -> Position,
) -> Direction {
    sides.iter().min_by_key(|&side| distance_squared(tile(side), target)).unwrap_or(Direction::Up)
}

/// [`nearest_side`] where no side wraps. The four distances then differ only by how far the target
/// lies along each side, which needs no multiplication and no look-up.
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

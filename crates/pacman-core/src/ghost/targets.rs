//! Where each red, roaming ghost wants to go.

use crate::maze::Layout;
use crate::state::Progress;
use crate::{Direction, GhostId, Position};

const AMBUSH_TILES: i32 = 4;
const FLANK_TILES: i32 = 2;
const SHY_TILES: i32 = 8;

// With Pip's view, inlining this makes arcade-env's kept planes a sixth faster.
#[inline(always)]
pub(super) fn target(game: &Progress, maze: &Layout, id: GhostId) -> Position {
    let corner = scatter_corner(maze, id);
    if game.is_scattering() {
        return corner;
    }
    let position = |id: GhostId| maze.position(game.ghost(id).body.tile);
    let chaser = if game.ghost(GhostId::A).mode.is_some() { GhostId::A } else { id };
    let (pacman, heading) = (maze.position(game.pacman.body.tile), game.pacman.body.heading);
    // Working out all four is faster than a `match` that cannot be predicted, by about 3%.
    let chase_targets = [
        pacman,
        ambush_target(pacman, heading),
        flank_target(pacman, heading, position(chaser)),
        shy_target(pacman, position(id), corner),
    ];
    chase_targets[id as usize]
}

fn scatter_corner(maze: &Layout, id: GhostId) -> Position {
    let (right, bottom) = (maze.width as i32 - 1, maze.height as i32 - 1);
    let (x, y) = [(right, 0), (0, 0), (right, bottom), (0, bottom)][id as usize];
    Position::new(x, y)
}

/// B cuts him off.
fn ambush_target(pacman: Position, heading: Direction) -> Position {
    ahead(pacman, heading, AMBUSH_TILES)
}

/// C closes in from the side opposite the chaser.
fn flank_target(pacman: Position, heading: Direction, chaser: Position) -> Position {
    let pivot = ahead(pacman, heading, FLANK_TILES);
    Position::new(2 * pivot.x - chaser.x, 2 * pivot.y - chaser.y)
}

/// D chases only from afar.
fn shy_target(pacman: Position, own: Position, corner: Position) -> Position {
    if distance_squared(own, pacman) >= SHY_TILES * SHY_TILES { pacman } else { corner }
}

fn ahead(from: Position, heading: Direction, tiles: i32) -> Position {
    let (dx, dy) = heading.delta();
    Position::new(from.x + tiles * dx, from.y + tiles * dy)
}

pub(super) fn distance_squared(a: Position, b: Position) -> i32 {
    (a.x - b.x).pow(2) + (a.y - b.y).pow(2)
}

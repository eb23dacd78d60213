//! Walls as outlines. They keep back from the edges of their tiles, so that a figure can be larger
//! than its own.

use pacman_core::Tile;

use super::shape::length;
use crate::scene::pacman::Scene;
use crate::{Ink, Picture};

/// In tiles.
const INSET: f32 = 0.28;
const LINE: f32 = 0.1;

/// With the doors.
pub fn draw(scene: &Scene, tile: i32, ink: Ink) -> Picture {
    let maze = scene.state.maze();
    let mut picture = Picture::new(maze.width() as i32 * tile, maze.height() as i32 * tile);
    // In whole pixels, so that straight lines are sharp.
    let [inset, line] = [INSET, LINE].map(|part| (part * tile as f32).round());
    for (at, kind) in maze.tiles() {
        let (left, top) = (at.x * tile, at.y * tile);
        if kind == Tile::Door {
            let (long, short) = (tile + 2 * inset as i32, 2 * line as i32);
            let size = if scene.is_upright(at.x, at.y) { (short, long) } else { (long, short) };
            picture.fill((left + (tile - size.0) / 2, top + (tile - size.1) / 2), size, Ink::Door);
        } else if kind == Tile::Wall {
            let around =
                [-1, 0, 1].map(|dy| [-1, 0, 1].map(|dx| scene.is_wall(at.x + dx, at.y + dy)));
            picture.paint((left, top), (tile, tile), |x, y| {
                let depth = depth(around, (x, y), tile) - inset;
                let shade = ink.at(4).covering((depth + 0.5).min(line + 0.5 - depth));
                (depth > -0.5).then(|| if depth > 0.5 { shade.max(ink.at(1)) } else { shade })
            });
        }
    }
    picture
}

/// How far a pixel of a wall lies from the floor, with the wall's corners rounded off.
fn depth(is_wall: [[bool; 3]; 3], (x, y): (i32, i32), tile: i32) -> f32 {
    let half = tile as f32 / 2.0;
    let nearer_edge = |pixel: i32| {
        let from_start = pixel as f32 + 0.5;
        if from_start < half { (0, from_start) } else { (2, tile as f32 - from_start) }
    };
    let ((column, from_side), (row, from_end)) = (nearer_edge(x), nearer_edge(y));
    match (is_wall[1][column], is_wall[row][1], is_wall[row][column]) {
        (false, false, _) => half - length(half - from_side, half - from_end),
        (false, true, _) => from_side,
        (true, false, _) => from_end,
        (true, true, false) => length(from_side, from_end),
        (true, true, true) => tile as f32,
    }
}

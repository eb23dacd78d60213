//! Arrows on a board, in practice.

use pacman_core::Position;

use super::garden::machines::way;
use super::matrix::brush_on;
use super::sheet::Sheet;
use crate::Ink;
use crate::scene::Arrow;

/// One on the `player`'s tile stands on the edge that it crosses, so that they still show.
pub fn draw(sheet: &mut Sheet, arrows: &[Arrow], player: Position, tile: i32) {
    for &Arrow { at, heading, is_the_way_out } in arrows {
        let (size, ink) = if is_the_way_out { (0.3, Ink::White) } else { (0.2, Ink::Red) };
        let ahead = if at != player {
            0.0
        } else if is_the_way_out {
            0.55
        } else {
            -0.5
        };
        sheet.figure(&|picture| {
            brush_on(picture, (at.x, at.y), tile)
                .facing(way(heading))
                .at((ahead, 0.0), 1.0)
                .outlined(0.05, &|brush| {
                    brush.polygon(
                        &[(size, 0.0), (-size, -size), (-0.4 * size, 0.0), (-size, size)],
                        0.02,
                        ink,
                    );
                });
        });
    }
}

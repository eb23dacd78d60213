//! Arrows on a board, in practice.

use super::garden::machines::way;
use super::matrix::brush_on;
use super::sheet::Sheet;
use crate::Ink;
use crate::scene::Arrow;

pub fn draw(sheet: &mut Sheet, arrows: &[Arrow], tile: i32) {
    for &Arrow { at, heading, is_the_way_out } in arrows {
        let (size, ink) = if is_the_way_out { (0.3, Ink::White) } else { (0.2, Ink::Red) };
        sheet.figure(&|picture| {
            brush_on(picture, (at.x, at.y), tile).facing(way(heading)).outlined(0.05, &|brush| {
                brush.polygon(
                    &[(size, 0.0), (-size, -size), (-0.4 * size, 0.0), (-size, size)],
                    0.02,
                    ink,
                );
            });
        });
    }
}

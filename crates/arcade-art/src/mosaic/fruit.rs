//! The fruits of Endless, by what they score.

use crate::{Ink, Picture};

/// `#` is its own colour, `g` green and `w` a glint.
const FRUITS: [(u16, Ink, [&str; 5]); 8] = [
    (100, Ink::Red, ["...gg", "..g.g", ".g..g", "##.##", "##.##"]),
    (300, Ink::Crimson, [".ggg.", "#####", "#w#w#", ".###.", "..#.."]),
    (500, Ink::Orange, ["..gg.", ".###.", "#w###", "#####", ".###."]),
    (700, Ink::Lime, ["..g..", "..#..", ".#w#.", "#####", ".###."]),
    (1000, Ink::Coral, [".....", "g###g", "g#w#g", ".ggg.", "....."]),
    (2000, Ink::Purple, ["..g..", "#.#.#", ".#.#.", "#.#.#", ".#.#."]),
    (3000, Ink::Gold, ["....g", "....#", "...##", "####.", ".##.."]),
    (5000, Ink::Cyan, [".###.", "#w###", "#####", ".###.", "..#.."]),
];

fn art(points: u16) -> &'static (u16, Ink, [&'static str; 5]) {
    FRUITS.iter().rfind(|fruit| fruit.0 <= points).unwrap_or(&FRUITS[0])
}

pub fn ink(points: u16) -> Ink {
    art(points).1
}

/// It is five times `zoom` pixels large.
pub(super) fn draw(picture: &mut Picture, at: (i32, i32), zoom: i32, points: u16) {
    let (_, ink, rows) = art(points);
    picture.stamp(at, zoom, rows, |key| {
        Some(match key {
            b'g' => Ink::Green,
            b'w' => Ink::White,
            _ => *ink,
        })
    });
}

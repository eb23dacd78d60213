use crate::scene::fruit::Fruit;
use crate::{Ink, Picture};

/// `#` is its own colour, `g` green and `w` a glint.
const SPRITES: [[&str; 5]; 8] = [
    ["...gg", "..g.g", ".g..g", "##.##", "##.##"],
    [".ggg.", "#####", "#w#w#", ".###.", "..#.."],
    ["..gg.", ".###.", "#w###", "#####", ".###."],
    ["..g..", "..#..", ".#w#.", "#####", ".###."],
    [".....", "g###g", "g#w#g", ".ggg.", "....."],
    ["..g..", "#.#.#", ".#.#.", "#.#.#", ".#.#."],
    ["....g", "....#", "...##", "####.", ".##.."],
    [".###.", "#w###", "#####", ".###.", "..#.."],
];

/// It is five times `zoom` pixels large.
pub fn draw(picture: &mut Picture, at: (i32, i32), zoom: i32, fruit: Fruit) {
    picture.stamp(at, zoom, &SPRITES[fruit as usize], |key| {
        Some(match key {
            b'g' => Ink::Green,
            b'w' => Ink::White,
            _ => fruit.ink(),
        })
    });
}

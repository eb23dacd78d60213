//! Capitals and digits of five by seven dots. Any other character is a space.

use super::brush::Brush;
use crate::{Ink, Picture};

pub const HEIGHT: i32 = 7;
const ADVANCE: i32 = 6;
/// From this many pixels to a dot, the dots are joined into round strokes.
const SMOOTH_ZOOM: i32 = 4;

const GLYPHS: [(&str, [&str; HEIGHT as usize]); 3] = [
    (
        "0123456789ABCD",
        [
            ".###. ..#.. .###. ####. #..#. ##### .###. ##### .###. .###. .###. ####. .#### ####.",
            "#...# .##.. #...# ....# #..#. #.... #.... ....# #...# #...# #...# #...# #.... #...#",
            "#..## ..#.. ....# ....# #..#. ####. #.... ....# #...# #...# #...# #...# #.... #...#",
            "#.#.# ..#.. ..##. .###. ##### ....# ####. ...#. .###. .#### #...# ####. #.... #...#",
            "##..# ..#.. .#... ....# ...#. ....# #...# ..#.. #...# ....# ##### #...# #.... #...#",
            "#...# ..#.. #.... ....# ...#. #...# #...# ..#.. #...# ....# #...# #...# #.... #...#",
            ".###. .###. ##### ####. ...#. .###. .###. ..#.. .###. .###. #...# ####. .#### ####.",
        ],
    ),
    (
        "EFGHIJKLMNOPQR",
        [
            "##### ##### .#### #...# .###. ..### #...# #.... #...# #...# .###. ####. .###. ####.",
            "#.... #.... #.... #...# ..#.. ....# #..#. #.... ##.## #...# #...# #...# #...# #...#",
            "#.... #.... #.... #...# ..#.. ....# #.#.. #.... #.#.# ##..# #...# #...# #...# #...#",
            "####. ####. #..## ##### ..#.. ....# ##... #.... #...# #.#.# #...# #...# #...# ####.",
            "#.... #.... #...# #...# ..#.. ....# #.#.. #.... #...# #..## #...# ####. #.#.# #.#..",
            "#.... #.... #...# #...# ..#.. #...# #..#. #.... #...# #...# #...# #.... #..#. #..#.",
            "##### #.... .#### #...# .###. .###. #...# ##### #...# #...# .###. #.... .##.# #...#",
        ],
    ),
    (
        "STUVWXYZ!?-+'",
        [
            ".#### ##### #...# #...# #...# #...# #...# ##### ..#.. .###. ..... ..... ..#..",
            "#.... ..#.. #...# #...# #...# #...# #...# ....# ..#.. #...# ..... ..#.. ..#..",
            "#.... ..#.. #...# #...# #...# .#.#. .#.#. ...#. ..#.. ....# ..... ..#.. .#...",
            ".###. ..#.. #...# #...# #...# ..#.. ..#.. ..#.. ..#.. ...#. .###. ##### .....",
            "....# ..#.. #...# #...# #.#.# .#.#. ..#.. .#... ..#.. ..#.. ..... ..#.. .....",
            "....# ..#.. #...# .#.#. ##.## #...# ..#.. #.... ..... ..... ..... ..#.. .....",
            "####. ..#.. .###. ..#.. #...# #...# ..#.. ##### ..#.. ..#.. ..... ..... .....",
        ],
    ),
];

/// In dots.
pub fn width(text: &str) -> i32 {
    text.len() as i32 * ADVANCE - 1
}

fn is_dot(text: &str, x: i32, y: i32) -> bool {
    let dot = || {
        let letter = text.as_bytes().get(usize::try_from(x).ok()? / ADVANCE as usize)?;
        let (index, rows) = GLYPHS.iter().find_map(|(letters, rows)| {
            Some((letters.bytes().position(|it| it == letter.to_ascii_uppercase())?, rows))
        })?;
        rows.get(y as usize)?.as_bytes().get(index * ADVANCE as usize + (x % ADVANCE) as usize)
    };
    dot() == Some(&b'#')
}

/// Around a middle, with `zoom` pixels to a dot.
pub fn write(picture: &mut Picture, middle: (i32, i32), zoom: i32, text: &str, ink: Ink) {
    let (left, top) = (middle.0 - width(text) * zoom / 2, middle.1 - HEIGHT * zoom / 2);
    let dots = (0..width(text)).flat_map(|x| (0..HEIGHT).map(move |y| (x, y)));
    for (x, y) in dots.filter(|&(x, y)| is_dot(text, x, y)) {
        let corner = (left + x * zoom, top + y * zoom);
        if zoom < SMOOTH_ZOOM {
            picture.fill(corner, (zoom, zoom), ink);
            continue;
        }
        let middle = |edge: i32| edge as f32 + zoom as f32 / 2.0;
        let mut brush = Brush::new(picture, (middle(corner.0), middle(corner.1)), zoom as f32);
        for (dx, dy) in [(0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)] {
            // Where a stem meets a bar, a diagonal would fill the corner in.
            let is_square = is_dot(text, x + dx, y) || is_dot(text, x, y + dy);
            if is_dot(text, x + dx, y + dy) && (dx * dy == 0 || !is_square) {
                brush.line(&[(0.0, 0.0), (dx as f32, dy as f32)], 0.66, ink);
            }
        }
    }
}

/// On a gardener's white label, which is moved into the picture if it would stick out.
pub fn sign(picture: &mut Picture, (x, y): (i32, i32), zoom: i32, text: &str) {
    let (wide, high) = ((width(text) + 6) * zoom, (HEIGHT + 4) * zoom);
    let corner =
        |middle: i32, length: i32, room: i32| (middle - length / 2).min(room - length).max(0);
    let (left, top) = (corner(x, wide, picture.width), corner(y, high, picture.height));
    let mut brush = Brush::new(picture, (left as f32, top as f32), zoom as f32);
    let (right, bottom) = ((wide / zoom) as f32, (high / zoom) as f32);
    brush.slab((0.0, 0.0), (right, bottom), 3.0, Ink::Soil);
    brush.slab((0.7, 0.7), (right - 0.7, bottom - 0.7), 2.3, Ink::White);
    write(picture, (left + wide / 2, top + high / 2), zoom, text, Ink::Soil);
}

//! Capitals and digits of five by seven dots. Any other character is a space.

use super::brush::Brush;
use super::shape::stroke;
use crate::{Ink, Picture, Shade};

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
        "STUVWXYZ!?-+",
        [
            ".#### ##### #...# #...# #...# #...# #...# ##### ..#.. .###. ..... .....",
            "#.... ..#.. #...# #...# #...# #...# #...# ....# ..#.. #...# ..... ..#..",
            "#.... ..#.. #...# #...# #...# .#.#. .#.#. ...#. ..#.. ....# ..... ..#..",
            ".###. ..#.. #...# #...# #...# ..#.. ..#.. ..#.. ..#.. ...#. .###. #####",
            "....# ..#.. #...# #...# #.#.# .#.#. ..#.. .#... ..#.. ..#.. ..... ..#..",
            "....# ..#.. #...# .#.#. ##.## #...# ..#.. #.... ..... ..... ..... ..#..",
            "####. ..#.. .###. ..#.. #...# #...# ..#.. ##### ..#.. ..#.. ..... .....",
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
pub fn write(
    picture: &mut Picture,
    middle: (i32, i32),
    zoom: i32,
    text: &str,
    shade: impl Into<Shade>,
) {
    let (left, top) = (middle.0 - width(text) * zoom / 2, middle.1 - HEIGHT * zoom / 2);
    let (shade, dots) =
        (shade.into(), (0..width(text)).flat_map(|x| (0..HEIGHT).map(move |y| (x, y))));
    for (x, y) in dots.filter(|&(x, y)| is_dot(text, x, y)) {
        let corner = (left + x * zoom, top + y * zoom);
        if zoom < SMOOTH_ZOOM {
            picture.fill(corner, (zoom, zoom), shade);
            continue;
        }
        let middle = |edge: i32| edge as f32 + zoom as f32 / 2.0;
        let mut brush = Brush::hard(picture, (middle(corner.0), middle(corner.1)), zoom as f32);
        for (dx, dy) in [(0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)] {
            // Where a stem meets a bar, a diagonal would fill the corner in.
            let is_square = is_dot(text, x + dx, y) || is_dot(text, x, y + dy);
            if is_dot(text, x + dx, y + dy) && (dx * dy == 0 || !is_square) {
                brush.fill(stroke([(0.0, 0.0), (dx as f32, dy as f32)], 0.66), shade);
            }
        }
    }
}

/// On a black plate, and moved into the picture if it would stick out.
pub fn label(picture: &mut Picture, (x, y): (i32, i32), zoom: i32, text: &str, ink: Ink) {
    let (wide, high) = ((width(text) + 2) * zoom, (HEIGHT + 2) * zoom);
    let corner =
        |middle: i32, length: i32, room: i32| (middle - length / 2).min(room - length).max(0);
    let (left, top) = (corner(x, wide, picture.width), corner(y, high, picture.height));
    picture.fill((left, top), (wide, high), Ink::Black);
    write(picture, (left + wide / 2, top + high / 2), zoom, text, ink);
}

/// Large letters that stand out from a darker copy of themselves.
pub fn banner(picture: &mut Picture, (x, y): (i32, i32), zoom: i32, text: &str, inks: [Ink; 2]) {
    let depth = (zoom + 1) / 3;
    write(picture, (x + depth, y + depth), zoom, text, inks[1]);
    write(picture, (x, y), zoom, text, inks[0]);
}

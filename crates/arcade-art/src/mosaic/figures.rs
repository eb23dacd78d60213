//! Pip and the cogs in five to seven pixels.

use pacman_core::{Direction, GhostId};

use crate::scene::pacman::{GhostLook, Pip};
use crate::{Colours, Ink, Picture};

/// A sprite is drawn at `base` pixels, 5 to 7, and enlarged `zoom` times.
#[derive(Clone, Copy)]
pub struct SpriteSize {
    pub base: i32,
    pub zoom: i32,
}

/// Square sprites side by side, at each size. They face right. `#` is body, `w` white, `o` black,
/// and `l` a leg or a seam.
type Sheet = [&'static [&'static str]; 3];

/// Its two strides, shrunk, and the puff.
const PIP: Sheet = [
    &[
        "l#l.w .l#lw ..... #...#",
        "###w. ###w. ..#.. .....",
        "###w. ###w. .##w. ..#..",
        "###w. ###w. ..#.. .....",
        ".l#lw l#l.w ..... #...#",
    ],
    &[
        "l.l..w .l.l.w ...... #....#",
        ".###w. .###w. ...... ......",
        "####w. ####w. .###w. ..##..",
        "####w. ####w. .###w. ..##..",
        ".###w. .###w. ...... ......",
        ".l.l.w l.l..w ...... #....#",
    ],
    &[
        "l.l.l.. .l.l... ....... #..#..#",
        ".###..w .###..w ....... .......",
        "#####w. #####w. ..##... .......",
        "llllww. llllww. .####w. #.....#",
        "#####w. #####w. ..##... .......",
        ".###..w .###..w ....... .......",
        ".l.l... l.l.l.. ....... #..#..#",
    ],
];

/// A to D, one that is asleep, and an eye alone.
const COGS: Sheet = [
    &[
        "#.#.# ##### ##.## ..#.. .###. .....",
        ".www. #www# #www# .www. ##### .www.",
        "#wwo# #wwo# .wwo. #wwo# #www# .wwo.",
        ".www. #www# #www# .www. ##### .www.",
        "#.#.# ##### ##.## ..#.. .###. .....",
    ],
    &[
        "#.##.# ###### ##..## ..##.. .####. ......",
        ".####. ###### ###### .####. ###### ..ww..",
        "##wo## ##wo## .#wo#. ##wo## ###### .wwow.",
        "##wo## ##wo## .#wo#. ##wo## #wwww# .wwow.",
        ".####. ###### ###### .####. ###### ..ww..",
        "#.##.# ###### ##..## ..##.. .####. ......",
    ],
    &[
        ".#.#.#. ####### ##...## ...#... ..###.. .......",
        "####### ####### ####### ..###.. .#####. .......",
        ".#www#. ##www## .#www#. .#www#. ####### ..www..",
        "##wwo## ##wwo## .#wwo#. ##wwo## #wwwww# ..wwo..",
        ".#www#. ##www## .#www#. .#www#. ##w#w## ..www..",
        "####### ####### ####### ..###.. .#####. .......",
        ".#.#.#. ####### ##...## ...#... ..###.. .......",
    ],
];

/// The key at a pixel of one sprite of a sheet, when that is turned to `heading`.
fn key(sheet: Sheet, index: usize, size: SpriteSize, heading: Direction, x: i32, y: i32) -> u8 {
    let (x, y, last) = (x / size.zoom, y / size.zoom, size.base - 1);
    let (column, row) = match heading {
        Direction::Right => (x, y),
        Direction::Left => (last - x, y),
        Direction::Down => (y, x),
        Direction::Up => (last - y, x),
    };
    let row = sheet[size.base as usize - 5][row as usize].as_bytes();
    row[index * (size.base as usize + 1) + column as usize]
}

pub fn cog(
    picture: &mut Picture,
    at: (i32, i32),
    size: SpriteSize,
    look: GhostLook,
    heading: Direction,
    colours: Colours,
) {
    let (index, heading) = match look {
        GhostLook::Red(id, _) => (id as usize, heading),
        GhostLook::Blue | GhostLook::Flashing => (GhostId::ALL.len(), Direction::Right),
        GhostLook::Eyes => (GhostId::ALL.len() + 1, heading),
    };
    // Without colour the body is lit, so the eye is cut out of it.
    let (white, pupil) = match look {
        GhostLook::Eyes => (Ink::White, Ink::Black),
        GhostLook::Flashing => (Ink::Red, Ink::Black),
        _ if colours.has_colour() => (Ink::White, Ink::Black),
        _ => (Ink::Black, Ink::White),
    };
    let width = size.base * size.zoom;
    picture.paint(at, (width, width), |x, y| match key(COGS, index, size, heading, x, y) {
        b'#' => Some(look.ink()),
        b'w' => Some(white),
        key => (key == b'o').then_some(pupil),
    });
}

pub fn pip(picture: &mut Picture, at: (i32, i32), size: SpriteSize, pip: &Pip) {
    beetle(picture, at, size, pip, Pip::INKS);
}

pub fn shadow(picture: &mut Picture, at: (i32, i32), size: SpriteSize, pip: &Pip) {
    beetle(picture, at, size, pip, Pip::SHADOW_INKS);
}

fn beetle(
    picture: &mut Picture,
    at: (i32, i32),
    size: SpriteSize,
    pip: &Pip,
    [shell, head, legs]: [Ink; 3],
) {
    let index = match pip.fading {
        1.0.. => return,
        Pip::PUFF.. => 3,
        0.45.. => 2,
        _ => pip.stride.into(),
    };
    let width = size.base * size.zoom;
    picture.paint(at, (width, width), |x, y| match key(PIP, index, size, pip.heading, x, y) {
        b'#' => Some(shell),
        b'w' => Some(head),
        key => (key == b'l').then_some(legs),
    });
}

/// A super pellet. Its dim rim rounds off what would be a cross in so few pixels.
pub fn flower(picture: &mut Picture, at: (i32, i32), width: i32, beat: bool) {
    let radius = width as f32 / 2.0;
    picture.paint(at, (width, width), |x, y| {
        let distance = (x as f32 + 0.5 - radius).hypot(y as f32 + 0.5 - radius);
        match distance - radius {
            _ if distance < 0.4 * radius => Some(if beat { Ink::Orange } else { Ink::Gold }),
            ..-0.1 => Some(Ink::Cream),
            ..0.4 => Some(Ink::CreamRim),
            _ => None,
        }
    });
}

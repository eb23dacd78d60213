//! The pixel art of Pac-Man and the ghosts.

use std::f32::consts::PI;

use pacman_core::Direction;

use crate::scene::pacman::GhostLook;
use crate::{Colours, Ink, Picture};

/// A sprite is drawn at `base` pixels, 5 to 7, and enlarged `zoom` times.
#[derive(Clone, Copy)]
pub struct SpriteSize {
    pub base: i32,
    pub zoom: i32,
}

/// A ghost at one size. `#` is body, `w` the white of an eye and `o` a pupil.
struct GhostArt {
    /// The top row of A to D, which tells them apart where their shades cannot.
    crowns: [&'static str; 4],
    solid: &'static str,
    feet: [&'static str; 2],
    /// For up, left, down and right: the first row of the eyes, and their rows.
    eyes: [(i32, &'static [&'static str]); 4],
    /// The rows between crown and feet of a blue ghost, and of its outline without colour.
    frightened: &'static [&'static str],
    outline: &'static [&'static str],
}

const GHOSTS: [GhostArt; 3] = [
    GhostArt {
        crowns: [".###.", "#.#.#", "..#..", "#####"],
        solid: "#####",
        feet: ["#.#.#", "##.##"],
        eyes: [(1, &[".w.w."]), (2, &["w.w.."]), (2, &[".w.w.", ".o.o."]), (2, &["..w.w"])],
        frightened: &[".w.w.", ".....", ".www."],
        outline: &["#...#", "#...#", "#...#"],
    },
    GhostArt {
        crowns: [".####.", "#.##.#", "..##..", ".#..#."],
        solid: "######",
        feet: ["#.##.#", "##..##"],
        eyes: [
            (1, &[".o..o.", ".w..w."]),
            (1, &["ww.ww.", "ow.ow."]),
            (2, &[".w..w.", ".o..o."]),
            (1, &[".ww.ww", ".wo.wo"]),
        ],
        frightened: &[".w..w.", "......", "..ww..", ".w..w."],
        outline: &["#....#", "#.##.#", "#....#", "#....#"],
    },
    GhostArt {
        crowns: ["..###..", ".#.#.#.", "...#...", ".#...#."],
        solid: "#######",
        feet: ["#.#.#.#", "##.#.##"],
        eyes: [
            (2, &[".oo.oo.", ".ww.ww."]),
            (2, &[".ww.ww.", ".ow.ow."]),
            (3, &[".ww.ww.", ".oo.oo."]),
            (2, &[".ww.ww.", ".wo.wo."]),
        ],
        frightened: &[".......", "..w.w..", ".......", "..w.w..", ".w.w.w."],
        outline: &[".#...#.", "#.#.#.#", "#.....#", "#.....#", "#.....#"],
    },
];

pub fn ghost(
    picture: &mut Picture,
    at: (i32, i32),
    size: SpriteSize,
    look: GhostLook,
    heading: Direction,
    beat: bool,
    colours: Colours,
) {
    let art = &GHOSTS[size.base as usize - 5];
    let mut stamp = |row: i32, rows: &[&str], white: Ink, pupil: Ink| {
        let legend = |key| {
            Some(match key {
                b'#' => look.ink(),
                b'w' => white,
                _ => pupil,
            })
        };
        picture.stamp((at.0, at.1 + row * size.zoom), size.zoom, rows, legend);
    };
    let (eyes_row, eyes) = art.eyes[heading as usize];
    if look == GhostLook::Eyes {
        return stamp(eyes_row, eyes, Ink::White, Ink::Blue);
    }
    let is_hollow = look == GhostLook::Blue && !colours.has_colour();
    let crown = match look {
        GhostLook::Red(id) => art.crowns[id as usize],
        _ => art.crowns[0],
    };
    let mut body = vec![crown];
    if is_hollow {
        body.extend(art.outline);
    } else {
        body.resize(size.base as usize - 1, art.solid);
        if size.base == 7 {
            body[1] = ".#####.";
        }
    }
    body.push(art.feet[usize::from(beat)]);
    stamp(0, &body, Ink::White, Ink::Pupil);
    // Without colour the body is lit, so a face is cut out of it.
    let light = |ink| if colours.has_colour() { ink } else { Ink::Black };
    match look {
        GhostLook::Blue if is_hollow => {}
        GhostLook::Blue => stamp(1, art.frightened, Ink::White, Ink::Pupil),
        GhostLook::Flashing => stamp(1, art.frightened, light(Ink::Red), Ink::Pupil),
        _ => stamp(eyes_row, eyes, light(Ink::White), Ink::Pupil),
    }
}

/// Whether a pixel lies in a disc of that width, and if so where from its middle.
fn in_disc(x: i32, y: i32, width: i32) -> Option<(f32, f32)> {
    let radius = width as f32 / 2.0;
    let (dx, dy) = (x as f32 + 0.5 - radius, y as f32 + 0.5 - radius);
    (dx.hypot(dy) <= radius - 0.05).then_some((dx, dy))
}

/// Pac-Man facing right at 5, 6 and 7 pixels, with his mouth shut, half open and wide open. So few
/// pixels make a wedge only when they are set by hand. `o` is his eye.
const PACMAN: [[&[&str]; 3]; 3] = [
    [
        &[".###.", "#####", "#####", "#####", ".###."],
        &[".###.", "#####", "###..", "#####", ".###."],
        &[".###.", "###..", "##...", "###..", ".###."],
    ],
    [
        &[".####.", "###o##", "######", "######", "######", ".####."],
        &[".####.", "##o###", "####..", "###...", "#####.", ".####."],
        &[".####.", "#o##..", "###...", "##....", "####..", ".####."],
    ],
    [
        &["..###..", ".##o##.", "#######", "#######", "#######", ".#####.", "..###.."],
        &["..###..", ".##o##.", "######.", "####...", "######.", ".#####.", "..###.."],
        &["..###..", ".#o###.", "####...", "###....", "####...", ".#####.", "..###.."],
    ],
];

/// The same, facing up. His mouth leans to one side, since a straight one would leave two horns.
const PACMAN_UP: [[&[&str]; 3]; 3] = [
    [
        &[".###.", "#####", "#####", "#####", ".###."],
        &[".##..", "###..", "###.#", "#####", ".###."],
        &[".#...", "##...", "###..", "#####", ".###."],
    ],
    [
        &[".####.", "######", "#o####", "######", "######", ".####."],
        &[".###..", "####..", "#o#..#", "######", "######", ".####."],
        &[".##...", "###...", "#o#...", "######", "######", ".####."],
    ],
    [
        &["..###..", ".#####.", "#######", "#o#####", "#######", ".#####.", "..###.."],
        &["..##...", ".###...", "####..#", "#o##.##", "#######", ".#####.", "..###.."],
        &["..#....", ".##....", "####...", "#o##.##", "#######", ".#####.", "..###.."],
    ],
];

/// `mouth` is the part of his circle that is missing.
pub fn pacman(
    picture: &mut Picture,
    at: (i32, i32),
    size: SpriteSize,
    heading: Direction,
    mouth: f32,
) {
    let (width, (ahead_x, ahead_y)) = (size.base * size.zoom, heading.delta());
    if size.zoom == 1 && mouth < 0.3 {
        let sizes = if ahead_x == 0 { PACMAN_UP } else { PACMAN };
        let art =
            sizes[size.base as usize - 5][usize::from(mouth > 0.04) + usize::from(mouth > 0.12)];
        return picture.paint(at, (width, width), |x, y| {
            let x = if heading == Direction::Left { width - 1 - x } else { x };
            let y = if heading == Direction::Down { width - 1 - y } else { y };
            match art[y as usize].as_bytes()[x as usize] {
                b'#' => Some(Ink::Yellow),
                key => (key == b'o').then_some(Ink::Black),
            }
        });
    }
    picture.paint(at, (width, width), |x, y| {
        let (dx, dy) = in_disc(x, y, width)?;
        let (along, across) =
            (dx * ahead_x as f32 + dy * ahead_y as f32, dx * ahead_y as f32 + dy * ahead_x as f32);
        // The jaws hinge a little behind the middle.
        let angle = across.abs().atan2(along + 0.1 * width as f32) / PI;
        (mouth < 0.06 || angle > mouth).then_some(Ink::Yellow)
    });
}

/// A pale ball, unlike Pac-Man with his mouth shut. Its dim rim rounds off what would be a cross
/// in so few picture.
pub fn super_pellet(picture: &mut Picture, at: (i32, i32), width: i32, beat: bool) {
    let radius = width as f32 / 2.0;
    picture.paint(at, (width, width), |x, y| {
        let distance = (x as f32 + 0.5 - radius).hypot(y as f32 + 0.5 - radius);
        match distance - radius {
            _ if beat && x == y && x == width / 3 => Some(Ink::Gold),
            ..-0.1 => Some(Ink::Cream),
            ..0.4 => Some(Ink::CreamRim),
            _ => None,
        }
    });
}

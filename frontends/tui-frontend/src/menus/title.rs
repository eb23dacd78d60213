//! The picture above the main menu.

use arcade_core::Direction;
use pacman_core::GhostId;

use crate::games::pacman::sprites::{self, GhostLook, SpriteSize};
use crate::ui::{Canvas, Ink, Pixels, Region};

const LOGO: [&str; 6] = [
    ".ssss.ttttt.sssss.tttt.....aaa..bbbb...aaaa..bbb..aaaa..bbbbb",
    "ss......t...ss....tt.tt...aa.aa.bb.bb.aa....bb.bb.aa.aa.bb...",
    ".sss....t...ssss..tt.tt...aa.aa.bb.bb.aa....bb.bb.aa.aa.bbbb.",
    "...ss...t...ss....tttt....aaaaa.bbbb..aa....bbbbb.aa.aa.bb...",
    "...ss...t...ss....tt......aa.aa.bb.bb.aa....bb.bb.aa.aa.bb...",
    "ssss....t...sssss.tt......aa.aa.bb.bb..aaaa.bb.bb.aaaa..bbbbb",
];
const WIDTH: i32 = LOGO[0].len() as i32;
const CHASE_TOP: i32 = 8;
const HEIGHT: i32 = CHASE_TOP + 7;
/// What the smallest picture takes, with the gap below it.
pub const ROWS: i32 = rows(1);

const fn rows(zoom: i32) -> i32 {
    (HEIGHT * zoom + 1) / 2 + 1
}

/// Draws the largest title that leaves `rows_below` in `region`, centred with them. Returns those rows.
pub fn draw(canvas: &mut Canvas, region: Region, rows_below: i32) -> Region {
    let fits =
        |&zoom: &i32| WIDTH * zoom <= region.width && rows(zoom) + rows_below <= region.height;
    let zoom = (1..=2).rev().find(fits).filter(|_| canvas.theme.has_pixels());
    let block = region.centre(WIDTH * zoom.unwrap_or(1), zoom.map_or(4, rows) + rows_below);
    match zoom {
        Some(zoom) => canvas.pixels(block.x, block.y, &picture(canvas, zoom)),
        None => {
            canvas.centred(block, block.y, "S T E P   A R C A D E", Ink::Yellow.bold());
            canvas.centred(block, block.y + 2, "(D) (C) (B) (A)    (<  .  .  .  O", Ink::Grey);
        }
    }
    Region { y: block.bottom() - rows_below, height: rows_below, ..region }
}

fn picture(canvas: &Canvas, zoom: i32) -> Pixels {
    let mut pixels = Pixels::new(WIDTH * zoom, HEIGHT * zoom);
    pixels.stamp((0, 0), zoom, &LOGO, |key| Some(if key > b'b' { Ink::Yellow } else { Ink::Cyan }));
    let (size, top) = (SpriteSize { base: 7, zoom }, CHASE_TOP * zoom);
    for (left, ghost) in (0..).step_by(9).zip(GhostId::ALL.into_iter().rev()) {
        let look = GhostLook::Red(ghost);
        sprites::ghost(
            &mut pixels,
            (left * zoom, top),
            size,
            look,
            Direction::Right,
            left % 2 == 0,
            canvas.theme,
        );
    }
    sprites::pacman(&mut pixels, (39 * zoom, top), size, Direction::Right, 0.24);
    for left in [48, 52] {
        pixels.stamp((left * zoom, top + 3 * zoom), zoom, &["#"], |_| Some(Ink::Yellow));
    }
    sprites::super_pellet(&mut pixels, (56 * zoom, top + zoom), 5 * zoom, true);
    pixels
}

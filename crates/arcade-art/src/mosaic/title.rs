//! The picture above the main menu.

use arcade_core::Direction;
use pacman_core::GhostId;

use super::figures::{self, SpriteSize};
use crate::scene::pacman::{GhostLook, Pip};
use crate::{Colours, Ink, Picture};

const LOGO: [&str; 6] = [
    ".ssss.ttttt.sssss.tttt.....aaa..bbbb...aaaa..bbb..aaaa..bbbbb",
    "ss......t...ss....tt.tt...aa.aa.bb.bb.aa....bb.bb.aa.aa.bb...",
    ".sss....t...ssss..tt.tt...aa.aa.bb.bb.aa....bb.bb.aa.aa.bbbb.",
    "...ss...t...ss....tttt....aaaaa.bbbb..aa....bbbbb.aa.aa.bb...",
    "...ss...t...ss....tt......aa.aa.bb.bb.aa....bb.bb.aa.aa.bb...",
    "ssss....t...sssss.tt......aa.aa.bb.bb..aaaa.bb.bb.aaaa..bbbbb",
];
pub const WIDTH: i32 = LOGO[0].len() as i32;
const CHASE_TOP: i32 = 8;
pub const HEIGHT: i32 = CHASE_TOP + 7;

pub fn draw(zoom: i32, colours: Colours) -> Picture {
    let mut picture = Picture::new(WIDTH * zoom, HEIGHT * zoom);
    picture.stamp((0, 0), zoom, &LOGO, |key| Some(if key > b'b' { Ink::Mint } else { Ink::Gold }));
    let (size, top) = (SpriteSize { base: 7, zoom }, CHASE_TOP * zoom);
    for (left, ghost) in (0..).step_by(9).zip(GhostId::ALL.into_iter().rev()) {
        let look = GhostLook::classic(ghost);
        figures::cog(&mut picture, (left * zoom, top), size, look, Direction::Right, colours);
    }
    figures::pip(&mut picture, (39 * zoom, top), size, &Pip::STILL);
    for left in [48, 52] {
        picture.stamp((left * zoom, top + 3 * zoom), zoom, &["#"], |_| Some(Ink::Yellow));
    }
    figures::flower(&mut picture, (56 * zoom, top + zoom), 5 * zoom, true);
    picture
}

//! The garden's figures in characters: two cells, which is a tile, so that none hides its neighbour.
//!
//! Their bodies are the cells' backgrounds. In some fonts a block character does not fit its cell.

use arcade_art::scene::Arrow;
use arcade_art::scene::pacman::{Mood, Pip};
use arcade_art::{Ink, Poster};
use pacman_core::GhostId;

use crate::cells::{Canvas, Paint, Painted, Region};

/// A mower, clippers, a roller and a sprinkler, each in two poses.
const MACHINES: [[&str; 2]; 4] = [["[E", "[F"], ["8<", "8="], ["O)", "0)"], ["x+", "+x"]];
/// Up, left, down and right.
const PIP: [&str; 4] = ["●▲", "◄●", "●▼", "●►"];

#[derive(Clone, Copy)]
pub struct Figure {
    glyphs: &'static str,
    /// Above them, where a tile has two rows.
    face: &'static str,
    paint: Paint,
    /// Without colour, only Pip and what is dangerous are solid.
    is_solid: bool,
}

const fn thing(glyphs: &'static str, face: &'static str, ink: Ink, ground: Ink) -> Figure {
    Figure { glyphs, face, paint: Paint { ink, ground, bold: true }, is_solid: false }
}

pub const FLOWER: Figure = thing("**", "\\||/", Ink::Soot, Ink::Sun);
pub const BURROW: Figure = thing("()", " __ ", Ink::Night, Ink::Wood);
pub const PRIZE: Figure = thing("$$", " $$ ", Ink::Soot, Ink::Lilac);

pub fn machine(id: GhostId, mood: Mood, beat: u8) -> Figure {
    let own = MACHINES[id as usize][usize::from(beat / 2)];
    match mood {
        Mood::Awake => Figure { is_solid: true, ..thing(own, "\\oo/", Ink::White, Ink::Red) },
        Mood::Dozing => thing("zZ", " -- ", Ink::White, Ink::Blue),
        Mood::Stirring => thing("!!", " oo ", Ink::Sun, Ink::Blue),
        Mood::RunDown | Mood::Winding => thing("%%", " xx ", Ink::Quiet, Ink::Tin),
    }
}

pub fn pip(pip: &Pip) -> Figure {
    let kicking = |ticks: u32| ["}{", "{}"][ticks as usize / 6 % 2];
    let glyphs = pip.upset.map_or(PIP[pip.heading as usize], kicking);
    Figure { is_solid: true, ..thing(glyphs, "\\  /", Ink::Mint, Ink::Soot) }
}

pub fn shadow(pip: &Pip) -> Figure {
    thing(PIP[pip.heading as usize], "\\  /", Ink::Quiet, Ink::Faint)
}

/// As a board in characters has it.
pub fn of(poster: Poster) -> Option<Figure> {
    Some(match poster {
        Poster::Pip => pip(&Pip::STILL),
        Poster::Dewdrop => thing("• ", "", Ink::DarkBlue, Ink::Earth),
        Poster::Flower => FLOWER,
        Poster::Burrow => BURROW,
        Poster::Hedge => thing("▒▒", "", Ink::YoungBox, Ink::Box),
        Poster::Path => thing("  ", "", Ink::Soot, Ink::Earth),
        Poster::Door => thing("++", "", Ink::Soil, Ink::Plank),
        Poster::Prize => PRIZE,
        Poster::Machine(id, mood) => machine(id, mood, 0),
        Poster::Food => thing("()", "", Ink::White, Ink::Red),
        Poster::SnakeHead => thing("@@", "", Ink::Night, Ink::Yellow),
        _ => return None,
    })
}

impl Figure {
    /// It would else hide that it stands on one.
    pub fn on_a_red_tile(self) -> Self {
        Self { face: "\\!!/", paint: Ink::Soot.on(Ink::Ember).bold(), ..self }
    }

    /// In a tile of one to three rows. The largest keeps a margin at its sides.
    pub fn draw_in(self, canvas: &mut Canvas, tile: Region) {
        let zoom = tile.height.min(2);
        let own = Region { y: tile.y, ..tile.centre(2 * zoom, zoom) };
        self.draw(canvas, (own.x, own.y), zoom);
        if tile.height > 2 {
            canvas.symbols(own.x, own.bottom(), "    ", self.paint(canvas));
        }
    }

    fn paint(self, canvas: &Canvas) -> Paint {
        if canvas.theme.has_colour() || self.is_solid {
            self.paint
        } else {
            self.paint.on(Ink::Paper)
        }
    }

    /// From its top left cell. `zoom` is 1 or 2.
    pub fn draw(self, canvas: &mut Canvas, (x, y): (i32, i32), zoom: i32) {
        let paint = self.paint(canvas);
        if zoom == 1 {
            canvas.symbols(x, y, self.glyphs, paint);
        } else {
            canvas.symbols(x, y, self.face, paint);
            canvas.symbols(x, y + 1, &format!(" {} ", self.glyphs), paint);
        }
    }
}

pub fn arrow(Arrow { heading, is_the_way_out, .. }: Arrow) -> Figure {
    let glyphs = ["↑↑", "←←", "↓↓", "→→"][heading as usize];
    match is_the_way_out {
        true => Figure { is_solid: true, ..thing(glyphs, "    ", Ink::Soot, Ink::White) },
        false => thing(glyphs, "    ", Ink::DarkRed, Ink::Blush),
    }
}

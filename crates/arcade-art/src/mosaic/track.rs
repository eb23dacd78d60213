//! The track that the drawn blocks make, with the karts on it.

use std::f32::consts::PI;

use kart_core::{Block, Item, Player};

use super::karts::{self, KART_HEIGHT, KART_LENGTH};
use crate::scene::kart::{Attack, Race};
use crate::{Ink, Picture};

pub const HEIGHT: i32 = 16;
const ROAD: i32 = 12;
/// The pixels before the first block and after the last.
const GRID: i32 = 9;
const FINISH: i32 = 9;
const FLAME: [&str; 2] = ["y.ee", ".yee"];
const SHELL: [&str; 3] = ["swsw", "swsw", ".ss."];
const BOMB: [&str; 4] = ["..ey", ".ww.", "wwww", ".ww."];
const BLAST: [&str; 5] = ["y.y.y", ".eee.", "yewey", ".eee.", "y.y.y"];

pub struct Track<'a> {
    race: &'a Race<'a>,
    zoom: i32,
    block_length: i32,
}

impl<'a> Track<'a> {
    /// The longest that fits in `width`.
    pub fn new(race: &'a Race<'a>, width: i32, zoom: i32) -> Self {
        let block_length = (width / zoom - GRID - FINISH) / race.total() as i32;
        Self { race, zoom, block_length: block_length.max(1) }
    }

    pub fn width(&self) -> i32 {
        self.left_of(self.race.total()) + FINISH * self.zoom
    }

    /// The pixel at which a block begins, or the finish line after the last.
    pub fn left_of(&self, block: usize) -> i32 {
        self.start_of(block) * self.zoom
    }

    pub fn draw(&self) -> Picture {
        let size = (self.width(), HEIGHT * self.zoom);
        let mut picture = Picture::new(size.0, size.1);
        picture.paint((0, 0), size, |x, y| Some(self.ground(x, y)));
        self.draw_karts(&mut picture);
        picture
    }

    fn start_of(&self, block: usize) -> i32 {
        GRID + block as i32 * self.block_length
    }

    /// The block under a pixel; `None` on the grid, past the finish, and where it is not drawn yet.
    pub fn block_at(&self, x: i32) -> Option<Block> {
        let along = usize::try_from(x / self.zoom - GRID).ok()?;
        self.race.block(along / self.block_length as usize)
    }

    /// The road's top edge, which swings in a curve.
    fn edge(&self, x: i32) -> i32 {
        let zoom = self.zoom;
        let blocks = (x - GRID * zoom) as f32 / (self.block_length * zoom) as f32;
        let side = if blocks as i32 % 2 == 0 { 1.0 } else { -1.0 };
        let bend = side * (blocks * PI).sin().powi(2) * 1.5 * zoom as f32;
        let swing = if self.block_at(x) == Some(Block::Curve) { bend.round() as i32 } else { 0 };
        (HEIGHT - ROAD) / 2 * zoom - swing
    }

    fn ground(&self, x: i32, y: i32) -> Ink {
        let (zoom, block) = (self.zoom, self.block_at(x));
        let (along, across) = (x / zoom, (y - self.edge(x)).div_euclid(zoom));
        let finish = self.start_of(self.race.total());
        let is_unknown = block.is_none() && (GRID..finish).contains(&along);
        let stripe = |first, second| if along / 2 % 2 == 0 { first } else { second };
        match across {
            -1 | ROAD if is_unknown => stripe(Ink::Faint, Ink::Black),
            _ if is_unknown => Ink::Black,
            -1 | ROAD if block == Some(Block::Clash) => stripe(Ink::Yellow, Ink::Black),
            -1 | ROAD if block == Some(Block::Curve) => stripe(Ink::White, Ink::Red),
            -1 | ROAD => Ink::Grey,
            0..ROAD if (finish..finish + 2).contains(&along) => {
                if (along + across) % 2 == 0 {
                    Ink::White
                } else {
                    Ink::Black
                }
            }
            0..ROAD => Ink::Road,
            _ => Ink::Grass,
        }
    }

    /// The pixel at a kart's nose. Whoever has fewer points trails.
    pub fn nose_now(&self, player: Player) -> i32 {
        let nose = self.race.place(player, |rounds, behind| {
            let past_the_line = if rounds == self.race.total() { FINISH } else { 0 };
            let trail = (2 * behind as i32).min(self.block_length - 1);
            (self.start_of(rounds) + past_the_line - trail) as f32
        });
        (nose * self.zoom as f32) as i32
    }

    fn draw_karts(&self, picture: &mut Picture) {
        let zoom = self.zoom;
        let corners = Player::ALL.map(|player| {
            let x = self.nose_now(player) - KART_LENGTH * zoom;
            // The far kart's driver rises above the kerb, which leaves a row between the two.
            let lane = player as i32 * (ROAD + 1 - KART_HEIGHT) - 1;
            (x, self.edge(x + KART_LENGTH * zoom / 2) + lane * zoom)
        });
        for (corner, driver) in corners.into_iter().zip(self.race.lineup.drivers) {
            karts::kart(picture, corner, zoom, driver);
        }
        let mut stamp = |at, sprite: &[&str], own| karts::stamp(picture, at, zoom, sprite, own);
        let Some(Attack { by, item, has_turbo, flown }) = self.race.attack() else { return };
        let (from, to) = (corners[by as usize], corners[by.other() as usize]);
        if has_turbo {
            stamp((from.0 - 4 * zoom, from.1 + 3 * zoom), &FLAME, Ink::White);
        }
        let between = |from: i32, to: i32| from + ((to - from) as f32 * flown) as i32;
        match item {
            Some(item) if flown < 1.0 => {
                let sprite: &[&str] = if item == Item::Shell { &SHELL } else { &BOMB };
                stamp(
                    (between(from.0 + KART_LENGTH * zoom, to.0 + 2 * zoom), between(from.1, to.1)),
                    sprite,
                    Ink::White,
                );
            }
            _ if flown == 1.0 => stamp((to.0 + 2 * zoom, to.1), &BLAST, Ink::White),
            _ => {}
        }
    }
}

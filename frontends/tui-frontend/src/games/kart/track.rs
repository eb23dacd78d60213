//! The track that the drawn blocks make, with the karts on it.

use std::f32::consts::PI;

use kart_core::{Block, Item, Player, Round};

use super::drivers::{self, Driver, KART_HEIGHT, KART_LENGTH};
use crate::ui::{Canvas, Ink, Pixels, Region};

const HEIGHT: i32 = 14;
const ROAD: i32 = 10;
/// The pixels before the first block and after the last.
const GRID: i32 = 9;
const FINISH: i32 = 9;
const FLAME: [&str; 2] = ["y.ee", ".yee"];
const SHELL: [&str; 3] = [".gg.", "gggg", "wwww"];
const BOMB: [&str; 4] = ["..ey", ".ww.", "wwww", ".ww."];
const BLAST: [&str; 5] = ["y.y.y", ".eee.", "yewey", ".eee.", "y.y.y"];

/// The rows that it takes, with its labels.
pub fn rows(zoom: i32) -> i32 {
    HEIGHT * zoom / 2 + 1
}

pub struct Track<'a> {
    pub rounds: &'a [Round],
    /// The block after those, once it may be shown.
    pub next: Option<Block>,
    pub total: u32,
    /// How far the karts are through the latest round: 0 to 1.
    pub driven: f32,
    pub zoom: i32,
    pub drivers: [Driver; 2],
}

/// The track laid out for one width.
struct Course<'a> {
    track: &'a Track<'a>,
    block_length: i32,
}

impl Track<'_> {
    /// Returns the row below it.
    pub fn draw(&self, canvas: &mut Canvas, region: Region) -> i32 {
        let block_length = (region.width / self.zoom - GRID - FINISH) / self.total as i32;
        let course = Course { track: self, block_length: block_length.max(1) };
        let width = (course.start_of(self.total as usize) + FINISH) * self.zoom;
        let left = region.centre(width, 1).x;
        if canvas.theme.has_coloured_pixels() {
            let mut pixels = Pixels::new(width, HEIGHT * self.zoom);
            pixels.paint((0, 0), (width, pixels.height), |x, y| Some(course.ground(x, y)));
            course.draw_karts(&mut pixels);
            canvas.pixels(left, region.y, &pixels);
        } else {
            course.draw_in_letters(canvas, Region::new(left, region.y, width, rows(self.zoom) - 1));
        }

        let y = region.y + rows(self.zoom) - 1;
        for index in 0..self.total as usize {
            let span = Region::new(
                left + course.start_of(index) * self.zoom,
                y,
                block_length * self.zoom,
                1,
            );
            let ink = if index + 1 == self.rounds.len() { Ink::White } else { Ink::Grey };
            canvas.centred(
                span,
                y,
                &self.block(index).map_or("?".into(), |block| block.to_string()),
                ink,
            );
        }
        y + 1
    }

    fn block(&self, index: usize) -> Option<Block> {
        self.rounds
            .get(index)
            .map(Round::block)
            .or(self.next.filter(|_| index == self.rounds.len()))
    }
}

impl Course<'_> {
    fn start_of(&self, block: usize) -> i32 {
        GRID + block as i32 * self.block_length
    }

    /// The block under a pixel; `None` on the grid, past the finish, and where it is not drawn yet.
    fn block_at(&self, x: i32) -> Option<Block> {
        let along = usize::try_from(x / self.track.zoom - GRID).ok()?;
        self.track.block(along / self.block_length as usize)
    }

    /// The road's top edge, which swings in a curve.
    fn edge(&self, x: i32) -> i32 {
        let zoom = self.track.zoom;
        let blocks = (x - GRID * zoom) as f32 / (self.block_length * zoom) as f32;
        let side = if blocks as i32 % 2 == 0 { 1.0 } else { -1.0 };
        let bend = side * (blocks * PI).sin().powi(2) * 1.5 * zoom as f32;
        let swing = if self.block_at(x) == Some(Block::Curve) { bend.round() as i32 } else { 0 };
        (HEIGHT - ROAD) / 2 * zoom - swing
    }

    fn ground(&self, x: i32, y: i32) -> Ink {
        let (zoom, block) = (self.track.zoom, self.block_at(x));
        let (along, across) = (x / zoom, (y - self.edge(x)).div_euclid(zoom));
        let finish = self.start_of(self.track.total as usize);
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

    /// Where a kart's nose is after some rounds. Whoever has fewer points trails.
    fn nose(&self, player: Player, rounds: usize) -> f32 {
        let points = rounds.checked_sub(1).map_or([0; 2], |last| self.track.rounds[last].points());
        let behind = points[player.other() as usize].saturating_sub(points[player as usize]) as i32;
        let past_the_line = if rounds == self.track.total as usize { FINISH } else { 0 };
        (self.start_of(rounds) + past_the_line - (2 * behind).min(self.block_length - 1)) as f32
    }

    /// The pixel at a kart's nose now.
    fn nose_now(&self, player: Player) -> i32 {
        let Track { rounds, driven, zoom, .. } = *self.track;
        let eased = driven * driven * (3.0 - 2.0 * driven);
        let (from, to) =
            (self.nose(player, rounds.len().saturating_sub(1)), self.nose(player, rounds.len()));
        ((from + (to - from) * eased) * zoom as f32) as i32
    }

    /// For one tone, in which the karts and the kerbs of the pixel art would melt together.
    fn draw_in_letters(&self, canvas: &mut Canvas, region: Region) {
        let road = region.centre(region.width, 7);
        let finish = self.start_of(self.track.total as usize) * self.track.zoom;
        for x in 0..road.width {
            let kerb = match self.block_at(x) {
                Some(Block::Curve) => '~',
                Some(Block::Clash) => '!',
                None if (GRID * self.track.zoom..finish).contains(&x) => '.',
                _ => '=',
            };
            canvas.put(road.x + x, road.y, kerb, Ink::Grey);
            canvas.put(road.x + x, road.bottom() - 1, kerb, Ink::Grey);
        }
        canvas.fill(Region::new(road.x + finish, road.y + 1, 1, 5), '#', Ink::White);
        for player in Player::ALL {
            let (kart, seat) = (format!("o=[{}]=o>", player.number()), player as usize);
            canvas.text(
                road.x + self.nose_now(player) - KART_LENGTH,
                road.y + 2 + 2 * seat as i32,
                &kart,
                self.track.drivers[seat].ink.bold(),
            );
        }
    }

    fn draw_karts(&self, pixels: &mut Pixels) {
        let Track { rounds, driven, zoom, .. } = *self.track;
        let corners = Player::ALL.map(|player| {
            let x = self.nose_now(player) - KART_LENGTH * zoom;
            // The far kart's driver rises above the kerb.
            let lane = player as i32 * (ROAD + 1 - KART_HEIGHT) - 1;
            (x, self.edge(x + KART_LENGTH * zoom / 2) + lane * zoom)
        });
        for (corner, driver) in corners.into_iter().zip(self.track.drivers) {
            driver.draw(pixels, corner, zoom);
        }
        let mut stamp = |at, sprite: &[&str], own| drivers::stamp(pixels, at, zoom, sprite, own);
        let clash = rounds
            .last()
            .filter(|round| round.block() == Block::Clash && driven > 0.0 && driven < 1.0);
        let Some((round, winner)) = clash.and_then(|round| Some((round, round.winner()?))) else {
            return;
        };
        let (from, to) = (corners[winner as usize], corners[winner.other() as usize]);
        if round.turbo() {
            stamp((from.0 - 4 * zoom, from.1 + 3 * zoom), &FLAME, Ink::White);
        }
        let flown = (driven * 2.0).min(1.0);
        let between = |from: i32, to: i32| from + ((to - from) as f32 * flown) as i32;
        match round.item() {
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

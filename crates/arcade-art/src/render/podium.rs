//! The finish: the winner on the higher step with the cup, under confetti.

use arcade_core::Rng;
use kart_core::Player;

use super::brush::Brush;
use super::shape::{slab, stroke};
use super::{font, karts};
use crate::scene::kart::Race;
use crate::{Ink, Picture};

/// In the units of a kart.
const LEAST_SIZE: (f32, f32) = (18.0, 7.0);
const STEP_WIDTH: f32 = 5.0;
const PIECES: usize = 36;
const CONFETTI: [Ink; 5] = [Ink::Yellow, Ink::Cyan, Ink::Door, Ink::Lime, Ink::White];

/// After a draw both stand as high, and there is no cup.
pub fn draw(race: &Race, (width, height): (i32, i32)) -> Picture {
    let (mut picture, ticks) = (Picture::new(width, height), race.party.unwrap_or(0));
    let unit = (width as f32 / LEAST_SIZE.0).min(height as f32 / LEAST_SIZE.1);
    let floor = (width as f32 / 2.0, (height as f32 + LEAST_SIZE.1 * unit) / 2.0 - 0.3 * unit);
    if race.winner.is_some() {
        confetti(&mut picture, (unit / 6.0) as i32 + 1, ticks);
    }
    for player in Player::ALL {
        let is_second = race.winner == Some(player.other());
        let (x, top) =
            ((player as usize as f32 - 0.5) * STEP_WIDTH, if is_second { -1.5 } else { -2.7 });
        let mut brush = Brush::hard(&mut picture, (floor.0 + x * unit, floor.1), unit);
        let ink = if is_second { Ink::Grey } else { Ink::Gold };
        brush.fill(slab((-STEP_WIDTH / 2.0, top), (STEP_WIDTH / 2.0, 0.0), 0.0), ink.at(3));
        brush.fill(slab((-STEP_WIDTH / 2.0, top), (STEP_WIDTH / 2.0, top + 0.25), 0.0), ink);
        let has_cup = race.winner == Some(player);
        let hop = if has_cup && ticks / 12 % 2 == 1 { 0.2 } else { 0.0 };
        let driver = race.lineup.drivers[player as usize];
        karts::kart(&mut brush.at((if has_cup { -0.7 } else { 0.0 }, top - hop), 1.15), driver);
        if has_cup {
            karts::cup(&mut brush.at((1.75, top), 0.7));
        }
        flag(&mut brush.at((1.8 * x, 0.0), 1.0), x.signum());
        let middle = ((floor.0 + x * unit) as i32, (floor.1 + (top + 0.25) / 2.0 * unit) as i32);
        let zoom = (-top * unit / 13.0).max(1.0) as i32;
        font::write(&mut picture, middle, zoom, if is_second { "2" } else { "1" }, Ink::White);
    }
    picture.fill((0, floor.1.round() as i32), (width, (0.3 * unit) as i32), Ink::Road);
    picture
}

/// A chequered one, that flies to one `side`.
fn flag(brush: &mut Brush, side: f32) {
    brush.fill(stroke([(0.0, 0.0), (0.0, -5.0)], 0.07), Ink::Grey);
    for (column, row) in (0..5).flat_map(|column| (0..4).map(move |row| (column, row))) {
        let x = side * (0.27 + 0.4 * column as f32);
        let y = -4.8 + 0.4 * row as f32 + 0.15 * (1.3 * column as f32).sin();
        let square = slab((x - 0.21, y - 0.21), (x + 0.21, y + 0.21), 0.0);
        brush.fill(square, [Ink::White, Ink::Road][(column + row) % 2]);
    }
}

/// It falls in steps, and few pieces at a time, since each one that moves costs a terminal bytes.
fn confetti(picture: &mut Picture, size: i32, ticks: u32) {
    let mut rng = Rng::new(0);
    for piece in 0..PIECES {
        let [x, y] =
            [picture.width, picture.height].map(|side| rng.below(side.max(1) as u32) as i32);
        let steps = (ticks as usize + piece) / (4 + piece % 3);
        let at = (x, (y + steps as i32 * size) % picture.height.max(1));
        picture.fill(at, (size, size / (1 + steps as i32 % 2)), CONFETTI[piece % CONFETTI.len()]);
    }
}

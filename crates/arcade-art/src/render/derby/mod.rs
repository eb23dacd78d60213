//! Tin Derby: a lane for each toy, on a cloth that runs across a kitchen table.

pub mod kitchen;
pub mod toys;

use std::f32::consts::PI;

use kart_core::{Block, Player};

use self::toys::{HALF_LENGTH, OUTLINE};
use super::brush::Brush;
use super::font;
use super::sheet::Sheet;
use crate::scene::kart::{Attack, Race};
use crate::{Ink, Picture, Rect};

/// All in the units of a toy. The picture is at least this large.
const LEAST_SIZE: (f32, f32) = (21.0, 6.8);
const LANE: f32 = 2.9;
const SWING: f32 = 0.45;
/// Before the first block, and after the last.
const RUN_UP: f32 = 4.4;
const RUN_OFF: f32 = 2.4;
const DIE_RADIUS: f32 = 1.3;

/// All that the ground depends on.
#[derive(Clone, PartialEq)]
pub struct Course {
    /// `None` until it is drawn.
    blocks: Vec<Option<Block>>,
    size: (i32, i32),
}

/// Pixels to a unit.
fn unit(size: (i32, i32), least: (f32, f32)) -> f32 {
    (size.0 as f32 / least.0).min(size.1 as f32 / least.1).max(0.1)
}

impl Course {
    pub fn new(race: &Race, size: (i32, i32)) -> Self {
        Self { blocks: (0..race.total()).map(|index| race.block(index)).collect(), size }
    }

    fn unit(&self) -> f32 {
        unit(self.size, LEAST_SIZE)
    }

    fn block_length(&self) -> f32 {
        (self.size.0 as f32 / self.unit() - RUN_UP - RUN_OFF) / self.blocks.len() as f32
    }

    fn start_of(&self, block: usize) -> f32 {
        RUN_UP + block as f32 * self.block_length()
    }

    /// Of a straight piece of cloth.
    fn far_edge(&self) -> f32 {
        let height = self.size.1 as f32 / self.unit();
        height - 2.0 * LANE - 0.3 - 0.14 * (height - LEAST_SIZE.1)
    }

    /// The block there, if it is drawn, and the cloth's far edge, which swings in a curve.
    fn cloth_at(&self, x: f32) -> (Option<Block>, f32) {
        let along = (x - RUN_UP) / self.block_length();
        match self.blocks.get(along as usize).filter(|_| along >= 0.0) {
            Some(Some(Block::Curve)) => {
                (Some(Block::Curve), self.far_edge() + SWING * (PI * along).sin().powi(2))
            }
            block => (block.map_or(Some(Block::Straight), |&it| it), self.far_edge()),
        }
    }

    pub fn ground(&self) -> Picture {
        let (unit, finish) = (self.unit(), self.start_of(self.blocks.len()));
        let mut picture = kitchen::room(self.size, unit, self.far_edge() - 1.6);
        let columns: Vec<_> = (0..self.size.0).map(|x| self.cloth_at(x as f32 / unit)).collect();
        let top = (self.far_edge() * unit) as i32;
        let cloth =
            Rect { corner: (0, top), size: (self.size.0, ((2.0 * LANE + 1.0) * unit) as i32) };
        picture.change(cloth, &mut |(_, y), row| {
            for ((column, ink), &(block, edge)) in (0..).zip(row).zip(&columns) {
                let x = column as f32 / unit;
                *ink = weave(block, (x, y as f32 / unit - edge), x - finish, unit).unwrap_or(*ink);
            }
        });
        let mut brush = Brush::new(&mut picture, (0.0, 0.0), unit);
        for (index, block) in self.blocks.iter().enumerate().filter(|_| self.far_edge() > 2.0) {
            let at = (self.start_of(index) + self.block_length() / 2.0, self.far_edge() - 0.3);
            block.inspect(|&block| {
                kitchen::landmark(&mut brush.at(at, (self.block_length() / 3.0).min(1.1)), block)
            });
        }
        picture
    }

    pub fn draw(&self, sheet: &mut Sheet, race: &Race) {
        let unit = self.unit();
        let mut figure = |(x, y): (f32, f32), draw: &dyn Fn(&mut Brush)| {
            sheet.figure(&|picture| draw(&mut Brush::new(picture, (x * unit, y * unit), unit)));
        };
        let places = Player::ALL.map(|player| {
            let nose = race.place(player, |rounds, behind| {
                let past_the_line = if rounds == race.total() { RUN_OFF } else { 0.0 };
                let trail = (0.8 * behind as f32).min(0.8 * self.block_length());
                self.start_of(rounds) + past_the_line - 0.2 - trail
            });
            let x = nose - HALF_LENGTH;
            (x, self.cloth_at(x).1 + (player as usize + 1) as f32 * LANE - 0.35)
        });
        let attack = race.attack();
        for (seat, driver) in race.lineup.drivers.into_iter().enumerate() {
            if attack.as_ref().is_some_and(|it| it.has_turbo && it.by as usize == seat) {
                figure(places[seat], &kitchen::butter);
            }
            figure(places[seat], &|brush| toys::toy(brush, driver, places[seat].0 / 3.0));
            // Where there is no room above the table, the frontend shows them.
            let (middle, room) = (self.size.0 as f32 / unit / 2.0, self.far_edge() - 2.4);
            if room > 2.2 * DIE_RADIUS {
                let pips = race.dice.map(|dice| dice[seat]);
                figure((middle + (seat as f32 - 0.5) * 2.7 * DIE_RADIUS, room / 2.0), &|brush| {
                    kitchen::die(&mut brush.at((0.0, 0.0), DIE_RADIUS), pips, driver.paint);
                });
            }
        }
        if let Some(Attack { by, item, flown, .. }) = attack {
            let (from, to) = (places[by as usize], places[by.other() as usize]);
            let (between, arc) =
                (|from: f32, to: f32| from + (to - from) * flown, (PI * flown).sin());
            let at = (between(from.0, to.0) + 2.5 * arc, between(from.1, to.1) - 1.5);
            figure(at, &|brush| kitchen::missile(brush, item, flown == 1.0));
        }
    }
}

/// `across` is from the cloth's far edge. A block that is not drawn yet is only tacked out.
fn weave(
    block: Option<Block>,
    (x, across): (f32, f32),
    past_the_line: f32,
    unit: f32,
) -> Option<Ink> {
    let (from_middle, is_odd) =
        ((across - LANE).abs(), |length: f32| (length * 1.4) as i32 % 2 == 1);
    let is_hem = from_middle > LANE - 0.3;
    Some(match block {
        _ if from_middle > LANE => return None,
        None => return (is_hem && is_odd(x)).then_some(Ink::White),
        _ if (0.0..0.5).contains(&past_the_line) => {
            if is_odd(across) {
                Ink::White
            } else {
                Ink::Berry
            }
        }
        Some(Block::Straight) if is_hem => Ink::Jade,
        Some(Block::Curve) if is_hem => Ink::DewRim,
        Some(_) if is_hem => {
            if is_odd(x) {
                Ink::Orange
            } else {
                Ink::Soot
            }
        }
        // With few pixels, checks would hide the toys.
        _ if unit > 6.0 && is_odd(x) && is_odd(across) => Ink::Sky,
        _ if unit > 6.0 && is_odd(x) != is_odd(across) => Ink::Dew,
        _ => Ink::White,
    })
}

const FINISH_SIZE: (f32, f32) = (16.0, 6.6);

/// The table's level, in pixels, and the unit.
fn finish_level(size: (i32, i32)) -> (f32, f32) {
    let unit = unit(size, FINISH_SIZE);
    (size.1 as f32 - 0.3 * unit - 0.22 * (size.1 as f32 - FINISH_SIZE.1 * unit), unit)
}

pub fn finish_ground(size: (i32, i32)) -> Picture {
    let (level, unit) = finish_level(size);
    let mut picture = kitchen::room(size, unit, level / unit - 1.2);
    let mut brush = Brush::new(&mut picture, (0.0, 0.0), unit);
    for flag in (0..(size.0 as f32 / unit / 1.2) as usize + 1).filter(|_| level > 7.5 * unit) {
        let (x, ink) = (1.2 * flag as f32, [Ink::Sun, Ink::Pink, Ink::Jade, Ink::Orange][flag % 4]);
        brush.polygon(&[(x, 0.0), (x + 1.1, 0.0), (x + 0.55, 1.1)], 0.0, ink);
    }
    picture
}

/// The winner stands on a biscuit tin, and hops. After a draw both do neither.
pub fn finish(sheet: &mut Sheet, race: &Race) {
    let ((level, unit), middle) =
        (finish_level(sheet.frame.size()), sheet.frame.width as f32 / 2.0);
    let ticks = race.party.unwrap_or(0);
    for player in Player::ALL {
        let (side, has_won) = (2.0 * player as usize as f32 - 1.0, race.winner == Some(player));
        let foot = (middle + 3.0 * side * unit, level);
        sheet.figure(&|picture| {
            let mut brush = Brush::new(picture, foot, unit);
            let top = if has_won { -2.3 - 0.25 * (ticks / 12 % 2) as f32 } else { 0.0 };
            if has_won {
                brush.outlined(OUTLINE, &|brush| {
                    brush.slab((-2.2, -2.0), (2.2, 0.0), 0.12, Ink::Teal);
                    brush.slab((-2.35, -2.25), (2.35, -1.8), 0.12, Ink::Sun);
                });
                kitchen::egg_cup(&mut brush.at((3.6 * side, 0.0), 1.2));
            }
            let wound = if has_won { (ticks / 6) as f32 / 8.0 } else { 0.0 };
            toys::toy(&mut brush.at((0.0, top), 1.15), race.lineup.drivers[player as usize], wound);
            if has_won && unit >= 6.0 {
                font::write(
                    picture,
                    (foot.0 as i32, (level - 0.9 * unit) as i32),
                    (unit / 6.0) as i32,
                    "1ST",
                    Ink::White,
                );
            }
        });
    }
}

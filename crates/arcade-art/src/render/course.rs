//! The race: a lane for each racer on the road that the drawn blocks make, under their dice.

use std::f32::consts::PI;

use kart_core::{Block, Player};

use super::brush::Brush;
use super::font;
use super::karts::{self, HALF_LENGTH};
use super::shape::{oval, stroke};
use crate::scene::kart::{Attack, Race};
use crate::{Ink, Picture, Shade};

/// All in the units of a kart. The picture is at least this large.
const LEAST_SIZE: (f32, f32) = (30.0, 12.5);
const LANE: f32 = 2.7;
const KERB: f32 = 0.35;
const SWING: f32 = 0.6;
/// Before the first block, and after the last.
const RUN_OFF: f32 = 4.0;
/// Below the road, for the blocks' names.
const VERGE: f32 = 2.0;
const DIE_RADIUS: f32 = 1.4;

/// All that the ground depends on.
#[derive(Clone, PartialEq)]
pub struct Course {
    /// `None` until it is drawn.
    blocks: Vec<Option<Block>>,
    size: (i32, i32),
}

impl Course {
    pub fn new(race: &Race, size: (i32, i32)) -> Self {
        Self { blocks: (0..race.total()).map(|index| race.block(index)).collect(), size }
    }

    /// Pixels to a unit.
    fn unit(&self) -> f32 {
        (self.size.0 as f32 / LEAST_SIZE.0).min(self.size.1 as f32 / LEAST_SIZE.1)
    }

    fn block_length(&self) -> f32 {
        (self.size.0 as f32 / self.unit() - 2.0 * RUN_OFF) / self.blocks.len() as f32
    }

    fn start_of(&self, block: usize) -> f32 {
        RUN_OFF + block as f32 * self.block_length()
    }

    /// The far edge of a straight road.
    fn far_edge(&self) -> f32 {
        let height = self.size.1 as f32 / self.unit();
        height - VERGE - 2.0 * LANE - 0.2 * (height - LEAST_SIZE.1)
    }

    fn horizon(&self) -> f32 {
        self.far_edge() - KERB - SWING - 0.3
    }

    /// The block there, if it is drawn, and the road's far edge, which swings in a curve.
    fn road_at(&self, x: f32) -> (Option<Block>, f32) {
        let along = (x - RUN_OFF) / self.block_length();
        let block = self.blocks.get(along as usize).map_or(Some(Block::Straight), |&it| it);
        match block {
            _ if along < 0.0 => (Some(Block::Straight), self.far_edge()),
            Some(Block::Curve) => {
                let bend = (2.0 * PI * along).sin() * (PI * along).sin().abs() * 1.3;
                (block, self.far_edge() - SWING * bend)
            }
            _ => (block, self.far_edge()),
        }
    }

    pub fn ground(&self) -> Picture {
        let (mut picture, unit) = (Picture::new(self.size.0, self.size.1), self.unit());
        let finish = self.start_of(self.blocks.len());
        for column in 0..self.size.0 {
            let x = column as f32 / unit;
            let (block, edge) = self.road_at(x);
            let hill = self.horizon() - 1.0 - 0.6 * (x * 0.45).sin() - 0.3 * (x * 1.1 + 1.0).sin();
            picture.paint((column, 0), (1, self.size.1), |_, row| {
                let y = row as f32 / unit;
                Some(match y {
                    _ if y < hill => Ink::Sky.into(),
                    _ if y < self.horizon() => Ink::Jade.at(3),
                    _ => surface(block, (x, y - edge), x - finish),
                })
            });
        }
        self.decorate(&mut picture);
        picture
    }

    fn decorate(&self, picture: &mut Picture) {
        let (unit, width) = (self.unit(), self.size.0 as f32 / self.unit());
        let mut brush = Brush::hard(picture, (0.0, 0.0), unit);
        for (across, down) in [(0.1, 0.3), (0.28, 0.45), (0.73, 0.25), (0.9, 0.42)] {
            let mut cloud = brush.at((across * width, down * (self.horizon() - 0.8)), 0.7);
            cloud.fill(stroke([(-1.1, 0.2), (1.1, 0.2)], 0.4), Ink::White);
            cloud.fill(oval((-0.1, -0.2), (0.85, 0.65)), Ink::White);
        }
        let zoom =
            (self.block_length() * unit / (font::width("STRAIGHT") + 4) as f32).min(unit / 8.0);
        for (index, block) in self.blocks.iter().enumerate().filter(|_| zoom >= 1.0) {
            let x = self.start_of(index) + self.block_length() / 2.0;
            let y = self.far_edge() + 2.0 * LANE + VERGE - 0.55;
            let name = block.map_or("?".into(), |block| block.to_string());
            font::write(
                picture,
                ((x * unit) as i32, (y * unit) as i32),
                zoom as i32,
                &name,
                Ink::White,
            );
        }
    }

    /// What moves.
    pub fn draw(&self, picture: &mut Picture, race: &Race) {
        let mut brush = Brush::hard(picture, (0.0, 0.0), self.unit());
        let places = Player::ALL.map(|player| {
            let nose = race.place(player, |rounds, behind| {
                let past_the_line = if rounds == race.total() { RUN_OFF } else { 0.0 };
                let trail = (0.9 * behind as f32).min(0.8 * self.block_length());
                self.start_of(rounds) + past_the_line - 0.3 - trail
            });
            let x = nose - HALF_LENGTH;
            (x, self.road_at(x).1 + (player as usize + 1) as f32 * LANE - 0.35)
        });
        for (seat, driver) in race.lineup.drivers.into_iter().enumerate() {
            karts::kart(&mut brush.at(places[seat], 1.0), driver);
            let x = self.size.0 as f32 / self.unit() / 2.0 + (seat as f32 - 0.5) * 2.6 * DIE_RADIUS;
            let mut brush = brush.at((x, self.horizon() / 2.0), DIE_RADIUS);
            karts::die(&mut brush, race.dice.map(|dice| dice[seat]), driver.ink);
        }
        let Some(Attack { by, item, has_turbo, flown }) = race.attack() else { return };
        let (from, to) = (places[by as usize], places[by.other() as usize]);
        if has_turbo {
            karts::flame(&mut brush.at(from, 1.0));
        }
        let (between, arc) = (|from: f32, to: f32| from + (to - from) * flown, (PI * flown).sin());
        let mut brush =
            brush.at((between(from.0, to.0) + 2.0 * arc, between(from.1, to.1) - 1.0), 1.0);
        match item {
            _ if flown == 1.0 => karts::blast(&mut brush),
            Some(item) => karts::item(&mut brush, item),
            None => {}
        }
    }
}

/// `across` is from the road's far edge.
fn surface(block: Option<Block>, (x, across): (f32, f32), past_the_line: f32) -> Shade {
    let stripe = |first: Ink, second: Ink| if (x * 1.4) as i32 % 2 == 0 { first } else { second };
    let from_middle = (across - LANE).abs();
    match block {
        _ if from_middle > LANE + KERB => Ink::Grass,
        None if from_middle > LANE => stripe(Ink::Faint, Ink::Grass),
        Some(Block::Curve) if from_middle > LANE => stripe(Ink::White, Ink::Red),
        Some(Block::Clash) if from_middle > LANE => stripe(Ink::Yellow, Ink::Shadow),
        _ if from_middle > LANE => Ink::Grey,
        None => return Ink::Grass.at(3),
        _ if (0.0..1.35).contains(&past_the_line) => {
            let square = (past_the_line / 0.45) as usize + (across / 0.45) as usize;
            [Ink::White, Ink::Shadow][square % 2]
        }
        _ if from_middle < 0.07 => stripe(Ink::White, Ink::Road),
        _ => Ink::Road,
    }
    .into()
}

//! The table, and what is on it, in the units of a toy. What stands, stands on its middle.

use kart_core::{Block, Item};

use super::toys::OUTLINE;
use crate::render::brush::{Brush, Point, spoke};
use crate::{Ink, Picture};

/// A tiled wall, and from `horizon` down a wooden table.
pub fn room(size: (i32, i32), unit: f32, horizon: f32) -> Picture {
    let (mut picture, horizon) = (Picture::new(size), (horizon * unit).max(0.0) as i32);
    let (tile, line) = (((2.4 * unit) as usize).max(1), (unit / 9.0) as i32);
    picture.fill((0, 0), size, Ink::Sky);
    (0..size.0).step_by(tile).for_each(|x| picture.fill((x, 0), (line, horizon), Ink::White));
    (0..horizon).rev().step_by(tile).for_each(|y| picture.fill((0, y), (size.0, line), Ink::White));
    picture.fill((0, horizon), size, Ink::Plank);
    for y in (horizon..size.1).step_by(tile * 2 / 3 + 1) {
        picture.fill((0, y), (size.0, line), Ink::DampEarth);
    }
    picture
}

/// What stands beside a block: a rolling pin along a straight, a teacup to go round, and the salt and
/// the pepper to squeeze past.
pub fn landmark(brush: &mut Brush, block: Block) {
    brush.outlined(OUTLINE, &|brush| match block {
        Block::Straight => {
            brush.line(&[(-1.35, -0.42), (1.35, -0.42)], 0.14, Ink::Wood);
            brush.slab((-0.95, -0.84), (0.95, 0.0), 0.16, Ink::Earth);
        }
        Block::Curve => teacup(brush, Ink::Water),
        Block::Clash => {
            for (x, ink) in [(-0.55, Ink::White), (0.55, Ink::Quiet)] {
                brush.disc((x, -1.55), 0.33, Ink::Tin);
                brush.polygon(
                    &[(x - 0.22, -1.35), (x + 0.22, -1.35), (x + 0.34, -0.1), (x - 0.34, -0.1)],
                    0.1,
                    ink,
                );
            }
        }
    });
}

pub fn teacup(brush: &mut Brush, band: Ink) {
    brush.ring((1.0, -0.95), 0.32, 0.09, Ink::White);
    brush.line(&[(-1.15, -0.1), (1.15, -0.1)], 0.1, Ink::White);
    brush.polygon(
        &[
            (-0.78, -1.45),
            (0.78, -1.45),
            (0.68, -0.7),
            (0.35, -0.35),
            (-0.35, -0.35),
            (-0.68, -0.7),
        ],
        0.12,
        Ink::White,
    );
    brush.line(&[(-0.74, -1.15), (0.74, -1.15)], 0.12, band);
}

/// It reaches one unit from its middle. With no pips it is not rolled yet.
pub fn die(brush: &mut Brush, pips: Option<u8>, paint: Ink) {
    brush.outlined(OUTLINE, &|brush| brush.slab((-1.0, -1.0), (1.0, 1.0), 0.3, paint));
    brush.slab((-0.82, -0.82), (0.82, 0.82), 0.18, Ink::White);
    let Some(pips) = pips else {
        let hook =
            [(-0.3, -0.35), (-0.1, -0.55), (0.15, -0.55), (0.32, -0.3), (0.0, 0.0), (0.0, 0.15)];
        brush.line(&hook, 0.1, Ink::Faint);
        return brush.disc((0.0, 0.52), 0.12, Ink::Faint);
    };
    let pairs: [Point; 3] = [(0.45, -0.45), (0.45, 0.45), (0.45, 0.0)];
    let pairs = pairs.into_iter().take(usize::from(pips / 2)).flat_map(|(x, y)| [(x, y), (-x, -y)]);
    for pip in pairs.chain((pips % 2 == 1).then_some((0.0, 0.0))) {
        brush.at(pip, 1.0).disc((0.0, 0.0), 0.18, Ink::Soot);
    }
}

/// A pea or a dollop of jam in flight, or where it has struck. With neither, only the knock shows.
pub fn missile(brush: &mut Brush, item: Option<Item>, has_struck: bool) {
    let ink = item
        .map_or(Ink::White, |item| if item == Item::Shell { Ink::YoungBox } else { Ink::Berry });
    brush.outlined(OUTLINE, &|brush| {
        for drop in (0..7).filter(|_| has_struck) {
            brush.line(
                &[spoke(drop as f32 / 7.0, 0.75), spoke(drop as f32 / 7.0, 1.05)],
                0.11,
                ink,
            );
        }
        match item {
            Some(Item::Shell) => brush.disc((0.0, 0.0), 0.38, ink),
            Some(_) => (0..5).for_each(|lump| brush.disc(spoke(lump as f32 / 5.0, 0.27), 0.3, ink)),
            None => {}
        }
    });
}

/// A toy slides on it, in the toy's units.
pub fn butter(brush: &mut Brush) {
    brush.line(&[(-3.6, 0.0), (0.0, 0.0)], 0.1, Ink::Sun);
    brush.outlined(OUTLINE, &|brush| brush.slab((-1.6, -0.2), (1.5, 0.25), 0.12, Ink::Yellow));
}

/// The trophy.
pub fn egg_cup(brush: &mut Brush) {
    brush.outlined(OUTLINE, &|brush| {
        brush.oval((0.0, -1.5), (0.52, 0.7), Ink::White);
        brush.polygon(
            &[
                (-0.6, -1.35),
                (0.6, -1.35),
                (0.4, -0.75),
                (0.1, -0.5),
                (0.1, -0.25),
                (0.45, -0.05),
                (-0.45, -0.05),
                (-0.1, -0.25),
                (-0.1, -0.5),
                (-0.4, -0.75),
            ],
            0.05,
            Ink::Sun,
        );
    });
}

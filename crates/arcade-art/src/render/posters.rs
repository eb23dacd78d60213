//! The scenes that stand still: the title, the key to the ghosts, and a win.

use std::f32::consts::TAU;

use pacman_core::{Direction, GhostId};

use super::brush::Brush;
use super::shape::{disc, stroke};
use super::{figures, font, karts};
use crate::scene::pacman::{GhostLook, Pip};
use crate::{Ink, Picture};

const NAME: &str = "STEP ARCADE";
/// In the dots of its letters.
pub const TITLE_SIZE: (i32, i32) = (69, 18);
const WIN: &str = "YOU WIN!";
/// Where each is, as a part of the picture, and how large.
const FIREWORKS: [(f32, f32, f32, Ink); 6] = [
    (0.08, 0.17, 0.8, Ink::Cyan),
    (0.92, 0.2, 0.9, Ink::Door),
    (0.17, 0.45, 1.0, Ink::Lime),
    (0.84, 0.5, 0.8, Ink::Orange),
    (0.05, 0.66, 0.55, Ink::Purple),
    (0.95, 0.7, 0.55, Ink::Cyan),
];

pub fn title(dot: i32) -> Picture {
    let mut picture = Picture::new(TITLE_SIZE.0 * dot, TITLE_SIZE.1 * dot);
    let middle = (picture.width / 2, 9 * dot / 2);
    font::banner(&mut picture, middle, dot, NAME, [Ink::Gold, Ink::Wall]);
    font::banner(&mut picture, middle, dot, "STEP       ", [Ink::Mint, Ink::Teal]);
    let mut brush = Brush::soft(&mut picture, (0.0, 14.0 * dot as f32), dot as f32);
    for (index, id) in GhostId::ALL.into_iter().rev().enumerate() {
        let mut brush = brush.at((8.0 + 8.0 * index as f32, 0.0), 3.3);
        figures::cog(&mut brush, GhostLook::classic(id), Direction::Right, index % 2 == 0);
    }
    figures::pip(&mut brush.at((44.0, 0.0), 3.5), &Pip::STILL);
    for x in [51.0, 54.5, 58.0] {
        brush.fill(disc((x, 0.0), 0.55), Ink::Gold);
    }
    figures::flower(&mut brush.at((63.5, 0.0), 2.6), true);
    picture
}

/// Each at the left of a quarter of the picture.
pub fn ghosts((width, height): (i32, i32)) -> Picture {
    let (mut picture, radius) = (Picture::new(width, height), height as f32 / 3.4);
    for id in GhostId::ALL {
        let middle = ((id as i32 * width / 4) as f32 + radius, height as f32 / 2.0);
        let mut brush = Brush::soft(&mut picture, middle, radius);
        figures::cog(&mut brush, GhostLook::classic(id), Direction::Right, true);
    }
    picture
}

/// The middle of its lower two thirds stays empty, for the result.
pub fn win((width, height): (i32, i32)) -> Picture {
    let (mut picture, wide, high) = (Picture::new(width, height), width as f32, height as f32);
    let unit = (wide / 11.0).min(high / 6.0);
    for (across, down, size, ink) in FIREWORKS {
        let mut brush = Brush::soft(&mut picture, (across * wide, down * high), size * unit);
        for ray in 0..12 {
            let (sine, cosine) = (ray as f32 * TAU / 12.0).sin_cos();
            let [near, far, spark] = [0.3, 0.72, 0.95].map(|reach| (cosine * reach, sine * reach));
            let thin = (0.5 * brush.pixel()).max(0.03);
            brush.fill(stroke([near, far], thin), ink);
            brush.fill(disc(spark, 1.5 * thin), Ink::White);
        }
    }
    for across in [0.16, 0.84] {
        karts::cup(&mut Brush::soft(&mut picture, (across * wide, 0.97 * high), 0.75 * unit));
    }
    let zoom = (width * 2 / 3 / font::width(WIN)).min(height / 4 / font::HEIGHT).max(1);
    font::banner(&mut picture, (width / 2, height / 6), zoom, WIN, [Ink::Yellow, Ink::Ember]);
    picture
}

//! What the race is made of, seen from the side.

use std::f32::consts::TAU;

use kart_core::Item;

use super::brush::Brush;
use super::shape::{Point, disc, oval, polygon, slab, stroke};
use crate::Ink;
use crate::scene::kart::Driver;

/// A kart stands on its middle, and reaches this far to each side.
pub const HALF_LENGTH: f32 = 1.5;

/// It is 2.5 high, with the tallest aerial.
pub fn kart(brush: &mut Brush, Driver { ink, head }: Driver) {
    brush.fill(stroke([(-1.15, -0.7), (-1.3, -1.15)], 0.07), Ink::Grey);
    brush.fill(slab((-1.5, -1.27), (-0.98, -1.1), 0.08), ink);
    brush.fill(slab((-0.7, -1.35), (0.1, -0.6), 0.3), ink.at(3));
    brush.fill(stroke([(0.65, -0.75), (0.42, -1.12)], 0.07), Ink::Grey);
    brush.fill(stroke([(-0.2, -1.08), (0.38, -1.05)], 0.1), Ink::White);
    let body = [
        (-1.2, -0.82),
        (-0.6, -0.82),
        (-0.4, -0.68),
        (0.3, -0.68),
        (0.55, -0.82),
        (1.4, -0.5),
        (1.4, -0.36),
        (-1.2, -0.36),
    ];
    brush.fill(polygon(body).grown(0.08), ink);
    brush.fill(slab((-0.3, -0.55), (0.4, -0.43), 0.06), Ink::White);
    for (x, radius) in [(-0.85, 0.42), (0.88, 0.35)] {
        brush.fill(disc((x, -radius), radius), Ink::Shadow);
        brush.fill(disc((x, -radius), 0.45 * radius), Ink::Grey);
    }
    driver_head(&mut brush.at((-0.22, -1.65), 0.46), head, ink);
}

/// A robot with an aerial, a dome, two aerials, a cone, a rotor, a wide head, a helmet or a tall head.
fn driver_head(brush: &mut Brush, head: usize, ink: Ink) {
    let (cube, metal) = (slab((-0.95, -0.8), (0.95, 0.9), 0.3), Ink::Grey);
    let mut aerial = |foot: f32, tip: f32| {
        brush.fill(stroke([(foot, -0.7), (tip, -1.4)], 0.11), metal);
        brush.fill(disc((tip, -1.5), 0.3), ink);
    };
    match head {
        0 => aerial(0.0, 0.0),
        2 => [-1.0, 1.0].into_iter().for_each(|side| aerial(0.4 * side, 0.8 * side)),
        4 => {
            aerial(0.0, 0.0);
            brush.fill(oval((0.0, -1.5), (1.3, 0.2)), ink);
        }
        _ => {}
    }
    match head {
        1 => brush
            .fill(oval((0.0, 0.5), (1.1, 1.6)).inside(slab((-2.0, -2.0), (2.0, 0.9), 0.0)), metal),
        3 => brush.fill(polygon([(0.0, -1.6), (1.15, 0.8), (-1.15, 0.8)]).grown(0.1), metal),
        5 => brush.fill(slab((-1.35, -0.6), (1.35, 0.9), 0.5), metal),
        6 => brush.fill(disc((0.0, 0.0), 1.1), Ink::White),
        7 => brush.fill(slab((-0.75, -1.5), (0.85, 0.9), 0.2), metal),
        _ => brush.fill(cube, metal),
    }
    brush.fill(slab((-0.15, -0.35), (1.0, 0.35), 0.3), Ink::Shadow);
    brush.fill(disc((0.55, 0.0), 0.22), Ink::Yellow);
    brush.fill(disc((-0.55, 0.15), 0.24), ink);
}

/// It reaches one unit from its middle. With no pips it is not rolled yet.
pub fn die(brush: &mut Brush, pips: Option<u8>, ink: Ink) {
    let cube = slab((-1.0, -1.0), (1.0, 1.0), 0.3);
    brush.fill(cube, ink);
    brush.fill(cube.grown(-0.13), Ink::White);
    let Some(pips) = pips else {
        let hook =
            [(-0.3, -0.35), (-0.1, -0.55), (0.15, -0.55), (0.32, -0.3), (0.0, 0.0), (0.0, 0.15)];
        brush.fill(stroke(hook, 0.1), Ink::Faint);
        return brush.fill(disc((0.0, 0.52), 0.12), Ink::Faint);
    };
    let pairs: [Point; 3] = [(0.47, -0.47), (0.47, 0.47), (0.47, 0.0)];
    let pairs = pairs.into_iter().take(usize::from(pips / 2)).flat_map(|(x, y)| [(x, y), (-x, -y)]);
    for pip in pairs.chain((pips % 2 == 1).then_some((0.0, 0.0))) {
        brush.at(pip, 1.0).fill(disc((0.0, 0.0), 0.18), Ink::Shadow);
    }
}

pub fn item(brush: &mut Brush, item: Item) {
    if item == Item::Shell {
        // A scallop.
        for tip in [(-0.45, -0.05), (-0.18, -0.32), (0.18, -0.32), (0.45, -0.05)] {
            brush.fill(stroke([(0.0, 0.4), tip], 0.19), Ink::Rose);
            brush.fill(stroke([(0.0, 0.4), tip], 0.04), Ink::Cream);
        }
    } else {
        brush.fill(stroke([(0.0, 0.0), (0.45, -0.6)], 0.08), Ink::Cream);
        brush.fill(disc((0.5, -0.65), 0.16), Ink::Ember);
        brush.fill(disc((0.0, 0.0), 0.48), Ink::Grey);
        brush.fill(disc((0.0, 0.0), 0.4), Ink::Shadow);
    }
}

pub fn blast(brush: &mut Brush) {
    for (size, ink) in [(1.0, Ink::Ember), (0.6, Ink::Yellow)] {
        let star: [Point; 16] = std::array::from_fn(|corner| {
            let (sine, cosine) = (corner as f32 * TAU / 16.0).sin_cos();
            let reach = if corner % 2 == 0 { size } else { 0.5 * size };
            (cosine * reach, sine * reach)
        });
        brush.fill(polygon(star), ink);
    }
}

/// Behind a kart, in the kart's units.
pub fn flame(brush: &mut Brush) {
    for (tip, ink) in [(-2.7, Ink::Ember), (-2.1, Ink::Yellow)] {
        brush.fill(polygon([(-1.35, -0.85), (tip, -0.6), (-1.35, -0.35)]), ink);
    }
}

/// It stands on its middle, and is two units high.
pub fn cup(brush: &mut Brush) {
    brush.fill(disc((0.72, -1.5), 0.36).rim(0.13).mirrored(), Ink::Gold.at(3));
    brush.fill(slab((-0.12, -1.0), (0.12, -0.2), 0.0), Ink::Gold.at(3));
    brush.fill(slab((-0.5, -0.25), (0.5, 0.0), 0.08), Ink::Gold);
    let bowl = oval((0.0, -2.0), (0.75, 1.25)).inside(slab((-1.0, -2.0), (1.0, 0.0), 0.0));
    brush.fill(bowl, Ink::Gold);
    brush.fill(stroke([(-0.45, -1.75), (-0.32, -1.3)], 0.07), Ink::White);
}

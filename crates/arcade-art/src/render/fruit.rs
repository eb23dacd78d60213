//! Each fruit reaches about one unit from its middle.

use super::brush::Brush;
use super::shape::{Point, disc, oval, polygon, slab, stroke};
use crate::Ink;
use crate::scene::fruit::Fruit;

pub fn draw(brush: &mut Brush, fruit: Fruit) {
    let (ink, thin) = (fruit.ink(), (0.55 * brush.pixel()).max(0.07));
    let dots = |brush: &mut Brush, places: &[Point], ink: Ink| {
        places.iter().for_each(|&place| brush.fill(disc(place, 1.3 * thin), ink));
    };
    match fruit {
        Fruit::Cherries => {
            let stalks = [(-0.45, 0.1), (0.0, -0.55), (0.65, -0.85), (0.35, -0.3), (0.4, 0.3)];
            brush.fill(stroke(stalks, thin), Ink::Brown);
            brush.fill(disc((-0.5, 0.35), 0.45), ink);
            brush.fill(disc((0.42, 0.52), 0.45), ink);
            dots(brush, &[(-0.65, 0.22), (0.27, 0.39)], Ink::White);
        }
        Fruit::Strawberry => {
            brush.fill(polygon([(-0.4, -0.25), (0.4, -0.25), (0.0, 0.55)]).grown(0.42), ink);
            let leaves = [(-0.7, -0.7), (0.7, -0.7), (0.25, -0.5), (0.0, -0.3), (-0.25, -0.5)];
            brush.fill(polygon(leaves).grown(0.06), Ink::Green);
            brush.fill(stroke([(0.0, -0.7), (0.05, -0.95)], thin), Ink::Green);
            dots(
                brush,
                &[(-0.45, -0.15), (0.45, -0.15), (0.0, 0.05), (-0.25, 0.4), (0.25, 0.4)],
                Ink::Cream,
            );
        }
        Fruit::Orange => {
            brush.fill(disc((0.0, 0.15), 0.82), ink);
            brush.fill(stroke([(0.0, -0.55), (0.0, -0.85)], thin), Ink::Brown);
            brush.fill(oval((0.42, -0.78), (0.38, 0.18)), Ink::Green);
            dots(brush, &[(-0.4, -0.15)], Ink::Cream);
        }
        Fruit::Pear => {
            brush.fill(stroke([(0.0, -0.6), (0.2, -0.95)], thin), Ink::Brown);
            brush.fill(stroke([(0.0, -0.35), (0.0, 0.1)], 0.36), ink);
            brush.fill(oval((0.0, 0.4), (0.68, 0.58)), ink);
            dots(brush, &[(-0.33, 0.3)], Ink::White);
        }
        Fruit::Melon => {
            let half = slab((-1.0, -0.4), (1.0, 1.0), 0.0);
            for (radius, ink) in [(1.0, Ink::Green), (0.84, Ink::Cream), (0.74, ink)] {
                brush.fill(disc((0.0, -0.4), radius).inside(half), ink);
            }
            dots(brush, &[(-0.38, -0.15), (0.0, 0.05), (0.38, -0.15)], Ink::Shadow);
        }
        Fruit::Grapes => {
            brush.fill(oval((0.25, -0.8), (0.42, 0.18)), Ink::Green);
            for grape in [(0.0, -0.35), (0.58, -0.35), (0.29, 0.17), (0.0, 0.68)] {
                brush.fill(disc(grape, 0.28).mirrored(), ink);
            }
        }
        Fruit::Banana => {
            brush.fill(disc((0.0, 0.0), 0.9).without(disc((-0.38, -0.38), 0.92)), ink);
            brush.fill(stroke([(0.47, -0.7), (0.4, -0.92)], 1.6 * thin), Ink::Brown);
        }
        Fruit::Gem => {
            let outline = [(-0.5, -0.7), (0.5, -0.7), (0.95, -0.2), (0.0, 0.9), (-0.95, -0.2)];
            brush.fill(polygon(outline), ink);
            brush.fill(polygon([(-0.4, -0.2), (0.4, -0.2), (0.0, 0.85)]), ink.at(3));
            brush.fill(polygon([(0.0, -0.68), (0.4, -0.2), (-0.4, -0.2)]), Ink::White);
        }
    }
}

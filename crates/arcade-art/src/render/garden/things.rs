//! What lies in a garden. Each thing keeps within one unit of its middle.

use super::machines::OUTLINE;
use crate::Ink;
use crate::render::brush::{Brush, spoke};
use crate::scene::prize::Prize;

pub fn dewdrop(brush: &mut Brush) {
    if !brush.shows(0.25) {
        return brush.disc((0.0, 0.0), 0.45, Ink::Dew);
    }
    for (radius, ink) in [(0.34, Ink::DewRim), (0.23, Ink::Dew)] {
        brush.disc((0.0, 0.1), radius, ink);
        brush.polygon(
            &[(-0.75 * radius, -0.08), (0.0, 0.1 - 1.72 * radius), (0.75 * radius, -0.08)],
            0.0,
            ink,
        );
    }
}

/// The one with pollen.
pub fn flower(brush: &mut Brush) {
    brush.outlined(0.07, &|brush| {
        (0..6).for_each(|petal| {
            brush.turned(petal as f32 / 6.0).oval((0.54, 0.0), (0.34, 0.27), Ink::White)
        });
    });
    brush.disc((0.0, 0.0), 0.44, Ink::Orange);
    brush.disc((0.0, 0.0), 0.32, Ink::Sun);
}

pub fn blossom(brush: &mut Brush, ink: Ink) {
    if !brush.shows(0.3) {
        return brush.disc((0.0, 0.0), 0.9, ink);
    }
    (0..5).for_each(|petal| brush.disc(spoke(petal as f32 / 5.0 - 0.25, 0.56), 0.42, ink));
    brush.disc((0.0, 0.0), 0.3, if ink == Ink::Sun { Ink::Orange } else { Ink::Sun });
}

pub fn burrow(brush: &mut Brush) {
    (0..9).for_each(|clod| brush.disc(spoke(clod as f32 / 9.0, 0.74), 0.25, Ink::Wood));
    brush.disc((0.0, 0.0), 0.74, Ink::Soil);
    brush.disc((0.0, 0.08), 0.58, Ink::Night);
}

pub fn butterfly(brush: &mut Brush, ink: Ink, is_open: bool) {
    let spread = if is_open { 0.3 } else { 0.16 };
    brush.turned(0.25).outlined(0.05, &|brush| {
        brush.both_sides(&|brush, _| {
            brush.oval((-0.16, spread), (0.26, spread), ink);
            brush.oval((0.2, 0.7 * spread), (0.18, 0.7 * spread), ink);
        });
        brush.line(&[(-0.25, 0.0), (0.3, 0.0)], 0.04, Ink::Soot);
    });
}

pub fn prize(brush: &mut Brush, prize: Prize) {
    brush.outlined(OUTLINE, &|brush| match prize {
        Prize::Button => {
            brush.disc((0.0, 0.0), 0.68, Ink::Violet);
            brush.disc((0.0, 0.0), 0.52, Ink::Lilac);
            (0..4).for_each(|hole| {
                brush.disc(spoke(hole as f32 / 4.0 + 0.125, 0.24), 0.09, Ink::Soot)
            });
        }
        Prize::Peg => {
            let mut brush = brush.turned(-0.1);
            brush.both_sides(&|brush, _| {
                brush.line(&[(-0.8, 0.26), (0.0, 0.14), (0.8, 0.12)], 0.11, Ink::Sun)
            });
            brush.disc((0.0, 0.0), 0.17, Ink::Steel);
        }
        Prize::Marble => {
            brush.disc((0.0, 0.0), 0.64, Ink::Dew);
            for (turns, ink) in [(0.05, Ink::Orange), (0.22, Ink::Violet)] {
                brush.turned(turns).oval((0.0, 0.0), (0.56, 0.16), ink);
            }
            brush.disc((-0.24, -0.34), 0.1, Ink::White);
        }
        Prize::Thimble => {
            brush.polygon(&[(-0.2, -0.5), (0.2, -0.5), (0.33, 0.4), (-0.33, 0.4)], 0.2, Ink::Tin);
            brush.line(&[(-0.55, 0.55), (0.55, 0.55)], 0.12, Ink::Brass);
            (0..6).for_each(|dent| {
                brush.disc(
                    ((dent % 3 - 1) as f32 * 0.22, (dent / 3) as f32 * 0.3 - 0.25),
                    0.06,
                    Ink::Steel,
                )
            });
        }
        Prize::Teaspoon => {
            let mut brush = brush.turned(-0.12);
            brush.line(&[(-0.85, 0.0), (0.2, 0.0)], 0.09, Ink::Tin);
            brush.oval((0.5, 0.0), (0.44, 0.32), Ink::Tin);
            brush.oval((0.52, 0.02), (0.26, 0.16), Ink::White);
        }
        Prize::Spectacles => {
            brush.line(&[(-0.9, -0.35), (-0.8, -0.1), (0.8, -0.1), (0.9, -0.35)], 0.05, Ink::Brass);
            for x in [-0.45, 0.45] {
                brush.disc((x, 0.08), 0.38, Ink::Brass);
                brush.disc((x, 0.08), 0.28, Ink::Dew);
            }
        }
        Prize::Ring => {
            brush.ring((0.0, 0.25), 0.44, 0.1, Ink::Sun);
            brush.polygon(
                &[(-0.2, -0.75), (0.2, -0.75), (0.36, -0.52), (0.0, -0.15), (-0.36, -0.52)],
                0.0,
                Ink::Pink,
            );
        }
        Prize::Watch => {
            brush.ring((0.0, -0.66), 0.16, 0.06, Ink::Sun);
            brush.disc((0.0, 0.15), 0.68, Ink::Sun);
            brush.disc((0.0, 0.15), 0.52, Ink::White);
            brush.line(&[(0.0, -0.24), (0.0, 0.15), (0.24, 0.28)], 0.05, Ink::Soot);
        }
    });
}

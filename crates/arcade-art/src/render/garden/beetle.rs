//! Pip, who reaches about one unit from his middle.

use super::machines::{OUTLINE, way};
use crate::Ink;
use crate::render::brush::{Brush, spoke};
use crate::scene::pacman::Pip;

pub fn pip(brush: &mut Brush, pip: &Pip) {
    let Some(ticks) = pip.upset else {
        return walking(&mut brush.facing(way(pip.heading)), pip.stride);
    };
    // On his back he rocks, kicks, and sees stars.
    let (mut brush, kick) = (brush.turned(-0.25), if ticks / 6 % 2 == 0 { 1.0 } else { -1.0 });
    brush.turned(0.03 * kick).outlined(OUTLINE, &|brush| {
        brush.oval((-0.2, 0.0), (0.72, 0.64), Ink::Mint);
        brush.oval((-0.2, 0.0), (0.54, 0.44), Ink::Plank);
        brush.disc((0.56, 0.0), 0.36, Ink::Soot);
    });
    brush.both_sides(&|brush, side| {
        for x in [-0.5, -0.2, 0.1] {
            brush.line(&[(x, 0.1), (x + 0.12 * kick * side, 0.5), (x - 0.1, 0.9)], 0.06, Ink::Soot);
        }
        brush.line(&[(0.62, 0.08), (0.62, 0.24)], 0.04, Ink::White);
    });
    for star in 0..3 {
        let at = spoke(star as f32 / 3.0 + ticks as f32 / 50.0, 1.15);
        brush.outlined(0.05, &|brush| brush.disc(at, 0.13, Ink::Sun));
    }
}

pub fn shadow(brush: &mut Brush, pip: &Pip) {
    body(
        &mut brush
            .tinted(|ink| if ink == Ink::Mint { Ink::Faint } else { Ink::Quiet })
            .facing(way(pip.heading)),
        pip.stride,
    );
}

fn walking(brush: &mut Brush, stride: bool) {
    brush.outlined(1.9 * OUTLINE, &|brush| brush.oval((-0.22, 0.0), (0.68, 0.62), Ink::Mint));
    body(brush, stride);
    if brush.shows(0.12) {
        brush.both_sides(&|brush, _| {
            brush.disc((0.58, 0.21), 0.18, Ink::White);
            brush.disc((0.64, 0.21), 0.09, Ink::Soot);
        });
    }
}

fn body(brush: &mut Brush, stride: bool) {
    let swing = if stride { 0.14 } else { -0.14 };
    if brush.shows(0.2) {
        brush.both_sides(&|brush, side| {
            for (hip, foot) in [(-0.55, -0.75), (-0.22, -0.25), (0.1, 0.22)] {
                brush.line(&[(hip, 0.5), (foot + swing * side, 0.88)], 0.06, Ink::Soot);
            }
            brush.line(&[(0.75, 0.12), (1.02, 0.24), (1.08, 0.46)], 0.045, Ink::Soot);
        });
    }
    brush.disc((0.5, 0.0), 0.44, Ink::Soot);
    brush.oval((-0.22, 0.0), (0.68, 0.62), Ink::Mint);
    if brush.shows(0.2) {
        brush.line(&[(-0.88, 0.0), (0.4, 0.0)], 0.035, Ink::Soot);
    }
    if brush.shows(0.07) {
        brush.both_sides(&|brush, _| {
            brush.disc((-0.48, 0.26), 0.11, Ink::Jade);
            brush.disc((-0.03, 0.33), 0.13, Ink::Jade);
        });
    }
}

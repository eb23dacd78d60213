//! Pip the beetle, whom the player steers, and the cogs, which are the rules' ghosts. Each reaches
//! about one unit from its middle.

use std::f32::consts::TAU;

use pacman_core::{Direction, GhostId};

use super::brush::Brush;
use super::shape::{Point, disc, length, polygon, slab, stroke, within};
use crate::Ink;
use crate::scene::pacman::{GhostLook, Pip};

/// Seen from above. Once caught it spins, shrinks and ends in a puff.
pub fn pip(brush: &mut Brush, pip: &Pip) {
    match pip.fading {
        1.0.. => {}
        Pip::PUFF.. => puff(brush, (pip.fading - Pip::PUFF) / (1.0 - Pip::PUFF)),
        _ => beetle(&mut brush.at((0.0, 0.0), 1.0 - 0.7 * pip.fading), pip, Pip::INKS),
    }
}

pub fn shadow(brush: &mut Brush, pip: &Pip) {
    beetle(brush, pip, Pip::SHADOW_INKS);
}

fn beetle(brush: &mut Brush, &Pip { heading, stride, .. }: &Pip, [shell, head, legs]: [Ink; 3]) {
    let (dx, dy) = (heading.delta().0 as f32, heading.delta().1 as f32);
    let at = |along: f32, across: f32| (along * dx + across * dy, along * dy + across * dx);
    let (thin, swing) = ((0.55 * brush.pixel()).max(0.055), if stride { 0.13 } else { -0.13 });
    for side in [-1.0, 1.0] {
        for (hip, foot) in [(-0.5, -0.72), (-0.2, -0.22), (0.1, 0.26)] {
            let leg = [at(hip, 0.5 * side), at(foot + swing * side, 0.9 * side)];
            brush.fill(stroke(leg, thin), legs);
        }
        brush.fill(stroke([at(0.7, 0.15 * side), at(1.0, 0.48 * side)], thin), head);
    }
    brush.fill(disc(at(0.46, 0.0), 0.43), head);
    brush.fill(stroke([at(-0.32, 0.0), at(-0.2, 0.0)], 0.64), shell);
    brush.fill(stroke([at(-0.9, 0.0), at(0.36, 0.0)], thin), legs);
    for side in [-1.0, 1.0] {
        brush.fill(disc(at(0.62, 0.19 * side), (0.7 * brush.pixel()).max(0.11)), Ink::Black);
    }
}

fn puff(brush: &mut Brush, age: f32) {
    for bubble in 0..5 {
        let (sine, cosine) = (bubble as f32 * TAU / 5.0).sin_cos();
        let reach = 0.3 + 0.6 * age;
        brush.fill(disc((cosine * reach, sine * reach), 0.28 - 0.2 * age), Ink::Mint);
    }
}

/// A blue one is asleep, and of one that is eaten only the eye is left.
pub fn cog(brush: &mut Brush, look: GhostLook, heading: Direction, beat: bool) {
    match look {
        GhostLook::Red(id, ink) => body(brush, id, ink, beat),
        GhostLook::Blue | GhostLook::Flashing => {
            brush.fill(disc((0.0, 0.0), 0.82), look.ink());
            let ink = if look == GhostLook::Blue { Ink::White } else { Ink::Red };
            let thin = (0.55 * brush.pixel()).max(0.07);
            brush.fill(stroke([(0.0, 0.05), (0.3, 0.0), (0.55, -0.2)], thin).mirrored(), ink);
            brush.fill(stroke([(0.3, 0.0), (0.44, 0.3)], thin).mirrored(), ink);
            return brush.fill(stroke([(0.0, 0.05), (0.0, 0.4)], thin), ink);
        }
        GhostLook::Eyes => {}
    }
    let (dx, dy) = (heading.delta().0 as f32, heading.delta().1 as f32);
    brush.fill(disc((0.0, 0.0), 0.47), Ink::White);
    brush.at((0.16 * dx, 0.16 * dy), 1.0).fill(disc((0.0, 0.0), 0.21), Ink::Black);
}

/// A is a gear, B a block, C a star and D a diamond.
fn body(brush: &mut Brush, id: GhostId, ink: Ink, beat: bool) {
    match id {
        GhostId::A => {
            let (turn, pixel) = (if beat { 0.0 } else { TAU / 2.0 }, brush.pixel());
            let gear = within([(-1.0, -1.0), (1.0, 1.0)], move |x: f32, y: f32| {
                let beyond = length(x, y) - 0.85;
                if beyond.abs() > 0.14 + pixel {
                    return beyond - 0.14 * beyond.signum();
                }
                let tooth = (2.5 * (8.0 * y.atan2(x) + turn).cos()).clamp(-1.0, 1.0);
                // A tooth's flank may be much nearer than the edge that lies straight out.
                (beyond - 0.14 * tooth).clamp(-pixel, pixel)
            });
            brush.fill(gear, ink);
        }
        GhostId::B => brush.fill(slab((-0.8, -0.8), (0.8, 0.8), 0.14), ink),
        GhostId::C => {
            let star: [Point; 10] = std::array::from_fn(|corner| {
                let (sine, cosine) = (corner as f32 * TAU / 10.0).sin_cos();
                let reach = if corner % 2 == 0 { 1.0 } else { 0.6 };
                (sine * reach, -cosine * reach)
            });
            brush.fill(polygon(star).grown(0.05), ink);
        }
        GhostId::D => {
            let diamond = polygon([(0.0, -0.95), (0.95, 0.0), (0.0, 0.95), (-0.95, 0.0)]);
            brush.fill(diamond.grown(0.08), ink);
        }
    }
}

/// What a super pellet is. It opens and closes on the beat.
pub fn flower(brush: &mut Brush, beat: bool) {
    for petal in 0..5 {
        let (sine, cosine) = (petal as f32 * TAU / 5.0).sin_cos();
        let reach = if beat { 0.62 } else { 0.5 };
        brush.fill(disc((sine * reach, -cosine * reach), 0.38), Ink::Cream);
    }
    brush.fill(disc((0.0, 0.0), 0.34), Ink::Orange);
}

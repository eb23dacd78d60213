//! The gardener's clockwork machines. Each is drawn facing right, and reaches about one unit from its
//! middle. `beat` counts round from 0 to 3.

use pacman_core::{Direction, GhostId};

use crate::Ink;
use crate::render::brush::{Brush, Point};
use crate::scene::pacman::{Machine, Mood};

pub const OUTLINE: f32 = 0.08;

pub fn way(heading: Direction) -> Point {
    (heading.delta().0 as f32, heading.delta().1 as f32)
}

/// Awake it is red, wide-eyed and busy. Dozing it is blue, small and still, under a Z.
pub fn draw(brush: &mut Brush, &Machine { id, heading, mood, .. }: &Machine, beat: u8) {
    let asleep = |ink| match ink {
        Ink::Red => Ink::Blue,
        Ink::DarkRed => Ink::DarkBlue,
        other => other,
    };
    let run_down = |ink| if matches!(ink, Ink::Red | Ink::Tin) { Ink::Tin } else { Ink::Steel };
    let (size, tint, pose): (f32, fn(Ink) -> Ink, u8) = match mood {
        Mood::Awake => (1.0, |ink| ink, beat),
        Mood::Dozing | Mood::Stirring => (0.84, asleep, 0),
        Mood::RunDown | Mood::Winding => (0.62, run_down, 0),
    };
    let shake = if mood == Mood::Stirring { [0.1, -0.1][usize::from(beat % 2)] } else { 0.0 };
    let mut shaken = brush.at((shake, 0.0), size);
    let mut tinted = shaken.tinted(tint);
    let mut own = tinted.facing(way(heading));
    let (body, eyes_at): (fn(&mut Brush, u8), f32) = match id {
        GhostId::A => (mower, 0.2),
        GhostId::B => (clippers, -0.08),
        GhostId::C => (roller, 0.42),
        GhostId::D => (sprinkler, 0.1),
    };
    own.outlined(OUTLINE, &|brush| body(brush, pose));
    if own.shows(0.14) {
        own.at((eyes_at, 0.0), 1.0).both_sides(&|brush, _| eye(brush, mood));
    }
    if brush.shows(0.2) {
        emblem(brush, mood, beat);
    }
}

fn eye(brush: &mut Brush, mood: Mood) {
    match mood {
        Mood::Awake | Mood::Stirring => {
            brush.disc((0.0, 0.24), 0.21, Ink::White);
            brush.disc((0.07, 0.22), 0.1, Ink::Soot);
            brush.line(&[(-0.05, 0.05), (-0.23, 0.42)], 0.05, Ink::Soot);
        }
        Mood::Dozing => brush.line(&[(-0.04, 0.1), (0.07, 0.25), (-0.04, 0.4)], 0.055, Ink::White),
        Mood::RunDown | Mood::Winding => {}
    }
}

/// What says its mood without colour.
fn emblem(brush: &mut Brush, mood: Mood, beat: u8) {
    brush.outlined(OUTLINE, &|brush| match mood {
        Mood::Awake => {}
        Mood::Dozing => {
            brush.line(
                &[(0.3, -0.95), (0.85, -0.95), (0.3, -0.4), (0.85, -0.4)],
                0.075,
                Ink::White,
            );
        }
        Mood::Stirring => {
            brush.line(&[(0.65, -1.0), (0.65, -0.55)], 0.12, Ink::Sun);
            brush.disc((0.65, -0.2), 0.13, Ink::Sun);
        }
        Mood::RunDown => {
            let spring = [
                (0.0, -0.1),
                (0.3, -0.25),
                (0.0, -0.45),
                (0.45, -0.55),
                (0.15, -0.8),
                (0.6, -0.85),
            ];
            brush.line(&spring, 0.05, Ink::Brass);
        }
        Mood::Winding => {
            brush.turned(f32::from(beat) / 8.0).both_sides(&|brush, _| {
                brush.line(&[(0.0, 0.0), (0.0, 0.25)], 0.08, Ink::Brass);
                brush.ring((0.0, 0.48), 0.2, 0.08, Ink::Brass);
            });
        }
    });
}

/// It comes straight on, and shudders.
fn mower(brush: &mut Brush, beat: u8) {
    let odd = f32::from(beat % 2);
    let mut brush = brush.at((0.0, 0.08 * odd - 0.04), 1.0);
    for tooth in 0..4 {
        let y = 0.32 * tooth as f32 - 0.56 + 0.16 * odd;
        brush.polygon(&[(0.6, y - 0.17), (0.98, y), (0.6, y + 0.17)], 0.0, Ink::Tin);
    }
    brush.line(&[(-0.5, -0.4), (-0.95, -0.4), (-0.95, 0.4), (-0.5, 0.4)], 0.06, Ink::Tin);
    brush.both_sides(&|brush, _| {
        brush.slab((-0.6, 0.55), (-0.1, 0.8), 0.08, Ink::Soot);
        brush.slab((0.15, 0.55), (0.55, 0.8), 0.08, Ink::Soot);
    });
    brush.slab((-0.66, -0.64), (0.66, 0.64), 0.16, Ink::Red);
    if brush.shows(0.08) {
        brush.slab((-0.52, -0.36), (-0.26, 0.36), 0.08, Ink::DarkRed);
    }
}

/// It cuts him off, snapping.
fn clippers(brush: &mut Brush, beat: u8) {
    let gape = [0.01, 0.045, 0.08, 0.045][usize::from(beat)];
    brush.both_sides(&|brush, _| {
        let mut brush = brush.turned(gape);
        brush.polygon(&[(0.0, 0.0), (1.12, 0.0), (0.75, 0.24), (0.0, 0.34)], 0.0, Ink::Tin);
        brush.ring((-0.68, -0.3), 0.22, 0.11, Ink::Red);
    });
    brush.oval((-0.1, 0.0), (0.46, 0.54), Ink::Red);
}

/// It goes the long way round, and sways.
fn roller(brush: &mut Brush, beat: u8) {
    let mut brush = brush.turned([0.0, 0.018, 0.0, -0.018][usize::from(beat)]);
    brush.line(
        &[(0.4, 0.92), (-0.25, 0.8), (-0.7, 0.0), (-0.25, -0.8), (0.4, -0.92)],
        0.055,
        Ink::Tin,
    );
    brush.line(&[(-0.95, -0.25), (-0.95, 0.25)], 0.1, Ink::Red);
    brush.line(&[(-0.95, 0.0), (-0.7, 0.0)], 0.055, Ink::Tin);
    brush.slab((-0.12, -0.84), (0.92, 0.84), 0.24, Ink::Red);
    if brush.shows(0.08) {
        let x = 0.05 + 0.23 * f32::from(beat);
        brush.line(&[(x, -0.7), (x, 0.7)], 0.05, Ink::DarkRed);
    }
}

/// It whirls, and wanders off when it gets close.
fn sprinkler(brush: &mut Brush, beat: u8) {
    for arm in 0..4 {
        let mut brush = brush.turned((arm as f32 + f32::from(beat) / 4.0) / 4.0);
        brush.line(&[(0.0, 0.0), (0.82, 0.0)], 0.08, Ink::Tin);
        brush.polygon(&[(0.82, -0.05), (0.95, 0.34), (0.66, 0.34)], 0.05, Ink::Red);
    }
    brush.disc((0.0, 0.0), 0.56, Ink::Red);
}

//! The tin toys, seen from the side. Each stands on its middle and faces right. It reaches two units to
//! each side, and is about three high.

use crate::Ink;
use crate::render::brush::{Brush, Point, spoke};
use crate::scene::kart::{Driver, Shape};

pub const HALF_LENGTH: f32 = 2.0;
pub const OUTLINE: f32 = 0.07;

/// Draws it in two paints.
type Body = fn(&mut Brush, Ink, Ink);

/// `wound` is how many turns its key has made.
pub fn toy(brush: &mut Brush, Driver { shape, paint, ink }: Driver, wound: f32) {
    let (body, key_at, eye): (Body, Point, Option<Point>) = match shape {
        Shape::Duck => (duck, (-0.55, -1.85), Some((1.1, -2.45))),
        Shape::Engine => (engine, (0.2, -1.85), None),
        Shape::Mouse => (mouse, (-0.85, -1.8), Some((1.0, -1.2))),
        Shape::Rocket => (rocket, (-0.2, -2.0), None),
        Shape::Snail => (snail, (-1.3, -2.2), None),
        Shape::Elephant => (elephant, (-0.85, -2.2), Some((1.2, -2.1))),
        Shape::Car => (car, (-1.45, -1.45), None),
    };
    brush.outlined(OUTLINE, &|brush| key(&mut brush.at(key_at, 1.0), wound));
    brush.outlined(OUTLINE, &|brush| body(brush, paint, ink));
    eye.inspect(|&at| brush.disc(at, if brush.shows(0.16) { 0.12 } else { 0.2 }, Ink::Soot));
    for x in [-1.0, 0.9] {
        let mut wheel = brush.at((x, -0.42), 1.0);
        if !wheel.shows(0.16) {
            wheel.disc((0.0, 0.0), 0.36, Ink::Quiet);
        } else {
            wheel.disc((0.0, 0.0), 0.46, Ink::Soot);
            wheel.disc((0.0, 0.0), 0.32, Ink::Tin);
            wheel.turned(wound).line(&[(-0.2, 0.0), (0.2, 0.0)], 0.05, Ink::Steel);
        }
    }
}

fn key(brush: &mut Brush, wound: f32) {
    let spread = 0.32 * spoke(wound, 1.0).0.abs().max(0.3);
    brush.line(&[(0.0, 0.3), (0.0, -0.5)], 0.08, Ink::Brass);
    for x in [-spread, spread] {
        brush.oval((x, -0.62), (spread, 0.27), Ink::Brass);
        if brush.shows(0.1) {
            brush.oval((1.1 * x, -0.62), (0.35 * spread, 0.1), Ink::Ochre);
        }
    }
}

fn duck(brush: &mut Brush, paint: Ink, _: Ink) {
    brush.oval((1.68, -2.15), (0.42, 0.19), Ink::Orange);
    brush.polygon(&[(-1.85, -2.0), (-0.8, -1.6), (-1.2, -0.9)], 0.1, paint);
    brush.oval((-0.1, -1.2), (1.5, 0.8), paint);
    brush.line(&[(0.8, -1.4), (0.9, -2.2)], 0.4, paint);
    brush.disc((0.92, -2.35), 0.64, paint);
    brush.polygon(&[(-0.95, -1.45), (0.2, -1.35), (-0.1, -1.05)], 0.14, Ink::Brass);
}

fn engine(brush: &mut Brush, paint: Ink, dark: Ink) {
    brush.polygon(&[(0.85, -2.8), (1.55, -2.8), (1.35, -1.7), (1.05, -1.7)], 0.04, Ink::Soot);
    brush.slab((-0.7, -1.9), (1.75, -0.7), 0.4, paint);
    brush.slab((-1.8, -2.6), (-0.5, -0.6), 0.05, dark);
    brush.slab((-2.0, -2.85), (-0.3, -2.55), 0.12, Ink::Orange);
    brush.slab((-1.5, -2.3), (-0.8, -1.65), 0.1, Ink::Sky);
    brush.line(&[(0.6, -1.82), (0.6, -0.8)], 0.08, Ink::Sun);
    brush.polygon(&[(-1.85, -0.8), (1.6, -0.8), (2.0, -0.35), (-1.85, -0.5)], 0.0, Ink::Orange);
}

fn mouse(brush: &mut Brush, paint: Ink, dark: Ink) {
    brush.line(&[(-1.4, -0.8), (-1.9, -1.0), (-1.95, -1.6), (-1.7, -2.0)], 0.07, dark);
    brush.oval((-0.4, -1.15), (1.2, 0.8), paint);
    brush.polygon(&[(0.0, -1.75), (1.75, -0.75), (0.0, -0.55)], 0.12, paint);
    brush.disc((0.4, -2.0), 0.62, paint);
    brush.disc((0.42, -2.0), 0.36, dark);
    brush.disc((1.85, -0.78), 0.18, Ink::Soot);
}

fn rocket(brush: &mut Brush, paint: Ink, dark: Ink) {
    brush.polygon(
        &[(-1.95, -2.6), (-0.6, -1.7), (-0.6, -1.1), (-1.95, -0.4), (-1.5, -1.4)],
        0.05,
        dark,
    );
    brush.oval((0.05, -1.4), (1.7, 0.72), paint);
    brush.polygon(&[(1.15, -1.88), (2.0, -1.4), (1.15, -0.92)], 0.05, Ink::Tin);
    brush.disc((0.3, -1.45), 0.42, dark);
    brush.disc((0.3, -1.45), 0.29, Ink::Sky);
}

fn snail(brush: &mut Brush, paint: Ink, dark: Ink) {
    brush.line(&[(-1.75, -0.65), (1.1, -0.75), (1.4, -1.6)], 0.3, Ink::Straw);
    for tip in [(1.15, -2.55), (1.85, -2.45)] {
        brush.line(&[(1.42, -1.7), tip], 0.07, Ink::Straw);
        brush.disc(tip, 0.2, Ink::White);
        brush.disc((tip.0 + 0.05, tip.1), 0.11, Ink::Soot);
    }
    brush.disc((-0.35, -1.7), 1.12, paint);
    let coil = |step: usize| spoke(step as f32 / 10.0, 0.1 + 0.042 * step as f32);
    brush.at((-0.35, -1.7), 1.0).line(&std::array::from_fn::<_, 19, _>(coil), 0.08, dark);
}

fn elephant(brush: &mut Brush, paint: Ink, dark: Ink) {
    brush.line(&[(-1.5, -1.6), (-1.9, -1.1)], 0.07, paint);
    brush.slab((-1.6, -2.3), (0.8, -0.5), 0.7, paint);
    brush.disc((0.9, -1.95), 0.75, paint);
    brush.line(&[(1.35, -1.8), (1.78, -1.55), (1.9, -2.1), (1.82, -2.65)], 0.19, paint);
    brush.line(&[(1.2, -1.4), (1.65, -1.05)], 0.09, Ink::White);
    brush.slab((-1.25, -2.3), (-0.35, -1.25), 0.12, Ink::Sun);
    brush.oval((0.35, -1.85), (0.46, 0.68), dark);
}

/// For a guest.
fn car(brush: &mut Brush, paint: Ink, dark: Ink) {
    brush.polygon(&[(-0.6, -2.1), (0.45, -2.1), (0.95, -1.3), (-0.9, -1.3)], 0.18, paint);
    brush.slab((-1.85, -1.45), (1.9, -0.45), 0.36, paint);
    brush.polygon(&[(-0.5, -1.98), (0.38, -1.98), (0.72, -1.5), (-0.66, -1.5)], 0.03, Ink::White);
    brush.line(&[(0.0, -2.0), (0.0, -1.5)], 0.05, paint);
    brush.line(&[(-1.55, -1.05), (1.3, -1.05)], 0.07, dark);
    brush.disc((1.68, -1.08), 0.15, Ink::White);
}

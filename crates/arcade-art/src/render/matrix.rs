//! Snake's LED matrix.

use snake_core::{Direction, Phase, Position, SIDE};

use super::brush::Brush;
use super::shape::{disc, slab, stroke};
use crate::scene::snake::{Led, Scene};
use crate::{Ink, Picture};

/// In LEDs' distances. Thinner than an LED, the body can be traced where it lies against itself.
const BODY_RADIUS: f32 = 0.27;

/// The board with its lights off. Walls are a solid frame, and edges that join have a gap for each lane.
pub fn board(tile: i32, wraps: bool, is_caught: bool) -> Picture {
    let (mut picture, side) = (Picture::new(SIDE * tile, SIDE * tile), SIDE as f32);
    let mut brush = Brush::soft(&mut picture, (0.0, 0.0), tile as f32);
    let (plate, line) =
        (slab((0.0, 0.0), (side, side), 0.2), (tile / 16).max(1) as f32 / tile as f32);
    let usual = if wraps { Ink::Cyan } else { Ink::Grey };
    brush.fill(plate.rim(line), if is_caught { Ink::Red } else { usual });
    for lane in (0..SIDE).map(|lane| lane as f32).filter(|_| wraps) {
        brush.fill(slab((lane + 0.15, -1.0), (lane + 0.85, side + 1.0), 0.0), Ink::Black);
        brush.fill(slab((-1.0, lane + 0.15), (side + 1.0, lane + 0.85), 0.0), Ink::Black);
    }
    for index in 0..SIDE * SIDE {
        let middle = ((index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5);
        brush.fill(disc(middle, 0.36), Ink::Road.at(2));
        brush.fill(disc(middle, 0.27), Ink::Road.at(3));
    }
    picture
}

pub fn is_caught(scene: &Scene) -> bool {
    scene.state.phase() == Phase::Caught
}

pub fn draw(picture: &mut Picture, scene: &Scene, tile: i32) {
    let middle =
        |at: Position| ((at.x as f32 + 0.5) * tile as f32, (at.y as f32 + 0.5) * tile as f32);
    for (at, led, joints) in scene.leds().filter(|&(_, led, _)| led != Led::Off) {
        let mut brush = Brush::hard(picture, middle(at), tile as f32);
        let own_tile = slab((-0.52, -0.52), (0.52, 0.52), 0.0);
        for (dx, dy) in joints.iter().map(Direction::delta) {
            let band = stroke([(0.0, 0.0), (dx as f32, dy as f32)], BODY_RADIUS);
            brush.fill(own_tile.inside(band), Ink::DarkGreen);
        }
        light(&mut brush, led, scene.blink);
    }
}

fn light(brush: &mut Brush, led: Led, blink: bool) {
    let mut glow = |radius: f32, ink: Ink, glint: Ink| {
        brush.fill(disc((0.0, 0.0), radius + 0.07), ink.at(3));
        brush.fill(disc((0.0, 0.0), radius), ink);
        brush.fill(disc((-0.3 * radius, -0.3 * radius), 0.3 * radius), glint);
    };
    match led {
        Led::Off => {}
        Led::Body => glow(0.3, Ink::Green, Ink::Lime),
        Led::Tail => glow(0.23, Ink::Green, Ink::Green),
        Led::Food => glow(0.34, Ink::Red, if blink { Ink::Rose } else { Ink::White }),
        Led::Flash => glow(0.38, Ink::White, Ink::White),
        Led::Head(heading) | Led::Dozing(heading) => {
            glow(0.37, led.inks().0, led.inks().0);
            face(brush, heading, matches!(led, Led::Head(_)));
        }
    }
}

fn face(brush: &mut Brush, heading: Direction, is_awake: bool) {
    let (dx, dy) = (heading.delta().0 as f32, heading.delta().1 as f32);
    let turned = |along: f32, across: f32| (along * dx + across * dy, along * dy + across * dx);
    let thin = (0.55 * brush.pixel()).max(0.025);
    for side in [-1.0, 1.0] {
        if is_awake {
            brush.fill(
                stroke([turned(0.3, 0.0), turned(0.4, 0.0), turned(0.47, 0.07 * side)], thin),
                Ink::Red,
            );
            brush.fill(disc(turned(0.06, 0.18 * side), 0.13), Ink::White);
            brush.fill(disc(turned(0.1, 0.18 * side), 0.085), Ink::Shadow);
        } else {
            brush.fill(
                stroke([turned(0.1, 0.1 * side), turned(0.1, 0.28 * side)], thin),
                Ink::Shadow,
            );
        }
    }
}

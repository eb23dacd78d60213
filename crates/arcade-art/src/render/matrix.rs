//! Snake's LED matrix.

use snake_core::{Directions, SIDE};

use super::brush::Brush;
use super::garden::machines::way;
use super::sheet::Sheet;
use crate::scene::snake::{Led, Scene};
use crate::{Ink, Picture, Rect};

/// In LEDs' distances. Thinner than an LED, the body can be traced where it lies against itself.
const BODY_RADIUS: f32 = 0.25;

/// With its lights off.
pub fn plate((across, down): (i32, i32), tile: i32) -> Picture {
    let mut picture = Picture::new((across * tile, down * tile));
    picture.fill((0, 0), picture.size(), Ink::Night);
    for index in 0..across * down {
        brush_on(&mut picture, (index % across, index / across), tile).disc(
            (0.0, 0.0),
            0.32,
            Ink::Unlit,
        );
    }
    picture
}

/// Walls are a solid frame, and edges that join have a gap for each lane. With few pixels to a tile,
/// the frontend draws them.
pub fn board(tile: i32, wraps: bool, is_caught: bool) -> Picture {
    let (mut picture, line) = (plate((SIDE, SIDE), tile), (tile + 4) / 20);
    let ink = if is_caught {
        Ink::Red
    } else if wraps {
        Ink::Cyan
    } else {
        Ink::Steel
    };
    let length = if wraps { tile / 3 } else { tile };
    for along in (0..=SIDE).map(|lane| lane * tile - length / 2) {
        for edge in [0, SIDE * tile - line] {
            picture.fill((along, edge), (length, line), ink);
            picture.fill((edge, along), (line, length), ink);
        }
    }
    picture
}

pub fn brush_on(picture: &mut Picture, (x, y): (i32, i32), tile: i32) -> Brush<'_> {
    let middle = |tiles: i32| (tiles as f32 + 0.5) * tile as f32;
    Brush::new(picture, (middle(x), middle(y)), tile as f32)
}

pub fn draw(sheet: &mut Sheet, scene: &Scene, tile: i32) {
    sheet.tiles.resize((SIDE * SIDE) as usize, 0);
    for (index, (at, led, joints)) in scene.leds().enumerate() {
        let kind = match led {
            Led::Off => 0,
            Led::Body => 1,
            Led::Tail => 2,
            Led::Food => 3,
            Led::Flash => 4,
            Led::Head(heading) => 5 + heading as u8,
            Led::Dozing(heading) => 9 + heading as u8,
        };
        let code = joints.iter().fold(kind, |code, side| code | 16 << side as u8);
        if std::mem::replace(&mut sheet.tiles[index], code) != code {
            let own = Rect { corner: (at.x * tile, at.y * tile), size: (tile, tile) };
            sheet.settle(&|still, ground| {
                let mut part = ground.part(own.corner, own.size);
                light(&mut brush_on(&mut part, (0, 0), tile), led, joints);
                still.place(own.corner, &part);
            });
        }
    }
    super::trails::draw(sheet, &scene.arrows, scene.state.food(), tile);
}

pub fn light(brush: &mut Brush, led: Led, joints: Directions) {
    for side in joints.iter() {
        brush.facing(way(side)).slab((0.0, -BODY_RADIUS), (0.52, BODY_RADIUS), 0.0, Ink::DarkGreen);
    }
    let (radius, ink, glint) = match led {
        Led::Off => return,
        Led::Body => (0.36, Ink::Green, Ink::Lime),
        Led::Tail => (0.29, Ink::Green, Ink::Green),
        Led::Food => (0.41, Ink::Red, Ink::White),
        Led::Flash => (0.45, Ink::White, Ink::White),
        Led::Head(_) => (0.43, Ink::Yellow, Ink::Yellow),
        Led::Dozing(_) => (0.43, Ink::Ochre, Ink::Ochre),
    };
    brush.disc((0.0, 0.0), radius, ink);
    if brush.shows(0.12) {
        brush.disc((-0.3 * radius, -0.3 * radius), 0.26 * radius, glint);
    }
    if let (Led::Head(heading) | Led::Dozing(heading), true) = (led, brush.shows(0.12)) {
        brush.facing(way(heading)).both_sides(&|brush, _| {
            if matches!(led, Led::Dozing(_)) {
                return brush.line(&[(0.1, 0.1), (0.1, 0.28)], 0.025, Ink::Night);
            }
            brush.line(&[(0.3, 0.0), (0.4, 0.0), (0.47, 0.07)], 0.025, Ink::Red);
            brush.disc((0.06, 0.18), 0.13, Ink::White);
            brush.disc((0.1, 0.18), 0.085, Ink::Night);
        });
    }
}

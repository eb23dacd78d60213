//! Snake's matrix.

use snake_core::{Direction, Directions, SIDE};

use crate::scene::snake::{Led, Scene};
use crate::{Colours, Ink, Picture};

/// `pitch` is the distance between LEDs.
pub fn draw(scene: &Scene, pitch: i32, colours: Colours) -> Picture {
    let (width, mut picture) = (pitch - 1, Picture::new(SIDE * pitch - 1, SIDE * pitch));
    for (at, led, joints) in scene.leds() {
        // One pixel more each way, which is the gap to the next LED.
        picture.paint((at.x * pitch, at.y * pitch), (pitch, pitch), |x, y| {
            let own = led_pixel(led, (x, y), width, scene.blink, colours.has_shades());
            let own = own.filter(|_| x < width && y < width);
            let joint = is_joint(joints, (x, y), width).then_some(led.joint_ink());
            match led {
                // Thinner than an LED, the body can be traced where it lies against itself.
                Led::Body | Led::Tail => joint,
                _ => own.filter(|&ink| ink != led.inks().1).or(joint).or(own),
            }
        });
    }
    picture
}

/// Whether a pixel lies on the band from the middle of an LED to one that it is joined to.
fn is_joint(joints: Directions, (x, y): (i32, i32), width: i32) -> bool {
    let band = (width + 1) / 5..width - (width + 1) / 5;
    joints.iter().any(|side| match side {
        Direction::Up => band.contains(&x) && y < band.end,
        Direction::Down => band.contains(&x) && y >= band.start,
        Direction::Left => band.contains(&y) && x < band.end,
        Direction::Right => band.contains(&y) && x >= band.start,
    })
}

/// Without shades, shapes tell the LEDs apart: a dot, a square with eyes and a ring.
fn led_pixel(
    led: Led,
    (x, y): (i32, i32),
    width: i32,
    blink: bool,
    has_shades: bool,
) -> Option<Ink> {
    let (radius, (core, rim)) = (width as f32 / 2.0, led.inks());
    let (dx, dy) = (x as f32 + 0.5 - radius, y as f32 + 0.5 - radius);
    let distance = dx.hypot(dy) / (radius - 0.1);
    // A disc this small looks like a plus sign.
    let is_inside = distance <= 1.0 || (has_shades && width <= 4);
    match led {
        Led::Head(heading) | Led::Dozing(heading) if is_eye((x, y), width, heading) => {
            Some(if has_shades { Ink::DarkRed } else { Ink::Black })
        }
        Led::Head(_) | Led::Dozing(_) if !has_shades => Some(core),
        Led::Off if !has_shades => (x == width / 2 && y == width / 2).then_some(Ink::Faint),
        Led::Off => is_inside.then_some(rim),
        Led::Food if distance < 0.55 => {
            has_shades.then_some(if blink { Ink::Rose } else { Ink::White })
        }
        _ if is_inside => Some(core),
        _ => (has_shades && distance < 1.25).then_some(rim),
    }
}

/// Two eyes on the side that the head faces.
fn is_eye((x, y): (i32, i32), width: i32, heading: Direction) -> bool {
    let (along, across) = match heading {
        Direction::Up => (y, x),
        Direction::Down => (width - 1 - y, x),
        Direction::Left => (x, y),
        Direction::Right => (width - 1 - x, y),
    };
    let size = 1 + width / 8;
    let (from_front, from_side) = (width / 4, (width - 1) / 2 - size);
    let across = across.min(width - 1 - across);
    (from_front..from_front + size).contains(&along)
        && (from_side..from_side + size).contains(&across)
}

//! The board as an 8x8 LED matrix.

use snake_core::{Direction, Phase, Position, SIDE, State};

use crate::ui::{Canvas, Ink, Pixels, Region};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Led {
    Off,
    Body,
    /// The last third of the snake, which is dimmer.
    Tail,
    Head(Direction),
    Food,
    Flash,
}

impl Led {
    /// Its core and its rim.
    fn inks(self) -> (Ink, Ink) {
        match self {
            Self::Off => (Ink::Road, Ink::Shadow),
            Self::Body => (Ink::Green, Ink::Grass),
            Self::Tail => (Ink::DarkGreen, Ink::Grass),
            Self::Head(_) => (Ink::Yellow, Ink::DarkYellow),
            Self::Food => (Ink::Red, Ink::DarkRed),
            Self::Flash => (Ink::White, Ink::Red),
        }
    }
}

/// The distance between LEDs in pixels, which is columns. ASCII has one size.
pub fn largest_pitch((columns, rows): (i32, i32), ascii: bool) -> i32 {
    let fits = |&pitch: &i32| size(pitch).0 <= columns && size(pitch).1 <= rows;
    (4..=12).rev().find(fits).filter(|_| !ascii).unwrap_or(4)
}

/// Columns and rows, with the frame.
pub fn size(pitch: i32) -> (i32, i32) {
    (SIDE * pitch + 3, SIDE * pitch / 2 + 2)
}

pub fn draw(canvas: &mut Canvas, frame: Region, pitch: i32, state: &State, blink: bool) {
    let mut leds = [[Led::Off; SIDE as usize]; SIDE as usize];
    let mut light = |Position { x, y }, led| leds[y as usize][x as usize] = led;
    for (index, tile) in state.snake().enumerate() {
        light(tile, if 3 * index > 2 * state.length() { Led::Tail } else { Led::Body });
    }
    light(state.food(), Led::Food);
    light(
        state.head(),
        if state.is_over() && blink { Led::Flash } else { Led::Head(state.heading()) },
    );

    let edge = match state.phase() {
        Phase::Caught => Ink::Red,
        _ if state.config().wrap() => Ink::Faint,
        _ => Ink::Grey,
    };
    canvas.frame(frame, edge);
    if state.config().wrap() {
        canvas.centred(frame, frame.bottom() - 1, " the edges join ", Ink::Grey);
    }
    let (width, theme) = (pitch - 1, canvas.theme);
    let mut pixels = Pixels::new(SIDE * pitch - 1, SIDE * pitch);
    for (y, row) in (0..).zip(leds) {
        for (x, led) in (0..).zip(row) {
            if !theme.has_pixels() {
                draw_in_letters(canvas, (frame.x + 2 + x * pitch, frame.y + 1 + 2 * y), led);
            } else {
                let at = (x * pitch, y * pitch);
                pixels.paint(at, (width, width), |x, y| {
                    led_pixel(led, (x, y), width, blink, theme.has_shades())
                });
            }
        }
    }
    if theme.has_pixels() {
        canvas.pixels(frame.x + 2, frame.y + 1, &pixels);
    }
}

/// Without shades, shapes tell the LEDs apart: a dot, a disc, a square with eyes and a ring.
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
        Led::Head(heading) if is_eye((x, y), width, heading) => {
            Some(if has_shades { Ink::DarkRed } else { Ink::Black })
        }
        Led::Head(_) if !has_shades => Some(core),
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

fn draw_in_letters(canvas: &mut Canvas, (x, y): (i32, i32), led: Led) {
    let (rows, ink) = match led {
        Led::Off => ([" . ", "   "], Ink::Faint),
        Led::Body | Led::Tail => (["###", "###"], led.inks().0),
        Led::Head(_) => (["@@@", "@@@"], Ink::Yellow),
        Led::Food => (["/^\\", "\\_/"], Ink::Red),
        Led::Flash => (["\\|/", "/|\\"], Ink::White),
    };
    canvas.text(x, y, rows[0], ink.bold());
    canvas.text(x, y + 1, rows[1], ink.bold());
}

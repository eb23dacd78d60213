//! Snake's LED matrix.

use arcade_art::Ink;
use arcade_art::mosaic::leds;
use arcade_art::scene::snake::{Led, Scene};
use snake_core::{Direction, Directions, Phase, SIDE, State};

use super::board::Board;
use crate::cells::{Canvas, Painted, Region, Theme};

pub struct Snake<'a>(pub &'a Scene<'a>);

/// The distance between LEDs in pixels, which is columns. Letters have one size.
fn largest_pitch((columns, rows): (i32, i32), theme: Theme) -> i32 {
    let fits = |&pitch: &i32| size(pitch).0 <= columns && size(pitch).1 <= rows;
    (4..=12).rev().find(fits).filter(|_| theme.has_blocks()).unwrap_or(4)
}

/// Columns and rows, with the frame.
fn size(pitch: i32) -> (i32, i32) {
    (SIDE * pitch + 3, SIDE * pitch / 2 + 2)
}

impl Board for Snake<'_> {
    fn size(&self, room: (i32, i32), theme: Theme) -> (i32, i32) {
        size(largest_pitch(room, theme))
    }

    fn draw(&self, canvas: &mut Canvas, frame: Region, prompt: Option<&str>) {
        let (scene, theme) = (self.0, canvas.theme);
        let pitch = largest_pitch((frame.width, frame.height), theme);
        draw_edges(canvas, frame, pitch, scene.state);
        if theme.has_blocks() {
            canvas.mosaic(frame.x + 2, frame.y + 1, &leds::draw(scene, pitch, theme.colours));
        } else {
            for (at, led, joints) in scene.leds() {
                let corner = (frame.x + 2 + at.x * pitch, frame.y + 1 + 2 * at.y);
                draw_in_letters(canvas, corner, led, joints);
            }
        }
        prompt.inspect(|prompt| draw_prompt(canvas, frame, prompt));
    }
}

/// In the first and the last row.
pub fn draw_prompt(canvas: &mut Canvas, frame: Region, prompt: &str) {
    canvas.centred(frame, frame.y, &format!(" {prompt} "), Ink::Yellow.bold());
    let theme = canvas.theme;
    let is_light = theme.pixels.is_some() || (theme.has_shades() && theme.has_blocks());
    let you = if is_light { " You are the red light " } else { " You are the ring " };
    canvas.centred(frame, frame.bottom() - 1, you, Ink::Red.bold());
}

/// Walls are a solid frame. Edges that join are open, with an arrow out of each lane.
fn draw_edges(canvas: &mut Canvas, frame: Region, pitch: i32, state: &State) {
    let is_caught = state.phase() == Phase::Caught;
    if !state.config().wrap() {
        return canvas.frame(frame, if is_caught { Ink::Red } else { Ink::White });
    }
    let ink = if is_caught { Ink::Red } else { Ink::Cyan };
    for lane in 0..SIDE {
        let middle = lane * pitch + (pitch - 2) / 2;
        let (x, y) = (frame.x + 2 + middle, frame.y + 1 + middle / 2);
        canvas.put(x, frame.y, '↑', ink);
        canvas.put(x, frame.bottom() - 1, '↓', ink);
        canvas.put(frame.x, y, '←', ink);
        canvas.put(frame.right() - 1, y, '→', ink);
    }
}

/// An LED is four columns and two rows, with its gap.
fn draw_in_letters(canvas: &mut Canvas, (x, y): (i32, i32), led: Led, joints: Directions) {
    let body = led.joint_ink().bold();
    for side in joints.iter() {
        match side {
            Direction::Left => _ = canvas.text(x, y, "#", body),
            Direction::Right => _ = canvas.text(x + 2, y, "##", body),
            Direction::Down => _ = canvas.text(x + 1, y + 1, "#", body),
            Direction::Up => {}
        }
    }
    let (indent, text, ink) = match led {
        Led::Off => (1, ".", Ink::Faint),
        Led::Body | Led::Tail => (1, "#", led.inks().0),
        Led::Head(_) => (0, "@@@", Ink::Yellow),
        Led::Dozing(_) => (0, "zZz", Ink::Yellow),
        Led::Food => (0, "(O)", Ink::Red),
        Led::Flash => (0, ">*<", Ink::White),
    };
    canvas.text(x + indent, y, text, ink.bold());
}

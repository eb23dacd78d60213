//! Snake's LED matrix.

use arcade_art::Ink;
use arcade_art::scene::snake::{Led, Scene};
use snake_core::{Direction, Directions, Phase, SIDE, State};

use super::board::Board;
use super::figures;
use crate::cells::{Canvas, Paint, Painted, Region, Theme};

pub struct Snake<'a>(pub &'a Scene<'a>);

/// The distance between LEDs in pixels, which is columns. Letters have one size.
fn largest_pitch((columns, rows): (i32, i32), theme: Theme) -> i32 {
    let fits = |&pitch: &i32| size(pitch).0 <= columns && size(pitch).1 <= rows;
    (4..=12).rev().find(fits).filter(|_| theme.has_coloured_blocks()).unwrap_or(4)
}

/// Columns and rows, with the frame.
fn size(pitch: i32) -> (i32, i32) {
    (SIDE * pitch + 4, SIDE * pitch / 2 + 2)
}

impl Board for Snake<'_> {
    fn size(&self, room: (i32, i32), theme: Theme) -> (i32, i32) {
        size(largest_pitch(room, theme))
    }

    fn draw(&self, canvas: &mut Canvas, frame: Region, prompt: Option<&str>) {
        let (scene, theme) = (self.0, canvas.theme);
        let pitch = largest_pitch((frame.width, frame.height), theme);
        canvas.fill(frame, ' ', on_the_plate(Ink::White, theme));
        draw_edges(canvas, frame, pitch, scene.state);
        if theme.has_coloured_blocks() {
            let place = Region::new(frame.x + 2, frame.y + 1, SIDE * pitch, SIDE * pitch / 2);
            canvas.scene_in_blocks(
                place,
                &arcade_art::Scene::Snake(Scene { arrows: Vec::new(), ..*scene }),
            );
        } else {
            for (at, led, joints) in scene.leds() {
                let corner = (frame.x + 2 + at.x * pitch, frame.y + 1 + 2 * at.y);
                draw_in_letters(canvas, corner, led, joints);
            }
        }
        // Half blocks are too coarse for them. The food's own stands at its side.
        for &arrow in &scene.arrows {
            let aside = if arrow.at == scene.state.food() { pitch / 2 } else { 0 };
            let (x, y) = (
                arrow.at.x * pitch + (pitch - 2) / 2 + aside,
                (arrow.at.y * pitch + (pitch - 2) / 2) / 2,
            );
            figures::arrow(arrow).draw(canvas, (frame.x + 2 + x, frame.y + 1 + y), 1);
        }
        prompt.inspect(|prompt| draw_prompt(canvas, frame, prompt));
    }
}

fn on_the_plate(ink: Ink, theme: Theme) -> Paint {
    ink.on(if theme.has_colour() { Ink::Night } else { Ink::Paper })
}

/// In the first and the last row.
pub fn draw_prompt(canvas: &mut Canvas, frame: Region, prompt: &str) {
    canvas.centred(frame, frame.y, &format!(" {prompt} "), Ink::Soot.on(Ink::Sun).bold());
    let theme = canvas.theme;
    let is_light = theme.has_pictures();
    let you = if is_light { " You are the red light " } else { " You are the ring " };
    canvas.centred(frame, frame.bottom() - 1, you, Ink::DarkRed.bold());
}

/// Walls are a solid frame. Edges that join are open, with an arrow out of each lane.
fn draw_edges(canvas: &mut Canvas, frame: Region, pitch: i32, state: &State) {
    let is_caught = state.phase() == Phase::Caught;
    if !state.config().wrap() {
        return canvas.frame(
            frame,
            on_the_plate(if is_caught { Ink::Red } else { Ink::Steel }, canvas.theme),
        );
    }
    let ink = on_the_plate(if is_caught { Ink::Red } else { Ink::Cyan }, canvas.theme);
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
    let body = on_the_plate(Ink::Green, canvas.theme).bold();
    for side in joints.iter() {
        match side {
            Direction::Left => _ = canvas.text(x, y, "#", body),
            Direction::Right => _ = canvas.text(x + 2, y, "##", body),
            Direction::Down => _ = canvas.text(x + 1, y + 1, "#", body),
            Direction::Up => {}
        }
    }
    let (indent, text, ink) = match led {
        Led::Off => (1, ".", Ink::Steel),
        Led::Body | Led::Tail => (1, "#", Ink::Green),
        Led::Head(_) => (0, "@@@", Ink::Yellow),
        Led::Dozing(_) => (0, "zZz", Ink::Yellow),
        Led::Food => (0, "(O)", Ink::Red),
        Led::Flash => (0, ">*<", Ink::White),
    };
    canvas.text(x + indent, y, text, on_the_plate(ink, canvas.theme).bold());
}

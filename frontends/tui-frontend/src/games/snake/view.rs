//! The matrix, with the speed dial and the growth sign beside it.

use snake_core::{GOAL_LENGTH, GROWTH_STEPS, Speed, Stage, State};

use super::controls::SnakeControls;
use super::{instructions, matrix};
use crate::cabinet::{Controls, Hud, Layout, Panel, panel};
use crate::ui::{Canvas, Ink};

type Offset = (i32, i32);

/// Where each of the dial's numbers stands, from its hub, and where its needle is drawn.
const DIAL: [(Offset, Offset, &str); 9] = [
    ((-3, 2), (-1, 1), "╱"),
    ((-6, 0), (-4, 0), "────"),
    ((-6, -1), (-4, -1), "────╮"),
    ((-3, -2), (-1, -1), "╲"),
    ((0, -2), (0, -1), "│"),
    ((3, -2), (1, -1), "╱"),
    ((6, -1), (0, -1), "╭────"),
    ((6, 0), (1, 0), "────"),
    ((3, 2), (1, 1), "╲"),
];

pub fn draw(canvas: &mut Canvas, state: &State, hud: &Hud<SnakeControls>, blink: bool) -> Layout {
    let region = canvas.region();
    let pitch = matrix::largest_pitch(
        (region.width - panel::ROOM, region.height),
        !canvas.theme.has_pixels(),
    );
    let (width, height) = matrix::size(pitch);
    let layout @ Layout { board, panel: side } = Layout::of(region, width, height);
    matrix::draw(canvas, board, pitch, state, blink);
    if hud.controls.is_some_and(|controls| controls.is_waiting(state)) {
        canvas.centred(board, board.y, " Press a direction to start ", Ink::Yellow.bold());
        let is_light = canvas.theme.has_shades() && canvas.theme.has_pixels();
        let you = if is_light { " You are the red light " } else { " You are the ring " };
        canvas.centred(board, board.bottom() - 1, you, Ink::Red.bold());
    }

    let mut panel = Panel::new(canvas, side, state.score(), hud);
    if let Some(last) = hud.last {
        let mark = if last.was_record { " new!" } else { "" };
        panel.value("LAST", format!("{}{mark}", last.recording.result().score), Ink::White);
    }
    if let Some(stage) = state.stage() {
        panel.value("STAGE", format!("{} of {}", stage.number, Stage::ALL.len()), Ink::Yellow);
        panel.value("RESTS", instructions::rests(&stage), Ink::Yellow);
        panel.value("GOAL", format!("{GOAL_LENGTH} long"), Ink::Yellow);
    } else {
        panel.skip(1);
    }
    panel.value("SNAKE", format!("{} long", state.length()), Ink::Green);
    let ink = if state.grows_in() <= 2 { Ink::Ember } else { Ink::Green };
    panel.value("GROWS", format!("in {}", state.grows_in()), ink);
    panel.canvas.bar(
        side.x,
        panel.free.y,
        GROWTH_STEPS as i32,
        (GROWTH_STEPS + 1 - state.grows_in()) as i32,
        ink,
    );
    panel.skip(if state.config().stages() { 1 } else { 2 });
    let speed = hud.controls.map_or(state.speed(), |controls| controls.speed(state));
    panel.value("SPEED", speed, Ink::Cyan);
    draw_dial(panel.canvas, (side.x + 6, panel.free.y + 2), speed);
    layout
}

fn draw_dial(canvas: &mut Canvas, (x, y): (i32, i32), speed: Speed) {
    for (number, ((dx, dy), (needle_x, needle_y), needle)) in (1..).zip(DIAL) {
        let paint = if number == speed.get() { Ink::Black.on(Ink::Cyan) } else { Ink::Grey.into() };
        canvas.text(x + dx, y + dy, &number.to_string(), paint);
        if number == speed.get() {
            canvas.text(x + needle_x, y + needle_y, needle, Ink::Cyan.bold());
        }
    }
    canvas.put(x, y, '●', Ink::Cyan);
}

//! The column of figures beside a board.

use arcade_app::view::{Figure, Value, View};
use arcade_art::Ink;

use crate::cells::{Canvas, Painted, Region};

const GAP: i32 = 3;
const NARROW: i32 = 15;
const WIDE: i32 = 20;
/// The columns that a board must leave.
pub const ROOM: i32 = GAP + NARROW;
const SHORT: i32 = 19;
/// Beside a board of this many rows, the score is drawn large.
const TALL: i32 = 28;
const LABEL_WIDTH: i32 = 6;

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

/// Centres a board of that size together with its panel, and returns the two.
pub fn place(region: Region, width: i32, height: i32) -> (Region, Region) {
    let is_roomy = width + GAP + WIDE <= region.width && height >= TALL;
    let panel_width = if is_roomy { WIDE } else { NARROW };
    let both = region.centre(width + GAP + panel_width, height);
    let rows = height.clamp(SHORT, TALL).min(region.height);
    let panel = Region { x: both.right() - panel_width, ..region.centre(panel_width, rows) };
    (Region { width, ..both }, panel)
}

pub fn draw(canvas: &mut Canvas, panel: Region, view: &View) {
    let seed = &view.seed;
    let (start, end) = seed.split_at(seed.len().min(panel.width as usize));
    let lines = [end, start].into_iter().filter(|line| !line.is_empty());
    for (y, line) in (0..panel.bottom()).rev().zip(lines) {
        canvas.text(panel.x, y, line, Ink::Quiet);
    }
    canvas.text(panel.x, panel.y, &view.title, Ink::Leaf.bold());
    canvas.text(panel.x, panel.y + 1, view.badge, Ink::Teal.bold());
    let mut y = panel.y + 2;
    for group in &view.figures {
        for figure in group {
            y += draw_figure(canvas, Region { y, ..panel }, figure);
        }
        y += 1;
    }
}

/// Returns the rows that it took.
fn draw_figure(canvas: &mut Canvas, row: Region, Figure { label, value, ink }: &Figure) -> i32 {
    let (x, y) = (row.x + LABEL_WIDTH, row.y);
    if let (Value::Score(score), WIDE) = (value, row.width) {
        canvas.text(row.x, y + 1, label, Ink::Quiet);
        canvas.big_number(row.x, y + 2, row.width, *score, *ink);
        return 6;
    }
    canvas.text(row.x, y, label, Ink::Quiet);
    let words = match *value {
        Value::Score(score) => score.to_string(),
        Value::Words(ref words) => words.clone(),
        Value::Lives(lives) => {
            if lives <= 5 { "● " } else { "●" }.repeat(lives.into()).trim_end().into()
        }
        Value::Gauge { part, whole } => {
            let width = row.right() - x;
            // It is empty only at nothing, and full only at the whole.
            let filled = (part * width as u32).div_ceil(whole) as i32;
            canvas.bar(x, y, width, filled.min(width - i32::from(part < whole)), *ink);
            return 1;
        }
        Value::Dial(setting) => {
            draw_dial(canvas, (x, y + 3), setting);
            setting.to_string()
        }
    };
    canvas.text(x, y, &words, ink.bold());
    1
}

fn draw_dial(canvas: &mut Canvas, (x, y): (i32, i32), setting: u8) {
    for (number, ((dx, dy), (needle_x, needle_y), needle)) in (1..).zip(DIAL) {
        let paint = if number == setting { Ink::White.on(Ink::Teal) } else { Ink::Quiet.into() };
        canvas.text(x + dx, y + dy, &number.to_string(), paint);
        if number == setting {
            canvas.text(x + needle_x, y + needle_y, needle, Ink::Teal.bold());
        }
    }
    canvas.put(x, y, '●', Ink::Teal);
}

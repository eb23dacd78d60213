//! What is drawn around every screen: its keys, the sound's state and notices.

use arcade_app::view::Hint;
use arcade_art::Ink;
use arcade_text::{fit, width_of};

use super::MIN_SIZE;
use crate::cells::{Canvas, Painted, Region, wrap};

const NOTICE_ROWS: usize = 4;

fn width_with(hints: &[&Hint], gap: i32) -> i32 {
    hints.iter().map(|hint| width_of(&hint.keys) + 1 + width_of(hint.what) + gap).sum::<i32>() - gap
}

/// The keys in the last row, or in the last two if they need them. Returns how many.
pub fn footer(canvas: &mut Canvas, hints: &[Hint], has_sound: bool) -> i32 {
    let (window, hints) =
        (canvas.region(), Vec::from_iter(hints.iter().filter(|it| !it.keys.is_empty())));
    // So many would be hard to tell apart with one space between them.
    let needs_two = width_with(&hints, if hints.len() > 8 { 2 } else { 1 }) > window.width;
    let (upper, lower) = hints.split_at(if needs_two { hints.len() / 2 } else { 0 });
    let row = |y| Region::new(0, window.bottom() - y, window.width, 1);
    footer_row(canvas, row(2), upper, "");
    footer_row(canvas, row(1), lower, if has_sound { "" } else { "  no sound device " });
    1 + i32::from(needs_two)
}

/// In its middle, closer together if they must be.
fn footer_row(canvas: &mut Canvas, mut row: Region, hints: &[&Hint], status: &str) {
    let (width, room) = (|gap| width_with(hints, gap), row.width - width_of(status));
    if width(2) <= room {
        canvas.text(room, row.y, status, Ink::Faint);
        // The keys stay in the middle unless the two would meet.
        row.width = row.width.min(2 * room - width(3)).max(room);
    }
    let gap = (1..=3).rev().find(|&gap| width(gap) <= row.width).unwrap_or(1);
    let mut x = row.centre(width(gap), 1).x.max(row.x);
    for hint in hints {
        x = canvas.text(x, row.y, &hint.keys, Ink::Soot.bold());
        x = canvas.text(x + 1, row.y, hint.what, Ink::Quiet) + gap;
    }
}

pub fn notice(canvas: &mut Canvas, notice: &str) {
    let (window, paint) = (canvas.region(), Ink::Soot.on(Ink::Blush));
    for (y, line) in
        (0..).zip(notice.lines().flat_map(|it| wrap(it, window.width)).take(NOTICE_ROWS))
    {
        canvas.fill(Region::new(0, y, window.width, 1), ' ', paint);
        canvas.centred(window, y, &fit(&line, window.width), paint);
    }
}

pub fn too_small(canvas: &mut Canvas, (columns, rows): (u16, u16), quit_key: &str) {
    let window = canvas.region();
    let sizes = format!("Needs {}x{}, has {columns}x{rows}", MIN_SIZE.0, MIN_SIZE.1);
    let quit = format!("{quit_key} quits");
    // A serial line or a container may not pass its size on.
    let lines = if columns == 0 || rows == 0 {
        vec!["The terminal does not tell its size", &sizes, "Set it: stty cols 80 rows 24", &quit]
    } else {
        vec!["Window too small", &sizes, &quit]
    };
    let lines: Vec<String> = lines.into_iter().flat_map(|it| wrap(it, window.width)).collect();
    for (y, line) in (window.centre(0, lines.len() as i32).y.max(0)..).zip(lines) {
        canvas.text(window.centre(width_of(&line), 1).x.max(0), y, &line, Ink::Leaf);
    }
}

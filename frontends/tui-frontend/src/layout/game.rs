//! A board with its figures beside it.

use arcade_app::view::{Dialog, Timeline, View};
use arcade_art::{Ink, Scene};
use arcade_text::{fit, width_of};

use super::{list, panel};
use crate::boards::{self, Board, InPixels};
use crate::cells::{Canvas, Painted, Region};

pub fn draw(canvas: &mut Canvas, view: &View, scene: &Scene) {
    let in_cells: &dyn Board = match scene {
        Scene::Pacman(scene) => &boards::Garden(scene),
        Scene::Snake(scene) => &boards::Snake(scene),
        Scene::Puzzle(scene) => &boards::Tiles(scene),
        _ => return,
    };
    let window = canvas.region();
    if let Some(timeline) = &view.timeline {
        let row = window.centre(window.width.min(78) - 2, 1);
        draw_timeline(canvas, Region { y: window.bottom() - 1, ..row }, timeline);
    }
    let region = window.without_last_rows(view.timeline.is_some().into());
    let words = fit(&view.subtitle, region.width);
    canvas.centred(region, region.bottom() - 1, &words, Ink::Quiet);
    let region = region.without_last_rows((!words.is_empty()).into());
    canvas.clipped(region, |canvas| {
        let room = (region.width - panel::ROOM, region.height);
        let in_pixels = InPixels::fitting(scene, room, canvas.theme);
        let board = in_pixels.as_ref().map_or(in_cells, |board| board);
        let (width, height) = board.size(room, canvas.theme);
        let (place, side) = panel::place(region, width.min(room.0), height.min(room.1));
        board.draw(canvas, place, view.note.as_ref().map(|note| note.words.as_str()));
        panel::draw(canvas, side, view);
        match &view.dialog {
            Some(dialog) if dialog.is_aside => draw_aside(canvas, side, dialog),
            Some(dialog) => list::dialog(canvas, place, dialog),
            None => {}
        }
        list::footnote(canvas, region, view.text.first());
    });
}

/// At the foot of the panel.
fn draw_aside(canvas: &mut Canvas, panel: Region, Dialog { lines, answers, .. }: &Dialog) {
    let rows = list::rows(answers);
    let frame = Region { y: panel.bottom() - rows - 4, height: rows + 2, ..panel };
    canvas.fill(Region { y: frame.y - 1, height: frame.height + 2, ..frame }, ' ', Ink::Soot);
    canvas.frame(frame, Ink::Teal);
    canvas.centred(frame, frame.y, &format!(" {} ", lines[0].words), Ink::White.on(Ink::Teal));
    list::labels(canvas, frame.centre(frame.width - 2, rows), answers);
}

fn draw_timeline(canvas: &mut Canvas, row: Region, timeline: &Timeline) {
    let Timeline { state, speed, position, length, ref marks } = *timeline;
    let digits = length.to_string().len();
    let place = format!(" step {position:>digits$} of {length}");
    let x = canvas.text(row.x, row.y, &format!("{state:<7} {speed:>5} "), Ink::Teal);
    let width = row.right() - x - width_of(&place);
    canvas.bar(x, row.y, width, (position * width.max(0) as u64 / length.max(1)) as i32, Ink::Teal);
    for mark in marks {
        canvas.put(
            x + (mark * (width - 1).max(0) as u64 / length.max(1)) as i32,
            row.y,
            'x',
            Ink::DarkRed.bold(),
        );
    }
    canvas.text(x + width, row.y, &place, Ink::Quiet);
}

//! A board whose tiles can be touched, with what its pieces do beside it, or an editor's brushes.

use arcade_app::view::{Value, View};
use arcade_art::{Ink, Poster, Scene};

use super::list;
use crate::boards::{Board, InPixels, Tiles, figures};
use crate::cells::{Canvas, Painted, Region, wrap};

const GAP: i32 = 3;
const NARROW_PANEL: i32 = 21;
const WIDE_PANEL: i32 = 30;
const PANEL_ROWS: i32 = 18;
const FIGURE_WIDTH: i32 = 10;

pub fn draw(canvas: &mut Canvas, view: &View, scene: &Scene) {
    let Scene::Puzzle(tiles) = scene else { return };
    let window = canvas.region();
    list::note(canvas, window, window.bottom() - 1, view.note.as_ref());
    let region = window.without_last_rows(1);
    let room = (region.width - GAP - NARROW_PANEL, region.height);
    let (in_pixels, in_cells) = (InPixels::fitting(scene, room, canvas.theme), Tiles(tiles));
    let board = in_pixels.as_ref().map_or(&in_cells as &dyn Board, |board| board);
    let (width, height) = board.size(room, canvas.theme);
    let (width, height) = (width.min(room.0), height.min(room.1));
    let panel_width = (region.width - width - GAP).min(WIDE_PANEL);
    let both = region.centre(width + GAP + panel_width, height);
    board.draw(canvas, Region { width, ..both }, None);
    let rows = height.max(PANEL_ROWS).min(region.height);
    let panel = Region { x: both.right() - panel_width, ..region.centre(panel_width, rows) };
    canvas.clipped(panel, |canvas| draw_panel(canvas, panel, view));
    if let Some(dialog) = &view.dialog {
        // Beside the board as far as it can be.
        let width = list::dialog_width(dialog).max(panel.width + 2).min(region.width);
        let aside = Region { x: (panel.x - 1).min(region.right() - width), width, ..region };
        list::dialog(canvas, if dialog.is_aside { aside } else { region }, dialog);
    }
}

fn draw_panel(canvas: &mut Canvas, panel: Region, view: &View) {
    let end = canvas.text(panel.x, panel.y, &view.title, Ink::Leaf.bold());
    canvas.text(end + 1, panel.y, view.badge, Ink::Teal.bold());
    let mut y = panel.y + 1;
    for line in wrap(&view.subtitle, panel.width) {
        canvas.text(panel.x, y, &line, Ink::Teal);
        y += 1;
    }
    for row in view.figures.iter().flat_map(|group| group.chunks(2)) {
        y += 1;
        for (x, figure) in [panel.x, panel.x + FIGURE_WIDTH + 1].into_iter().zip(row) {
            canvas.text(x, y, figure.label, Ink::Quiet);
            if let Value::Words(words) = &figure.value {
                canvas.text(x + 6, y, words, figure.ink.bold());
            }
        }
    }
    if let Some(brushes) = view.lists.first().filter(|_| view.dialog.is_none()) {
        let rows =
            Region::new(panel.x + 2, y + 1, panel.width.min(NARROW_PANEL) - 2, list::rows(brushes));
        list::labels(canvas, rows, brushes);
        (rows.y..)
            .zip(&brushes.entries)
            .for_each(|(y, entry)| draw_figure(canvas, entry.picture, (panel.x, y)));
        canvas.touchable_entries(Region { x: panel.x, ..rows });
    }
    y += 2;
    let lines = view.text.iter().map(|text| wrap(&text.words, panel.width - 3)).collect::<Vec<_>>();
    let is_roomy =
        y + lines.iter().map(|it| it.len() as i32 + 1).sum::<i32>() <= panel.bottom() + 1;
    for (text, lines) in view.text.iter().zip(lines) {
        draw_figure(canvas, text.picture, (panel.x, y));
        for line in lines {
            canvas.text(panel.x + 3, y, &line, list::paint(text.tone));
            y += 1;
        }
        y += i32::from(is_roomy);
    }
}

/// As the board has it.
fn draw_figure(canvas: &mut Canvas, poster: Option<Poster>, (x, y): (i32, i32)) {
    match poster {
        Some(poster) if canvas.has_an_inlay() => _ = canvas.poster(Region::new(x, y, 2, 1), poster),
        _ => _ = poster.and_then(figures::of).map(|figure| figure.draw(canvas, (x, y), 1)),
    }
}

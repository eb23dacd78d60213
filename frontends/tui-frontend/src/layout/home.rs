//! A menu below the arcade's name.

use arcade_app::View;
use arcade_art::mosaic::title::{self, HEIGHT, WIDTH};
use arcade_art::{Ink, Scene};

use super::list;
use crate::cells::{Canvas, Painted, Region};

const MENU_WIDTH: i32 = 22;

/// What the picture takes, with the gap below it.
fn title_rows(zoom: i32) -> i32 {
    (HEIGHT * zoom + 1) / 2 + 1
}

pub fn draw(canvas: &mut Canvas, view: &View) {
    let [menu] = &view.lists[..] else { return };
    // Rather than lose the picture for its last rows, the menu scrolls.
    let room = canvas.region().height - title_rows(1) - 2;
    let rows = if (1..=2).contains(&(list::rows(menu) - room)) { room } else { list::rows(menu) };
    let below = draw_title(canvas, rows + 2);
    let entries = Region { y: below.y, ..below.centre(MENU_WIDTH, rows) };
    let row = list::labels(canvas, entries, menu, Ink::Yellow);
    if let Some(option) = &menu.entries[menu.selected].option {
        canvas.text(entries.right() + 2, row, &format!("◄ {option} ►"), Ink::Cyan);
    }
    list::note(canvas, below, below.bottom() - 1, view.note.as_ref());
}

/// Draws the largest title that leaves `rows_below`, centred with them. Returns those rows.
fn draw_title(canvas: &mut Canvas, rows_below: i32) -> Region {
    let region = canvas.region();
    let fits = |&zoom: &i32| {
        WIDTH * zoom <= region.width && title_rows(zoom) + rows_below <= region.height
    };
    let zoom = (1..=2)
        .rev()
        .find(fits)
        .filter(|_| canvas.theme.has_blocks() || canvas.theme.pixels.is_some());
    let block = region.centre(WIDTH * zoom.unwrap_or(1), zoom.map_or(4, title_rows) + rows_below);
    match zoom {
        Some(zoom)
            if canvas.picture(Region { height: title_rows(zoom) - 1, ..block }, &Scene::Title) => {}
        Some(zoom) => canvas.mosaic(block.x, block.y, &title::draw(zoom, canvas.theme.colours)),
        None => {
            canvas.centred(block, block.y, "S T E P   A R C A D E", Ink::Yellow.bold());
            canvas.centred(block, block.y + 2, "<o> *o* [o] {o}    ==>  .  .  .  O", Ink::Grey);
        }
    }
    Region { y: block.bottom() - rows_below, height: rows_below, ..region }
}

//! Text, a table or a list in a frame.

use arcade_app::view::{Entry, List, Tabs, View};
use arcade_art::{Ink, Scene};
use arcade_text::{fit, width_of};

use super::list;
use crate::boards;
use crate::cells::{Canvas, Painted, Region, wrap};

const LABEL_WIDTH: i32 = 8;
const LIST_ROWS: i32 = 10;

pub fn draw(canvas: &mut Canvas, view: &View) {
    let has_values = |list: &List| list.entries.iter().any(|entry| entry.option.is_some());
    match view.lists.first() {
        None => prose(canvas, view),
        Some(list) if !list.columns.is_empty() => table(canvas, view, list),
        Some(list) if has_values(list) => form(canvas, view, list),
        Some(list) if view.text.is_empty() => plain_list(canvas, view, list),
        Some(list) => list_with_text(canvas, view, list),
    }
    view.dialog.as_ref().inspect(|dialog| list::dialog(canvas, canvas.region(), dialog));
}

fn frame(canvas: &mut Canvas, view: &View, width: i32, height: i32) -> Region {
    let region = canvas.region();
    let frame = region.centre(width.min(region.width), height.min(region.height));
    canvas.frame(frame, Ink::Blue);
    canvas.centred(frame, frame.y, &format!(" {} ", view.title), Ink::Yellow.bold());
    let inside = frame.centre(frame.width - 2, 1);
    list::note(canvas, inside, frame.bottom() - 2, view.note.as_ref());
    frame
}

fn chosen(Tabs { names, chosen }: &Tabs) -> String {
    format!("◄ {} ►", names[*chosen])
}

fn prose(canvas: &mut Canvas, view: &View) {
    let frame = frame(canvas, view, 64, 19);
    if let Some(Tabs { names, chosen }) = &view.tabs {
        let mut x = frame.centre(names.iter().map(|it| width_of(it) + 3).sum::<i32>() - 1, 1).x;
        for (index, name) in names.iter().enumerate() {
            let paint =
                if index == *chosen { Ink::Black.on(Ink::Yellow) } else { Ink::Grey.into() };
            x = canvas.text(x, frame.y + 2, &format!(" {name} "), paint) + 1;
        }
    }
    let (x, mut y) = (frame.x + 2 + LABEL_WIDTH, frame.y + 4);
    for text in &view.text {
        canvas.text(frame.x + 2, y, text.label, Ink::Cyan.bold());
        for line in wrap(&text.words, frame.right() - 2 - x) {
            canvas.text(x, y, &line, list::paint(text.tone));
            y += 1;
        }
        y += 1;
    }
    if let Some(Scene::Ghosts(ways)) = view.scene {
        // Beside the last label, which has no words.
        boards::ghost_key(canvas, (x, y - 2), ways);
    }
}

fn table(canvas: &mut Canvas, view: &View, list: &List) {
    let frame = frame(canvas, view, 56, 17);
    if let Some(tabs) = &view.tabs {
        canvas.centred(frame, frame.bottom() - 1, &format!(" {} ", chosen(tabs)), Ink::Grey);
    }
    if list.entries.is_empty() {
        return canvas.centred(frame, frame.y + 8, list.if_empty, Ink::Grey);
    }
    canvas.centred(frame, frame.y + 2, &fit(&view.subtitle, frame.width - 4), Ink::Cyan.bold());
    let row = |entry: &Entry| {
        let cells = [&entry.label].into_iter().chain(&entry.details);
        let padded = cells.zip(list.columns).map(|(cell, column)| {
            let padding = " ".repeat((column.width - width_of(cell)).max(0) as usize);
            if column.is_numeric { padding + cell } else { format!("{cell}{padding}") }
        });
        padded.collect::<Vec<_>>().join("   ")
    };
    let mut names = list.columns.iter().map(|column| column.name.to_owned());
    let label = names.next().unwrap_or_default();
    let heading = row(&Entry { details: names.collect(), ..label.into() });
    let rows = Region::new(frame.x + 5, frame.y + 5, frame.width - 10, LIST_ROWS);
    canvas.text(rows.x + 3, rows.y - 1, &heading, Ink::Grey);
    list::draw(canvas, rows, list, Ink::Yellow, row);
}

fn form(canvas: &mut Canvas, view: &View, list: &List) {
    let frame = frame(canvas, view, 60, list::rows(list) + 5);
    let rows = Region::new(frame.x + 2, frame.y + 2, frame.width - 5, frame.height - 5);
    list::draw(canvas, rows, list, Ink::Yellow, |Entry { label, details, option }| match option {
        Some(option) => format!("{label:<20}◄ {option} ►"),
        None => format!("{label:<20}{}", details.join(" ")),
    });
}

fn plain_list(canvas: &mut Canvas, view: &View, list: &List) {
    let frame = frame(canvas, view, 76, LIST_ROWS + 5);
    let rows = Region::new(frame.x + 1, frame.y + 2, frame.width - 2, LIST_ROWS);
    list::labels(canvas, rows, list, Ink::Yellow);
}

fn list_with_text(canvas: &mut Canvas, view: &View, list: &List) {
    let frame = frame(canvas, view, 76, 19);
    let rows = Region { y: frame.y + 4, ..frame.centre(40, LIST_ROWS) };
    if list.entries.is_empty() {
        canvas.centred(frame, rows.y + 2, list.if_empty, Ink::White);
    } else if let Some(tabs) = &view.tabs {
        canvas.centred(frame, frame.y + 2, &chosen(tabs), Ink::Cyan);
    }
    list::labels(canvas, rows, list, Ink::Yellow);
    let lines = view.text.iter().flat_map(|text| {
        wrap(&text.words, frame.width - 4).into_iter().map(|line| (line, text.tone))
    });
    for (y, (line, tone)) in (rows.bottom() + 1..frame.bottom() - 1).zip(lines) {
        canvas.centred(frame, y, &line, list::paint(tone));
    }
}

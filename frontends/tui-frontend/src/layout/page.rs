//! Text, a table or a list in a frame.

use arcade_app::view::{Entry, List, Tabs, View};
use arcade_art::{Ink, Poster};
use arcade_text::{fit, width_of};

use super::list;
use crate::boards::figures;
use crate::cells::{Canvas, Painted, Region, wrap};

const LABEL_WIDTH: i32 = 9;
const GRID_COLUMN: i32 = 8;
const LIST_ROWS: i32 = 10;
/// A name may be twice as wide.
const WIDEST_CELL: i32 = 18;

fn frame(canvas: &mut Canvas, view: &View, width: i32, height: i32) -> Region {
    let region = canvas.region();
    let frame = region.centre(width.min(region.width), height.min(region.height));
    canvas.frame(frame, Ink::Box);
    canvas.centred(frame, frame.y, &format!(" {} ", view.title), Ink::Leaf.bold());
    let inside = frame.centre(frame.width - 2, 1);
    list::note(canvas, inside, frame.bottom() - 2, view.note.as_ref());
    frame
}

fn chosen(Tabs { names, chosen }: &Tabs) -> String {
    format!("◄ {} ►", names[*chosen])
}

pub fn prose(canvas: &mut Canvas, view: &View) {
    let frame = frame(canvas, view, 76, 19);
    if let Some(Tabs { names, chosen }) = &view.tabs {
        let letters: i32 = names.iter().map(|it| width_of(it)).sum();
        let gap = if letters + 2 * names.len() as i32 <= frame.width - 2 { " " } else { "" };
        let mut x = frame.centre(letters + (1 + width_of(gap)) * names.len() as i32, 1).x;
        for (index, name) in names.iter().enumerate() {
            let paint = if index == *chosen { Ink::Soot.on(Ink::Sun) } else { Ink::Quiet.into() };
            x = canvas.text(x, frame.y + 1, &format!("{gap}{name}{gap}"), paint) + 1
                - width_of(gap);
        }
    }
    let (x, mut y) = (frame.x + 7 + LABEL_WIDTH, frame.y + 3);
    for text in &view.text {
        if let Some(poster) = text.picture {
            match figures::of(poster) {
                _ if canvas.theme.pixels.is_some() => {
                    _ = canvas.poster(Region::new(frame.x + 2, y, 4, 2), poster)
                }
                Some(figure) => figure.draw(canvas, (frame.x + 3, y), 1),
                None => {}
            }
        }
        canvas.text(x - LABEL_WIDTH, y, text.label, Ink::Teal.bold());
        for line in wrap(&text.words, frame.right() - 2 - x) {
            canvas.text(x, y, &line, list::paint(text.tone));
            y += 1;
        }
        y += 1;
    }
}

/// Without a frame, so that the mouse can select it.
pub fn code(canvas: &mut Canvas, view: &View) {
    let (region, code) = (canvas.region(), view.code.unwrap_or_default());
    let advice = "Copied, if this terminal allows. It is also printed on exit.";
    let room = (region.height - view.text.len() as i32 - 4).max(0);
    let lines = wrap(&fit(code, room * region.width), region.width);
    let mut y = region.centre(0, region.height - room + lines.len() as i32).y;
    for text in &view.text {
        canvas.centred(region, y, &fit(&text.words, region.width), list::paint(text.tone));
        y += 1;
    }
    for line in &lines {
        y += 1;
        canvas.centred(region, y, line, Ink::Quiet);
    }
    canvas.centred(region, y + 2, advice, Ink::Leaf);
}

pub fn table(canvas: &mut Canvas, view: &View, list: &List) {
    let cells = |entry: &Entry| -> Vec<String> {
        [entry.label.clone()]
            .into_iter()
            .chain(entry.details.iter().map(|it| fit(it, WIDEST_CELL)))
            .collect()
    };
    let names: Vec<String> = list.columns.iter().map(|column| column.name.into()).collect();
    // An entry without details is no row, but something to do.
    let rows = list.entries.iter().filter(|entry| !entry.details.is_empty());
    let rows: Vec<Vec<String>> = rows.map(cells).chain([names.clone()]).collect();
    let widest = |column: usize| rows.iter().map(|row| width_of(&row[column])).max().unwrap_or(0);
    let line = |cells: &[String]| {
        if let [action] = cells {
            return action.clone();
        }
        let padded = cells.iter().zip(&list.columns).enumerate().map(|(index, (cell, column))| {
            let padding = " ".repeat((widest(index) - width_of(cell)).max(0) as usize);
            if column.is_numeric { padding + cell } else { format!("{cell}{padding}") }
        });
        padded.collect::<Vec<_>>().join("  ")
    };
    let width = width_of(&line(&names)).max(34) + 4;
    let frame = frame(canvas, view, (width + 4).max(60), 19);
    if let Some(tabs) = &view.tabs {
        canvas.centred(frame, frame.bottom() - 1, &format!(" {} ", chosen(tabs)), Ink::Quiet);
    }
    canvas.centred(frame, frame.y + 2, &fit(&view.subtitle, frame.width - 4), Ink::Teal.bold());
    let place =
        Region { y: frame.y + 5, ..frame.centre(width.min(frame.width - 3), LIST_ROWS + 1) };
    if rows.len() == 1 {
        canvas.centred(frame, frame.y + 9, list.if_empty, Ink::Quiet);
    } else {
        canvas.text(place.x + 3, place.y - 1, &fit(&line(&names), place.width - 4), Ink::Quiet);
    }
    list::draw(canvas, place, list, None, |entry| line(&cells(entry)));
}

pub fn grid(canvas: &mut Canvas, view: &View, list: &List) {
    let (frame, across) = (frame(canvas, view, 60, 19), list.columns.len() as i32);
    canvas.centred(frame, frame.y + 1, &view.subtitle, Ink::Teal.bold());
    let left = frame.centre(across * GRID_COLUMN, 0).x;
    let mark = |canvas: &mut Canvas, poster: Option<Poster>, corner| {
        poster.and_then(figures::of).inspect(|figure| figure.draw(canvas, corner, 1));
    };
    for (x, column) in (left..).step_by(GRID_COLUMN as usize).zip(&list.columns) {
        canvas.text(x + 2, frame.y + 3, column.name, Ink::Quiet);
    }
    for (index, entry) in (0..).zip(&list.entries) {
        let (x, y) = (left + index % across * GRID_COLUMN, frame.y + 4 + index / across * 2);
        let (marker, paint) = list::marking(index == list.selected as i32, Ink::Sun);
        let end = canvas.text(x, y, &format!("{marker} {:>2} ", entry.label), paint);
        mark(canvas, entry.picture, (end, y));
    }
    let mut x = frame.centre(view.text.iter().map(|it| width_of(&it.words) + 6).sum(), 0).x + 2;
    for text in &view.text {
        mark(canvas, text.picture, (x, frame.bottom() - 4));
        x = canvas.text(x + 3, frame.bottom() - 4, &text.words, Ink::Quiet) + 3;
    }
}

pub fn form(canvas: &mut Canvas, view: &View, list: &List) {
    let frame = frame(canvas, view, 60, list::rows(list) + 5);
    let rows = Region::new(frame.x + 2, frame.y + 2, frame.width - 5, frame.height - 5);
    list::draw(canvas, rows, list, None, |Entry { label, details, option, .. }| match option {
        Some(option) => format!("{label:<20}◄ {option} ►"),
        None => format!("{label:<20}{}", details.join(" ")),
    });
}

pub fn plain_list(canvas: &mut Canvas, view: &View, list: &List) {
    let frame = frame(canvas, view, 76, LIST_ROWS + 5);
    canvas.centred(frame, frame.y + 1, &view.subtitle, Ink::Teal.bold());
    let portrait = Region::new(frame.right() - 30, frame.y + 2, 28, LIST_ROWS);
    let poster = list.entries.get(list.selected).and_then(|entry| entry.picture);
    let right = if poster.is_some_and(|it| canvas.poster(portrait, it)) {
        portrait.x
    } else {
        frame.right()
    };
    list::labels(
        canvas,
        Region::new(frame.x + 1, frame.y + 2, right - frame.x - 2, LIST_ROWS),
        list,
    );
}

pub fn shelf(canvas: &mut Canvas, view: &View, list: &List) {
    let frame = frame(canvas, view, 76, 19);
    let rows = Region { y: frame.y + 4, ..frame.centre(40, LIST_ROWS) };
    if let Some(tabs) = &view.tabs {
        canvas.centred(frame, frame.y + 2, &chosen(tabs), Ink::Teal);
    }
    list::labels(canvas, rows, list);
    let lines = view.text.iter().flat_map(|text| {
        wrap(&text.words, frame.width - 4).into_iter().map(|line| (line, text.tone))
    });
    for (y, (line, tone)) in (rows.bottom() + 1..frame.bottom() - 1).zip(lines) {
        canvas.centred(frame, y, &line, list::paint(tone));
    }
}

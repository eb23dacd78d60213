//! Lists and dialogs, wherever they stand.

use arcade_app::view::{Dialog, Entry, Field, List, Text, Tone};
use arcade_art::Ink;
use arcade_text::{fit, width_of};

use crate::cells::{Canvas, Line, Paint, Painted, Region};

const FIELD_WIDTH: i32 = 20;

pub fn paint(tone: Tone) -> Paint {
    match tone {
        Tone::Plain => Ink::Soot.into(),
        Tone::Strong => Ink::Soot.bold(),
        Tone::Quiet => Ink::Quiet.into(),
        Tone::Good => Ink::Leaf.bold(),
        Tone::Bad => Ink::DarkRed.bold(),
        Tone::Warning => Ink::Rust.bold(),
        Tone::Info => Ink::Teal.bold(),
    }
}

/// In the middle of a row of `region`, cut to its width.
pub fn note(canvas: &mut Canvas, region: Region, y: i32, note: Option<&Text>) {
    if let Some(Text { words, tone, .. }) = note {
        canvas.centred(region, y, &fit(words, region.width), paint(*tone).ink);
    }
}

/// In the last row of `region`, in place of what is there.
pub fn footnote(canvas: &mut Canvas, region: Region, words: Option<&Text>) {
    let row = Region { y: region.bottom() - 1, height: 1, ..region };
    if words.is_some() {
        canvas.fill(row, ' ', Ink::Soot);
        note(canvas, row, row.y, words);
    }
}

/// With its frame, and a margin.
pub fn dialog_width(dialog: &Dialog) -> i32 {
    dialog.lines.iter().map(|line| width_of(&line.words)).max().unwrap_or(0).max(18) + 8
}

/// With its frame.
pub fn dialog_rows(Dialog { lines, answers, .. }: &Dialog) -> i32 {
    lines.len() as i32 + i32::from(rows(answers) > 0) + rows(answers) + 2
}

pub fn rows(list: &List) -> i32 {
    list.entries.len() as i32
}

pub fn labels(canvas: &mut Canvas, region: Region, list: &List) {
    draw(canvas, region, list, None, |entry| entry.label.clone());
}

/// What stands before an entry, and what it is written with.
pub fn marking(is_selected: bool, highlight: Ink) -> (char, Paint) {
    if is_selected { ('►', Ink::Soot.on(highlight).bold()) } else { (' ', Ink::Soot.into()) }
}

/// Draws it, scrolled so that the selection shows. An idle list marks that only with an `idle_highlight`.
pub fn draw(
    canvas: &mut Canvas,
    region: Region,
    list: &List,
    idle_highlight: Option<Ink>,
    words: impl Fn(&Entry) -> String,
) {
    let highlight = if list.is_idle { idle_highlight } else { Some(Ink::Sun) };
    let hidden = (rows(list) - region.height).max(0);
    let first = (list.selected as i32 - region.height / 2).clamp(0, hidden);
    let shown = list.entries.iter().enumerate().skip(first as usize);
    for (y, (index, entry)) in (region.y..region.bottom()).zip(shown) {
        let (marker, paint) =
            marking(index == list.selected && highlight.is_some(), highlight.unwrap_or(Ink::Paper));
        let label = fit(&words(entry), region.width - 4);
        let padding = " ".repeat((region.width - 3 - width_of(&label)).max(0) as usize);
        canvas.text(region.x, y, &format!(" {marker} {label}{padding}"), paint);
    }
    if first > 0 {
        canvas.put(region.right(), region.y, '▲', Ink::Quiet);
    }
    if first < hidden {
        canvas.put(region.right(), region.bottom() - 1, '▼', Ink::Quiet);
    }
}

/// In the middle of `region`.
pub fn dialog(canvas: &mut Canvas, region: Region, dialog: &Dialog) {
    let Dialog { lines, field, progress, answers, .. } = dialog;
    let mut lines: Vec<Line> = lines.iter().map(|it| (it.words.clone(), paint(it.tone))).collect();
    if let Some(Field { text, .. }) = field {
        let padding = " ".repeat((FIELD_WIDTH - width_of(text)).max(0) as usize);
        let blank = || (String::new(), Ink::Soot.into());
        lines.splice(
            1..1,
            [blank(), (format!(" {text}_{padding}"), Ink::Soot.on(Ink::Faint)), blank()],
        );
    }
    if let &Some(percent) = progress {
        let done = usize::from(percent / 5);
        lines.push((
            format!("{}{} {percent:>3}%", "■".repeat(done), "·".repeat(20 - done)),
            Ink::Teal.into(),
        ));
    }
    let below = canvas.dialog(region, &lines, rows(answers));
    labels(canvas, below, answers);
}

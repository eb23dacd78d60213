//! The arcade's name, Continue, the games' cards side by side, and a row for the rest.

use arcade_app::View;
use arcade_app::view::{Entry, List};
use arcade_art::Ink;
use arcade_text::{fit, width_of};

use super::list;
use crate::cells::{Canvas, Painted, Region};

const WIDEST_CARD: i32 = 38;
/// For Continue, the cards' frames, the last row and the note.
const OTHER_ROWS: i32 = 5;
const LEAST_PICTURE_ROWS: i32 = 6;

pub fn draw(canvas: &mut Canvas, view: &View) {
    let [first, cards @ .., rest] = &view.lists[..] else { return };
    let (window, has_pictures) = (canvas.region(), canvas.theme.has_pictures());
    let card_width = (window.width / cards.len() as i32).min(WIDEST_CARD);
    let entry_rows = cards.iter().map(list::rows).max().unwrap_or(0);
    let spare = window.height - OTHER_ROWS - entry_rows;
    let fits = |&rows: &i32| has_pictures && spare >= 2 * rows + 3 && window.width >= 17 * rows;
    let title_rows = [8, 4].into_iter().find(fits).unwrap_or(1);
    let picture_rows =
        (spare - title_rows).min(card_width / 3).max(LEAST_PICTURE_ROWS) * i32::from(has_pictures);
    let gap = i32::from(spare >= title_rows + picture_rows + 3);
    let rows = title_rows + picture_rows + entry_rows + OTHER_ROWS + 3 * gap;
    let block = window.centre(card_width * cards.len() as i32, rows);

    let title = Region { y: block.y, height: title_rows, ..window };
    if !view.picture.is_some_and(|poster| title_rows > 1 && canvas.poster(title, poster)) {
        canvas.centred(block, block.y, &view.title, Ink::Leaf.bold());
    }
    let y = title.bottom() + gap;
    row(canvas, Region { y, ..block }, first, |it| {
        fit(&format!("{}: {}", it.label, it.note), block.width - 5)
    });
    for (x, list) in (block.x..).step_by(card_width as usize).zip(cards) {
        card(
            canvas,
            Region::new(x, y + 1, card_width, picture_rows + entry_rows + 2),
            list,
            picture_rows,
        );
    }
    row(canvas, Region { y: block.bottom() - 2 - gap, ..block }, rest, |it| it.label.clone());
    list::note(canvas, block, block.bottom() - 1, view.note.as_ref().filter(|_| first.is_idle));
}

fn card(canvas: &mut Canvas, frame: Region, list: &List, picture_rows: i32) {
    canvas.frame(frame, if list.is_idle { Ink::Faint } else { Ink::Box });
    let gap = if width_of(&list.title) + 4 <= frame.width { " " } else { "" };
    canvas.centred(frame, frame.y, &format!("{gap}{}{gap}", list.title), Ink::Leaf.bold());
    let picture = Region::new(frame.x + 1, frame.y + 1, frame.width - 2, picture_rows);
    list.picture.inspect(|&poster| _ = canvas.poster(picture, poster));
    let entries = Region { y: picture.bottom(), height: list::rows(list), ..picture };
    list::draw(canvas, entries, list, None, |Entry { label, option, .. }| match option {
        Some(option) if width_of(label) + width_of(option) + 6 <= entries.width => {
            format!("{label}: {option}")
        }
        Some(option) => (*option).into(),
        None => label.clone(),
    });
}

/// Its entries side by side, in the middle.
fn row(canvas: &mut Canvas, row: Region, list: &List, words: impl Fn(&Entry) -> String) {
    let labels: Vec<String> = list.entries.iter().map(words).collect();
    let mut x = row.centre(labels.iter().map(|label| width_of(label) + 5).sum(), 1).x;
    for (index, label) in labels.iter().enumerate() {
        let (marker, paint) = list::marking(index == list.selected && !list.is_idle, Ink::Sun);
        x = canvas.text(x, row.y, &format!(" {marker} {label}  "), paint);
    }
}

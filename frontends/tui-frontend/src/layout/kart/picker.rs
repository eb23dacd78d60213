use arcade_app::View;
use arcade_app::view::Racers;
use arcade_art::Ink;

use super::cards;
use crate::cells::{Canvas, Painted, Region};
use crate::layout::list;

const WIDEST_CARD: i32 = 39;
const PORTRAIT: (i32, i32) = (17, 7);
/// All rows but those of the two lists.
const OTHER_ROWS: i32 = 12;

pub fn draw(canvas: &mut Canvas, view: &View, racers: &Racers) {
    let (window, card_width) = (canvas.region(), (canvas.region().width / 2).min(WIDEST_CARD));
    let list_rows = list::rows(&view.lists[0]).max(PORTRAIT.1).min(window.height - OTHER_ROWS);
    let block = window.centre(2 * card_width, list_rows + OTHER_ROWS);
    canvas.centred(block, block.y, &view.title, Ink::Leaf.bold());
    for (x, (racer, list)) in
        [block.x, block.x + card_width].into_iter().zip(racers.pair.iter().zip(&view.lists))
    {
        let card = Region::new(x, block.y + 2, card_width, list_rows + 6);
        canvas.frame(card, if list.is_idle { Ink::Faint } else { racer.ink });
        canvas.centred(card, card.y, &format!(" {} ", list.title), racer.ink.bold());
        let portrait =
            Region::new(card.right() - 1 - PORTRAIT.0, card.y + 1, PORTRAIT.0, PORTRAIT.1);
        let has_portrait = racer.picture.is_some_and(|poster| canvas.poster(portrait, poster));
        let rows = Region::new(
            x + 1,
            card.y + 1,
            card_width - 3 - PORTRAIT.0 * i32::from(has_portrait),
            list_rows,
        );
        list::draw(canvas, rows, list, Some(Ink::Faint), |entry| entry.label.clone());
        cards::stats(canvas, (x + 4, rows.bottom() + 1), racer, racers.top_stat);
    }
    canvas.centred(block, block.bottom() - 4, &view.subtitle, Ink::Soot);
    cards::odds(canvas, Region { y: block.bottom() - 3, ..block }, racers);
}

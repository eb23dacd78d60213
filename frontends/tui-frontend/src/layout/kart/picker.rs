use arcade_app::View;
use arcade_art::Ink;
use arcade_art::scene::kart::Lineup;
use kart_core::Player;

use super::cards;
use crate::cells::{Canvas, Painted, Region};
use crate::layout::list;

const WIDTH: i32 = 62;
const CARD_WIDTH: i32 = 30;
/// All rows but those of the two lists.
const OTHER_ROWS: i32 = 13;

pub fn draw(canvas: &mut Canvas, view: &View, lineup: &Lineup) {
    let list_rows = list::rows(&view.lists[0]).min(canvas.region().height - OTHER_ROWS);
    let block = canvas.region().centre(WIDTH, list_rows + OTHER_ROWS);
    canvas.centred(block, block.y, &view.title, Ink::Yellow.bold());
    for (player, racers) in Player::ALL.into_iter().zip(&view.lists) {
        let x = if player == Player::One { block.x } else { block.right() - CARD_WIDTH };
        let card = Region::new(x, block.y + 2, CARD_WIDTH, list_rows + 6);
        let ink = lineup.drivers[player as usize].ink;
        canvas.frame(card, if racers.is_idle { Ink::Faint } else { ink });
        canvas.centred(card, card.y, &format!(" {} ", racers.title), ink.bold());
        let rows = Region::new(x + 2, card.y + 1, CARD_WIDTH - 4, list_rows);
        list::labels(canvas, rows, racers, if racers.is_idle { Ink::Grey } else { ink });
        cards::stats(canvas, (x + 4, rows.bottom() + 1), lineup, player, None);
    }
    canvas.centred(block, block.bottom() - 4, &view.subtitle, Ink::White);
    cards::odds(canvas, Region { y: block.bottom() - 3, ..block }, lineup);
}

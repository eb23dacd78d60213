//! The race in characters, for a terminal without coloured blocks.

use arcade_art::Ink;
use arcade_art::scene::kart::Race;
use kart_core::{Block, Player};

use crate::cells::{Canvas, Painted, Region};

/// In columns, before the first block and after the last.
const RUN_OFF: i32 = 10;

pub fn draw(canvas: &mut Canvas, region: Region, race: &Race) {
    let cloth = region.centre(region.width, 7);
    let length = (cloth.width - 2 * RUN_OFF) / race.total() as i32;
    let left_of = |block: usize| cloth.x + RUN_OFF + block as i32 * length;
    for y in [cloth.y, cloth.bottom() - 1] {
        canvas.fill(Region { y, height: 1, ..cloth }, '=', Ink::Quiet);
        for index in 0..race.total() {
            let hem = match race.block(index) {
                Some(Block::Curve) => '~',
                Some(Block::Clash) => '!',
                Some(_) => '=',
                None => '.',
            };
            canvas.fill(Region::new(left_of(index), y, length, 1), hem, Ink::Quiet);
        }
    }
    canvas.fill(Region::new(left_of(race.total()), cloth.y + 1, 1, 5), '#', Ink::Soot);
    for (player, driver) in Player::ALL.into_iter().zip(race.lineup.drivers) {
        let nose = race.place(player, |rounds, behind| {
            let past_the_line = if rounds == race.total() { RUN_OFF } else { 0 };
            (left_of(rounds) + past_the_line - (2 * behind as i32).min(length - 1)) as f32
        });
        let toy = format!("8-(o{}o)>", player.number());
        let x = nose.round() as i32 - toy.len() as i32;
        canvas.text(x, cloth.y + 2 + 2 * player as i32, &toy, driver.ink.bold());
    }
}

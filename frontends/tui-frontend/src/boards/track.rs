//! The kart race's track.

use arcade_art::Ink;
use arcade_art::mosaic::track::{HEIGHT, Track};
use arcade_art::scene::kart::Race;
use kart_core::{Block, Player};

use crate::cells::{Canvas, Painted, Region};

/// The rows that it takes, with its labels.
pub fn rows(zoom: i32) -> i32 {
    HEIGHT * zoom / 2 + 1
}

pub fn draw(canvas: &mut Canvas, region: Region, race: &Race, zoom: i32) {
    let track = Track::new(race, region.width, zoom);
    let place = Region { y: region.y, ..region.centre(track.width(), rows(zoom) - 1) };
    if canvas.theme.has_coloured_blocks() {
        canvas.mosaic(place.x, place.y, &track.draw());
    } else {
        draw_in_letters(canvas, place.centre(place.width, 7), race, &track);
    }
    for index in 0..race.total() {
        let (left, right) = (track.left_of(index), track.left_of(index + 1));
        let span = Region::new(place.x + left, place.bottom(), right - left, 1);
        let ink = if index + 1 == race.rounds.len() { Ink::White } else { Ink::Grey };
        let name = race.block(index).map_or("?".into(), |block| block.to_string());
        canvas.centred(span, span.y, &name, ink);
    }
}

/// For one tone, in which the karts and the kerbs of the mosaic would melt together.
fn draw_in_letters(canvas: &mut Canvas, road: Region, race: &Race, track: &Track) {
    let finish = track.left_of(race.total());
    for x in 0..road.width {
        let kerb = match track.block_at(x) {
            Some(Block::Curve) => '~',
            Some(Block::Clash) => '!',
            None if (track.left_of(0)..finish).contains(&x) => '.',
            _ => '=',
        };
        canvas.put(road.x + x, road.y, kerb, Ink::Grey);
        canvas.put(road.x + x, road.bottom() - 1, kerb, Ink::Grey);
    }
    canvas.fill(Region::new(road.x + finish, road.y + 1, 1, 5), '#', Ink::White);
    for (player, driver) in Player::ALL.into_iter().zip(race.lineup.drivers) {
        let kart = format!("o=[{}]=o>", player.number());
        let x = road.x + track.nose_now(player) - kart.len() as i32;
        canvas.text(x, road.y + 2 + 2 * player as i32, &kart, driver.ink.bold());
    }
}

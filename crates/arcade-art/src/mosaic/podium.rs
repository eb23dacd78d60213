//! The finish: the winner with the cup, between flags and under confetti.

use arcade_core::Rng;

use super::karts::{KART_HEIGHT, KART_LENGTH, kart, stamp};
use crate::scene::kart::Race;
use crate::{Ink, Picture};

const CUP: [&str; 6] = ["y#####y", "y#w###y", ".#####.", "...#...", "...#...", ".#####."];
const FLAGS: [[&str; 6]; 2] = [
    ["kw.w.w.", "k.w.w.w", "kw.w.w.", "k......", "k......", "k......"],
    ["k.w.w..", "kw.w.w.", "k.w.w.w", "k......", "k......", "k......"],
];
const CONFETTI: [Ink; 5] = [Ink::Yellow, Ink::Cyan, Ink::Door, Ink::Lime, Ink::White];

/// After a draw both stand there, and there is no cup.
pub fn draw(race: &Race, (width, height): (i32, i32)) -> Picture {
    let (drivers, ticks) = (&race.lineup.drivers, race.party.unwrap_or(0));
    let winners = race.winner.map_or(&drivers[..], |it| &drivers[it as usize..=it as usize]);
    let mut picture = Picture::new(width, height);
    let (zoom, middle, floor) =
        ((picture.height / 7).min(width / 38).max(1), width / 2, picture.height - 1);
    if winners.len() == 1 {
        let mut rng = Rng::new(0);
        for piece in 0..width as usize * zoom as usize / 6 {
            let [x, y] = [picture.width, picture.height].map(|side| rng.below(side as u32) as i32);
            let fallen = ticks as i32 / (3 + piece as i32 % 4);
            let at = (x, (y + fallen) % picture.height);
            picture.paint(at, (1, 1), |_, _| Some(CONFETTI[piece % CONFETTI.len()]));
        }
    }
    let (top, beat) = (floor - KART_HEIGHT * zoom, (ticks / 12 % 2) as usize);
    let (left, right) = (middle - (KART_LENGTH + 1) * zoom, middle + zoom);
    picture.paint((left - zoom, top), (2 * (middle - left + zoom), floor - top), |_, _| {
        Some(Ink::Black)
    });
    kart(&mut picture, (left, top - beat as i32), zoom, winners[0]);
    match winners {
        [_, second] => kart(&mut picture, (right, top - beat as i32), zoom, *second),
        _ => stamp(&mut picture, (right, top), zoom, &CUP, Ink::Gold),
    }
    for x in [left - 9 * zoom, right + 10 * zoom] {
        stamp(&mut picture, (x, floor - 6 * zoom), zoom, &FLAGS[beat], Ink::White);
    }
    picture.paint((0, floor), (width, 1), |x, _| Some([Ink::White, Ink::Road][x as usize % 2]));
    picture
}

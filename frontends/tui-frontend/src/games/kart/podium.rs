//! The finish: the winner with the cup, between flags and under confetti.

use arcade_core::Rng;

use super::drivers::{Driver, KART_HEIGHT, KART_LENGTH, stamp};
use crate::ui::{Canvas, Ink, Pixels, Region};

const CUP: [&str; 6] = ["y#####y", "y#w###y", ".#####.", "...#...", "...#...", ".#####."];
const FLAGS: [[&str; 6]; 2] = [
    ["kw.w.w.", "k.w.w.w", "kw.w.w.", "k......", "k......", "k......"],
    ["k.w.w..", "kw.w.w.", "k.w.w.w", "k......", "k......", "k......"],
];
const CONFETTI: [Ink; 5] = [Ink::Yellow, Ink::Cyan, Ink::Door, Ink::Lime, Ink::White];

/// `winners` is both after a draw, and then there is no cup.
pub fn draw(canvas: &mut Canvas, region: Region, winners: &[Driver], ticks: u32) {
    let mut pixels = Pixels::new(region.width, 2 * region.height);
    let (zoom, middle, floor) =
        ((pixels.height / 7).min(region.width / 38).max(1), region.width / 2, pixels.height - 1);
    if winners.len() == 1 {
        let mut rng = Rng::new(0);
        for piece in 0..region.width as usize * zoom as usize / 6 {
            let [x, y] = [pixels.width, pixels.height].map(|side| rng.below(side as u32) as i32);
            let fallen = ticks as i32 / (3 + piece as i32 % 4);
            let at = (x, (y + fallen) % pixels.height);
            pixels.paint(at, (1, 1), |_, _| Some(CONFETTI[piece % CONFETTI.len()]));
        }
    }
    let (top, beat) = (floor - KART_HEIGHT * zoom, (ticks / 12 % 2) as usize);
    let (left, right) = (middle - (KART_LENGTH + 1) * zoom, middle + zoom);
    pixels.paint((left - zoom, top), (2 * (middle - left + zoom), floor - top), |_, _| {
        Some(Ink::Black)
    });
    winners[0].draw(&mut pixels, (left, top - beat as i32), zoom);
    match winners {
        [_, second] => second.draw(&mut pixels, (right, top - beat as i32), zoom),
        _ => stamp(&mut pixels, (right, top), zoom, &CUP, Ink::Gold),
    }
    for x in [left - 9 * zoom, right + 10 * zoom] {
        stamp(&mut pixels, (x, floor - 6 * zoom), zoom, &FLAGS[beat], Ink::White);
    }
    pixels
        .paint((0, floor), (region.width, 1), |x, _| Some([Ink::White, Ink::Road][x as usize % 2]));
    canvas.pixels(region.x, region.y, &pixels);
}

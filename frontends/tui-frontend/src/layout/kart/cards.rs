//! Stat bars, dice and odds.

use arcade_art::Ink;
use arcade_art::scene::kart::Lineup;
use arcade_text::{fit, width_of};
use kart_core::{Player, Stat};

use crate::cells::{Canvas, Painted, Region};

pub const STATS_WIDTH: i32 = 22;
pub const DIE_WIDTH: i32 = 9;
const BAR_CELLS: i32 = 10;
/// Each face's rows, with a `#` for a pip.
const FACES: [[&str; 3]; 6] = [
    ["   ", " # ", "   "],
    ["  #", "   ", "#  "],
    ["  #", " # ", "#  "],
    ["# #", "   ", "# #"],
    ["# #", " # ", "# #"],
    ["# #", "# #", "# #"],
];

/// Three rows. `active` is the stat that counts now.
pub fn stats(
    canvas: &mut Canvas,
    (x, y): (i32, i32),
    lineup: &Lineup,
    player: Player,
    active: Option<Stat>,
) {
    let (racer, ink) = (lineup.config.racer(player), lineup.drivers[player as usize].ink);
    for (y, stat) in (y..).zip(Stat::ALL) {
        let is_dim = active.is_some_and(|active| active != stat);
        let (value, label) =
            (racer.stat(stat), if is_dim { Ink::Faint.into() } else { Ink::White.into() });
        let label = if active == Some(stat) { Ink::White.bold() } else { label };
        canvas.text(x, y, &format!("{stat:<8} {value:>2}"), label);
        let filled = (u32::from(value) * BAR_CELLS as u32).div_ceil(lineup.top_stat.into());
        canvas.bar(
            x + STATS_WIDTH - BAR_CELLS,
            y,
            BAR_CELLS,
            filled as i32,
            if is_dim { Ink::Faint } else { ink },
        );
    }
}

/// Five rows. With no pips it is not rolled yet.
pub fn die(canvas: &mut Canvas, (x, y): (i32, i32), pips: Option<u8>, ink: Ink) {
    canvas.frame(Region::new(x, y, DIE_WIDTH, 5), ink);
    let Some(pips) = pips else { return canvas.put(x + DIE_WIDTH / 2, y + 2, '?', Ink::Grey) };
    for (y, row) in (y + 1..).zip(FACES[usize::from(pips) - 1]) {
        for (x, _) in (x + 2..).step_by(2).zip(row.bytes()).filter(|&(_, key)| key == b'#') {
            canvas.put(x, y, '●', Ink::White);
        }
    }
}

/// Two rows: a bar split three ways, and its figures.
pub fn odds(canvas: &mut Canvas, row: Region, Lineup { odds, names, drivers, .. }: &Lineup) {
    let inks = drivers.map(|driver| driver.ink);
    let cells = |chance: f64| (chance * f64::from(row.width)).round() as i32;
    let (first, second) = (cells(odds.p1), cells(odds.p2));
    canvas.fill(Region { height: 1, ..row }, '░', Ink::Grey);
    canvas.fill(Region::new(row.x, row.y, first, 1), '█', inks[0]);
    canvas.fill(Region::new(row.right() - second, row.y, second, 1), '█', inks[1]);
    let figure = |name: &str, chance: f64| {
        format!("{} {:.1}%", fit(name, row.width / 2 - 14), chance * 100.0)
    };
    let right = figure(&names[1], odds.p2);
    canvas.text(row.x, row.y + 1, &figure(&names[0], odds.p1), inks[0]);
    canvas.centred(row, row.y + 1, &figure("draw", odds.draw), Ink::Grey);
    canvas.text(row.right() - width_of(&right), row.y + 1, &right, inks[1]);
}

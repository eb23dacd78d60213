//! Stat bars, dice and odds.

use arcade_app::view::{Racer, Racers};
use arcade_art::Ink;
use arcade_text::{fit, width_of};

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

/// Three rows.
pub fn stats(canvas: &mut Canvas, (x, y): (i32, i32), racer: &Racer, top_stat: u8) {
    for (index, (stat, value)) in racer.stats.iter().enumerate() {
        let (y, is_active) = (y + index as i32, racer.active_stat.map(|active| active == index));
        let (label, bar) = match is_active {
            Some(true) => (Ink::Soot.bold(), racer.ink),
            Some(false) => (Ink::Quiet.into(), Ink::Faint),
            None => (Ink::Soot.into(), racer.ink),
        };
        canvas.text(x, y, &format!("{stat:<8} {value:>2}"), label);
        let filled = (u32::from(*value) * BAR_CELLS as u32).div_ceil(top_stat.into());
        canvas.bar(x + STATS_WIDTH - BAR_CELLS, y, BAR_CELLS, filled as i32, bar);
    }
}

/// Five rows. With no pips it is not rolled yet.
pub fn die(canvas: &mut Canvas, (x, y): (i32, i32), pips: Option<u8>, ink: Ink) {
    canvas.frame(Region::new(x, y, DIE_WIDTH, 5), ink);
    let Some(pips) = pips else { return canvas.put(x + DIE_WIDTH / 2, y + 2, '?', Ink::Quiet) };
    for (y, row) in (y + 1..).zip(FACES[usize::from(pips) - 1]) {
        for (x, _) in (x + 2..).step_by(2).zip(row.bytes()).filter(|&(_, key)| key == b'#') {
            canvas.put(x, y, '●', Ink::Soot);
        }
    }
}

/// Two rows: a bar split three ways, and its figures.
pub fn odds(canvas: &mut Canvas, row: Region, Racers { pair, odds, .. }: &Racers) {
    let Some([p1, draw, p2]) = *odds else { return };
    let (inks, names) = (pair.each_ref().map(|it| it.ink), pair.each_ref().map(|it| &it.name));
    let cells = |chance: f64| (chance * f64::from(row.width)).round() as i32;
    let (first, second) = (cells(p1), cells(p2));
    canvas.fill(Region { height: 1, ..row }, '░', Ink::Quiet);
    canvas.fill(Region::new(row.x, row.y, first, 1), '█', inks[0]);
    canvas.fill(Region::new(row.right() - second, row.y, second, 1), '█', inks[1]);
    let figure = |name: &str, chance: f64| {
        format!("{} {:.1}%", fit(name, row.width / 2 - 14), chance * 100.0)
    };
    let right = figure(names[1], p2);
    canvas.text(row.x, row.y + 1, &figure(names[0], p1), inks[0]);
    canvas.centred(row, row.y + 1, &figure("draw", draw), Ink::Quiet);
    canvas.text(row.right() - width_of(&right), row.y + 1, &right, inks[1]);
}

//! The column of numbers beside a board.

use super::Hud;
use crate::ui::{Canvas, Ink, Paint, Region};

const GAP: i32 = 3;
const NARROW: i32 = 15;
const WIDE: i32 = 20;
/// The columns that a board must leave.
pub const ROOM: i32 = GAP + NARROW;
const SHORT: i32 = 19;
/// Beside a board of this many rows, the score is drawn large.
const TALL: i32 = 28;

#[derive(Clone, Copy)]
pub struct Layout {
    pub board: Region,
    pub panel: Region,
}

impl Layout {
    /// Centres a board of that size together with its panel.
    pub fn of(region: Region, width: i32, height: i32) -> Self {
        let is_roomy = width + GAP + WIDE <= region.width && height >= TALL;
        let panel_width = if is_roomy { WIDE } else { NARROW };
        let both = region.centre(width + GAP + panel_width, height);
        let rows = height.clamp(SHORT, TALL).min(region.height);
        let panel = Region { x: both.right() - panel_width, ..region.centre(panel_width, rows) };
        Self { board: Region { width, ..both }, panel }
    }
}

/// Writes from the top down.
pub struct Panel<'a> {
    pub canvas: &'a mut Canvas,
    /// The rows that are still free.
    pub free: Region,
}

impl<'a> Panel<'a> {
    /// Begins with the title and the scores, and ends with the seed.
    pub fn new<C>(canvas: &'a mut Canvas, region: Region, score: u64, hud: &Hud<C>) -> Self {
        let seed = format!("seed {}", hud.seed);
        if seed.len() as i32 <= region.width {
            canvas.text(region.x, region.bottom() - 1, &seed, Ink::Faint);
        } else {
            let (start, end) = seed.split_at(region.width as usize);
            canvas.text(region.x, region.bottom() - 2, start, Ink::Faint);
            canvas.text(region.x, region.bottom() - 1, end, Ink::Faint);
        }
        let mut panel = Self { canvas, free: region };
        panel.line(hud.heading, Ink::Yellow.bold());
        panel.line(hud.badge.unwrap_or_default(), Ink::Cyan.bold());
        let ink = if hud.badge.is_none() && hud.best.is_some_and(|best| score > best) {
            Ink::Yellow
        } else {
            Ink::White
        };
        if region.width == WIDE {
            panel.skip(1);
            panel.line("SCORE", Ink::Grey);
            panel.canvas.big_number(region.x, panel.free.y, region.width, score, ink);
            panel.skip(4);
        } else {
            panel.value("SCORE", score, ink);
        }
        if hud.controls.is_some() {
            panel.value("BEST", hud.best.map_or("-".into(), |best| best.to_string()), Ink::White);
        }
        panel
    }

    pub fn skip(&mut self, rows: i32) {
        self.free.y += rows;
        self.free.height -= rows;
    }

    pub fn line(&mut self, text: &str, paint: impl Into<Paint>) {
        self.canvas.text(self.free.x, self.free.y, text, paint);
        self.skip(1);
    }

    pub fn value(&mut self, label: &str, value: impl ToString, ink: Ink) {
        self.canvas.text(self.free.x + 6, self.free.y, &value.to_string(), ink.bold());
        self.line(label, Ink::Grey);
    }

    /// A label and a bar that is `part` of `whole` full.
    pub fn gauge(&mut self, label: &str, part: u32, whole: u32, ink: Ink) {
        let width = self.free.width - 6;
        self.canvas.bar(
            self.free.x + 6,
            self.free.y,
            width,
            (part * width as u32).div_ceil(whole) as i32,
            ink,
        );
        self.line(label, Ink::Grey);
    }
}

//! Whether the terminal shows real pixels: what it says, and whether its line can carry them.

use std::time::{Duration, Instant};

use crate::cells::{Pixels, Protocol};

/// Any other width or height of a cell is a mistake.
const CELL_SIDES: std::ops::RangeInclusive<i32> = 4..=128;
/// A line that takes longer than this for a frame runs into debt.
const FRAME_ALLOWANCE: Duration = Duration::from_millis(125);
/// One long stall is no slow line.
const MOST_FOR_A_FRAME: Duration = Duration::from_secs(1);
const MOST_DEBT: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix asks"))]
pub enum Answer {
    Kitty,
    Cell(i32, i32),
    /// The last one.
    Attributes {
        has_sixel: bool,
    },
}

#[derive(Default)]
pub struct Graphics {
    protocol: Option<Protocol>,
    /// From the answer, which is exact until the font changes.
    told_cell: Option<(i32, i32)>,
    /// From the size of the window, which may count its border.
    measured_cell: Option<(i32, i32)>,
    busy_since: Option<Instant>,
    debt: Duration,
}

fn plausible(cell: (i32, i32)) -> Option<(i32, i32)> {
    (CELL_SIDES.contains(&cell.0) && CELL_SIDES.contains(&cell.1)).then_some(cell)
}

impl Graphics {
    pub fn pixels(&self) -> Option<Pixels> {
        let pixels =
            Pixels { protocol: self.protocol?, cell: self.told_cell.or(self.measured_cell)? };
        (self.debt < MOST_DEBT).then_some(pixels)
    }

    /// If so it must be asked again after a resize, which is all that shows of a change of font.
    pub fn was_told_the_cell(&self) -> bool {
        self.told_cell.is_some() && self.protocol.is_some()
    }

    pub fn hear(&mut self, answer: Answer) {
        match answer {
            Answer::Kitty => self.protocol = Some(Protocol::Kitty),
            Answer::Cell(width, height) => self.told_cell = plausible((width, height)),
            Answer::Attributes { has_sixel } => {
                self.protocol = self.protocol.or(has_sixel.then_some(Protocol::Sixel));
            }
        }
    }

    /// A slow line gets another chance, since the picture may be smaller now.
    pub fn resize(&mut self, cell: (i32, i32)) {
        if plausible(cell).is_some_and(|cell| self.measured_cell.replace(cell) != Some(cell)) {
            self.told_cell = None;
        }
        (self.busy_since, self.debt) = (None, Duration::ZERO);
    }

    /// A frame is due, and the terminal has read the last one or not.
    pub fn pace(&mut self, is_ready: bool, now: Instant) {
        if !is_ready {
            self.busy_since.get_or_insert(now);
        } else if self.pixels().is_some() {
            let waited = self.busy_since.take().map_or(Duration::ZERO, |since| now - since);
            self.debt = (self.debt + waited.min(MOST_FOR_A_FRAME)).saturating_sub(FRAME_ALLOWANCE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sixel() -> Graphics {
        let mut graphics = Graphics::default();
        graphics.resize((10, 20));
        graphics.hear(Answer::Attributes { has_sixel: true });
        graphics
    }

    #[test]
    fn a_slow_line_ends_in_cells_but_a_stall_does_not() {
        for (millis, frames, keeps_pixels) in
            [(100, 500, true), (60_000, 2, true), (300, 30, false)]
        {
            let (mut graphics, now) = (sixel(), Instant::now());
            for _ in 0..frames {
                graphics.pace(false, now);
                graphics.pace(true, now + Duration::from_millis(millis));
            }
            assert_eq!(graphics.pixels().is_some(), keeps_pixels, "{millis} ms a frame");
        }
    }

    #[test]
    fn the_told_cell_holds_until_the_font_changes_and_an_absurd_one_never() {
        let (mut graphics, cell) = (sixel(), |it: &Graphics| it.pixels().unwrap().cell);
        graphics.hear(Answer::Cell(0, 90_000));
        assert_eq!(cell(&graphics), (10, 20));
        graphics.hear(Answer::Cell(9, 19));
        graphics.resize((10, 20));
        assert_eq!(cell(&graphics), (9, 19));
        graphics.resize((12, 24));
        assert_eq!(cell(&graphics), (12, 24));
    }
}

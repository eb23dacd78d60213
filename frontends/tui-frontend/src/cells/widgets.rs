//! Boxes, bars and large numbers.

use arcade_art::{Ink, Picture};
use arcade_text::width_of;
use unicode_segmentation::UnicodeSegmentation;

use super::canvas::Canvas;
use super::region::Region;
use super::theme::{Paint, Painted};

pub type Line = (String, Paint);

/// Five rows of three pixels each.
const DIGITS: [&str; 5] = [
    "###.#.#######.################",
    "#.###...#..##.##..#....##.##.#",
    "#.#.#.###.###########..#######",
    "#.#.#.#....#..#..##.#..##.#..#",
    "############..#######..#######",
];

impl Canvas {
    /// A border, around whatever is there.
    pub fn frame(&mut self, region: Region, paint: impl Into<Paint>) {
        let ink = paint.into();
        let (right, bottom) = (region.right() - 1, region.bottom() - 1);
        for (x, y) in [(region.x, region.y), (right, bottom)] {
            self.fill(Region { x, width: 1, ..region }, '│', ink);
            self.fill(Region { y, height: 1, ..region }, '─', ink);
        }
        for (x, y, corner) in [
            (region.x, region.y, '╭'),
            (right, region.y, '╮'),
            (region.x, bottom, '╰'),
            (right, bottom, '╯'),
        ] {
            self.put(x, y, corner, ink);
        }
    }

    /// A box in the middle of `region`, with centred lines and `extra` rows below them for the
    /// caller. Returns those rows.
    pub fn dialog(&mut self, region: Region, lines: &[Line], extra: i32) -> Region {
        let widest = lines.iter().map(|(text, _)| width_of(text)).max().unwrap_or(0);
        let gap = i32::from(extra > 0);
        let frame = region.centre(widest.max(18) + 6, lines.len() as i32 + gap + extra + 2);
        self.fill(Region { x: frame.x - 1, width: frame.width + 2, ..frame }, ' ', Ink::Soot);
        self.frame(frame, lines.first().map_or(Ink::Soot, |(_, paint)| paint.ink));
        for (y, (text, paint)) in (frame.y + 1..).zip(lines) {
            self.centred(frame, y, text, *paint);
        }
        Region::new(frame.x + 2, frame.bottom() - 1 - extra, frame.width - 4, extra)
    }

    /// `filled` of `width` cells.
    pub fn bar(&mut self, x: i32, y: i32, width: i32, filled: i32, ink: Ink) {
        self.fill(Region::new(x, y, width, 1), '·', Ink::Faint);
        self.fill(Region::new(x, y, filled.min(width), 1), '■', ink);
    }

    /// A number three rows high, or plain text where that is wider than `room`.
    pub fn big_number(&mut self, x: i32, y: i32, room: i32, number: u64, ink: Ink) {
        let digits = number.to_string();
        let width = 4 * digits.len() as i32 - 1;
        if width > room || !self.theme.has_blocks() {
            self.text(x, y, &digits, ink.bold());
            return;
        }
        let mut pixels = Picture::new((width, 6));
        for (left, digit) in (0..).step_by(4).zip(digits.bytes()) {
            for (y, row) in (1..).zip(DIGITS) {
                let dots = (left..).zip(row[3 * usize::from(digit - b'0')..][..3].bytes());
                dots.filter(|dot| dot.1 == b'#')
                    .for_each(|(x, _)| pixels.fill((x, y), (1, 1), ink));
            }
        }
        self.half_blocks(x, y, &pixels);
    }
}

/// Breaks a text between words, and inside one that is longer than a line, as a path can be.
pub fn wrap(text: &str, width: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if width_of(line) + 1 + width_of(word) <= width => line.push(' '),
            _ => lines.push(String::new()),
        }
        for grapheme in word.graphemes(true) {
            match lines.last_mut() {
                Some(line) if line.is_empty() || width_of(line) + width_of(grapheme) <= width => {
                    line.push_str(grapheme);
                }
                _ => lines.push(grapheme.into()),
            }
        }
    }
    lines
}

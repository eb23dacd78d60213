//! Boxes, bars, numbers and key hints.

use unicode_segmentation::UnicodeSegmentation;

use super::{Canvas, Ink, Paint, Pixels, Region, width_of};

/// A screen's keys, each with what it does.
pub type KeyLabels = Vec<(String, &'static str)>;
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
    pub fn frame(&mut self, region: Region, ink: Ink) {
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

    /// The border of a whole screen.
    pub fn titled_frame(&mut self, region: Region, title: &str) {
        self.frame(region, Ink::Blue);
        self.centred(region, region.y, &format!(" {title} "), Ink::Yellow.bold());
    }

    /// A box in the middle of `region`, with centred lines and `extra` rows below them for the
    /// caller. Returns those rows.
    pub fn dialog(&mut self, region: Region, lines: &[Line], extra: i32) -> Region {
        let widest = lines.iter().map(|(text, _)| width_of(text)).max().unwrap_or(0);
        let gap = i32::from(extra > 0);
        let frame = region.centre(widest.max(18) + 6, lines.len() as i32 + gap + extra + 2);
        self.fill(Region { x: frame.x - 1, width: frame.width + 2, ..frame }, ' ', Ink::White);
        self.frame(frame, lines.first().map_or(Ink::White, |(_, paint)| paint.ink));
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
        if width > room || !self.theme.has_pixels() {
            self.text(x, y, &digits, ink.bold());
            return;
        }
        let mut pixels = Pixels::new(width, 6);
        for (left, digit) in (0..).step_by(4).zip(digits.bytes()) {
            let from = 3 * usize::from(digit - b'0');
            pixels.stamp((left, 1), 1, &DIGITS.map(|row| &row[from..from + 3]), |_| Some(ink));
        }
        self.pixels(x, y, &pixels);
    }

    /// The columns that key hints take, with `gap` between them.
    pub fn keys_width(keys: &KeyLabels, gap: i32) -> i32 {
        keys.iter().map(|(key, what)| width_of(key) + 1 + width_of(what) + gap).sum::<i32>() - gap
    }

    /// Key hints in the middle of a row, closer together if they must be.
    pub fn keys(&mut self, row: Region, keys: &KeyLabels) {
        let gap = (1..=3).rev().find(|&gap| Self::keys_width(keys, gap) <= row.width).unwrap_or(1);
        let mut x = row.centre(Self::keys_width(keys, gap), 1).x.max(row.x);
        for (key, what) in keys {
            x = self.text(x, row.y, key, Ink::White.bold());
            x = self.text(x + 1, row.y, what, Ink::Grey) + gap;
        }
    }
}

/// `text`, cut to `width` columns with an ellipsis if it is wider.
pub fn fit(text: &str, width: i32) -> String {
    if width_of(text) <= width {
        return text.into();
    }
    let mut used = 0;
    // By graphemes, so that a letter keeps its accent and an emoji stays whole.
    let fits = |grapheme: &&str| {
        used += width_of(grapheme);
        used < width
    };
    text.graphemes(true).take_while(fits).chain(["…"]).collect()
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

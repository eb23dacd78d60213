//! Cells on screen. Everything is clipped, so no size of window can make drawing fail.

use arcade_art::Ink;
use arcade_text::width_of;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::theme::{Paint, Theme};

/// A rectangle of cells. It may reach past the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Region {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// A region of that size in the middle of this one.
    pub fn centre(self, width: i32, height: i32) -> Self {
        Self::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }

    pub fn without_last_rows(self, rows: i32) -> Self {
        Self { height: self.height - rows, ..self }
    }

    fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }
}

/// A region that shows part of a larger picture, from the picture's column `x` and row `y`.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub region: Region,
    pub x: i32,
    pub y: i32,
}

pub struct Frame {
    pub cells: Buffer,
    pub viewport: Option<Viewport>,
}

pub struct Canvas {
    viewport: Option<Viewport>,
    buffer: Buffer,
    clip: Region,
    pub theme: Theme,
}

impl Canvas {
    pub fn new((width, height): (u16, u16), theme: Theme) -> Self {
        let mut blank = Cell::EMPTY;
        blank.set_style(theme.style(Ink::White.into()));
        let buffer = Buffer::filled(Rect::new(0, 0, width, height), blank);
        Self { viewport: None, buffer, clip: Region::new(0, 0, width.into(), height.into()), theme }
    }

    pub fn into_frame(self) -> Frame {
        Frame { cells: self.buffer, viewport: self.viewport }
    }

    /// Says how far the picture in the present region is scrolled, so that the terminal can move it.
    pub fn scrolled_to(&mut self, x: i32, y: i32) {
        self.viewport = Some(Viewport { region: self.clip, x, y });
    }

    /// Where drawing shows.
    pub fn region(&self) -> Region {
        self.clip
    }

    /// Draws only inside `region`.
    pub fn clipped<T>(&mut self, region: Region, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.clip;
        self.clip = outer.within(region);
        let result = draw(self);
        self.clip = outer;
        result
    }

    /// One symbol that is one column wide.
    pub fn put(&mut self, x: i32, y: i32, symbol: char, paint: impl Into<Paint>) {
        if (self.clip.x..self.clip.right()).contains(&x)
            && (self.clip.y..self.clip.bottom()).contains(&y)
        {
            let symbol = self.theme.glyphs.show(symbol);
            self.end_wide_character_at(x as u16, y as u16);
            self.buffer[(x as u16, y as u16)]
                .set_char(symbol)
                .set_style(self.theme.style(paint.into()));
        }
    }

    /// A symbol in front of the background that is there.
    pub fn overlay(&mut self, x: i32, y: i32, symbol: char, ink: Ink) {
        let ground = self.buffer.cell((x as u16, y as u16)).map(|cell| cell.bg);
        self.put(x, y, symbol, ink);
        if let Some((cell, ground)) = self.buffer.cell_mut((x as u16, y as u16)).zip(ground) {
            cell.bg = ground;
        }
    }

    /// A wide character to the left would hide this cell.
    fn end_wide_character_at(&mut self, x: u16, y: u16) {
        let left = x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)));
        if let Some(cell) = left.filter(|cell| cell.symbol().len() > 2 && cell.symbol().width() > 1)
        {
            cell.set_char(' ');
        }
    }

    /// Any text, such as a user's. Returns the column after it.
    pub fn text(&mut self, x: i32, y: i32, text: &str, paint: impl Into<Paint>) -> i32 {
        let (paint, end) = (paint.into(), x + width_of(text));
        let shown: String = text.chars().map(|c| self.theme.glyphs.show(c)).collect();
        // Blanks first: they also colour the cells that wide characters cover.
        self.fill(Region::new(x, y, end - x, 1), ' ', paint);
        let (x, shown) = if x < self.clip.x {
            (self.clip.x, shown.chars().skip((self.clip.x - x) as usize).collect())
        } else {
            (x, shown)
        };
        if x < self.clip.right() && (self.clip.y..self.clip.bottom()).contains(&y) {
            let (room, style) = ((self.clip.right() - x) as usize, self.theme.style(paint));
            let (after, _) = self.buffer.set_stringn(x as u16, y as u16, shown, room, style);
            self.buffer.set_style(Rect::new(x as u16, y as u16, after - x as u16, 1), style);
        }
        end
    }

    /// Text in the middle of a region's width.
    pub fn centred(&mut self, region: Region, y: i32, text: &str, paint: impl Into<Paint>) {
        self.text(region.centre(width_of(text), 1).x, y, text, paint);
    }

    pub fn fill(&mut self, region: Region, symbol: char, paint: impl Into<Paint>) {
        let (region, paint) = (region.within(self.clip), paint.into());
        for y in region.y..region.bottom() {
            for x in region.x..region.right() {
                self.put(x, y, symbol, paint);
            }
        }
    }
}

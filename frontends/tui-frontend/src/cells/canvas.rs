//! Cells on screen. Everything is clipped, so no size of window can make drawing fail.

use std::cell::RefCell;
use std::rc::Rc;

use arcade_art::scene::grounds::Grounds;
use arcade_art::{Ink, Picture, Poster, Renderer, Scene};
use arcade_text::width_of;
use pacman_core::Maze;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::pixels::{Inlay, PICTURE_MARK};
use super::region::Region;
use super::theme::{Paint, Theme};

/// A region that shows part of a larger picture, from the picture's column `x` and row `y`.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub region: Region,
    pub x: i32,
    pub y: i32,
}

/// What the mouse can touch.
#[derive(Clone, Copy)]
pub struct TouchArea {
    /// Of the whole scene, in cells and parts of them.
    corner: (f32, f32),
    size: (f32, f32),
    /// What shows of it.
    shown: Region,
    /// The view's first list, an entry a row.
    pub entries: Option<Region>,
}

impl TouchArea {
    /// Of a cell's middle, as shares of the scene's width and height.
    pub fn place_of(self, (x, y): (i32, i32)) -> Option<(f32, f32)> {
        let share = |cell: i32, corner: f32, size: f32| (cell as f32 + 0.5 - corner) / size;
        self.shown
            .contains((x, y))
            .then(|| (share(x, self.corner.0, self.size.0), share(y, self.corner.1, self.size.1)))
    }
}

pub struct Frame {
    pub touch_area: Option<TouchArea>,
    pub cells: Buffer,
    pub viewport: Option<Viewport>,
    pub inlay: Option<Inlay>,
}

pub struct Canvas {
    touch_area: Option<TouchArea>,
    viewport: Option<Viewport>,
    inlay: Option<Inlay>,
    renderer: Rc<RefCell<Renderer>>,
    buffer: Buffer,
    clip: Region,
    pub theme: Theme,
    /// At the top left of a board that scrolls by tiles. The window keeps it from frame to frame.
    pub first_tile: (i32, i32),
}

impl Canvas {
    pub fn new((width, height): (u16, u16), theme: Theme, renderer: Rc<RefCell<Renderer>>) -> Self {
        let mut blank = Cell::EMPTY;
        blank.set_style(theme.style(Ink::Soot.into()));
        let buffer = Buffer::filled(Rect::new(0, 0, width, height), blank);
        let clip = Region::new(0, 0, width.into(), height.into());
        Self {
            touch_area: None,
            viewport: None,
            inlay: None,
            renderer,
            buffer,
            clip,
            theme,
            first_tile: (0, 0),
        }
    }

    pub fn into_frame(self) -> Frame {
        Frame {
            touch_area: self.touch_area,
            cells: self.buffer,
            viewport: self.viewport,
            inlay: self.inlay,
        }
    }

    /// In real pixels or else in half blocks. Returns whether the terminal has either.
    pub fn scene(&mut self, region: Region, scene: &Scene) -> bool {
        let renderer = Rc::clone(&self.renderer);
        self.picture(region, &|size| renderer.borrow_mut().draw(scene, size).centred_in(size))
    }

    /// Likewise.
    pub fn poster(&mut self, region: Region, poster: Poster) -> bool {
        self.picture(region, &|size| poster.draw(size))
    }

    pub fn scene_in_blocks(&mut self, region: Region, scene: &Scene) {
        let (renderer, size) = (Rc::clone(&self.renderer), (region.width, 2 * region.height));
        self.half_blocks(region.x, region.y, renderer.borrow_mut().draw(scene, size));
    }

    fn picture(&mut self, region: Region, draw: &dyn Fn((i32, i32)) -> Picture) -> bool {
        if let Some(pixels) = self.theme.pixels {
            for (x, y) in region.within(self.clip).cells() {
                self.buffer[(x as u16, y as u16)].set_symbol(PICTURE_MARK);
            }
            let picture = draw((region.width * pixels.cell.0, region.height * pixels.cell.1));
            self.inlay = Some(Inlay { region, picture, pixels }.joined(self.inlay.take()));
        } else if self.theme.has_coloured_blocks() {
            self.half_blocks(region.x, region.y, &draw((region.width, 2 * region.height)));
        }
        self.theme.has_pictures()
    }

    /// Whether anything is drawn in real pixels so far.
    pub fn has_an_inlay(&self) -> bool {
        self.inlay.is_some()
    }

    pub fn grounds(&self, maze: &Maze) -> Rc<Grounds> {
        self.renderer.borrow_mut().grounds(maze)
    }

    /// Says how far the picture in the present region is scrolled, so that the terminal can move it.
    pub fn scrolled_to(&mut self, x: i32, y: i32) {
        self.viewport = Some(Viewport { region: self.clip, x, y });
    }

    /// Says that the scene fills this region, but for a `blank` on each side.
    pub fn touchable(&mut self, Region { x, y, width, height }: Region, blank: (f32, f32)) {
        let corner = (x as f32 + blank.0, y as f32 + blank.1);
        let size = (width as f32 - 2.0 * blank.0, height as f32 - 2.0 * blank.1);
        self.touch_area = Some(TouchArea { corner, size, shown: self.clip, entries: None });
    }

    pub fn touchable_entries(&mut self, rows: Region) {
        self.touch_area.iter_mut().for_each(|area| area.entries = Some(rows));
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

    /// Symbols that are each one column wide.
    pub fn symbols(&mut self, x: i32, y: i32, symbols: &str, paint: Paint) {
        (x..).zip(symbols.chars()).for_each(|(x, symbol)| self.put(x, y, symbol, paint));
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
        let paint = paint.into();
        region.within(self.clip).cells().for_each(|(x, y)| self.put(x, y, symbol, paint));
    }
}

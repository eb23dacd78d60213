//! The app in a window of cells.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use arcade_app::{Action, App};
use arcade_art::Renderer;

use crate::cells::{Canvas, Frame, Theme, TouchArea};
use crate::layout::{self, MIN_SIZE, chrome};

/// For a terminal that does not tell its own.
const SIZE_OF_A_GUESS: (u16, u16) = (40, 6);
const BESIDE_THE_SCENE: (f32, f32) = (-1.0, -1.0);

pub struct Window {
    pub app: App,
    pub has_speaker: bool,
    size: (u16, u16),
    renderer: Rc<RefCell<Renderer>>,
    /// Of the latest frame.
    touch_area: Cell<Option<TouchArea>>,
    first_tile: Cell<(i32, i32)>,
}

impl Window {
    pub fn new(app: App) -> Self {
        Self {
            app,
            has_speaker: true,
            size: MIN_SIZE,
            renderer: Rc::default(),
            touch_area: Cell::default(),
            first_tile: Cell::default(),
        }
    }

    pub fn resize(&mut self, size: (u16, u16)) {
        self.size = size;
        self.app.set_hidden(self.is_too_small());
    }

    /// The mouse is pressed on a cell, or dragged onto it.
    pub fn click(&mut self, cell: (i32, i32), is_drag: bool) {
        let Some(area) = self.touch_area.get() else { return };
        match area.entries.filter(|rows| rows.contains(cell) && !is_drag) {
            Some(rows) => self.app.point(0, (cell.1 - rows.y) as usize),
            None => self.app.touch(area.place_of(cell).unwrap_or(BESIDE_THE_SCENE), is_drag),
        }
    }

    fn is_too_small(&self) -> bool {
        self.size.0 < MIN_SIZE.0 || self.size.1 < MIN_SIZE.1
    }

    /// `detected` is what the terminal seems able to show.
    pub fn draw(&self, detected: Theme) -> Frame {
        let has_size = self.size.0 > 0 && self.size.1 > 0;
        let size = if has_size { self.size } else { SIZE_OF_A_GUESS };
        let mut canvas =
            Canvas::new(size, detected.with_look(self.app.look()), Rc::clone(&self.renderer));
        if self.app.has_quit() {
            return canvas.into_frame();
        }
        if self.is_too_small() {
            chrome::too_small(&mut canvas, self.size, &self.app.key_for(Action::Quit));
        } else {
            let view = self.app.view();
            canvas.first_tile = self.first_tile.get();
            layout::draw(&mut canvas, &view, self.has_speaker || self.app.is_muted());
            self.first_tile.set(canvas.first_tile);
        }
        let frame = canvas.into_frame();
        self.touch_area.set(frame.touch_area);
        frame
    }
}

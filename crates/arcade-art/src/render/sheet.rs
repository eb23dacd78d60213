//! A picture that is kept from frame to frame, so that a frame costs only what moves in it.

use crate::{Picture, Rect};

/// With more changes than this, it is quicker to take the whole picture as changed.
const MOST_CHANGES: usize = 100;

pub struct Sheet {
    /// What never changes.
    pub ground: Picture,
    /// The ground with what lies on it.
    still: Picture,
    /// That, with the figures.
    pub frame: Picture,
    /// What `still` shows on each tile, in the scene's own codes. Empty until it shows any.
    pub tiles: Vec<u8>,
    under_figures: Vec<Rect>,
    changes: Vec<Rect>,
}

impl Sheet {
    pub fn new(mut ground: Picture) -> Self {
        ground.take_touched();
        let (still, frame) = (ground.clone(), ground.clone());
        let changes = vec![Rect { corner: (0, 0), size: ground.size() }];
        Self { ground, still, frame, tiles: Vec::new(), under_figures: Vec::new(), changes }
    }

    /// Begins a frame.
    pub fn lift_figures(&mut self) {
        self.changes = std::mem::take(&mut self.under_figures);
        self.changes.iter().for_each(|&rect| self.frame.restore(rect, &self.still));
        self.frame.take_touched();
    }

    /// Draws what stays. It is given the bare ground too.
    pub fn settle(&mut self, draw: &dyn Fn(&mut Picture, &Picture)) {
        draw(&mut self.still, &self.ground);
        if let Some(rect) = self.still.take_touched() {
            self.frame.restore(rect, &self.still);
            self.note(rect);
        }
        self.frame.take_touched();
    }

    /// Draws what is gone in the next frame.
    pub fn figure(&mut self, draw: &dyn Fn(&mut Picture)) {
        draw(&mut self.frame);
        if let Some(rect) = self.frame.take_touched() {
            self.under_figures.push(rect);
            self.note(rect);
        }
    }

    fn note(&mut self, rect: Rect) {
        let whole = Rect { corner: (0, 0), size: self.frame.size() };
        match self.changes[..] {
            [only] if only == whole => {}
            _ if rect == whole || self.changes.len() >= MOST_CHANGES => self.changes = vec![whole],
            _ => self.changes.push(rect),
        }
    }

    /// Where this frame may differ from the last.
    pub fn changes(&self) -> &[Rect] {
        &self.changes
    }
}

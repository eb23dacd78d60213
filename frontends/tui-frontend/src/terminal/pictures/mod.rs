//! The bytes that turn the last picture into the next.
//!
//! What has changed is sent as opaque patches of whole cells, since terminals differ in what they
//! do with a part of a cell, and with see-through pixels.

mod kitty;
mod patches;
mod sixel;

use std::fmt;

use ratatui::buffer::Buffer;

pub use self::kitty::DELETE_ALL;
use self::kitty::Kitty;
use self::patches::Mask;
use crate::cells::{Inlay, PICTURE_MARK, Protocol};

#[derive(Default)]
pub struct Pictures {
    /// With the cells in which it shows.
    shown: Option<(Inlay, Mask)>,
    kitty: Kitty,
}

impl Pictures {
    /// The terminal may have lost it.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// It follows the frame's text, which wipes sixels from its cells.
    pub fn encode(
        &mut self,
        text: &mut String,
        inlay: Option<Inlay>,
        cells: &Buffer,
    ) -> fmt::Result {
        let old = self.shown.take();
        let Some(inlay) = inlay else { return self.kitty.clear(text) };
        let is_marked =
            |x, y| cells.cell((x as u16, y as u16)).is_some_and(|it| it.symbol() == PICTURE_MARK);
        let visible = Mask::new(inlay.region, is_marked);
        let changed = match old.filter(|(old, mask)| old.pixels == inlay.pixels && *mask == visible)
        {
            Some((old, _)) => visible.where_different(&old, &inlay),
            None => {
                self.kitty.clear(text)?;
                visible.clone()
            }
        };
        for patch in changed.patches(&visible, inlay.pixels.cell) {
            match inlay.pixels.protocol {
                Protocol::Kitty => self.kitty.draw(text, &inlay, patch)?,
                Protocol::Sixel => sixel::draw(text, &inlay, patch)?,
            }
        }
        self.shown = Some((inlay, visible));
        Ok(())
    }
}

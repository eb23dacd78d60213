use crate::cells::{Canvas, Region, Theme};

/// A scene that stands beside a panel.
pub trait Board {
    /// The columns and rows that it would take of `room`. If they are more, it scrolls.
    fn size(&self, room: (i32, i32), theme: Theme) -> (i32, i32);

    /// `prompt` is what the game waits for.
    fn draw(&self, canvas: &mut Canvas, place: Region, prompt: Option<&str>);
}

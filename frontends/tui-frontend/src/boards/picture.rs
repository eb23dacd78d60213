//! A board in real pixels.

use arcade_art::Scene;
use arcade_art::render::{TILES, fitting_tile, tiles};

use super::board::Board;
use super::matrix;
use crate::cells::{Canvas, Region, Theme};

pub struct InPixels<'a> {
    scene: &'a Scene<'a>,
    /// Without the margins.
    size: (i32, i32),
    /// The rows above and below it, for words.
    margin: i32,
    /// The parts of a column and a row that are left blank on each side.
    blank: (f32, f32),
}

impl<'a> InPixels<'a> {
    /// `None` if there are no pixels, or too few in `room` for its tiles.
    pub fn fitting(scene: &'a Scene<'a>, room: (i32, i32), theme: Theme) -> Option<Self> {
        let ((wide, high), (across, down)) = (theme.pixels?.cell, tiles(scene)?);
        let margin = i32::from(matches!(scene, Scene::Snake(_)));
        let tile =
            fitting_tile(scene, (room.0 * wide, (room.1 - 2 * margin) * high))?.min(*TILES.end());
        let size = ((across * tile + wide - 1) / wide, (down * tile + high - 1) / high);
        let blank = |cells: i32, cell: i32, tiles: i32| {
            (cells * cell - tiles * tile) as f32 / (2 * cell) as f32
        };
        let blank = (blank(size.0, wide, across), blank(size.1, high, down));
        // The mouse tells only its cell, so a tile that is touched must not be smaller.
        let is_too_fine = matches!(scene, Scene::Puzzle(_)) && tile < high;
        (TILES.contains(&tile) && !is_too_fine).then_some(Self { scene, size, margin, blank })
    }
}

impl Board for InPixels<'_> {
    fn size(&self, _: (i32, i32), _: Theme) -> (i32, i32) {
        (self.size.0, self.size.1 + 2 * self.margin)
    }

    fn draw(&self, canvas: &mut Canvas, place: Region, prompt: Option<&str>) {
        canvas.scene(place.centre(self.size.0, self.size.1), self.scene);
        if let Scene::Puzzle(_) = self.scene {
            canvas.touchable(place, self.blank);
        }
        prompt.inspect(|prompt| matrix::draw_prompt(canvas, place, prompt));
    }
}

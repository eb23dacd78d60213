//! Chooses the maze's scale, and writes the words on it.

use arcade_art::Ink;
use arcade_art::mosaic::maze::{self as mosaic, Scale};
use arcade_art::scene::pacman::Scene;
use pacman_core::Position;

use super::board::Board;
use super::{figures, maze};
use crate::cells::{Canvas, Painted, Region, Theme};

pub struct Pacman<'a>(pub &'a Scene<'a>);

impl Pacman<'_> {
    fn scale(&self, (columns, rows): (i32, i32), theme: Theme) -> Option<Scale> {
        Scale::largest(self.0.state.maze(), (columns, 2 * rows)).filter(|_| theme.has_blocks())
    }
}

impl Board for Pacman<'_> {
    fn size(&self, room: (i32, i32), theme: Theme) -> (i32, i32) {
        let level = self.0.state.maze();
        let pixels = self.scale(room, theme).map(|scale| scale.size(level));
        pixels.map_or_else(|| maze::size(level), |(width, height)| (width, (height + 1) / 2))
    }

    fn draw(&self, canvas: &mut Canvas, place: Region, _: Option<&str>) {
        let (scene, scale) = (self.0, self.scale((place.width, place.height), canvas.theme));
        let origin = canvas.clipped(place, |canvas| match scale {
            Some(scale) => {
                canvas.mosaic(place.x, place.y, &mosaic::draw(scene, scale, canvas.theme.colours));
                (place.x, place.y)
            }
            None => maze::draw(canvas, scene),
        });
        let cell_of = |at: Position| {
            let (x, y) = match scale.map(Scale::tile) {
                Some(tile) => (at.x * tile + tile / 2, (at.y * tile + tile / 2) / 2),
                None => (2 * at.x, at.y),
            };
            Region::new(origin.0 + x, origin.1 + y, 1, 1)
        };
        // In half blocks without shades, it would pass for Pip.
        if let Some(shadow) = scene.shadow.filter(|_| scale.is_some() && !canvas.theme.has_shades())
        {
            let cell =
                cell_of(Position::new(shadow.at.0.round() as i32, shadow.at.1.round() as i32));
            figures::shadow(canvas, (cell.x, cell.y), &shadow);
        }
        for (at, text) in &scene.labels {
            // In characters it would hide Pac-Man, so it stands above while he is in its row.
            let is_raised = scale.is_none() && scene.pip.at.1.round() as i32 == at.y;
            let cell = cell_of(*at);
            canvas.clipped(place, |canvas| {
                canvas.centred(cell, cell.y - i32::from(is_raised), text, Ink::Cyan.bold())
            });
        }
        if let Some(((x, y), words)) = scene.tag {
            let cell = cell_of(Position::new(x.round() as i32, y.round() as i32));
            canvas.clipped(place, |canvas| {
                canvas.centred(cell, cell.y, words, Ink::Black.on(Ink::White))
            });
        }
        if let Some(words) = scene.banner {
            let row = cell_of(scene.banner_tile()).y.min(canvas.region().bottom() - 1);
            canvas.centred(place, row, &format!(" {words} "), Ink::Mint.bold());
        }
    }
}

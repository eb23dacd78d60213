//! What `render` shows.

use std::fmt::Display;

use arcade_art::scene::{pacman, snake};
use arcade_art::{Renderer, Scene, render};

pub const TILE_PIXELS: usize = 12;

/// A game's state, as text and as a picture.
pub trait Shown: Display {
    fn scene(&self) -> Scene<'_>;

    /// A board smaller than `size`, in tiles, lies at the top left.
    fn rgb(&self, size: (usize, usize)) -> Vec<u8> {
        let (scene, tile) = (self.scene(), TILE_PIXELS as i32);
        let (across, down) = render::tiles(&scene).unwrap_or_default();
        let board = Renderer::default().draw(&scene, (across * tile, down * tile));
        board.part((0, 0), (size.0 as i32 * tile, size.1 as i32 * tile)).rgb()
    }
}

impl Shown for pacman_core::State {
    fn scene(&self) -> Scene<'_> {
        Scene::Pacman(pacman::Scene::on_tiles(self))
    }
}

impl Shown for snake_core::State {
    fn scene(&self) -> Scene<'_> {
        Scene::Snake(snake::Scene::of(self))
    }
}

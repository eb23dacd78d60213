//! What `render` shows.

use std::fmt::Display;

use arcade_art::scene::{pacman, puzzle, snake};
use arcade_art::{Renderer, Scene, render};
use numpy::PyArray3;
use numpy::prelude::*;
use pyo3::prelude::*;

const TILE_PIXELS: usize = 12;

pub type Picture<'py> = Bound<'py, PyArray3<u8>>;

/// A game's state, as text and as a picture.
pub trait Shown: Display {
    fn scene(&self) -> Scene<'_>;

    /// A board smaller than `size`, in tiles, lies at the top left.
    fn picture<'py>(&self, py: Python<'py>, size: (usize, usize)) -> PyResult<Picture<'py>> {
        let (scene, tile) = (self.scene(), TILE_PIXELS as i32);
        let (across, down) = render::tiles(&scene).unwrap_or_default();
        let mut renderer = Renderer::default();
        let board = renderer.draw(&scene, (across * tile, down * tile));
        let (width, height) = (size.0 * TILE_PIXELS, size.1 * TILE_PIXELS);
        let rgb = board.part((0, 0), (width as i32, height as i32)).rgb();
        rgb.into_pyarray(py).reshape([height, width, 3])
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

impl Shown for puzzle_core::State {
    fn scene(&self) -> Scene<'_> {
        Scene::Puzzle(puzzle::Scene::of(self))
    }
}

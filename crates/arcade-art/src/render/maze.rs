//! All that lies and moves between the walls.

use pacman_core::{Position, Tile};

use super::brush::Brush;
use super::shape::disc;
use super::{figures, font, fruit};
use crate::scene::pacman::{Scene, Spot};
use crate::{Ink, Picture};

/// In tiles.
const FIGURE_RADIUS: f32 = 0.7;
const FRUIT_RADIUS: f32 = 0.62;

pub fn draw(picture: &mut Picture, scene: &Scene, tile: i32) {
    let (size, pixel_of) =
        (tile as f32, |at: Position| (at.x * tile + tile / 2, at.y * tile + tile / 2));
    let middle = |(x, y): Spot| ((x + 0.5) * size, (y + 0.5) * size);
    let middle_of = |at: Position| middle((at.x as f32, at.y as f32));
    // First, so that it hides nothing.
    if let Some(shadow) = &scene.shadow {
        figures::shadow(&mut Brush::hard(picture, middle(shadow.at), FIGURE_RADIUS * size), shadow);
    }
    for (at, _) in scene.state.maze().tiles() {
        let mut brush = Brush::soft(picture, middle_of(at), size);
        match scene.tile(at) {
            Tile::Pellet => pellet(picture, at, tile),
            Tile::SuperPellet => figures::flower(&mut brush.at((0.0, 0.0), 0.5), scene.beat),
            Tile::Gate => {
                for (radius, level) in [(0.5, 3), (0.26, 4)] {
                    brush.fill(disc((0.0, 0.0), radius).rim(0.1), Ink::Cyan.at(level));
                }
            }
            _ => {}
        }
    }
    if let Some((at, kind)) = scene.fruit() {
        fruit::draw(&mut Brush::soft(picture, middle_of(at), FRUIT_RADIUS * size), kind);
    }
    if let Some((at, words)) = scene.tag {
        let (x, y) = middle(at);
        font::label(picture, (x as i32, y as i32), (tile / 11).max(1), words, Ink::White);
    }
    let pip = |picture: &mut Picture| {
        figures::pip(
            &mut Brush::hard(picture, middle(scene.pip.at), FIGURE_RADIUS * size),
            &scene.pip,
        );
    };
    // After a catch the ghost goes on top, so that the player sees what hit him.
    if scene.is_caught {
        pip(picture);
    }
    for ghost in &scene.ghosts {
        let mut brush = Brush::hard(picture, middle(ghost.at), FIGURE_RADIUS * size);
        figures::cog(&mut brush, ghost.look, ghost.heading, scene.beat);
    }
    for (at, words) in &scene.labels {
        font::label(picture, pixel_of(*at), (tile / 10).max(1), words, Ink::Cyan);
    }
    if !scene.is_caught {
        pip(picture);
    }
    if let Some(words) = scene.banner {
        let place = (picture.width / 2, pixel_of(scene.banner_tile()).1);
        font::label(picture, place, (tile / 8).max(1), words, Ink::Mint);
    }
}

/// A seed, in the shape of a diamond.
fn pellet(picture: &mut Picture, at: Position, tile: i32) {
    let width = (tile / 8).max(1) * 2 + tile % 2;
    let corner = |tiles: i32| tiles * tile + (tile - width) / 2;
    picture.paint((corner(at.x), corner(at.y)), (width, width), |x, y| {
        let from_corner = x.min(width - 1 - x) + y.min(width - 1 - y);
        (from_corner >= (width - 1) / 2).then_some(Ink::Gold)
    });
}

//! The maze.
//!
//! Walls are thinner than their tiles, so that the figures can be larger than theirs.

use pacman_core::{Maze, Position, Tile};

use super::figures::{self, SpriteSize};
use super::fruit;
use crate::scene::pacman::{Scene, Spot};
use crate::{Colours, Ink, Picture};

/// A tile is `base * zoom` pixels, and walls keep `zoom` pixels from its edge.
#[derive(Clone, Copy)]
pub struct Scale {
    base: i32,
    zoom: i32,
}

impl Scale {
    /// The largest at which the whole maze fits in this width and height.
    pub fn largest(maze: &Maze, room: (i32, i32)) -> Option<Self> {
        let all = [(5, 2), (4, 2), (3, 2), (5, 1), (4, 1), (3, 1)];
        all.into_iter().map(|(base, zoom)| Self { base, zoom }).find(|scale| {
            let (width, height) = scale.size(maze);
            width <= room.0 && height <= room.1
        })
    }

    pub fn tile(self) -> i32 {
        self.base * self.zoom
    }

    pub fn size(self, maze: &Maze) -> (i32, i32) {
        (maze.width() as i32 * self.tile(), maze.height() as i32 * self.tile())
    }

    fn sprite(self) -> SpriteSize {
        SpriteSize { base: self.base + 2, zoom: self.zoom }
    }

    /// A sprite's top left pixel.
    fn corner(self, (x, y): Spot) -> (i32, i32) {
        let pixel = |tiles: f32| (tiles * self.tile() as f32).round() as i32 - self.zoom;
        (pixel(x), pixel(y))
    }
}

pub fn draw(scene: &Scene, scale: Scale, colours: Colours) -> Picture {
    let (width, height) = scale.size(scene.state.maze());
    let mut picture = Picture::new(width, height + height % 2);
    // Without shades it would pass for Pip.
    if let Some(shadow) = scene.shadow.filter(|_| colours.has_shades()) {
        figures::shadow(&mut picture, scale.corner(shadow.at), scale.sprite(), &shadow);
    }
    for (at, _) in scene.state.maze().tiles() {
        draw_tile(&mut picture, scene, at, scale, colours);
    }
    if let Some((position, kind)) = scene.fruit() {
        let corner = |tiles: i32| tiles * scale.tile() + (scale.tile() - 5 * scale.zoom) / 2;
        fruit::draw(&mut picture, (corner(position.x), corner(position.y)), scale.zoom, kind);
    }
    for ghost in &scene.ghosts {
        let corner = scale.corner(ghost.at);
        figures::cog(&mut picture, corner, scale.sprite(), ghost.look, ghost.heading, colours);
    }
    figures::pip(&mut picture, scale.corner(scene.pip.at), scale.sprite(), &scene.pip);
    picture
}

fn draw_tile(picture: &mut Picture, scene: &Scene, at: Position, scale: Scale, colours: Colours) {
    let (tile, zoom) = (scale.tile(), scale.zoom);
    let corner = (at.x * tile, at.y * tile);
    let centred = |size: i32| (corner.0 + (tile - size) / 2, corner.1 + (tile - size) / 2);
    match scene.tile(at) {
        Tile::Wall => draw_wall(picture, scene, at, scale, colours),
        Tile::Pellet => picture.paint(centred(zoom), (zoom, zoom), |_, _| Some(Ink::Yellow)),
        Tile::SuperPellet => {
            let size = if tile <= 5 { tile } else { tile - 2 };
            figures::flower(picture, centred(size), size, scene.beat);
        }
        Tile::Door => {
            let (long, short) = (tile + 2 * zoom, zoom);
            let (width, height) =
                if scene.is_upright(at.x, at.y) { (short, long) } else { (long, short) };
            picture.paint((centred(width).0, centred(height).1), (width, height), |_, _| {
                Some(Ink::Door)
            });
        }
        Tile::Gate => picture.paint(corner, (tile, tile), |x, y| {
            ((x + y) % 2 == i32::from(scene.beat)).then_some(Ink::Cyan)
        }),
        _ => {}
    }
}

fn draw_wall(picture: &mut Picture, scene: &Scene, at: Position, scale: Scale, colours: Colours) {
    let tile = scale.tile();
    let around = [-1, 0, 1].map(|dy| [-1, 0, 1].map(|dx| scene.is_wall(at.x + dx, at.y + dy)));
    // Whether all within `depth` of a pixel is wall.
    let is_deep = |x: i32, y: i32, depth: i32| {
        let reach =
            |offset: i32| usize::from(offset >= depth)..=1 + usize::from(offset >= tile - depth);
        around[reach(y)].iter().all(|row| !row[reach(x)].contains(&false))
    };
    let (edge, fill) = match scene.walls_flash {
        false => {
            scene.own_walls().filter(|_| colours.has_shades()).unwrap_or((Ink::Wall, Ink::WallFill))
        }
        true if colours.has_colour() => (Ink::White, Ink::Blue),
        true => (Ink::Black, Ink::White),
    };
    picture.paint((at.x * tile, at.y * tile), (tile, tile), |x, y| {
        is_deep(x, y, scale.zoom).then(|| if is_deep(x, y, scale.zoom + 1) { fill } else { edge })
    });
}

//! Scenes in real pixels, at any size.

mod brush;
mod course;
mod figures;
pub mod font;
mod fruit;
mod karts;
mod matrix;
mod maze;
mod podium;
mod posters;
mod shape;
mod walls;

use std::ops::RangeInclusive;

use pacman_core::Maze;
use snake_core::SIDE;

use self::course::Course;
use crate::{Ink, Picture, Scene};

/// The sizes of a board's tiles, in pixels.
pub const TILES: RangeInclusive<i32> = 8..=64;

/// What stands still behind the figures, and all that it depends on.
#[derive(PartialEq)]
enum Backdrop {
    Walls { maze: Maze, tile: i32, ink: Ink },
    Matrix { tile: i32, wraps: bool, is_caught: bool },
    Course(Course),
}

/// It keeps the last backdrop, which takes far longer to draw than the rest of a frame.
#[derive(Default)]
pub struct Renderer {
    backdrop: Option<(Backdrop, Picture)>,
}

/// The tiles across and down, of a scene that has tiles.
pub fn tiles(scene: &Scene) -> Option<(i32, i32)> {
    match scene {
        Scene::Pacman(scene) => {
            Some((scene.state.maze().width() as i32, scene.state.maze().height() as i32))
        }
        Scene::Snake(_) => Some((SIDE, SIDE)),
        Scene::Title => Some(posters::TITLE_SIZE),
        Scene::Ghosts(_) | Scene::Lineup(_) | Scene::Race(_) | Scene::Win => None,
    }
}

/// The largest tile at which a scene fits in `room`. It may be smaller than [`TILES`] allows.
pub fn largest_tile(scene: &Scene, room: (i32, i32)) -> Option<i32> {
    fitting_tile(scene, room).map(|tile| tile.min(*TILES.end()))
}

fn fitting_tile(scene: &Scene, (width, height): (i32, i32)) -> Option<i32> {
    tiles(scene).map(|(across, down)| (width / across).min(height / down))
}

impl Renderer {
    /// A scene with tiles takes as much of `room` as whole tiles can, and any other takes it all.
    pub fn draw(&mut self, scene: &Scene, room: (i32, i32)) -> Picture {
        self.draw_with(scene, room, largest_tile(scene, room))
    }

    /// Like [`draw`](Self::draw), with tiles of any size, for screens whose pixels are tiny.
    pub fn fill(&mut self, scene: &Scene, room: (i32, i32)) -> Picture {
        self.draw_with(scene, room, fitting_tile(scene, room))
    }

    fn draw_with(&mut self, scene: &Scene, room: (i32, i32), tile: Option<i32>) -> Picture {
        let tile = tile.unwrap_or(0).max(1);
        match scene {
            Scene::Title => posters::title(tile),
            Scene::Ghosts(_) => posters::ghosts(room),
            Scene::Win => posters::win(room),
            // The picker shows figures, and has no picture.
            Scene::Lineup(_) => Picture::new(room.0, room.1),
            Scene::Pacman(scene) => {
                let usual = scene.own_walls().map_or(Ink::WallLine, |(line, _)| line);
                let ink = if scene.walls_flash { Ink::White } else { usual };
                let backdrop = Backdrop::Walls { maze: scene.state.maze().clone(), tile, ink };
                let mut picture = self.start_from(backdrop, || walls::draw(scene, tile, ink));
                maze::draw(&mut picture, scene, tile);
                picture
            }
            Scene::Snake(scene) => {
                let (wraps, is_caught) = (scene.state.config().wrap(), matrix::is_caught(scene));
                let backdrop = Backdrop::Matrix { tile, wraps, is_caught };
                let mut picture =
                    self.start_from(backdrop, || matrix::board(tile, wraps, is_caught));
                matrix::draw(&mut picture, scene, tile);
                picture
            }
            Scene::Race(race) if race.party.is_some() => podium::draw(race, room),
            Scene::Race(race) => {
                let course = Course::new(race, room);
                let mut picture =
                    self.start_from(Backdrop::Course(course.clone()), || course.ground());
                course.draw(&mut picture, race);
                picture
            }
        }
    }

    fn start_from(&mut self, backdrop: Backdrop, draw: impl FnOnce() -> Picture) -> Picture {
        self.backdrop.take_if(|(kept, _)| *kept != backdrop);
        self.backdrop.get_or_insert_with(|| (backdrop, draw())).1.clone()
    }
}

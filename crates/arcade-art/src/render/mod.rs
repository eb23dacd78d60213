//! Scenes in real pixels, at any size.

mod brush;
mod derby;
pub mod font;
mod garden;
mod matrix;
mod posters;
mod puzzle;
mod sheet;
mod trails;

use std::ops::RangeInclusive;
use std::rc::Rc;

use pacman_core::Maze;
use snake_core::{Phase, SIDE};

use self::derby::Course;
pub use self::posters::Poster;
use self::sheet::Sheet;
use crate::scene::grounds::{Grounds, Season};
use crate::{Picture, Rect, Scene};

/// The sizes of a board's tiles in a terminal or a film, in pixels.
pub const TILES: RangeInclusive<i32> = 8..=64;

/// All that a sheet's ground depends on.
#[derive(Clone, PartialEq)]
enum Backdrop {
    Garden { maze: Maze, tile: i32, season: Season },
    Matrix { tile: i32, wraps: bool, is_caught: bool },
    Puzzle { grounds: Grounds, tile: i32, season: Season },
    Course(Course),
    Finish((i32, i32)),
    Win((i32, i32)),
}

/// It keeps its last picture, and draws only what has changed in it.
#[derive(Default)]
pub struct Renderer {
    sheet: Option<(Backdrop, Sheet)>,
    grounds: Option<(Maze, Rc<Grounds>)>,
}

/// The tiles across and down, of a scene that has tiles.
pub fn tiles(scene: &Scene) -> Option<(i32, i32)> {
    match scene {
        Scene::Pacman(scene) => {
            Some((scene.state.maze().width() as i32, scene.state.maze().height() as i32))
        }
        Scene::Snake(_) => Some((SIDE, SIDE)),
        Scene::Puzzle(scene) => Some(scene.grounds.size),
        Scene::Race(_) | Scene::Win => None,
    }
}

/// The largest tile at which a scene fits in `room`.
pub fn fitting_tile(scene: &Scene, (width, height): (i32, i32)) -> Option<i32> {
    tiles(scene).map(|(across, down)| (width / across).min(height / down))
}

impl Renderer {
    /// A scene with tiles takes as much of `room` as whole tiles can, and any other takes it all.
    pub fn draw(&mut self, scene: &Scene, room: (i32, i32)) -> &Picture {
        let tile = fitting_tile(scene, room).unwrap_or(0).max(1);
        let sheet = match scene {
            Scene::Pacman(scene) => {
                let (maze, season) = (scene.state.maze().clone(), scene.season());
                let grounds = self.grounds(&maze);
                let ground = || garden::ground(&grounds, tile, season);
                let sheet = self.sheet(Backdrop::Garden { maze, tile, season }, &ground);
                garden::draw(sheet, scene, &grounds, tile);
                sheet
            }
            Scene::Snake(scene) => {
                let (wraps, is_caught) =
                    (scene.state.config().wrap(), scene.state.phase() == Phase::Caught);
                let ground = || matrix::board(tile, wraps, is_caught);
                let sheet = self.sheet(Backdrop::Matrix { tile, wraps, is_caught }, &ground);
                matrix::draw(sheet, scene, tile);
                sheet
            }
            Scene::Puzzle(scene) => {
                let (grounds, season) = (&scene.grounds, scene.season);
                let ground = || {
                    puzzle::board(
                        grounds,
                        tile,
                        season,
                        Rect { corner: (0, 0), size: grounds.size },
                    )
                };
                if let Some((Backdrop::Puzzle { grounds: old, tile: was, season: then }, sheet)) =
                    &mut self.sheet
                    && (old.size, *was, *then) == (grounds.size, tile, season)
                    && puzzle::mend(sheet, [old, grounds], tile, season)
                {
                    old.clone_from(grounds);
                }
                let sheet = self
                    .sheet(Backdrop::Puzzle { grounds: grounds.clone(), tile, season }, &ground);
                puzzle::draw(sheet, scene, tile);
                sheet
            }
            Scene::Race(race) if race.party.is_some() => {
                let sheet = self.sheet(Backdrop::Finish(room), &|| derby::finish_ground(room));
                derby::finish(sheet, race);
                sheet
            }
            Scene::Race(race) => {
                let course = Course::new(race, room);
                let sheet = self.sheet(Backdrop::Course(course.clone()), &|| course.ground());
                course.draw(sheet, race);
                sheet
            }
            Scene::Win => self.sheet(Backdrop::Win(room), &|| posters::win(room)),
        };
        &sheet.frame
    }

    /// The latest picture, and where it may differ from the one before.
    pub fn latest(&self) -> Option<(&Picture, &[Rect])> {
        self.sheet.as_ref().map(|(_, sheet)| (&sheet.frame, sheet.changes()))
    }

    /// They are kept, since a large map's take longer than a frame.
    pub fn grounds(&mut self, maze: &Maze) -> Rc<Grounds> {
        self.grounds.take_if(|(kept, _)| kept != maze);
        Rc::clone(&self.grounds.get_or_insert_with(|| (maze.clone(), Grounds::of(maze).into())).1)
    }

    fn sheet(&mut self, backdrop: Backdrop, ground: &dyn Fn() -> Picture) -> &mut Sheet {
        self.sheet.take_if(|(kept, _)| *kept != backdrop);
        self.sheet.iter_mut().for_each(|(_, sheet)| sheet.lift_figures());
        &mut self.sheet.get_or_insert_with(|| (backdrop, Sheet::new(ground()))).1
    }
}

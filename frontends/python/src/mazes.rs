//! Reading maps, picking mazes and measuring them.

use std::fs::File;
use std::path::PathBuf;

use arcade_env::{Environment, PacmanEnv, distinct_gardens, distinct_mazes, distinct_starts};
use pacman_core::{Maze, Position};
use pyo3::prelude::*;

use crate::value_error;

/// A row and a column.
pub type Tile = (i32, i32);

const NO_WAY: i32 = -1;

/// The text of a map file, read as the arcade does and with its errors.
#[pyfunction]
pub fn read_map(path: PathBuf) -> PyResult<String> {
    let file = arcade_text::read_map(path.display(), File::open(&path)).map_err(value_error)?;
    arcade_text::parse_map(&file).map_err(value_error)?;
    Ok(file.text().to_owned())
}

#[pyfunction]
pub fn map_warnings(text: &str) -> PyResult<Vec<String>> {
    Ok(parse(text)?.warnings().iter().map(ToString::to_string).collect())
}

pub fn parse(text: &str) -> PyResult<Maze> {
    Maze::parse(text).map_err(value_error)
}

#[pyfunction]
pub fn first_distinct_mazes(
    py: Python,
    size: (usize, usize),
    gardens: bool,
    count: usize,
) -> PyResult<Vec<u64>> {
    match gardens {
        true => first_of(py, distinct_gardens(size).map_err(value_error)?, count),
        false => first_of(py, distinct_mazes(size).map_err(value_error)?, count),
    }
}

#[pyfunction]
pub fn first_distinct_starts(py: Python, wrap: bool, count: usize) -> PyResult<Vec<u64>> {
    first_of(py, distinct_starts(&snake_core::Config::default().with_wrap(wrap)), count)
}

/// Fewer than `count` if there are no more.
pub fn first_of(py: Python, seeds: impl Iterator<Item = u64>, count: usize) -> PyResult<Vec<u64>> {
    // Many boards take minutes, so Ctrl-C has to work.
    seeds.take(count).map(|seed| py.check_signals().map(|()| seed)).collect()
}

/// From each tile of an observation to the nearest goal.
pub fn write_distances(env: &PacmanEnv, goals: Vec<Tile>, moves: &mut [i32]) {
    let goals = goals.into_iter().map(|(row, column)| Position::new(column, row));
    moves.iter_mut().zip(distances(env, goals)).for_each(|(cell, distance)| *cell = distance);
}

/// A board of distances for each tile as the goal.
pub fn write_all_distances(env: &PacmanEnv, moves: &mut [i32]) {
    let (width, height) = env.size();
    for (goal, board) in tiles(env).zip(moves.chunks_mut(width * height)) {
        write_distances(env, vec![(goal.y, goal.x)], board);
    }
}

fn distances(env: &PacmanEnv, goals: impl Iterator<Item = Position>) -> impl Iterator<Item = i32> {
    let map = env.state().maze().distances_to(goals);
    tiles(env).map(move |tile| map.get(tile).map_or(NO_WAY, |moves| moves as i32))
}

fn tiles(env: &PacmanEnv) -> impl Iterator<Item = Position> {
    let (width, height) = env.size();
    (0..height as i32).flat_map(move |y| (0..width as i32).map(move |x| Position::new(x, y)))
}

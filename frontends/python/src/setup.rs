//! From options and maps to games.

use std::fs::File;
use std::path::PathBuf;

use arcade_env::{PacmanEnv, SnakeEnv};
use pacman_core::{Config, Maze};
use pyo3::prelude::*;
use snake_core::Speed;

use crate::games::{Batching, Games};
use crate::memory::{SNAKE_BYTES_PER_TILE, check_room, maze_bytes, pacman_bytes_per_tile};
use crate::value_error;

#[derive(FromPyObject)]
pub struct PacmanOptions {
    maps: Vec<String>,
    random_map: bool,
    generated: Option<Seeds>,
    size: (usize, usize),
    endless: bool,
    difficulty: String,
    lives: i64,
}

#[derive(FromPyObject)]
enum Seeds {
    Range { start: u64, stop: u64 },
    List(Vec<u64>),
}

#[pyfunction]
pub fn pacman(options: PacmanOptions, batching: Batching, as_planes: bool) -> PyResult<Games> {
    let name = options.difficulty;
    let difficulty = name.parse().map_err(|error| value_error(format!("{error}, not {name:?}")))?;
    let config = if options.endless { Config::endless() } else { Config::default() }
        .with_difficulty(difficulty)
        .with_lives(byte("lives", options.lives)?)
        .map_err(value_error)?;
    let on = |mazes| config.clone().with_levels(mazes).map_err(value_error);
    let one_of = |mazes: Vec<Maze>| {
        let configs = mazes.into_iter().map(|maze| on(vec![maze]));
        PacmanEnv::one_of(configs.collect::<PyResult<_>>()?).map_err(value_error)
    };
    let maps = options.maps.iter().map(|text| parse(text)).collect::<PyResult<Vec<_>>>()?;
    let env = match options.generated {
        Some(Seeds::Range { start, stop }) => {
            PacmanEnv::generated(&config, options.size, start..stop).map_err(value_error)?
        }
        Some(Seeds::List(seeds)) => {
            let (width, height) = options.size;
            // A size that cannot be is the error to report.
            Maze::generate(width, height, 0).map_err(value_error)?;
            let bytes = maze_bytes(options.size).saturating_mul(seeds.len());
            check_room(bytes, format_args!("the {} mazes in generated", seeds.len()))?;
            let mazes = seeds.into_iter().map(|seed| Maze::generate(width, height, seed));
            one_of(mazes.collect::<Result<_, _>>().map_err(value_error)?)?
        }
        None if options.random_map => one_of(maps)?,
        None if maps.is_empty() => PacmanEnv::new(&config),
        None => PacmanEnv::new(&on(maps)?),
    };
    Games::new(env, pacman_bytes_per_tile(options.endless), batching, as_planes)
}

#[derive(FromPyObject)]
pub struct SnakeOptions {
    wrap: bool,
    stages: bool,
    speed: i64,
}

#[pyfunction]
pub fn snake(options: SnakeOptions, batching: Batching, as_planes: bool) -> PyResult<Games> {
    let config = snake_core::Config::default()
        .with_wrap(options.wrap)
        .with_stages(options.stages)
        .with_speed(Speed::new(byte("speed", options.speed)?).map_err(value_error)?);
    Games::new(SnakeEnv::new(&config), SNAKE_BYTES_PER_TILE, batching, as_planes)
}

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

fn parse(text: &str) -> PyResult<Maze> {
    Maze::parse(text).map_err(value_error)
}

fn byte(option: &str, value: i64) -> PyResult<u8> {
    value.try_into().map_err(|_| value_error(format!("{option} cannot be {value}")))
}

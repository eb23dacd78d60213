//! From options to games.

use std::collections::BTreeMap;

use arcade_env::{DuelEnv, Environment, PacmanEnv, SnakeEnv};
use pacman_core::{Config, Maze};
use pyo3::prelude::*;
use snake_core::Speed;

use crate::duel::Duel;
use crate::games::{Batching, Games};
use crate::mazes::parse;
use crate::memory::{SNAKE_BYTES_PER_TILE, check_room, maze_bytes, pacman_bytes_per_tile};
use crate::value_error;
use crate::view::View;

#[derive(FromPyObject)]
pub struct PacmanOptions {
    maps: Vec<String>,
    random_map: bool,
    generated: Option<Seeds>,
    size: (usize, usize),
    endless: bool,
    difficulty: String,
    lives: i64,
    periods: Option<BTreeMap<String, i64>>,
    start_level: i64,
    ghosts: Option<usize>,
    sticky_actions: f64,
    gardens: bool,
}

#[derive(FromPyObject)]
enum Seeds {
    Range { start: u64, stop: u64 },
    List(Vec<u64>),
}

#[pyfunction]
pub fn pacman(options: PacmanOptions, batching: Batching, view: View) -> PyResult<Games> {
    Games::new(options.env()?, pacman_bytes_per_tile(options.endless), batching, view)
}

#[pyfunction]
pub fn duel(options: PacmanOptions, view: View) -> PyResult<Duel> {
    let env = DuelEnv::new(&options.env()?.with_framing(view.framing()));
    Ok(Duel::new(env.map_err(value_error)?, view))
}

impl PacmanOptions {
    fn env(&self) -> PyResult<PacmanEnv> {
        let env = self.env_with_all_ghosts()?;
        let env = match self.ghosts {
            Some(count) => env.with_ghosts(count).map_err(value_error)?,
            None => env,
        };
        env.with_sticky_actions(self.sticky_actions).map_err(value_error)
    }

    fn env_with_all_ghosts(&self) -> PyResult<PacmanEnv> {
        let (rules, start_level) = (self.rules()?, byte("start_level", self.start_level)?);
        // The start level comes last, since the levels decide which there are.
        let on = |mazes| {
            let config = rules.clone().with_levels(mazes);
            config.and_then(|config| config.with_start_level(start_level)).map_err(value_error)
        };
        let maps = self.maps.iter().map(|text| parse(text)).collect::<PyResult<Vec<_>>>()?;
        if let Some(seeds) = &self.generated {
            let (width, height) = self.size;
            let config = on(vec![Maze::generate(width, height, 0).map_err(value_error)?])?;
            self.generated_env(&config, seeds)
        } else if self.random_map {
            let configs = maps.into_iter().map(|maze| on(vec![maze]));
            PacmanEnv::one_of(configs.collect::<PyResult<_>>()?).map_err(value_error)
        } else {
            Ok(PacmanEnv::new(&on(if maps.is_empty() { rules.levels().to_vec() } else { maps })?))
        }
    }

    fn generated_env(&self, config: &Config, seeds: &Seeds) -> PyResult<PacmanEnv> {
        let env = match seeds {
            &Seeds::Range { start, stop } => PacmanEnv::generated(config, self.size, start..stop),
            Seeds::List(seeds) => {
                let bytes = maze_bytes(self.size).saturating_mul(seeds.len());
                check_room(bytes, format_args!("the {} mazes in generated", seeds.len()))?;
                PacmanEnv::generated_from(config, self.size, seeds.iter().copied())
            }
        };
        env.map(|env| if self.gardens { env.in_gardens() } else { env }).map_err(value_error)
    }

    /// All of a config but its levels.
    fn rules(&self) -> PyResult<Config> {
        let name = &self.difficulty;
        let difficulty = name.parse().map_err(|it| value_error(format!("{it}, not {name:?}")))?;
        let usual = match (self.endless, self.gardens) {
            (false, false) => Config::default(),
            (true, false) => Config::endless(),
            (false, true) => Config::garden(),
            (true, true) => Config::endless_garden(),
        };
        let config = usual
            .with_difficulty(difficulty)
            .with_lives(byte("lives", self.lives)?)
            .map_err(value_error)?;
        let mut periods = config.periods();
        for (actor, &ticks) in self.periods.iter().flatten() {
            let period = match actor.as_str() {
                "pacman" => &mut periods.pacman,
                "red_first_level" => &mut periods.red_first_level,
                "red_later_levels" => &mut periods.red_later_levels,
                "blue" => &mut periods.blue,
                "eaten" => &mut periods.eaten,
                _ => return Err(value_error(format!("there is no period {actor:?}"))),
            };
            *period = byte("a period", ticks)?;
        }
        config.with_periods(periods).map_err(value_error)
    }
}

#[derive(FromPyObject)]
pub struct SnakeOptions {
    wrap: bool,
    stages: bool,
    speed: i64,
    sticky_actions: f64,
    starts: Option<Vec<u64>>,
    standing: bool,
}

#[pyfunction]
pub fn snake(options: SnakeOptions, batching: Batching, view: View) -> PyResult<Games> {
    let config = snake_core::Config::default()
        .with_wrap(options.wrap)
        .with_stages(options.stages)
        .with_speed(Speed::new(byte("speed", options.speed)?).map_err(value_error)?);
    let env = match options.starts {
        Some(seeds) => SnakeEnv::from_starts(&config, seeds).map_err(value_error)?,
        None => SnakeEnv::new(&config),
    };
    let env = env.with_standing(options.standing).with_sticky_actions(options.sticky_actions);
    Games::new(env.map_err(value_error)?, SNAKE_BYTES_PER_TILE, batching, view)
}

fn byte(option: &str, value: i64) -> PyResult<u8> {
    value.try_into().map_err(|_| value_error(format!("{option} cannot be {value}")))
}

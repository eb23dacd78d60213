//! The games behind an environment. Python makes the arrays for the boards, and these fill them.

use arcade_env::{Batch, Direction, Environment, Observation, Outcome};
use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArray2, PyArray3, PyReadonlyArray1, PyReadwriteArrayDyn};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use crate::any_batch::{AnyBatch, AnyGame};
use crate::memory::{check_room, game_bytes};
use crate::shown::{Shown, TILE_PIXELS};
use crate::value_error;

type Boards<'py> = PyReadwriteArrayDyn<'py, u8>;
type Column<'py, T> = Bound<'py, PyArray1<T>>;

/// Reward, terminated, truncated, action mask, score, lives and level.
#[derive(IntoPyObject)]
pub struct Row<'py>(f64, bool, bool, Column<'py, i8>, u64, u8, u8);

/// A [`Row`] for each game.
#[derive(IntoPyObject)]
pub struct Columns<'py>(
    Column<'py, f64>,
    Column<'py, bool>,
    Column<'py, bool>,
    Bound<'py, PyArray2<i8>>,
    Column<'py, i64>,
    Column<'py, i64>,
    Column<'py, i64>,
);

/// How many games to play, and how.
#[derive(FromPyObject)]
pub struct Batching {
    games: usize,
    threads: usize,
    step_limit: Option<usize>,
}

#[pyclass(module = "step_arcade._native")]
pub struct Games {
    batch: Box<dyn AnyBatch>,
    #[pyo3(get)]
    size: (usize, usize),
    #[pyo3(get)]
    planes: &'static [&'static str],
    /// About what a copy takes.
    bytes: usize,
}

impl Games {
    pub fn new<E: Environment<State: Shown>>(
        env: E,
        bytes_per_tile: usize,
        batching: Batching,
        as_planes: bool,
    ) -> PyResult<Self> {
        let size = env.size();
        let board_bytes = bytes_per_tile * size.0 * size.1;
        let in_all = |observation_len| {
            game_bytes::<E>(board_bytes, observation_len).saturating_mul(batching.games)
        };
        let with_observations = in_all(env.observation_len(observation(as_planes)));
        check_room(with_observations, format_args!("num_envs={}", batching.games))?;
        let env = env.with_step_limit(batching.step_limit.unwrap_or(usize::MAX));
        let batch = Batch::new(env, batching.games).with_threads(batching.threads);
        Ok(Self {
            batch: Box::new(batch.map_err(value_error)?),
            size,
            planes: E::PLANES,
            bytes: in_all(0),
        })
    }

    fn game(&mut self, index: usize) -> PyResult<&mut dyn AnyGame> {
        let game = self.batch.game(index);
        game.ok_or_else(|| PyIndexError::new_err(format!("there is no game {index}")))
    }
}

#[pymethods]
impl Games {
    fn copy(&self) -> PyResult<Self> {
        check_room(self.bytes, "a copy of the games")?;
        Ok(Self { batch: self.batch.copy(), ..*self })
    }

    fn set_threads(&mut self, threads: usize) -> PyResult<()> {
        self.batch.set_threads(threads).map_err(value_error)
    }

    fn reset(&mut self, index: usize, seed: Option<u64>) -> PyResult<()> {
        self.game(index).map(|game| game.reset(seed))
    }

    /// Plays the action, if there is one, and shows that game. It does not start again by itself.
    fn step_one<'py>(
        &mut self,
        index: usize,
        action: Option<i64>,
        as_planes: bool,
        mut board: Boards<'py>,
    ) -> PyResult<Row<'py>> {
        let game = self.game(index)?;
        let outcome = match action {
            Some(action) => game.step(action.try_into().map_err(value_error)?),
            None => game.outcome(),
        };
        game.observe(observation(as_planes), board.as_slice_mut()?).map_err(value_error)?;
        let Outcome { reward, terminated, truncated, score, lives, level, .. } = outcome;
        let mask = mask(&outcome).to_pyarray(board.py());
        Ok(Row(reward.into(), terminated, truncated, mask, score, lives, level))
    }

    fn observe<'py>(&self, as_planes: bool, mut boards: Boards<'py>) -> PyResult<Columns<'py>> {
        let outcomes = self.batch.observe(observation(as_planes), boards.as_slice_mut()?);
        columns(boards.py(), &outcomes.map_err(value_error)?)
    }

    fn step<'py>(
        &mut self,
        actions: PyReadonlyArray1<'py, i64>,
        as_planes: bool,
        mut boards: Boards<'py>,
    ) -> PyResult<Columns<'py>> {
        let actions = directions(actions.as_slice()?)?;
        let (py, bytes) = (boards.py(), boards.as_slice_mut()?);
        let outcomes = py.detach(|| self.batch.step(&actions, observation(as_planes), bytes));
        columns(py, outcomes.map_err(value_error)?)
    }

    /// A game's seed and actions, which [`Self::replay`] takes.
    fn history(&mut self, index: usize) -> PyResult<(u64, Vec<u8>)> {
        let (seed, actions) = self.game(index)?.history();
        Ok((seed, actions.iter().map(|&action| action as u8).collect()))
    }

    fn replay(&mut self, index: usize, seed: u64, actions: &[u8]) -> PyResult<()> {
        let game = self.game(index)?;
        game.reset(Some(seed));
        for &action in actions {
            game.step(action.try_into().map_err(value_error)?);
        }
        Ok(())
    }

    fn text(&mut self, index: usize) -> PyResult<String> {
        Ok(self.game(index)?.shown().to_string())
    }

    fn picture<'py>(
        &mut self,
        py: Python<'py>,
        index: usize,
    ) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let (width, height) = self.size;
        let rgb = self.game(index)?.shown().rgb((width, height));
        rgb.into_pyarray(py).reshape([height * TILE_PIXELS, width * TILE_PIXELS, 3])
    }

    fn recording(&mut self, index: usize, now: u64) -> PyResult<String> {
        self.game(index)?.recording(now)
    }
}

fn observation(as_planes: bool) -> Observation {
    if as_planes { Observation::Planes } else { Observation::Tiles }
}

fn directions(actions: &[i64]) -> PyResult<Vec<Direction>> {
    let direction = |(game, &action)| {
        Direction::try_from(action).map_err(|error| value_error(format!("game {game}: {error}")))
    };
    actions.iter().enumerate().map(direction).collect()
}

fn mask(outcome: &Outcome) -> [i8; 4] {
    Direction::ALL.map(|action| outcome.action_mask.contains(action).into())
}

fn columns<'py>(py: Python<'py>, outcomes: &[Outcome]) -> PyResult<Columns<'py>> {
    fn column<'py, T: Element>(
        py: Python<'py>,
        outcomes: &[Outcome],
        value: impl Fn(&Outcome) -> T,
    ) -> Column<'py, T> {
        PyArray1::from_iter(py, outcomes.iter().map(value))
    }
    let masks = outcomes.iter().map(mask).collect::<Vec<_>>().into_flattened();
    Ok(Columns(
        column(py, outcomes, |outcome| outcome.reward.into()),
        column(py, outcomes, |outcome| outcome.terminated),
        column(py, outcomes, |outcome| outcome.truncated),
        masks.into_pyarray(py).reshape([outcomes.len(), 4])?,
        column(py, outcomes, |outcome| outcome.score as i64),
        column(py, outcomes, |outcome| outcome.lives.into()),
        column(py, outcomes, |outcome| outcome.level.into()),
    ))
}

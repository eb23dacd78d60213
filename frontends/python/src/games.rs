//! The games behind an environment.

use std::any::Any;

use arcade_env::{Batch, Direction, Environment, Observation, PacmanEnv};
use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArrayDyn};
use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;

use crate::any_batch::{AnyBatch, AnyGame};
use crate::history::PlainHistory;
use crate::mazes::{Tile, write_all_distances, write_distances};
use crate::memory::{check_room, game_bytes};
use crate::recordings::Signature;
use crate::results::{Column, Columns, Row, columns, row};
use crate::shown::{Picture, Shown};
use crate::state::{Game, GameState};
use crate::value_error;
use crate::view::{Boards, View};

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
    observation: Observation,
    #[pyo3(get)]
    size: (usize, usize),
    #[pyo3(get)]
    shape: Vec<usize>,
    #[pyo3(get)]
    planes: Vec<&'static str>,
    /// About what a copy takes.
    bytes: usize,
}

impl Games {
    pub fn new<E: Environment<State: Shown> + Into<Game>>(
        env: E,
        bytes_per_tile: usize,
        batching: Batching,
        view: View,
    ) -> PyResult<Self> {
        let step_limit = batching.step_limit.unwrap_or(usize::MAX);
        let env = env.with_step_limit(step_limit).with_framing(view.framing());
        let (size, observation) = (env.size(), view.observation);
        let board_bytes = bytes_per_tile * size.0 * size.1;
        let in_all = |observation_len| {
            game_bytes::<E>(board_bytes, observation_len).saturating_mul(batching.games)
        };
        let with_observations = in_all(env.observation_len(observation));
        check_room(with_observations, format_args!("num_envs={}", batching.games))?;
        let shape = env.observation_shape(observation);
        // Each game is reset before it is played, so mazes that were drawn now would be wasted.
        let batch = Batch::copies(env, batching.games).with_threads(batching.threads);
        Ok(Self {
            batch: Box::new(batch.map_err(value_error)?),
            observation,
            size,
            shape,
            planes: E::plane_names(view.named()),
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
        let (shape, planes) = (self.shape.clone(), self.planes.clone());
        Ok(Self { batch: self.batch.copy(), shape, planes, ..*self })
    }

    fn set_threads(&mut self, threads: usize) -> PyResult<()> {
        self.batch.set_threads(threads).map_err(value_error)
    }

    fn check_maze(&mut self, maze: u64) -> PyResult<()> {
        self.game(0)?.check_maze(maze).map_err(value_error)
    }

    fn reset(&mut self, index: usize, seed: Option<u64>, maze: Option<u64>) -> PyResult<()> {
        self.game(index)?.reset(seed, maze).map(drop).map_err(value_error)
    }

    /// Plays the action, if there is one, and shows the first game. It does not start again by itself.
    fn step_one<'py>(&mut self, action: Option<i64>, mut board: Boards<'py>) -> PyResult<Row<'py>> {
        let (observation, game) = (self.observation, self.game(0)?);
        let outcome = match action {
            Some(action) => game.step(action.try_into().map_err(value_error)?),
            None => game.outcome(),
        };
        game.observe(observation, board.as_slice_mut()?).map_err(value_error)?;
        Ok(row(board.py(), outcome))
    }

    fn outcomes<'py>(&self, py: Python<'py>) -> PyResult<Columns<'py>> {
        columns(py, &self.batch.outcomes())
    }

    fn observe(&self, mut boards: Boards) -> PyResult<()> {
        self.batch.observe(self.observation, boards.as_slice_mut()?).map_err(value_error)
    }

    fn step<'py>(
        &mut self,
        actions: PyReadonlyArray1<'py, i64>,
        mut boards: Boards<'py>,
        in_place: bool,
    ) -> PyResult<Columns<'py>> {
        let actions = directions(actions.as_slice()?)?;
        let (py, bytes) = (boards.py(), boards.as_slice_mut()?);
        let outcomes = py.detach(|| self.batch.step(&actions, self.observation, bytes, in_place));
        columns(py, outcomes.map_err(value_error)?)
    }

    fn restart_ended(&mut self, mut boards: Boards) -> PyResult<()> {
        self.batch.restart_ended(self.observation, boards.as_slice_mut()?).map_err(value_error)
    }

    fn expert_actions<'py>(&self, py: Python<'py>) -> Column<'py, i64> {
        let actions = py.detach(|| self.batch.expert_actions());
        PyArray1::from_iter(py, actions.into_iter().map(|action| action as i64))
    }

    fn clone_state<'py>(
        &mut self,
        index: usize,
        options: Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, GameState>> {
        GameState::wrap(options.py(), self.game(index)?.copy(), options.unbind())
    }

    /// Restores as many games as there are seeds.
    fn restore(&mut self, state: &Bound<PyAny>, seeds: Vec<Option<u64>>) -> PyResult<()> {
        let Ok(state) = state.cast::<GameState>() else {
            let cause = format!("state must come from clone_state, not be {}", state.get_type());
            return Err(PyTypeError::new_err(cause));
        };
        for (index, seed) in seeds.into_iter().enumerate() {
            self.game(index)?.restore(&state.get().game, seed).map_err(value_error)?;
        }
        Ok(())
    }

    /// To the nearest of the goals, or without goals between all tiles.
    fn distances(
        &mut self,
        index: usize,
        goals: Option<Vec<Tile>>,
        mut moves: PyReadwriteArrayDyn<i32>,
    ) -> PyResult<()> {
        let env: Option<&PacmanEnv> = (self.game(index)? as &dyn Any).downcast_ref();
        let env = env.ok_or_else(|| value_error("only the garden has mazes"))?;
        match goals {
            Some(goals) => write_distances(env, goals, moves.as_slice_mut()?),
            None => write_all_distances(env, moves.as_slice_mut()?),
        }
        Ok(())
    }

    fn history(&mut self, index: usize) -> PyResult<PlainHistory> {
        Ok(self.game(index)?.history().into())
    }

    /// A game that `is_restored` stands as it would just after `restore`.
    fn replay(&mut self, index: usize, history: PlainHistory, is_restored: bool) -> PyResult<()> {
        let game = self.game(index)?;
        game.replay(&history.try_into()?).map_err(value_error)?;
        if is_restored { game.restore(&game.copy(), None).map_err(value_error) } else { Ok(()) }
    }

    fn text(&mut self, index: usize) -> PyResult<String> {
        Ok(self.game(index)?.shown().to_string())
    }

    fn picture<'py>(&mut self, py: Python<'py>, index: usize) -> PyResult<Picture<'py>> {
        let size = self.size;
        self.game(index)?.shown().picture(py, size)
    }

    fn recording(
        &mut self,
        index: usize,
        earlier: Option<PlainHistory>,
        signature: Signature,
    ) -> PyResult<String> {
        self.game(index)?.recording(earlier.map(TryInto::try_into).transpose()?, signature)
    }
}

fn directions(actions: &[i64]) -> PyResult<Vec<Direction>> {
    // Checking and converting one by one was a sixtieth of a step's profile.
    if actions.iter().fold(0, |bits, action| bits | action) & !3 != 0 {
        for (game, &action) in actions.iter().enumerate() {
            Direction::try_from(action)
                .map_err(|error| value_error(format!("game {game}: {error}")))?;
        }
    }
    Ok(actions.iter().map(|&action| Direction::from_index(action as usize)).collect())
}

//! Recordings and game codes as steps to imitate.

use std::fs::File;
use std::path::PathBuf;

use arcade_env::Demonstration;
use arcade_replay::{AnyRecording, CodeError};
use pyo3::prelude::*;

use crate::value_error;
use crate::view::{Boards, View};

/// A damaged one counts, so that the error can be about the damage.
#[pyfunction]
pub fn has_game_code(text: &str) -> bool {
    AnyRecording::from_code(text) != Err(CodeError::NotFound)
}

/// It is read as the arcade does, and with its errors.
#[pyclass(module = "step_arcade._native")]
pub struct RecordedGame(Demonstration);

impl RecordedGame {
    fn new(recording: &AnyRecording, view: View) -> PyResult<Self> {
        Demonstration::new(recording, view.observation, view.framing())
            .map(Self)
            .map_err(value_error)
    }
}

#[pymethods]
impl RecordedGame {
    #[staticmethod]
    fn in_file(path: PathBuf, view: View) -> PyResult<Self> {
        let game = arcade_app::read_game(&path.to_string_lossy(), File::open(&path));
        Self::new(&game.map_err(value_error)?.recording, view)
    }

    #[staticmethod]
    fn in_message(message: &str, view: View) -> PyResult<Self> {
        let game = arcade_app::read_game("message", Ok(message.as_bytes()));
        Self::new(&game.map_err(value_error)?.recording, view)
    }

    #[getter]
    fn shape(&self) -> Vec<usize> {
        self.0.observation_shape()
    }

    /// Fills the board, and returns the action and the reward; `None` at the end.
    fn next_step(&mut self, mut board: Boards) -> PyResult<Option<(u8, f64)>> {
        let step = self.0.next_step(board.as_slice_mut()?).map_err(value_error)?;
        Ok(step.map(|step| (step.action as u8, step.reward.into())))
    }
}

//! Writing recordings, and reading them and game codes as steps to imitate.

use std::fs::File;
use std::path::PathBuf;
use std::vec;

use arcade_env::{Demonstration, Observation, PuzzleEnv, Search};
use arcade_replay::{AnyRecording, CodeError, PlayerName, Recordable, Recorder};
use pyo3::prelude::*;

use crate::duel::seat_at;
use crate::state::Action;
use crate::value_error;
use crate::view::{Boards, View};

pub const STEERED: &str = "a recording cannot hold chasers that were steered, as this game's were";

/// The time in seconds since 1970, and the player's name.
#[derive(FromPyObject)]
pub struct Signature(u64, Option<String>);

impl Signature {
    pub fn write<G: Recordable>(&self, recorder: &Recorder<G>) -> PyResult<String> {
        let name = self.1.as_deref().map(PlayerName::new).transpose().map_err(value_error)?;
        recorder.recording(self.0).with_name(name).to_ron().map_err(value_error)
    }
}

/// A damaged one counts, so that the error can be about the damage.
#[pyfunction]
pub fn has_game_code(text: &str) -> bool {
    AnyRecording::from_code(text) != Err(CodeError::NotFound)
}

/// How a recording is to be shown.
#[derive(FromPyObject)]
pub struct Showing(View, Option<(usize, usize)>, Option<usize>);

/// It is read as the arcade does, and with its errors.
#[pyclass(module = "step_arcade._native")]
pub struct RecordedGame(Steps);

enum Steps {
    Demonstrated(Demonstration),
    Puzzle(Box<PuzzleEnv>, vec::IntoIter<puzzle_core::Input>, View),
}

impl RecordedGame {
    fn new(recording: &AnyRecording, Showing(view, size, seat): Showing) -> PyResult<Self> {
        let has_mazes = matches!(recording, AnyRecording::Pacman(_) | AnyRecording::Duel(_));
        if size.is_some() && !has_mazes {
            return Err(value_error(
                "size is that of the garden's board, and this is another game",
            ));
        } else if seat.is_some() && !matches!(recording, AnyRecording::Duel(_)) {
            return Err(value_error("agent picks a duel's player, and this game is no duel"));
        }
        if let AnyRecording::Puzzle(game) = recording {
            if view.observation != Observation::Planes {
                return Err(value_error("Tiptoe has only observation='planes'"));
            }
            let start = PuzzleEnv::new(game.config(), game.seed()).map_err(value_error)?;
            let inputs = Vec::from_iter(game.inputs()).into_iter();
            return Ok(Self(Steps::Puzzle(Box::new(start), inputs, view)));
        }
        let game = Demonstration::new(recording, view.observation, view.framing());
        let mut game = game.map_err(value_error)?;
        if let Some(size) = size {
            game = game.with_size(size).map_err(value_error)?;
        }
        if let Some(seat) = seat {
            game = game.with_seat(seat_at(seat)?);
        }
        Ok(Self(Steps::Demonstrated(game)))
    }
}

#[pymethods]
impl RecordedGame {
    #[staticmethod]
    fn in_file(path: PathBuf, showing: Showing) -> PyResult<Self> {
        let game = arcade_app::read_game(&path.to_string_lossy(), File::open(&path));
        Self::new(&game.map_err(value_error)?.recording, showing)
    }

    #[staticmethod]
    fn in_message(message: &str, showing: Showing) -> PyResult<Self> {
        let game = arcade_app::read_game("message", Ok(message.as_bytes()));
        Self::new(&game.map_err(value_error)?.recording, showing)
    }

    #[getter]
    fn shape(&self) -> Vec<usize> {
        match &self.0 {
            Steps::Demonstrated(game) => game.observation_shape(),
            Steps::Puzzle(_, _, view) => PuzzleEnv::observation_shape(view.framing()),
        }
    }

    /// Fills the board, and returns the action and the reward; `None` at the end.
    fn next_step(&mut self, mut board: Boards) -> PyResult<Option<(u8, f64)>> {
        let board = board.as_slice_mut()?;
        match &mut self.0 {
            Steps::Demonstrated(game) => {
                let step = game.next_step(board).map_err(value_error)?;
                Ok(step.map(|step| (step.action.number(), step.reward.into())))
            }
            Steps::Puzzle(game, inputs, view) => {
                let Some(action) = inputs.next() else { return Ok(None) };
                game.observe(view.framing(), board).map_err(value_error)?;
                **game = game.successor(action);
                // Only the last move scores.
                Ok(Some((action.number(), game.state().score() as f64)))
            }
        }
    }
}

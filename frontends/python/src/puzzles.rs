//! What Tiptoe's environment does with a `PuzzleState`, beyond what that shows to a search.

use std::fs::File;
use std::path::PathBuf;

use arcade_env::{PuzzleEnv, distinct_puzzles};
use puzzle_core::{Grade, Puzzle};
use pyo3::prelude::*;

use crate::history::PlainHistory;
use crate::mazes::first_of;
use crate::recordings::{STEERED, Signature};
use crate::shown::{Picture, Shown};
use crate::state::puzzle::{This, game};
use crate::state::{Action, GameState};
use crate::value_error;
use crate::view::{Boards, View};

/// The text of a puzzle's file, read as the arcade does and with its errors.
#[pyfunction]
pub fn read_puzzle(path: PathBuf) -> PyResult<String> {
    let file = arcade_text::read_map(path.display(), File::open(&path)).map_err(value_error)?;
    arcade_text::parse_puzzle(&file).map_err(value_error)?;
    Ok(file.text().to_owned())
}

/// The start of this seed's puzzle.
#[pyfunction]
pub fn generated_puzzle(py: Python, seed: u64, grade: Option<u8>) -> PyResult<Bound<GameState>> {
    let grade = grade_of(grade)?;
    wrap(py, py.detach(|| PuzzleEnv::generated(seed, grade)))
}

/// The start of the puzzle in this text, which is known by this number.
#[pyfunction]
pub fn own_puzzle<'py>(
    py: Python<'py>,
    text: &str,
    number: u64,
) -> PyResult<Bound<'py, GameState>> {
    let puzzle = Puzzle::parse(text).map_err(value_error)?;
    wrap(py, py.detach(|| PuzzleEnv::new(&puzzle, number)).map_err(value_error)?)
}

#[pyfunction]
pub fn replayed_puzzle<'py>(
    start: This<'_, 'py>,
    history: PlainHistory,
) -> PyResult<Bound<'py, GameState>> {
    wrap(start.py(), history.played_on(game(start))?)
}

#[pyfunction]
pub fn first_distinct_puzzles(py: Python, grade: Option<u8>, count: usize) -> PyResult<Vec<u64>> {
    first_of(py, distinct_puzzles(grade_of(grade)?), count)
}

/// The shape of an observation, and the names of its planes.
#[pyfunction]
pub fn puzzle_planes(view: View) -> (Vec<usize>, Vec<&'static str>) {
    (PuzzleEnv::observation_shape(view.framing()), PuzzleEnv::PLANES.to_vec())
}

#[pyfunction]
pub fn observe_puzzle(state: This, view: View, mut board: Boards) -> PyResult<()> {
    game(state).observe(view.framing(), board.as_slice_mut()?).map_err(value_error)
}

/// The first move of a shortest solution from here, if there is one.
#[pyfunction]
pub fn puzzle_advice(state: This) -> Option<u8> {
    let puzzle = game(state);
    Some(state.py().detach(|| puzzle.solution())?.first()?.number())
}

#[pyfunction]
pub fn puzzle_picture<'py>(state: This<'_, 'py>) -> PyResult<Picture<'py>> {
    game(state).state().picture(state.py(), PuzzleEnv::SIZE)
}

#[pyfunction]
pub fn puzzle_recording(state: This, signature: Signature) -> PyResult<String> {
    match game(state).steers() {
        [] => signature.write(&game(state).recorder()),
        _ => Err(value_error(STEERED)),
    }
}

/// Its pickle holds the puzzle's text, and so does not depend on the generator.
fn wrap(py: Python, game: PuzzleEnv) -> PyResult<Bound<GameState>> {
    let text = game.state().config().to_string().into_pyobject(py)?;
    GameState::wrap(py, game.into(), text.into_any().unbind())
}

fn grade_of(number: Option<u8>) -> PyResult<Option<Grade>> {
    number.map(Grade::new).transpose().map_err(value_error)
}

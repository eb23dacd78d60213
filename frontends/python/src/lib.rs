//! `step_arcade._native`: arcade-env for Python. `_native.pyi` has the types.

mod any_batch;
mod duel;
mod games;
mod history;
mod mazes;
mod memory;
mod puzzles;
mod recordings;
mod results;
mod setup;
mod shown;
mod state;
mod view;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::duel::Duel;
    #[pymodule_export]
    use crate::games::Games;
    #[pymodule_export]
    use crate::mazes::{first_distinct_mazes, first_distinct_starts, map_warnings, read_map};
    #[pymodule_export]
    use crate::puzzles::{
        first_distinct_puzzles, generated_puzzle, observe_puzzle, own_puzzle, puzzle_advice,
        puzzle_picture, puzzle_planes, puzzle_recording, read_puzzle, replayed_puzzle,
    };
    #[pymodule_export]
    use crate::recordings::{RecordedGame, has_game_code};
    #[pymodule_export]
    use crate::setup::{duel, pacman, snake};
    #[pymodule_export]
    use crate::state::GameState;
    #[pymodule_export]
    use crate::state::pacman::{Ghost, PacmanState};
    #[pymodule_export]
    use crate::state::puzzle::{Machine, PuzzleState};
    #[pymodule_export]
    use crate::state::snake::SnakeState;
}

fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

//! Rust aborts the process when memory runs out, so what users can make large is asked for first.

use std::fmt::Display;
use std::hint::black_box;

use pyo3::PyResult;
use pyo3::exceptions::PyMemoryError;

/// Snake's board is part of its state.
pub const SNAKE_BYTES_PER_TILE: usize = 0;
/// A game's first actions, its share of a step's results, and Python's notes of its seed.
const OTHER_GAME_BYTES: usize = 512;
/// Gymnasium's space has four arrays as large as an observation, and a step returns one more.
const OBSERVATION_COPIES: usize = 5;
/// A maze keeps the neighbours of each tile.
const MAZE_BYTES_PER_TILE: usize = 22;

/// A game has a board, and in Endless also room for the ghosts' search.
pub fn pacman_bytes_per_tile(is_endless: bool) -> usize {
    if is_endless { 6 } else { 1 }
}

/// About what one game of type `E` takes, with its board and its part of the observations.
pub fn game_bytes<E>(board_bytes: usize, observation_len: usize) -> usize {
    size_of::<E>() + board_bytes + OTHER_GAME_BYTES + OBSERVATION_COPIES * observation_len
}

/// About what one maze of this width and height takes.
pub fn maze_bytes((width, height): (usize, usize)) -> usize {
    MAZE_BYTES_PER_TILE * width * height
}

/// Raises `MemoryError` unless the system grants that many bytes for `what`.
pub fn check_room(bytes: usize, what: impl Display) -> PyResult<()> {
    // Without `black_box` the compiler may drop the unused allocation, and call it a success.
    black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).map_err(|_| {
        let gigabytes = bytes as f64 / 1e9;
        PyMemoryError::new_err(format!("there is no room for {what}: about {gigabytes:.1} GB"))
    })
}

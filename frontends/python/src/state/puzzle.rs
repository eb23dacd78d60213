//! What a state of Tiptoe shows.

use arcade_env::PuzzleEnv;
use puzzle_core::{MachineKind, Piece};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::{Action, GameState, Tiles, tile, tiles};
use crate::mazes::Tile;

/// A game of Tiptoe.
#[pyclass(frozen, extends = GameState, module = "step_arcade._native")]
pub struct PuzzleState;

pub type This<'a, 'py> = &'a Bound<'py, PuzzleState>;

pub fn game<'a>(this: This<'a, '_>) -> &'a PuzzleEnv {
    this.as_super().get().game.as_a().expect("it has its game's class")
}

fn tiles_with<'py>(this: This<'_, 'py>, piece: Piece) -> PyResult<Tiles<'py>> {
    let pieces = game(this).state().config().pieces();
    tiles(this.py(), pieces.filter(|it| it.1 == piece).map(|it| it.0))
}

#[pymethods]
impl PuzzleState {
    /// The puzzle's seed, or its place in `puzzles`.
    #[getter]
    fn puzzle(this: This) -> u64 {
        game(this).seed()
    }

    /// The fewest moves that solve the puzzle from its start.
    #[getter]
    fn par(this: This) -> usize {
        game(this).par()
    }

    /// In the order of their turns.
    #[getter]
    fn machines<'py>(this: This<'_, 'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(this.py(), Vec::from_iter(game(this).state().machines().map(Machine::from)))
    }

    /// The tiles that are left to drink.
    #[getter]
    fn dewdrops<'py>(this: This<'_, 'py>) -> PyResult<Tiles<'py>> {
        tiles(this.py(), game(this).state().dewdrops())
    }

    /// The tiles of the flowers that still have their pollen.
    #[getter]
    fn flowers<'py>(this: This<'_, 'py>) -> PyResult<Tiles<'py>> {
        tiles(this.py(), game(this).state().flowers())
    }

    /// The tiles of hedge. The puzzle's edge stops everyone too.
    #[getter]
    fn walls<'py>(this: This<'_, 'py>) -> PyResult<Tiles<'py>> {
        tiles_with(this, Piece::Hedge)
    }

    /// The two tiles that lead to each other, or none.
    #[getter]
    fn burrows<'py>(this: This<'_, 'py>) -> PyResult<Tiles<'py>> {
        tiles_with(this, Piece::Burrow)
    }

    /// For how many more moves the machines doze.
    #[getter]
    fn doze_left(this: This) -> u8 {
        game(this).state().doze_left()
    }
}

/// A machine of a `PuzzleState`.
#[pyclass(frozen, get_all, eq, hash, module = "step_arcade._native")]
#[derive(PartialEq, Eq, Hash)]
pub struct Machine {
    /// "mower", "clippers", "roller" or "sprinkler".
    kind: &'static str,
    tile: Tile,
    /// The way that it has picked, as an action; None if it will stand.
    heading: Option<u8>,
    /// Where its coming turn will leave it.
    destination: Tile,
}

#[pymethods]
impl Machine {
    fn __repr__(&self) -> String {
        format!("<Machine {} tile={:?} destination={:?}>", self.kind, self.tile, self.destination)
    }
}

impl From<puzzle_core::Machine> for Machine {
    fn from(machine: puzzle_core::Machine) -> Self {
        let kind = match machine.kind {
            MachineKind::Mower => "mower",
            MachineKind::Clippers => "clippers",
            MachineKind::Roller => "roller",
            MachineKind::Sprinkler => "sprinkler",
            _ => "machine",
        };
        let (heading, destination) =
            (machine.heading.map(Action::number), tile(machine.destination));
        Self { kind, tile: tile(machine.position), heading, destination }
    }
}

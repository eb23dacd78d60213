//! What a state of Pip's Garden shows.

use arcade_env::{Environment, PacmanEnv};
use pacman_core::{State, Tile as Ground};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::{Action, GameState, Tiles, tile, tiles};
use crate::mazes::Tile;

/// A game of Pip's Garden. Its times are in ticks, of which an action takes `period`.
#[pyclass(frozen, extends = GameState, module = "step_arcade._native")]
pub struct PacmanState;

type This<'a, 'py> = &'a Bound<'py, PacmanState>;

fn state<'a>(this: This<'a, '_>) -> &'a State {
    this.as_super().get().game.as_a::<PacmanEnv>().expect("it has its game's class").state()
}

#[pymethods]
impl PacmanState {
    /// The way that Pip faces, as an action.
    #[getter]
    fn heading(this: This) -> u8 {
        state(this).pacman().heading.number()
    }

    /// The lives left, with the one in play.
    #[getter]
    fn lives(this: This) -> u8 {
        state(this).lives()
    }

    /// The level, from 1.
    #[getter]
    fn level(this: This) -> u8 {
        state(this).level()
    }

    /// This level's ghosts, in the order in which they move.
    #[getter]
    fn ghosts<'py>(this: This<'_, 'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(this.py(), Vec::from_iter(state(this).ghosts().map(Ghost::from)))
    }

    /// The tiles that are left to eat on this level, with the super pellets.
    #[getter]
    fn pellets<'py>(this: This<'_, 'py>) -> PyResult<Tiles<'py>> {
        tiles(this.py(), state(this).pellets())
    }

    /// How many those are.
    #[getter]
    fn pellets_left(this: This) -> u32 {
        state(this).pellets_left()
    }

    /// The tiles that still have a super pellet.
    #[getter]
    fn super_pellets<'py>(this: This<'_, 'py>) -> PyResult<Tiles<'py>> {
        let state = state(this);
        tiles(this.py(), state.pellets().filter(|&at| state.tile(at) == Ground::SuperPellet))
    }

    /// The tiles that Pip cannot enter: walls and doors.
    #[getter]
    fn walls<'py>(this: This<'_, 'py>) -> PyResult<Tiles<'py>> {
        let all = state(this).maze().tiles();
        tiles(
            this.py(),
            all.filter(|it| matches!(it.1, Ground::Wall | Ground::Door)).map(|it| it.0),
        )
    }

    /// The tile of Endless's fruit, while there is one.
    #[getter]
    fn fruit(this: This) -> Option<Tile> {
        state(this).fruit().map(|fruit| tile(fruit.position))
    }

    /// The ticks that an action takes.
    #[getter]
    fn period(this: This) -> u8 {
        state(this).level_rules().pacman_period
    }

    /// The ticks until the fruit vanishes; 0 without one.
    #[getter]
    fn fruit_left(this: This) -> u32 {
        state(this).fruit().map_or(0, |fruit| fruit.ticks_left)
    }

    /// The ticks until blue ghosts turn red; 0 without power.
    #[getter]
    fn power_left(this: This) -> u32 {
        state(this).power_left()
    }

    /// Whether the ghosts head for their corners, and not for Pip.
    #[getter]
    fn is_scattering(this: This) -> bool {
        state(this).is_scattering() && !state(this).is_hunting()
    }

    /// The ticks until they change between scatter and chase; None once they never will.
    #[getter]
    fn wave_left(this: This) -> Option<u32> {
        state(this).wave_left()
    }

    /// The ticks until they hunt, which is 0 while they do; None outside Endless.
    #[getter]
    fn hunt_in(this: This) -> Option<u32> {
        state(this).hunt_in()
    }
}

/// A ghost of a `PacmanState`.
#[pyclass(frozen, get_all, eq, hash, module = "step_arcade._native")]
#[derive(PartialEq, Eq, Hash)]
pub struct Ghost {
    /// Its letter in a map, which says how it chases.
    letter: char,
    tile: Tile,
    /// The way that it faces, as an action.
    heading: u8,
    /// Whether Pip can eat it.
    is_blue: bool,
    /// Whether it is only eyes, which neither catch nor can be eaten.
    is_eaten: bool,
    /// The ticks until it moves, or comes back to life.
    acts_in: u32,
}

#[pymethods]
impl Ghost {
    fn __repr__(&self) -> String {
        let look = if self.is_blue {
            "blue"
        } else if self.is_eaten {
            "eaten"
        } else {
            "red"
        };
        format!("<Ghost {} {look} tile={:?} heading={}>", self.letter, self.tile, self.heading)
    }
}

impl From<pacman_core::Ghost> for Ghost {
    fn from(ghost: pacman_core::Ghost) -> Self {
        Self {
            letter: ghost.id.letter(),
            tile: tile(ghost.position),
            heading: ghost.heading.number(),
            is_blue: ghost.blue,
            is_eaten: ghost.is_eaten(),
            acts_in: ghost.acts_in,
        }
    }
}

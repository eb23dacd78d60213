//! The duel behind the environment for two. A seat is 0 or 1.

use arcade_env::{Direction, DuelEnv, Expert, Observation, Outcome};
use pacman_core::Seat;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use crate::recordings::Signature;
use crate::results::{Row, row};
use crate::shown::{Picture, Shown};
use crate::value_error;
use crate::view::{Boards, View};

#[pyclass(module = "step_arcade._native")]
pub struct Duel {
    env: DuelEnv,
    observation: Observation,
    #[pyo3(get)]
    planes: Vec<&'static str>,
}

impl Duel {
    pub fn new(env: DuelEnv, view: View) -> Self {
        Self { env, observation: view.observation, planes: DuelEnv::plane_names(view.named()) }
    }
}

#[pymethods]
impl Duel {
    #[getter]
    fn shape(&self) -> Vec<usize> {
        self.env.observation_shape(self.observation)
    }

    #[getter]
    fn size(&self) -> (usize, usize) {
        self.env.size()
    }

    #[getter]
    fn pacman_seat(&self) -> usize {
        self.env.duel().pacman_seat() as usize
    }

    #[getter]
    fn next_seed(&self) -> u64 {
        self.env.next_seed()
    }

    /// The actions since the reset.
    #[getter]
    fn actions(&self) -> Vec<(u8, u8)> {
        self.env.actions().iter().map(|actions| actions.map(|action| action as u8).into()).collect()
    }

    fn reset<'py>(&mut self, py: Python<'py>, seed: u64, maze: Option<u64>) -> PyResult<Rows<'py>> {
        let outcomes = match maze {
            Some(maze) => self.env.reset_on_maze(seed, maze).map_err(value_error)?,
            None => self.env.reset(seed),
        };
        Ok(rows(py, outcomes))
    }

    fn step<'py>(&mut self, py: Python<'py>, first: i64, second: i64) -> PyResult<Rows<'py>> {
        let direction = |action: i64| Direction::try_from(action).map_err(value_error);
        Ok(rows(py, self.env.step([direction(first)?, direction(second)?])))
    }

    fn observe(&self, seat: usize, mut board: Boards) -> PyResult<()> {
        let board = board.as_slice_mut()?;
        self.env.observe(seat_at(seat)?, self.observation, board).map_err(value_error)
    }

    fn expert_action(&self, seat: usize) -> PyResult<u8> {
        Ok(self.env.expert_action(seat_at(seat)?, &mut Expert::default()) as u8)
    }

    fn text(&self) -> String {
        self.env.duel().state().to_string()
    }

    fn picture<'py>(&self, py: Python<'py>) -> PyResult<Picture<'py>> {
        self.env.duel().state().picture(py, self.env.size())
    }

    fn recording(&self, signature: Signature) -> PyResult<String> {
        signature.write(&self.env.recorder())
    }
}

type Rows<'py> = (Row<'py>, Row<'py>);

fn rows(py: Python, outcomes: [Outcome; 2]) -> Rows {
    outcomes.map(|outcome| row(py, outcome)).into()
}

pub fn seat_at(index: usize) -> PyResult<Seat> {
    let seat = Seat::ALL.get(index).copied();
    seat.ok_or_else(|| PyIndexError::new_err(format!("there is no seat {index}")))
}

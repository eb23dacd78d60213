//! Outcomes as Python's numbers and NumPy's arrays.

use arcade_env::{Direction, Outcome};
use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArray2};
use pyo3::prelude::*;

pub type Column<'py, T> = Bound<'py, PyArray1<T>>;

/// Reward, terminated, truncated, action mask, score, lives, level and maze.
#[derive(IntoPyObject)]
pub struct Row<'py>(f64, bool, bool, Column<'py, i8>, u64, u8, u8, u64);

/// A [`Row`] for each game. A maze's seed from 2^63 on keeps its bits.
#[derive(IntoPyObject)]
pub struct Columns<'py>(
    Column<'py, f64>,
    Column<'py, bool>,
    Column<'py, bool>,
    Bound<'py, PyArray2<i8>>,
    Column<'py, i64>,
    Column<'py, i64>,
    Column<'py, i64>,
    Column<'py, i64>,
);

pub fn row<'py>(py: Python<'py>, outcome: Outcome) -> Row<'py> {
    let Outcome { reward, terminated, truncated, score, lives, level, maze, .. } = outcome;
    let mask = mask(&outcome).to_pyarray(py);
    Row(reward.into(), terminated, truncated, mask, score, lives, level, maze)
}

pub fn columns<'py>(py: Python<'py>, outcomes: &[Outcome]) -> PyResult<Columns<'py>> {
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
        column(py, outcomes, |outcome| outcome.maze as i64),
    ))
}

fn mask(outcome: &Outcome) -> [i8; 4] {
    Direction::ALL.map(|action| outcome.action_mask.contains(action).into())
}

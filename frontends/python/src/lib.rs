//! `step_arcade._native`: arcade-env's batches for Python. `_native.pyi` has the types.

mod any_batch;
mod games;
mod memory;
mod setup;
mod shown;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::games::Games;
    #[pymodule_export]
    use crate::setup::{map_warnings, pacman, read_map, snake};
}

fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

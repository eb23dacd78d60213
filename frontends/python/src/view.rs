//! How a game is observed.

use arcade_env::{Framing, Observation};
use numpy::PyReadwriteArrayDyn;
use pyo3::prelude::*;

use crate::value_error;

/// Python makes the arrays for observations, so that it raises `MemoryError` for one too large.
pub type Boards<'py> = PyReadwriteArrayDyn<'py, u8>;

#[derive(FromPyObject)]
pub struct View {
    #[pyo3(from_py_with = observation)]
    pub observation: Observation,
    radius: u8,
    channels_last: bool,
}

impl View {
    pub fn framing(&self) -> Framing {
        Framing::default().with_radius(self.radius).with_channels_last(self.channels_last)
    }

    /// The observation whose planes are named. `tiles` has none, and names those of `planes`.
    pub fn named(&self) -> Observation {
        if self.observation == Observation::Tiles { Observation::Planes } else { self.observation }
    }
}

fn observation(name: &Bound<PyAny>) -> PyResult<Observation> {
    match name.extract()? {
        "planes" => Ok(Observation::Planes),
        "tiles" => Ok(Observation::Tiles),
        "window" => Ok(Observation::Window),
        "full" => Ok(Observation::Full),
        other => Err(value_error(format!("there is no observation {other:?}"))),
    }
}

//! A level in the making, which need not be one yet.

mod checks;
mod draft;
mod grid;
mod palette;

pub use checks::{Fault, Findings, examine, try_out};
pub use draft::{Draft, fits_the_editor};
pub use grid::Grid;
pub use palette::{Brush, palette};

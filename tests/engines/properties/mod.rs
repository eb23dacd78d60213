//! What holds for any maze, config, seed and inputs.

mod exactness;
mod invariants;
mod parsers;

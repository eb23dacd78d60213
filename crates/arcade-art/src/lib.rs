//! What is seen and heard in Step Arcade. A game's events feed an [`Animation`], which gives sounds
//! and a [`Scene`]; a still scene comes from a state alone. A [`Renderer`] draws it as a
//! [`Picture`]. A [`Poster`] is a picture that needs no game.
//!
//! It has no I/O. It serves Step Arcade's own frontends only, and may change in any release.
#![expect(missing_docs, reason = "no outside program depends on it, so comments only say why")]

mod animation;
mod palette;
mod picture;
pub mod render;
pub mod scene;
pub mod sound;

pub use animation::{
    Animation, DuelAnimation, PacmanAnimation, PuzzleAnimation, RaceAnimation, Side, SnakeAnimation,
};
pub use palette::Ink;
pub use picture::{Picture, Rect};
pub use render::{Poster, Renderer};
pub use scene::Scene;

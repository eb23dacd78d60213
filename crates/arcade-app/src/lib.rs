//! Step Arcade without a frontend. Keys and ticks go into an [`App`], and a [`View`] of the screen
//! and sounds come out. A frontend lends it a [`Host`], and lays the view out in its own way.
//!
//! ```
//! use arcade_app::{App, Host, Key, MemoryStorage, Start};
//!
//! let host = Host::new(MemoryStorage::default(), || 1_800_000_000, || 42);
//! let mut app = App::new(host, Start::Menu);
//! assert_eq!(app.view().lists[0].entries[0].label, "Pac-Man");
//! app.press(Key::Enter);
//! app.tick();
//! assert_eq!(app.view().title, "PAC-MAN");
//! ```
//!
//! It has no I/O. It serves Step Arcade's own frontends only, and may change in any release.
#![expect(missing_docs, reason = "no outside program depends on it, so comments only say why")]

// From the top: each uses only those below it.
mod app;

mod screens;

mod world;

mod film;

mod games;

mod library;

mod settings;

mod host;

pub mod view;

mod input;

pub use app::{App, Farewell};
pub use film::film;
pub use games::TICK;
pub use host::{Device, Host, MemoryStorage, Storage};
pub use input::{Action, Key};
pub use library::{
    Day, Facts, HighScores, Label, Message, Owner, Row, ScoreTable, game_to_share, high_scores,
    level_reached, read_message, read_recording,
};
pub use screens::{Picks, Seat, Start};
pub use settings::Look;
pub use view::View;
pub use world::Errand;

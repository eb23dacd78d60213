//! Step Arcade without a frontend. Keys and ticks go into an [`App`], and a [`View`] of the screen
//! and sounds come out. A frontend lends it a [`Host`], and lays the view out in its own way.
//!
//! ```
//! use arcade_app::view::Layout;
//! use arcade_app::{App, Host, Key, MemoryStorage, Start};
//!
//! let host = Host::new(MemoryStorage::default(), || 1_800_000_000, || 42);
//! let mut app = App::new(host, Start::Menu);
//! assert_eq!(app.view().layout, Layout::Home);
//! app.press(Key::Enter);
//! app.tick();
//! assert_eq!(app.view().layout, Layout::Board);
//! ```
//!
//! It has no I/O. It serves Step Arcade's own frontends only, and may change in any release.
#![expect(missing_docs, reason = "no outside program depends on it, so comments only say why")]

// From the top: each uses only those below it.
mod app;

mod reports;

mod screens;

mod world;

mod film;

mod library;

mod drafts;

mod modes;

mod games;

mod settings;

pub mod view;

mod input;

mod job;

mod host;

pub use app::{App, Farewell};
pub use drafts::fits_the_editor;
pub use film::film;
pub use games::{AnyConfig, TICK};
pub use host::{Abilities, Host, MemoryStorage, Storage};
pub use input::{Action, Key};
pub use job::Job;
pub use library::levels::{decode_level, name_of};
pub use library::{
    Export, Found, Label, LevelFile, Message, Owner, Played, Row, Unclaimed, read_game,
};
pub use modes::{Day, Door, Game, Mode, Variant};
pub use reports::{HighScores, Reports};
pub use screens::{Broadcast, Cue, Picks, Start, unclaimed_games};
pub use settings::Look;
pub use view::View;
pub use world::Errand;

//! What a game must give the arcade, and what it gets. A recorded one implements [`Show`] and
//! [`Controls`], and gets playing, pausing, saving, high scores and replays.

mod archive;
mod pace;
pub mod panel;
mod play;
mod replay;
mod show;
mod turns;

use std::rc::Rc;

use clap::Args;

pub use self::archive::Archive;
pub use self::panel::{Layout, Panel};
pub use self::play::start;
pub use self::show::{Controls, Ending, Hud, Setup, Show};
pub use self::turns::Turns;
use crate::screen::{Route, World};
use crate::settings::Settings;
use crate::ui::{Canvas, Keymap};

/// One game, with what the command line gave it.
pub trait Cabinet {
    /// Its command.
    fn name(&self) -> &'static str;

    /// Its entries in the main menu.
    fn modes(&self, world: &mut World) -> Vec<Mode>;

    fn instructions(&self, keymap: &Keymap) -> Vec<Page>;

    /// `None` if its games are not recorded.
    fn archive(&self) -> Option<Archive> {
        None
    }
}

/// A game that the command line starts. The cabinet takes the place of the usual one.
pub struct Launch {
    pub cabinet: Rc<dyn Cabinet>,
    pub route: Route,
}

/// An entry in the main menu.
pub struct Mode {
    pub label: &'static str,
    pub hint: String,
    /// What left and right change.
    pub choice: Option<Choice>,
    /// Takes the index of the chosen value.
    pub start: Box<dyn Fn(usize) -> Route>,
}

impl Mode {
    /// With no option.
    pub fn plain(
        label: &'static str,
        hint: &str,
        start: impl Fn(usize) -> Route + 'static,
    ) -> Self {
        Self { label, hint: hint.into(), choice: None, start: Box::new(start) }
    }
}

/// An option that is remembered under `key`.
pub struct Choice {
    pub key: &'static str,
    pub values: Vec<String>,
    pub default: usize,
}

impl Choice {
    /// The index of the value that it has now.
    pub fn chosen(&self, settings: &Settings) -> usize {
        let remembered = settings.choice(self.key);
        self.values.iter().position(|value| Some(&value[..]) == remembered).unwrap_or(self.default)
    }
}

/// A page of the instructions.
pub struct Page {
    pub name: &'static str,
    /// Each with its label.
    pub paragraphs: Vec<(&'static str, String)>,
    pub picture: Option<Picture>,
}

/// A label, and what to draw beside it from a column and a row.
pub type Picture = (&'static str, fn(&mut Canvas, i32, i32));

/// The flags of every recorded game.
#[derive(Args)]
pub struct PlayArgs {
    /// Repeat a game [default: drawn and shown]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Watch the computer play
    #[arg(long)]
    pub autopilot: bool,
}

//! A screen turns actions and ticks into changes, and draws itself. For all else it makes requests.

mod instructions;
mod main_menu;
mod pace;
mod play;
mod replay;
mod saved_games;
mod scores;
mod title;

use std::time::Duration;

use arcade_replay::AnyRecording;

pub use instructions::Instructions;
pub use main_menu::MainMenu;
pub use play::Play;
pub use replay::Replay;
pub use saved_games::SavedGames;
pub use scores::Scores;

use crate::app::{Lineup, Route};
use crate::sound::Sound;
use crate::store::Entry;
use crate::ui::{Action, Canvas, Keys};

/// The arcade's fixed time step, which is also one step of Pac-Man.
pub const TICK: Duration =
    Duration::from_nanos(1_000_000_000 / pacman_core::TICKS_PER_SECOND as u64);

pub trait Screen {
    fn act(&mut self, action: Action, context: &mut Context);

    fn draw(&self, canvas: &mut Canvas);

    /// Its keys, but for those of every screen.
    fn keys(&self) -> Keys;

    /// While this is false, no ticks come and the program sleeps.
    fn is_moving(&self) -> bool {
        false
    }

    fn tick(&mut self, _: &mut Context) {}

    /// The player has looked away, or is leaving: pause, and save.
    fn interrupt(&mut self, _: &mut Context) {}
}

pub enum Request {
    Sound(Sound),
    /// Store the game in play, in place of its earlier save.
    Save(AnyRecording),
    Discard(Entry),
    /// Remember the options chosen in the main menu.
    Choose(Lineup),
    /// Show a screen on top of this one.
    Open(Route),
    /// Show a screen instead of this one.
    Replace(Route),
    /// Return to the screen below, or else to the main menu.
    Back,
    MainMenu,
    Quit,
}

pub struct Context {
    /// Seconds since 1970.
    pub now: u64,
    requests: Vec<Request>,
}

impl Context {
    pub fn new(now: u64) -> Self {
        Self { now, requests: Vec::new() }
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn play(&mut self, sound: Sound) {
        self.request(Request::Sound(sound));
    }

    pub fn into_requests(self) -> impl Iterator<Item = Request> {
        self.requests.into_iter()
    }
}

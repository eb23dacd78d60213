//! A screen turns actions and ticks into changes, and draws itself. For all else it makes requests.

mod world;

use std::time::Duration;

use arcade_replay::AnyRecording;

pub use self::world::{World, brief};
use crate::settings::{Change, Settings};
use crate::sound::Sound;
use crate::ui::{Action, Canvas, Hints, Key};

/// The arcade's fixed time step.
pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub trait Screen {
    fn act(&mut self, action: Action, context: &mut Context);

    /// While this is true, keys come to [`press`](Self::press) and are not turned into actions.
    fn wants_raw_keys(&self) -> bool {
        false
    }

    fn press(&mut self, _: Key, _: &mut Context) {}

    fn settings_changed(&mut self, _: &Settings) {}

    fn draw(&self, canvas: &mut Canvas);

    /// Its keys, but for those of every screen.
    fn hints(&self) -> Hints;

    /// While this is false, no ticks come and the program sleeps.
    fn is_moving(&self) -> bool {
        false
    }

    fn tick(&mut self, _: &mut Context) {}

    /// The player has looked away, or is leaving: pause, and save.
    fn interrupt(&mut self, _: &mut Context) {}
}

/// A screen, or why it cannot be opened.
pub type Opened = Result<Box<dyn Screen>, String>;

/// The way to a screen. It fetches what the screen needs, so that screens touch no disk.
pub struct Route(Box<dyn FnOnce(&mut World) -> Opened>);

impl Route {
    pub fn new(open: impl FnOnce(&mut World) -> Opened + 'static) -> Self {
        Self(Box::new(open))
    }

    /// For a screen that cannot fail to open.
    pub fn to<S: Screen + 'static>(open: impl FnOnce(&mut World) -> S + 'static) -> Self {
        Self::new(|world| Ok(Box::new(open(world))))
    }

    pub fn open(self, world: &mut World) -> Opened {
        self.0(world)
    }
}

pub enum Request {
    Sound(Sound),
    /// Store the game in play, in place of its earlier save.
    Save(AnyRecording),
    /// Delete the game in play, unless it has ended.
    Abandon,
    Remember(Change),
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

//! The stack of screens, and what they ask for: other screens, saves and sounds.

mod chrome;
mod opening;
mod route;
mod saves;

use std::time::{Duration, SystemTime};

pub use route::{Lineup, Route};

use self::saves::Saves;
use crate::screens::{Context, Request, Screen, TICK};
use crate::sound::Sound;
use crate::store::Store;
use crate::ui::Action;

/// The smallest window that every screen fits: columns and rows.
pub const MIN_SIZE: (u16, u16) = (64, 20);

/// From this height on, the bundled levels are pixel art.
const SMOOTH_ROWS: u16 = 30;

/// All that differs from one run to the next.
pub struct World {
    pub store: Store,
    /// Seconds since 1970.
    pub now: fn() -> u64,
    pub fresh_seed: fn() -> u64,
}

impl World {
    pub fn real() -> Self {
        let now = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs());
        Self { store: Store::in_data_folder(), now, fresh_seed: frontend_common::fresh_seed }
    }
}

pub struct App {
    world: World,
    lineup: Lineup,
    /// The last is on show. With none, the app has quit. The main menu is never below another,
    /// but built anew, since saved games come and go.
    screens: Vec<Box<dyn Screen>>,
    size: (u16, u16),
    muted: bool,
    has_speaker: bool,
    sounds: Vec<Sound>,
    saves: Saves,
    /// Shown at the top until the next screen opens.
    notice: Option<String>,
}

impl App {
    /// Opens `route`, or the main menu.
    pub fn new(world: World, lineup: Lineup, route: Option<Route>, muted: bool) -> Self {
        let mut app = Self {
            world,
            lineup,
            screens: Vec::new(),
            size: MIN_SIZE,
            muted,
            has_speaker: true,
            sounds: Vec::new(),
            saves: Saves::default(),
            notice: None,
        };
        app.grant(route.map_or(Request::MainMenu, Request::Open));
        app
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Quit => self.quit(),
            Action::Mute => self.muted = !self.muted,
            _ if self.is_too_small() => {}
            _ => self.with_screen(|screen, context| screen.act(action, context)),
        }
    }

    pub fn tick(&mut self) {
        if self.is_moving() {
            self.with_screen(|screen, context| screen.tick(context));
        }
    }

    /// The player is no longer watching.
    pub fn interrupt(&mut self) {
        self.with_screen(|screen, context| screen.interrupt(context));
    }

    pub fn resize(&mut self, size: (u16, u16)) {
        self.size = size;
        if self.is_too_small() {
            self.interrupt();
        }
    }

    /// Saves the game in play, and closes every screen.
    pub fn quit(&mut self) {
        self.interrupt();
        self.saves.flush(&self.world.store);
        self.screens.clear();
    }

    pub fn has_quit(&self) -> bool {
        self.screens.is_empty()
    }

    /// Whether ticks change anything.
    pub fn is_moving(&self) -> bool {
        !self.is_too_small() && self.screens.last().is_some_and(|screen| screen.is_moving())
    }

    /// How much later than the next tick a frame may come. In a small window nothing moves by less
    /// than a cell, so 30 frames a second look the same as 60, at half the cost.
    pub fn frame_slack(&self) -> Duration {
        if self.size.1 < SMOOTH_ROWS { TICK } else { Duration::ZERO }
    }

    pub fn is_muted(&self) -> bool {
        self.muted
    }

    pub fn has_speaker(&self) -> bool {
        self.has_speaker
    }

    pub fn lose_speaker(&mut self) {
        self.has_speaker = false;
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    pub fn saves(&self) -> &Saves {
        &self.saves
    }

    fn is_too_small(&self) -> bool {
        self.size.0 < MIN_SIZE.0 || self.size.1 < MIN_SIZE.1
    }

    fn with_screen(&mut self, change: impl FnOnce(&mut dyn Screen, &mut Context)) {
        let mut context = Context::new((self.world.now)());
        if let Some(screen) = self.screens.last_mut() {
            change(screen.as_mut(), &mut context);
        }
        context.into_requests().for_each(|request| self.grant(request));
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Sound(sound) => self.sounds.extend((!self.muted).then_some(sound)),
            Request::Save(recording) => self.saves.save(&self.world.store, recording),
            Request::Discard(entry) => {
                let discarded = self.world.store.discard(&entry);
                self.saves.forget(&entry.path);
                self.grant(Request::Replace(Route::SavedGames));
                if let Err(error) = discarded {
                    self.notice = Some(format!("Could not delete the game: {}", error.kind()));
                }
            }
            Request::Choose(lineup) => self.lineup = lineup,
            Request::Open(route) => self.open(route, false),
            Request::Replace(route) => self.open(route, true),
            Request::Back if self.screens.len() > 1 => _ = self.screens.pop(),
            Request::Back | Request::MainMenu => self.screens = vec![self.main_menu()],
            Request::Quit => self.quit(),
        }
    }
}

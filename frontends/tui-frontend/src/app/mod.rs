//! The stack of screens, and what they ask for: other screens, saves and sounds.

mod chrome;

use std::time::Duration;

use crate::games::Games;
use crate::menus::main_menu;
use crate::screen::{Context, Request, Route, Screen, TICK, World};
use crate::settings::Change;
use crate::sound::Sound;
use crate::ui::{Action, Key};

/// The smallest window that every screen fits: columns and rows.
pub const MIN_SIZE: (u16, u16) = (64, 20);

/// From this height on, the bundled levels are pixel art.
const SMOOTH_ROWS: u16 = 30;

pub struct App {
    world: World,
    games: Games,
    /// The last is on show. With none, the app has quit. The main menu is never below another,
    /// but built anew, since saved games come and go.
    screens: Vec<Box<dyn Screen>>,
    size: (u16, u16),
    has_speaker: bool,
    sounds: Vec<Sound>,
}

impl App {
    /// Opens `route`, or the main menu.
    pub fn new(world: World, games: Games, route: Option<Route>) -> Self {
        let mut app = Self {
            world,
            games,
            screens: Vec::new(),
            size: MIN_SIZE,
            has_speaker: true,
            sounds: Vec::new(),
        };
        app.grant(route.map_or(Request::MainMenu, Request::Open));
        app
    }

    pub fn press(&mut self, key: Key) {
        let is_raw = self.screens.last().is_some_and(|screen| screen.wants_raw_keys());
        match self.world.preferences.get().keymap.action(key) {
            _ if is_raw && !self.is_too_small() => {
                self.with_screen(|screen, context| screen.press(key, context));
            }
            Some(Action::Quit) => self.quit(),
            Some(Action::Mute) => self.grant(Request::Remember(Change::Muted(!self.is_muted()))),
            Some(action) if !self.is_too_small() => {
                self.with_screen(|screen, context| screen.act(action, context));
            }
            _ => {}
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
        self.world.saves.finish(&self.world.store);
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
        self.world.preferences.get().is_muted
    }

    pub fn has_speaker(&self) -> bool {
        self.has_speaker
    }

    pub fn set_has_speaker(&mut self, has_speaker: bool) {
        self.has_speaker = has_speaker;
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    pub fn world(&self) -> &World {
        &self.world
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
            Request::Sound(sound) => self.sounds.extend((!self.is_muted()).then_some(sound)),
            Request::Save(recording) => self.world.saves.save(&self.world.store, recording),
            Request::Abandon => self.world.saves.abandon(&self.world.store),
            Request::Remember(change) => {
                let preferences = &mut self.world.preferences;
                preferences.remember(change);
                self.screens
                    .iter_mut()
                    .for_each(|screen| screen.settings_changed(preferences.get()));
            }
            Request::Open(route) => self.open(route, false),
            Request::Replace(route) => self.open(route, true),
            Request::Back if self.screens.len() > 1 => _ = self.screens.pop(),
            Request::Back | Request::MainMenu => {
                self.screens = vec![Box::new(main_menu(&self.games, &mut self.world))];
            }
            Request::Quit => self.quit(),
        }
    }

    /// If the screen cannot be opened, the main menu does, and a notice says why.
    fn open(&mut self, route: Route, replace: bool) {
        self.world.notice = None;
        match route.open(&mut self.world) {
            Ok(screen) => {
                self.screens.pop_if(|_| replace);
                self.screens.push(screen);
            }
            Err(problem) => {
                self.grant(Request::MainMenu);
                self.world.notice = Some(problem);
            }
        }
    }
}

//! The stack of screens.

use arcade_art::sound::Sound;

use crate::host::Host;
use crate::input::{Action, Key};
use crate::library::{Arrival, read_message};
use crate::screens::{Next, Screen, Start, daily, main_menu, race, receive};
use crate::settings::{Change, Look};
use crate::view::{Hint, View};
use crate::world::{Errand, World};

pub struct App {
    world: World,
    /// The last is on show. With none, the app has quit. The main menu is built anew each time,
    /// since saved games come and go.
    screens: Vec<Box<dyn Screen>>,
    is_hidden: bool,
}

/// What to tell the player on the way out.
pub struct Farewell {
    pub settings_problem: Option<String>,
    /// Why a game is lost, if one is.
    pub save_problem: Option<String>,
    pub can_continue: bool,
    /// The latest message that was shared, in case it could not be copied.
    pub shared: Option<String>,
}

impl App {
    pub fn new(host: Host, start: Start) -> Self {
        let world = World::new(host, start.brought());
        let mut app = Self { world, screens: Vec::new(), is_hidden: false };
        for next in start.open(&mut app.world) {
            app.go(next);
        }
        app
    }

    /// Mutes it for this run only.
    pub fn assume_muted(&mut self) {
        self.world.assume(Change::Muted(true));
    }

    /// Sets the look for this run only.
    pub fn assume_look(&mut self, look: Look) {
        self.world.assume(Change::Look(look));
    }

    /// Returns whether the key means anything.
    pub fn press(&mut self, key: Key) -> bool {
        let (screen, keymap) =
            (self.screens.last().filter(|_| !self.is_hidden), &self.world.settings().keymap);
        let in_duel =
            keymap.duel_action(key).filter(|_| screen.is_some_and(|it| it.wants_duel_keys()));
        let is_raw = screen.is_some_and(|screen| screen.wants_raw_keys());
        let action = in_duel.or(keymap.action(key)).filter(|&action| self.has(action));
        if is_raw {
            self.with_screen(|screen, world| screen.press(key, world));
        } else if let Some(action) = action {
            self.act(action);
        }
        is_raw || action.is_some()
    }

    /// Whether the device has it.
    fn has(&self, action: Action) -> bool {
        action != if self.world.host().is_browser() { Action::Quit } else { Action::Download }
    }

    /// It is never taken for keys. The menus open a game code in it.
    pub fn paste(&mut self, text: &str) {
        if !self.is_hidden {
            self.with_screen(|screen, world| screen.paste(text, world));
        }
    }

    /// Does what a key for that action would, as a swipe or a hint's button does.
    pub fn act(&mut self, action: Action) {
        match action {
            Action::Quit => self.quit(),
            Action::Export => self.world.export(),
            Action::Mute => _ = self.world.remember(Change::Muted(!self.is_muted())),
            _ if self.is_hidden => {}
            _ => self.with_screen(|screen, world| screen.act(action, world)),
        }
    }

    /// Selects an entry of one of the view's lists, or an answer of its dialog while it has one.
    pub fn point(&mut self, list: usize, entry: usize) {
        self.screens.last_mut().into_iter().for_each(|screen| screen.point(list, entry));
    }

    /// [Points](Self::point) at an entry and confirms it, as a tap does.
    pub fn choose(&mut self, list: usize, entry: usize) {
        self.point(list, entry);
        self.act(Action::Confirm);
    }

    /// The whole text of the dialog's field.
    pub fn submit(&mut self, text: &str) {
        self.with_screen(|screen, world| screen.submit(text, world));
    }

    /// Goes to a step of the view's timeline.
    pub fn seek(&mut self, step: u64) {
        self.screens.last_mut().into_iter().for_each(|screen| screen.seek(step));
    }

    /// Goes back, as a browser's button does: a game pauses first, and then closes.
    pub fn retreat(&mut self) {
        self.with_screen(|screen, world| screen.retreat(world));
    }

    /// How many [retreats](Self::retreat) the main menu is away.
    pub fn depth(&self) -> usize {
        self.screens.iter().map(|screen| screen.depth()).sum()
    }

    /// Shows a recording, a message with a code, a map or an export. A pasted text has no name.
    pub fn open(&mut self, name: Option<&str>, bytes: &[u8]) {
        let arrival = Arrival::read(name, bytes).map_err(|error| error.to_string());
        self.leave_for(arrival.map(|it| |world: &mut World| receive(it, world)));
    }

    /// Opens what follows a link's `#`: `daily`, or a game code.
    pub fn follow_link(&mut self, fragment: &str) {
        if fragment.eq_ignore_ascii_case("daily") {
            return self.leave_for(Ok(daily));
        }
        let game = read_message(fragment).map_err(|cause| format!("link: {cause}"));
        self.leave_for(game.map(|it| |world: &mut World| receive(Arrival::Game(it), world)));
    }

    /// Saves the game in play. With an error it stays on the screen.
    fn leave_for(&mut self, open: Result<impl FnOnce(&mut World) -> Next, String>) {
        self.interrupt();
        match open {
            Ok(open) => {
                self.go(Next::MainMenu);
                self.with_screen(|_, world| open(world));
            }
            Err(cause) => _ = self.world.set_notice(Some(cause)),
        }
    }

    /// Lets a [`TICK`](crate::TICK) pass.
    pub fn tick(&mut self) {
        if self.is_moving() {
            self.with_screen(|screen, world| screen.tick(world));
        }
    }

    /// The player is no longer watching: it pauses, and saves.
    pub fn interrupt(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            screen.interrupt(&mut self.world);
        }
    }

    /// While the frontend cannot show the screen, nothing moves, and only mute and quit work.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
        if is_hidden {
            self.interrupt();
        }
    }

    /// Saves the game in play, and closes every screen.
    pub fn quit(&mut self) {
        self.interrupt();
        self.world.finish_saving();
        self.screens.clear();
    }

    pub fn has_quit(&self) -> bool {
        self.screens.is_empty()
    }

    /// Whether ticks change anything.
    pub fn is_moving(&self) -> bool {
        !self.is_hidden && self.screens.last().is_some_and(|screen| screen.is_moving())
    }

    pub fn is_muted(&self) -> bool {
        self.world.settings().is_muted
    }

    pub fn look(&self) -> Look {
        self.world.settings().look
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(self.world.sounds())
    }

    pub fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(self.world.errands())
    }

    /// The only errand that a terminal gets.
    pub fn take_text_to_copy(&mut self) -> Option<String> {
        match self.take_errands().pop()? {
            Errand::Share(message) => Some(message.text()),
            _ => None,
        }
    }

    pub fn view(&self) -> View<'_> {
        let Some(screen) = self.screens.last() else { return View::default() };
        let mut hints = screen.hints();
        if !screen.wants_raw_keys() {
            hints.push((&[Action::Mute], if self.is_muted() { "unmute" } else { "mute" }));
            hints.push((&[Action::Quit], "quit"));
        }
        hints.retain(|(actions, _)| actions.iter().all(|&action| self.has(action)));
        let keymap = &self.world.settings().keymap;
        let hint = |(actions, what)| Hint { keys: keymap.label(actions), actions, what };
        let hints = hints.into_iter().map(hint).collect();
        let has_unsaved = self.world.saves().problem().is_some();
        View { hints, notice: self.world.notice(), has_unsaved, ..screen.view(&self.world) }
    }

    /// The first key of an action, for a sentence.
    pub fn key_for(&self, action: Action) -> String {
        self.world.settings().keymap.word(action)
    }

    pub fn farewell(&self) -> Farewell {
        Farewell {
            settings_problem: self.world.settings_problem().map(Into::into),
            save_problem: self.world.saves().problem().map(Into::into),
            can_continue: self.world.saves().can_continue(),
            shared: self.world.shared().map(Into::into),
        }
    }

    fn with_screen(&mut self, change: impl FnOnce(&mut dyn Screen, &mut World) -> Next) {
        let Some(screen) = self.screens.last_mut() else { return };
        // A notice goes with its screen, and one that the next screen has just set must stay.
        let (old, sounds) = (self.world.set_notice(None), self.world.sounds().len());
        let next = change(screen.as_mut(), &mut self.world);
        if matches!(next, Next::Stay) {
            let new = self.world.set_notice(None);
            self.world.set_notice(new.or(old));
        }
        if self.is_muted() {
            self.world.sounds().truncate(sounds);
        }
        self.go(next);
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Open(screen) => self.screens.push(screen),
            Next::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Next::Back if self.screens.len() > 1 => {
                self.screens.pop();
                self.screens.last_mut().into_iter().for_each(|it| it.come_back(&mut self.world));
            }
            Next::Race(game) => {
                self.screens.clear();
                let next = race(*game, &mut self.world);
                self.go(next);
            }
            Next::Back | Next::MainMenu => self.screens = vec![main_menu(&mut self.world)],
            Next::Failed(cause) => {
                self.go(Next::MainMenu);
                self.world.set_notice(Some(cause));
            }
            Next::Quit => self.quit(),
        }
    }
}

//! The stack of screens.

use arcade_art::Scene;
use arcade_art::render::tiles;
use arcade_art::sound::Sound;
use arcade_core::Position;

use crate::host::Host;
use crate::input::{Action, Key};
use crate::job::SLICE_MILLIS;
use crate::library::Arrival;
use crate::screens::{
    Next, Overlay, Screen, Start, export, follow_link, main_menu, race, receive, with_saved_games,
};
use crate::settings::{Change, Look};
use crate::view::View;
use crate::world::{Errand, World};

pub struct App {
    world: World,
    /// The last is on show. The main menu is built anew each time, since saved games come and go.
    screens: Vec<Box<dyn Screen>>,
    /// While there is one, it has the keys and the ticks.
    overlay: Option<Overlay>,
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
        let mut app = Self { world, screens: Vec::new(), overlay: None, is_hidden: false };
        for next in start.open(&mut app.world) {
            app.go(next);
        }
        app
    }

    /// Mutes it for this run only.
    pub fn assume_muted(&mut self) {
        self.world.preferences.assume(Change::Muted(true));
    }

    /// Sets the look for this run only.
    pub fn assume_look(&mut self, look: Look) {
        self.world.preferences.assume(Change::Look(look));
    }

    /// Takes in what other running copies have changed, and stores what could not be stored before.
    pub fn refresh(&mut self) {
        self.world.refresh();
    }

    /// Returns whether the key means anything.
    pub fn press(&mut self, key: Key) -> bool {
        self.refresh_while_still();
        let screen = self.screens.last().filter(|_| !self.is_hidden && self.overlay.is_none());
        if screen.is_some_and(|screen| screen.wants_raw_keys()) {
            self.with_screen(|screen, world| screen.press(key, world));
            return true;
        }
        let keymap = &self.world.settings().keymap;
        let in_duel =
            keymap.duel_action(key).filter(|_| screen.is_some_and(|it| it.wants_duel_keys()));
        let action = in_duel.or(keymap.action(key)).filter(|&action| self.has(action));
        action.inspect(|&action| self.act(action)).is_some()
    }

    /// Steering must not wait for files.
    fn refresh_while_still(&mut self) {
        if !self.is_moving() {
            self.refresh();
        }
    }

    fn has(&self, action: Action) -> bool {
        action.is_among(self.world.can())
    }

    /// It is never taken for keys. The menus open a game code in it.
    pub fn paste(&mut self, text: &str) {
        self.with_screen(|screen, world| screen.paste(text, world));
    }

    /// Does what a key for that action would, as a swipe or a hint's button does.
    pub fn act(&mut self, action: Action) {
        self.refresh_while_still();
        match action {
            Action::Quit => self.quit(),
            Action::Mute => _ = self.world.remember(Change::Muted(!self.is_muted())),
            _ if self.is_hidden => {}
            Action::Export => self.change(export),
            _ => match self.overlay.take().map(|overlay| overlay.act(action)) {
                Some(Ok(then)) => self.change(then),
                Some(Err(overlay)) => self.overlay = Some(overlay),
                None => self.with_screen(|screen, world| screen.act(action, world)),
            },
        }
    }

    /// Selects an entry of one of the view's lists, or an answer of its dialog while it has one.
    pub fn point(&mut self, list: usize, entry: usize) {
        match (&mut self.overlay, self.screens.last_mut()) {
            (Some(overlay), _) => overlay.point(entry),
            (None, Some(screen)) => screen.point(list, entry),
            (None, None) => {}
        }
    }

    /// A place in the view's scene is pressed, or a press is dragged there. Within the scene, each of `x`
    /// and `y` is 0 to 1.
    pub fn touch(&mut self, (x, y): (f32, f32), is_drag: bool) {
        let Some([across, down]) = self.view().tiles else { return };
        let [x, y] =
            [(x, across), (y, down)].map(|(share, all)| (share * all as f32).floor() as i32);
        let is_inside = (0..across).contains(&x) && (0..down).contains(&y);
        let tile = is_inside.then(|| Position::new(x, y));
        self.with_screen(|screen, world| screen.touch(tile, is_drag, world));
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
        match self.overlay {
            Some(_) => self.act(Action::Back),
            None => self.with_screen(|screen, world| screen.retreat(world)),
        }
    }

    /// How many [retreats](Self::retreat) the main menu is away.
    pub fn depth(&self) -> usize {
        self.screens.iter().map(|it| it.depth()).sum::<usize>()
            + usize::from(self.overlay.is_some())
    }

    /// Shows a recording, a message with a code, a map, a roster or an export. A pasted text has no name.
    pub fn open(&mut self, name: Option<&str>, text: &str) {
        let arrival = Arrival::read(name, text).map_err(|error| error.marked_inline());
        self.leave_for(arrival.map(|it| |world: &mut World| receive(it, name, world)));
    }

    /// Opens what follows a link's `#`: `daily`, `tiptoe`, or a code.
    pub fn follow_link(&mut self, fragment: &str) {
        self.leave_for(follow_link(fragment));
    }

    /// Saves the game in play. With an error it stays on the screen.
    fn leave_for(&mut self, open: Result<impl FnOnce(&mut World) -> Next, String>) {
        self.interrupt();
        match open {
            Ok(open) => {
                self.go(Next::MainMenu);
                self.overlay = None;
                self.change(open);
            }
            Err(cause) => self.world.notice = Some(cause),
        }
    }

    /// Lets a [`TICK`](crate::TICK) pass.
    pub fn tick(&mut self) {
        let is_moving = self.is_moving();
        match &mut self.overlay {
            _ if !is_moving => {}
            Some(Overlay::Work(_, job)) => {
                if let Some(then) = self.world.run_for(SLICE_MILLIS, job) {
                    self.overlay = None;
                    self.change(then);
                }
            }
            _ => self.with_screen(|screen, world| screen.tick(world)),
        }
    }

    /// The player is no longer watching: it pauses, and saves.
    pub fn interrupt(&mut self) {
        self.refresh();
        if let Some(screen) = self.screens.last_mut() {
            screen.interrupt(&mut self.world);
        }
    }

    /// Says what the frontend has to say, until the next screen opens.
    pub fn warn(&mut self, words: Option<&str>) {
        self.world.notice = words.map(Into::into);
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
        self.world.library.finish();
        (self.screens, self.overlay) = (Vec::new(), None);
    }

    pub fn has_quit(&self) -> bool {
        self.screens.is_empty() && self.overlay.is_none()
    }

    /// Whether ticks change anything.
    pub fn is_moving(&self) -> bool {
        !self.is_hidden
            && match &self.overlay {
                Some(overlay) => matches!(overlay, Overlay::Work(..)),
                None => self.screens.last().is_some_and(|screen| screen.is_moving()),
            }
    }

    pub fn is_muted(&self) -> bool {
        self.world.settings().is_muted
    }

    pub fn look(&self) -> Look {
        self.world.settings().look
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.world.sounds)
    }

    pub fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.world.errands)
    }

    pub fn view(&self) -> View<'_> {
        let (world, screen) = (&self.world, self.screens.last());
        let mut view = screen.map(|screen| screen.view(world)).unwrap_or_default();
        if let Some(overlay) = &self.overlay {
            view = overlay.cover(view);
        }
        if self.overlay.is_some() || screen.is_some_and(|screen| !screen.wants_raw_keys()) {
            let mute = Action::Mute.does(if self.is_muted() { "unmute" } else { "mute" });
            view.hints.extend([mute, Action::Quit.does("quit")]);
        }
        view.hints.retain(|hint| hint.actions.iter().all(|&action| self.has(action)));
        view.hints.iter_mut().for_each(|it| it.keys = world.settings().keymap.label(&it.actions));
        View {
            notice: world.notice.as_deref().or(world.library.problem()),
            has_unsaved: world.library.problem().is_some(),
            is_moving: self.is_moving(),
            is_muted: self.is_muted(),
            tiles: view.scene.as_ref().and_then(tiles).map(Into::into),
            focus: view.scene.as_ref().map(Scene::focus).unwrap_or_default().into(),
            ..view
        }
    }

    /// The first key of an action, for a sentence.
    pub fn key_for(&self, action: Action) -> String {
        self.world.settings().keymap.word(action)
    }

    pub fn farewell(&self) -> Farewell {
        Farewell {
            settings_problem: self.world.preferences.problem().map(Into::into),
            save_problem: self.world.library.problem().map(Into::into),
            can_continue: self.world.library.can_continue(),
            shared: self.world.shared.clone(),
        }
    }

    fn with_screen(&mut self, change: impl FnOnce(&mut dyn Screen, &mut World) -> Next) {
        if self.overlay.is_none() && !self.is_hidden {
            self.change_with(|screens, world| {
                screens.last_mut().map_or(Next::Stay, |screen| change(screen.as_mut(), world))
            });
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut World) -> Next) {
        self.change_with(|_, world| change(world));
    }

    fn change_with(&mut self, change: impl FnOnce(&mut [Box<dyn Screen>], &mut World) -> Next) {
        // A notice goes with its screen, and one that the next screen has just set must stay.
        let (old, sounds) = (self.world.notice.take(), self.world.sounds.len());
        let next = change(&mut self.screens, &mut self.world);
        if !self.go(next) {
            self.world.notice = self.world.notice.take().or(old);
        }
        if self.is_muted() {
            self.world.sounds.truncate(sounds);
        }
    }

    /// Returns whether another screen is on show.
    fn go(&mut self, next: Next) -> bool {
        match next {
            // The first screen's job was stopped, or has failed.
            Next::Stay if self.has_quit() => {
                let next = self.world.notice.take().map_or(Next::MainMenu, Next::Failed);
                return self.go(next);
            }
            Next::Stay => return false,
            Next::Cover(mut overlay) => {
                if let Overlay::Work(_, job) = &mut overlay
                    && let Some(then) = self.world.run_for_a_moment(job)
                {
                    let next = then(&mut self.world);
                    return self.go(next);
                }
                self.overlay = Some(overlay);
                return false;
            }
            Next::Open(screen) => self.screens.push(screen),
            Next::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Next::Both(both) => both.into_iter().for_each(|next| _ = self.go(next)),
            Next::Back if self.screens.len() > 1 => {
                self.screens.pop();
                let next = self.screens.last_mut().map(|it| it.come_back(&mut self.world));
                self.go(next.unwrap_or(Next::Stay));
            }
            Next::Race(game) => {
                self.screens.clear();
                let next = race(*game, &self.world);
                self.go(next);
            }
            Next::Back | Next::MainMenu => {
                self.screens = vec![main_menu(&mut self.world)];
                self.go(with_saved_games(&self.world));
            }
            Next::Failed(cause) => {
                self.go(Next::MainMenu);
                self.world.notice = Some(cause);
            }
            Next::Quit => self.quit(),
        }
        true
    }
}

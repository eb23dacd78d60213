//! A running copy, and what the tests do to it and ask of its view.

use std::cell::Cell;

use arcade_app::view::{Entry, List, Value};
use arcade_app::{Abilities, App, Errand, HighScores, Host, Reports};
use arcade_art::Scene;
use arcade_art::scene::pacman;

use super::*;

thread_local! {
    /// 08:00 UTC on 2027-01-15, unless a test moves it.
    pub static NOW: Cell<u64> = const { Cell::new(1_800_000_000) };
    /// The milliseconds that pass with each look at the stopwatch.
    pub static SLOWNESS: Cell<f64> = const { Cell::new(0.0) };
    static STOPWATCH: Cell<f64> = const { Cell::new(0.0) };
}

fn host(shelf: &Shelf) -> Host {
    let host = Host::new(shelf.clone(), || NOW.get(), || 42);
    let page = Abilities { transfers: true, links: true, touch: true, ..Abilities::default() };
    let stopwatch = || STOPWATCH.replace(STOPWATCH.get() + SLOWNESS.get());
    Host { can: if shelf.is_browser { page } else { host.can }, stopwatch, ..host }
}

pub struct Arcade {
    pub app: App,
    pub shelf: Shelf,
}

/// What a test does.
impl Arcade {
    pub fn new(start: Start) -> Self {
        Self::on(&Shelf::default(), start)
    }

    pub fn in_a_browser() -> Self {
        Self::on(&Shelf::of_a_browser(), Start::Menu)
    }

    pub fn on(shelf: &Shelf, start: Start) -> Self {
        Self { app: App::new(host(shelf), start), shelf: shelf.clone() }
    }

    /// Another running copy.
    pub fn other(&self) -> Self {
        Self::on(&self.shelf, Start::Menu)
    }

    pub fn restart(&mut self, start: Start) -> &mut Self {
        self.app.quit();
        *self = Self::on(&self.shelf, start);
        self
    }

    /// Restarts, and taps an entry of the main menu.
    pub fn open(&mut self, label: &str) -> &mut Self {
        self.restart(Start::Menu).tap(label)
    }

    pub fn open_mode(&mut self, mode: Mode) -> &mut Self {
        let about = mode.about();
        let lists = self.restart(Start::Menu).lists();
        let card = lists.iter().position(|list| list.title == about.game.title()).unwrap();
        let entry = lists[card].entries.iter().position(|it| it.label == about.label).unwrap();
        self.app.point(card, entry);
        self.press(if about.asks.is_some() { "\n\n" } else { "\n" })
    }

    /// `\n` is Enter, `^` is Esc, `$` is End and `~` is Backspace.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.app.press(match key {
                '\n' => Key::Enter,
                '^' => Key::Esc,
                '$' => Key::End,
                '~' => Key::Backspace,
                _ => Key::Char(key),
            });
        }
        self
    }

    /// Selects the first entry that begins so.
    #[track_caller]
    pub fn go_to(&mut self, label: &str) -> &mut Self {
        let find = |(index, list): (usize, &List)| {
            Some((index, list.entries.iter().position(|it| it.label.starts_with(label))?))
        };
        let found = self.lists().iter().enumerate().find_map(find);
        let (list, entry) = found.unwrap_or_else(|| panic!("no {label:?} in {:#?}", self.words()));
        self.app.point(list, entry);
        self
    }

    #[track_caller]
    pub fn tap(&mut self, label: &str) -> &mut Self {
        self.go_to(label).app.act(Action::Confirm);
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.app.paste(text);
        self
    }

    pub fn drop_file(&mut self, name: &str, text: &str) -> &mut Self {
        self.app.open(Some(name), text);
        self
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.app.tick());
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        let _ = (0..5_000).any(|_| self.shows(text) || (self.wait(1), false).1);
        self.expect(text)
    }

    /// Waits for the question that follows the first high score, and gives no name.
    pub fn skip_name(&mut self) -> &mut Self {
        self.wait_for("What is your name?").press("^")
    }

    pub fn rename(&mut self, name: &str) -> &mut Self {
        self.open("Settings").tap("Name").app.submit(name);
        self
    }

    /// Puts a game in the folder as one that the player has saved here.
    pub fn store(&self, game: &AnyRecording) {
        self.shelf.put("owner/7.txt", "");
        self.shelf.put(&Label::of(game).unwrap().file_name(7 << 32), &game.to_ron().unwrap());
    }

    /// As Keep it does.
    pub fn keep(&mut self, game: &AnyRecording) -> &mut Self {
        self.restart(Start::Menu).paste(&message(game)).tap("Keep it")
    }
}

/// What a test asks.
impl Arcade {
    /// Those that keys and taps go to.
    fn lists(&self) -> Vec<List> {
        let view = self.app.view();
        view.dialog.map_or(view.lists, |dialog| vec![dialog.answers])
    }

    pub fn selected(&self) -> Entry {
        let mut list = self.lists().into_iter().find(|list| !list.is_idle).unwrap();
        list.entries.swap_remove(list.selected)
    }

    /// Of a table, each as its cells.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let entries = self.app.view().lists.remove(0).entries.into_iter();
        entries.map(|entry| entry.details).filter(|cells| !cells.is_empty()).collect()
    }

    /// The names in a table.
    pub fn names(&self) -> Vec<String> {
        self.rows().into_iter().map(|mut cells| cells.remove(0)).collect()
    }

    pub fn notice(&self) -> String {
        self.app.view().notice.unwrap_or_default().into()
    }

    pub fn garden(&self) -> pacman::Scene<'_> {
        let Some(Scene::Pacman(scene)) = self.app.view().scene else { panic!("no garden") };
        scene
    }

    /// Every text in the view. A figure and a hint have their value or their keys in it.
    pub fn words(&self) -> Vec<String> {
        let view = self.app.view();
        let mut words = vec![view.title, view.badge.into(), view.subtitle, view.seed];
        words.extend([view.code, view.notice].into_iter().flatten().map(Into::into));
        words.extend(view.tabs.map(|mut tabs| tabs.names.remove(tabs.chosen)));
        words.extend(view.hints.iter().map(|hint| format!("{} {}", hint.keys, hint.what)));
        words.extend(view.timeline.map(|it| format!("step {} of {}", it.position, it.length)));
        words.extend(view.figures.iter().flatten().map(|figure| match &figure.value {
            Value::Score(score) => format!("{} {score}", figure.label),
            Value::Words(words) => format!("{} {words}", figure.label),
            Value::Lives(number) | Value::Dial(number) => format!("{} {number}", figure.label),
            Value::Gauge { part, whole } => format!("{} {part} of {whole}", figure.label),
        }));
        let (lines, answers) = view.dialog.map(|it| (it.lines, it.answers)).unwrap_or_default();
        words.extend(view.text.into_iter().chain(view.note).chain(lines).map(|text| text.words));
        for list in view.lists.into_iter().chain([answers]) {
            words.push(list.title);
            words.extend(list.entries.is_empty().then(|| list.if_empty.into()));
            for Entry { label, details, option, .. } in list.entries {
                words.extend([label].into_iter().chain(details).chain(option.map(Into::into)));
            }
        }
        words
    }

    pub fn shows(&self, text: &str) -> bool {
        self.words().iter().any(|words| words.contains(text))
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "no {text:?} in {:#?}", self.words());
        self
    }

    /// The game has yet to begin.
    #[track_caller]
    pub fn expect_a_new_game(&mut self) -> &mut Self {
        assert!(self.garden().banner.is_some() && self.garden().state.steps() == 0);
        self
    }

    /// The message that it has just shared.
    pub fn shared(&mut self) -> Option<String> {
        let text = |it| if let Errand::Share(message) = it { Some(message.text()) } else { None };
        self.app.take_errands().into_iter().find_map(text)
    }

    pub fn reports(&self) -> Reports {
        Reports::new(&host(&self.shelf))
    }

    pub fn high_scores(&self) -> HighScores {
        self.reports().high_scores().finish()
    }

    pub fn owners(&self) -> Vec<Owner> {
        self.high_scores().tables.into_iter().flatten().map(|row| row.owner).collect()
    }

    pub fn files(&self) -> Vec<String> {
        self.shelf.games()
    }

    /// The only game in the folder.
    pub fn stored(&self) -> AnyRecording {
        let [file] = &self.files()[..] else { panic!("not one file: {:?}", self.files()) };
        read(&self.shelf.text(file)).recording
    }

    /// The game in play, by way of its save.
    pub fn pacman(&mut self) -> pacman_core::State {
        self.app.interrupt();
        let AnyRecording::Pacman(recording) = self.stored() else { panic!("another game") };
        recording.verify().unwrap()
    }

    pub fn snake(&mut self) -> snake_core::State {
        self.app.interrupt();
        let AnyRecording::Snake(recording) = self.stored() else { panic!("another game") };
        recording.verify().unwrap()
    }
}

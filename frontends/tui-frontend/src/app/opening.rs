//! Building the screen for a route, with what it needs from the data folder.

use arcade_replay::{AnyRecording, Playback, Recorder, Recording};
use frontend_common::{FileError, printable};

use super::{App, Route};
use crate::games::kart::{Picker, Race};
use crate::games::pacman::PacmanShow;
use crate::games::snake::SnakeShow;
use crate::games::{ConfigOf, Setup, Show};
use crate::screens::{Instructions, MainMenu, Play, Replay, SavedGames, Scores, Screen};
use crate::store::{Catalogue, Entry, Listing, Row};

type Opened = Result<Box<dyn Screen>, String>;

impl App {
    /// If the screen cannot be opened, the present one stays and a notice says why.
    pub(super) fn open(&mut self, route: Route, replace: bool) {
        self.notice = None;
        match self.build(route) {
            Ok(screen) => {
                self.screens.pop_if(|_| replace);
                self.screens.push(screen);
            }
            Err(problem) => self.notice = Some(problem),
        }
    }

    pub(super) fn main_menu(&mut self) -> Box<dyn Screen> {
        let catalogue = self.catalogue();
        let newest = self.rows(catalogue.to_continue()).pop();
        Box::new(MainMenu::new(self.lineup.clone(), newest, catalogue.saved_count()))
    }

    fn build(&mut self, route: Route) -> Opened {
        Ok(match route {
            Route::Pacman(setup) => self.start::<PacmanShow>(setup),
            Route::Snake(setup) => self.start::<SnakeShow>(setup),
            Route::Kart(picks) => Box::new(Picker::new(&self.lineup.roster, picks)),
            Route::Race(config, seed) => {
                Box::new(Race::new(&config, seed.unwrap_or_else(self.world.fresh_seed)))
            }
            Route::Instructions => Box::new(Instructions::default()),
            Route::Scores(index) => {
                let catalogue = self.catalogue();
                let tables = catalogue.tables();
                let index = index.rem_euclid(tables.len().max(1) as isize);
                let listing = tables.get(index as usize).map(|&table| catalogue.best(table));
                Box::new(Scores::new(self.rows(listing.unwrap_or_default()), index, tables.len()))
            }
            Route::SavedGames => {
                let catalogue = self.catalogue();
                let listing = catalogue.saved();
                let unopened =
                    catalogue.saved_count() - listing.rows.len() - listing.problems.len();
                Box::new(SavedGames::new(self.rows(listing), unopened))
            }
            Route::Continue(entry) => match entry.open().map_err(|problem| brief(&problem))? {
                AnyRecording::Pacman(recording) => self.resume::<PacmanShow>(&recording, entry)?,
                AnyRecording::Snake(recording) => self.resume::<SnakeShow>(&recording, entry)?,
                other => return Err(unplayable(&other)),
            },
            Route::WatchStored(entry) => {
                self.build(Route::Watch(entry.open().map_err(|problem| brief(&problem))?))?
            }
            Route::Watch(AnyRecording::Pacman(recording)) => watch::<PacmanShow>(recording)?,
            Route::Watch(AnyRecording::Snake(recording)) => watch::<SnakeShow>(recording)?,
            Route::Watch(other) => return Err(unplayable(&other)),
        })
    }

    fn start<S: Show>(&mut self, setup: Setup<ConfigOf<S>>) -> Box<dyn Screen> {
        self.saves.begin(None);
        let best = self.world.store.catalogue().score_to_beat(S::table(&setup.config));
        let seed = setup.seed.unwrap_or_else(self.world.fresh_seed);
        Box::new(Play::<S>::start(setup, seed, best))
    }

    fn resume<S: Show>(&mut self, recording: &Recording<S::Game>, entry: Entry) -> Opened {
        let recorder = Recorder::resume(recording).map_err(|mismatch| mismatch.to_string())?;
        let best = self.world.store.catalogue().score_to_beat(entry.label.table);
        self.saves.begin(Some(entry.path));
        Ok(Box::new(Play::<S>::resume(recorder, best)))
    }

    fn catalogue(&mut self) -> Catalogue {
        let catalogue = self.world.store.catalogue();
        self.notice = catalogue.problem.as_ref().map(brief);
        catalogue
    }

    /// A listing's good rows. Its first bad file becomes the notice.
    fn rows(&mut self, Listing { rows, problems }: Listing) -> Vec<Row> {
        if let [first, rest @ ..] = &problems[..] {
            let more =
                if rest.is_empty() { String::new() } else { format!(" (and {} more)", rest.len()) };
            let folder = printable(self.world.store.folder().display());
            self.notice =
                Some(format!("{}{more}. Move it out of {folder} to hide this.", brief(first)));
        }
        rows
    }
}

fn watch<S: Show>(recording: Recording<S::Game>) -> Opened {
    let playback = Playback::new(recording).map_err(|mismatch| mismatch.to_string())?;
    Ok(Box::new(Replay::<S>::new(playback)))
}

fn brief(problem: &FileError) -> String {
    let [path, cause] = problem.brief();
    format!("{}: {cause}", path.rsplit(std::path::is_separator).next().unwrap_or(path))
}

fn unplayable(recording: &AnyRecording) -> String {
    format!("This arcade cannot play {}", recording.game())
}

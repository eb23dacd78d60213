//! The games, a folder each. This is the one file that lists them.

pub mod kart;
pub mod pacman;
pub mod snake;

use std::rc::Rc;

use anyhow::Result;
use arcade_replay::{AnyRecording, Status};
use clap::Subcommand;

use crate::cabinet::{Archive, Cabinet, Launch};
use crate::screen::{Route, World};
use crate::store::{Row, Table};

#[derive(Subcommand)]
pub enum GameCommand {
    /// Play Pac-Man
    Pacman(pacman::Args),
    /// Play Reversed Snake, in which you are the food
    Snake(snake::Args),
    /// Race two karts with dice
    Kart(kart::Args),
}

impl GameCommand {
    /// Reads the files that it names.
    pub fn launch(self) -> Result<Launch> {
        match self {
            Self::Pacman(args) => args.launch(),
            Self::Snake(args) => Ok(args.launch()),
            Self::Kart(args) => args.launch(),
        }
    }
}

/// In the order of the menu.
#[derive(Clone)]
pub struct Games(pub Vec<Rc<dyn Cabinet>>);

impl Default for Games {
    fn default() -> Self {
        Self(vec![
            Rc::<pacman::Pacman>::default(),
            Rc::<snake::Snake>::default(),
            Rc::<kart::Kart>::default(),
        ])
    }
}

impl Games {
    pub fn with(cabinet: &Rc<dyn Cabinet>) -> Self {
        let choose = |usual: Rc<dyn Cabinet>| {
            if usual.name() == cabinet.name() { Rc::clone(cabinet) } else { usual }
        };
        Self(Self::default().0.into_iter().map(choose).collect())
    }
}

fn archives() -> impl Iterator<Item = Archive> {
    Games::default().0.into_iter().filter_map(|cabinet| cabinet.archive())
}

/// `None` for a game that this program does not have.
pub fn table(recording: &AnyRecording) -> Option<Table> {
    archives().find_map(|archive| (archive.table)(recording))
}

/// A recording's game and options, in words.
pub fn title(recording: &AnyRecording, world: &World) -> String {
    let title = archives().find_map(|archive| (archive.title)(recording, world));
    title.unwrap_or_else(|| recording.game().to_string())
}

/// Another running copy may have played it on since `row` was read.
pub fn resume(row: Row) -> Route {
    Route::new(move |world| {
        let is_unchanged = row.path.exists() || row.path.as_os_str().is_empty();
        let later = || world.store.catalogue().furthest(&row.recording);
        let row = (!is_unchanged).then(later).flatten().unwrap_or(row);
        if row.label.status != Status::Unfinished {
            return Err("That game has been played to its end in another window.".into());
        }
        let screen = archives().find_map(|archive| (archive.resume)(&row, world));
        screen.unwrap_or_else(|| Err(unplayable(&row.recording)))
    })
}

pub fn watch(recording: AnyRecording) -> Route {
    Route::new(move |_| {
        let screen = archives().find_map(|archive| (archive.watch)(&recording));
        screen.unwrap_or_else(|| Err(unplayable(&recording)))
    })
}

fn unplayable(recording: &AnyRecording) -> String {
    format!("This arcade cannot play {}", recording.game())
}

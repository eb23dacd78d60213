use arcade_replay::{AnyRecording, PlayedBy};
use kart_core::Roster;

use super::broadcast::Broadcast;
use super::editor::edit_from_the_command_line;
use super::kart_picker::{Picks, picker};
use super::path::path;
use super::play;
use super::replay::watch;
use super::screen::Next;
use crate::games::AnyConfig;
use crate::library::{LevelFile, maps};
use crate::modes::{Brought, Mode};
use crate::settings::{Change, Knob};
use crate::world::World;

/// The first screen.
pub enum Start {
    Menu,
    Game {
        config: AnyConfig,
        /// What tables call the config's levels, if those are the player's own.
        map_names: Vec<String>,
        /// `None` draws one.
        seed: Option<u64>,
        played_by: PlayedBy,
    },
    Daily(PlayedBy),
    /// Tiptoe's.
    Path,
    DailyPuzzle,
    Puzzle {
        puzzle: puzzle_core::Puzzle,
        /// What tables call it.
        name: String,
    },
    Kart {
        roster: Roster,
        picks: Picks,
    },
    /// A text that is empty begins a new level.
    Edit {
        file: Option<LevelFile>,
        text: String,
    },
    Replay(AnyRecording),
    /// Against that game's shadow.
    Race(AnyRecording),
    Broadcast(Broadcast),
}

/// The main menu then shows the options that were given.
fn adopt(config: &AnyConfig, map_names: &[String], world: &mut World) {
    if let Some(config) = config.mazes() {
        for (maze, file) in config.levels().iter().zip(map_names) {
            world.remember(maps::naming(maze, file));
        }
        let difficulty = config.difficulty().unwrap_or_default();
        world.preferences.assume(Change::Turn(Knob::Difficulty, difficulty as usize));
    }
    if let AnyConfig::Snake(config) = config {
        world.preferences.assume(Change::Turn(Knob::Edges, config.wrap().into()));
        world.preferences.assume(Change::speed(config.speed()));
    }
}

impl Start {
    pub(crate) fn brought(&self) -> Brought {
        let mut brought = Brought::default();
        match self {
            Self::Game { config, map_names, .. } if !map_names.is_empty() => {
                brought.maps = config.mazes().map(|it| it.levels().into()).unwrap_or_default();
            }
            Self::Kart { roster, .. } => brought.roster = Some(roster.clone()),
            _ => {}
        }
        brought
    }

    /// From the bottom of the stack.
    pub(crate) fn open(self, world: &mut World) -> Vec<Next> {
        vec![match self {
            Self::Menu => Next::MainMenu,
            Self::Game { config, map_names, seed, played_by } => {
                adopt(&config, &map_names, world);
                play::start(config, seed, played_by, world)
            }
            Self::Daily(played_by) => play::dated(Mode::Daily, world.today(), played_by),
            Self::Path => path(world),
            Self::DailyPuzzle => play::dated(Mode::DailyPuzzle, world.today(), PlayedBy::Player),
            Self::Edit { file, text } => edit_from_the_command_line(file, &text, world),
            Self::Puzzle { puzzle, name } => {
                world.remember(maps::naming(&puzzle, &name));
                super::puzzle::play(puzzle, 0, world)
            }
            Self::Kart { picks, .. } => {
                let mut picker = picker(picks, world);
                let race = picks.racers.iter().all(Option::is_some).then(|| picker.race(world));
                return [Next::replace(picker)].into_iter().chain(race).collect();
            }
            Self::Replay(recording) => watch(recording, world),
            Self::Race(recording) => play::race(recording, world),
            Self::Broadcast(Broadcast(screen)) => Next::Replace(screen),
        }]
    }
}

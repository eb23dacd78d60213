use arcade_replay::{AnyRecording, PlayedBy};
use kart_core::Roster;

use super::kart_picker::{Picks, picker};
use super::options::{DIFFICULTY, EDGES};
use super::play::{self, Setup};
use super::replay::watch;
use super::screen::Next;
use crate::library::EDGE_NAMES;
use crate::world::{Brought, World};

/// The first screen.
pub enum Start {
    Menu,
    /// `map_files` names the config's levels, if they are the player's own.
    Pacman {
        config: pacman_core::Config,
        map_files: Vec<String>,
        seat: Seat,
    },
    Daily(PlayedBy),
    /// As with `Pacman`. The config says which seats are the computer's.
    Duel {
        config: pacman_core::DuelConfig,
        map_files: Vec<String>,
        seat: Seat,
    },
    Snake {
        config: snake_core::Config,
        seat: Seat,
    },
    Kart {
        roster: Roster,
        picks: Picks,
    },
    Replay(AnyRecording),
    /// Against the shadow of a game of Pac-Man.
    Race(AnyRecording),
}

#[derive(Clone, Copy, Default)]
pub struct Seat {
    /// `None` draws one.
    pub seed: Option<u64>,
    pub is_autopilot: bool,
}

impl Seat {
    pub fn played_by(self) -> PlayedBy {
        if self.is_autopilot { PlayedBy::Autopilot } else { PlayedBy::Player }
    }

    fn setup<Config>(self, config: Config) -> Setup<Config> {
        Setup { seed: self.seed, played_by: self.played_by(), ..Setup::new(config) }
    }
}

fn adopt(config: &pacman_core::Config, map_files: &[String], world: &mut World) {
    for (maze, file) in config.levels().iter().zip(map_files) {
        world.remember_name(maze, file);
    }
    world.assume(DIFFICULTY.set(config.difficulty().unwrap_or_default()));
}

impl Start {
    pub(crate) fn brought(&self) -> Brought {
        let mut brought = Brought::default();
        match self {
            Self::Pacman { config, map_files, .. } if !map_files.is_empty() => {
                brought.maps = config.levels().into();
            }
            Self::Duel { config, map_files, .. } if !map_files.is_empty() => {
                brought.maps = config.game().levels().into();
            }
            Self::Snake { config, .. } => brought.snake_speed = config.speed(),
            Self::Kart { roster, .. } => brought.roster = roster.clone(),
            _ => {}
        }
        brought
    }

    /// From the bottom of the stack. The main menu then shows the options that were given.
    pub(crate) fn open(self, world: &mut World) -> Vec<Next> {
        vec![match self {
            Self::Menu => Next::MainMenu,
            Self::Pacman { config, map_files, seat } => {
                adopt(&config, &map_files, world);
                play::start::<pacman_core::State>(seat.setup(config), world)
            }
            Self::Duel { config, map_files, seat } => {
                adopt(config.game(), &map_files, world);
                play::start::<pacman_core::Duel>(seat.setup(config), world)
            }
            Self::Daily(played_by) => play::daily(played_by, world),
            Self::Snake { config, seat } => {
                world.assume(EDGES.set(EDGE_NAMES[usize::from(config.wrap())]));
                play::start::<snake_core::State>(seat.setup(config), world)
            }
            Self::Kart { picks, .. } => {
                let mut picker = picker(picks, world);
                let race = picks.racers.iter().all(Option::is_some).then(|| picker.race(world));
                return [Next::replace(picker)].into_iter().chain(race).collect();
            }
            Self::Replay(recording) => watch(recording, world),
            Self::Race(recording) => play::race(recording, world),
        }]
    }
}

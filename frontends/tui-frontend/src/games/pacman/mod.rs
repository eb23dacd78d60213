//! Pac-Man in the arcade: its command and menu entries.

mod cell_figures;
mod cell_view;
mod controls;
mod daily;
mod fruit;
mod instructions;
mod maps;
mod own_maps;
mod pixel_view;
mod scene;
mod show;
pub mod sounds;
pub mod sprites;
mod titles;
mod view;

use std::path::PathBuf;
use std::rc::Rc;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pacman_core::{Config, Difficulty, Maze};

pub use self::maps::{NewMapArgs, describe_map};
pub use self::show::PacmanShow;
use crate::cabinet::{self, Archive, Cabinet, Choice, Launch, Mode, Page, PlayArgs, Setup};
use crate::screen::{Route, World};
use crate::settings::Change;
use crate::ui::Keymap;

const DIFFICULTY: &str = "pacman.difficulty";

#[derive(clap::Args)]
pub struct Args {
    /// Play your own map; repeat it for more levels
    #[arg(long = "map", value_name = "FILE", num_args = 1..)]
    maps: Vec<PathBuf>,
    /// How fast the red ghosts are
    #[arg(long, default_value = "normal", value_parser = difficulty_by_name())]
    difficulty: Difficulty,
    /// Play on until the last life, with fruit, ghost chains and rising speed
    #[arg(long)]
    endless: bool,
    /// Play today's Endless game, which is the same for everyone
    #[arg(long, conflicts_with_all = ["maps", "difficulty", "seed"])]
    daily: bool,
    #[command(flatten)]
    play: PlayArgs,
}

fn difficulty_by_name() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(["easy", "normal", "hard"]).map(|name| {
        Difficulty::ALL.iter().copied().find(|it| it.to_string() == name).unwrap_or_default()
    })
}

fn difficulty_choice() -> Choice {
    let values = Difficulty::ALL.iter().map(Difficulty::to_string).collect();
    Choice { key: DIFFICULTY, values, default: 1 }
}

impl Args {
    pub fn launch(self) -> Result<Launch> {
        let config = if self.endless { Config::endless() } else { Config::default() };
        let config = maps::with_maps(config, &self.maps)?.with_difficulty(self.difficulty);
        let own_maps = (!self.maps.is_empty()).then(|| config.levels().to_vec());
        let route = Route::new(move |world| {
            let mut setup = Setup::from_args(config, &self.play);
            if self.daily {
                setup = Setup { played_by: setup.played_by, ..daily::setup((world.now)()) };
            }
            for (maze, path) in setup.config.levels().iter().zip(&self.maps) {
                own_maps::remember_name(world, maze, path);
            }
            world
                .preferences
                .assume(Change::Choice(DIFFICULTY.into(), self.difficulty.to_string()));
            cabinet::start::<PacmanShow>(setup).open(world)
        });
        Ok(Launch { cabinet: Rc::new(Pacman { own_maps }), route })
    }
}

#[derive(Default)]
pub struct Pacman {
    /// From the command line.
    own_maps: Option<Vec<Maze>>,
}

impl Pacman {
    /// A mode with a difficulty. Its config is built only when it is chosen.
    fn mode(&self, label: &'static str, hint: &str, config: fn() -> Config) -> Mode {
        let hint =
            if self.own_maps.is_some() { "On the maps from the command line." } else { hint };
        let own_maps = self.own_maps.clone();
        let start = move |chosen: usize| {
            let with_own_maps = own_maps.clone().and_then(|maps| config().with_levels(maps).ok());
            let config =
                with_own_maps.unwrap_or_else(config).with_difficulty(Difficulty::ALL[chosen]);
            cabinet::start::<PacmanShow>(Setup::new(config))
        };
        Mode { label, hint: hint.into(), choice: Some(difficulty_choice()), start: Box::new(start) }
    }
}

impl Cabinet for Pacman {
    fn name(&self) -> &'static str {
        "pacman"
    }

    fn modes(&self, _: &mut World) -> Vec<Mode> {
        let today = |_| {
            Route::new(|world| {
                cabinet::start::<PacmanShow>(daily::setup((world.now)())).open(world)
            })
        };
        vec![
            self.mode(
                "Pac-Man",
                "Eat every pellet, and keep away from the red ghosts.",
                Config::default,
            ),
            self.mode(
                "Endless Pac-Man",
                "Fruit, ghost chains and rising speed, to the last life.",
                Config::endless,
            ),
            Mode::plain("Daily Pac-Man", "Today's Endless game, the same for everyone.", today),
            Mode::plain("Own Maps", "Pac-Man on the maps in your data folder.", |_| {
                own_maps::own_maps(0, false)
            }),
        ]
    }

    fn instructions(&self, keymap: &Keymap) -> Vec<Page> {
        instructions::pages(keymap)
    }

    fn archive(&self) -> Option<Archive> {
        Some(Archive::of::<PacmanShow>())
    }
}

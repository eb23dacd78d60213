//! Pac-Man in the arcade: its command, menu entries and table titles.

mod cell_view;
mod controls;
mod instructions;
mod maps;
mod pixel_view;
mod scene;
mod show;
pub mod sounds;
pub mod sprites;
mod view;

use std::path::PathBuf;
use std::rc::Rc;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pacman_core::{Config, Difficulty};

pub use self::maps::describe_map;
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
    #[command(flatten)]
    play: PlayArgs,
}

fn difficulty_by_name() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(["easy", "normal", "hard"]).map(|name| {
        Difficulty::ALL.iter().copied().find(|it| it.to_string() == name).unwrap_or_default()
    })
}

impl Args {
    pub fn launch(self) -> Result<Launch> {
        let config = maps::with_maps(Config::default(), &self.maps)?;
        let cabinet = Rc::new(Pacman { own_maps: (!self.maps.is_empty()).then(|| config.clone()) });
        let setup = Setup::from_args(config.with_difficulty(self.difficulty), &self.play);
        let route = Route::new(move |world| {
            world
                .preferences
                .assume(Change::Choice(DIFFICULTY.into(), self.difficulty.to_string()));
            cabinet::start::<PacmanShow>(setup).open(world)
        });
        Ok(Launch { cabinet, route })
    }
}

#[derive(Default)]
pub struct Pacman {
    /// With the maps from the command line, if it gave any.
    own_maps: Option<Config>,
}

impl Cabinet for Pacman {
    fn name(&self) -> &'static str {
        "pacman"
    }

    fn modes(&self, _: &mut World) -> Vec<Mode> {
        let hint = match self.own_maps {
            Some(_) => "On the maps from the command line.",
            None => "Eat every pellet, and keep away from the red ghosts.",
        };
        let own_maps = self.own_maps.clone();
        let start = move |chosen: usize| {
            let config = own_maps.clone().unwrap_or_default();
            cabinet::start::<PacmanShow>(Setup::new(
                config.with_difficulty(Difficulty::ALL[chosen]),
            ))
        };
        let values = Difficulty::ALL.iter().map(Difficulty::to_string).collect();
        let choice = Some(Choice { key: DIFFICULTY, values, default: 1 });
        vec![Mode { label: "Pac-Man", hint: hint.into(), choice, start: Box::new(start) }]
    }

    fn instructions(&self, keymap: &Keymap) -> Vec<Page> {
        instructions::pages(keymap)
    }

    fn archive(&self) -> Option<Archive> {
        Some(Archive::of::<PacmanShow>())
    }
}

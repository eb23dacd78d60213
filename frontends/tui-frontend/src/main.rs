//! `arcade`: the three games in a terminal.

mod app;
mod args;
mod files;
mod games;
mod reports;
mod screens;
mod sound;
mod store;
mod terminal;
#[cfg(test)]
mod tests;
mod ui;

use std::process::ExitCode;

use anyhow::Result;
use arcade_replay::PlayedBy;
use clap::{CommandFactory, Parser};
use frontend_common::kart::{find_racer, load_roster};

use crate::app::{App, Lineup, Route, World};
use crate::args::{Cli, Command, KartArgs, PlayArgs};
use crate::games::Setup;
use crate::games::kart::Picks;
use crate::store::Store;
use crate::ui::Theme;

fn main() -> ExitCode {
    frontend_common::exit_code(run(Cli::parse()))
}

/// Reads every file first, so that errors appear before the screen is taken over.
fn run(cli: Cli) -> Result<ExitCode> {
    let mut lineup = Lineup::default();
    let out = &mut anstream::stdout();
    let route = match cli.command {
        None => None,
        Some(Command::Pacman { maps, difficulty, play }) => {
            lineup.has_own_maps = !maps.is_empty();
            lineup.pacman =
                files::with_maps(lineup.pacman, &maps)?.with_difficulty(difficulty.into());
            Some(Route::Pacman(setup(lineup.pacman.clone(), &play)))
        }
        Some(Command::Snake { speed, wrap, play }) => {
            lineup.snake = lineup.snake.with_speed(speed).with_wrap(wrap);
            Some(Route::Snake(setup(lineup.snake, &play)))
        }
        Some(Command::Kart(args)) => Some(kart_route(&mut lineup, &args)?),
        Some(Command::Replay { file }) => Some(Route::Watch(files::read_recording(&file)?)),
        Some(Command::Verify { files }) => return reports::verify(out, &files),
        Some(Command::Scores { json }) => {
            return reports::scores(out, &Store::in_data_folder(), json);
        }
        Some(Command::CheckMap { files, json }) => return reports::check_maps(out, &files, json),
        Some(Command::Completions { shell }) => {
            frontend_common::write_completions(shell, Cli::command(), out)?;
            return Ok(ExitCode::SUCCESS);
        }
    };
    let app = App::new(World::real(), lineup, route, cli.mute);
    terminal::run(app, Theme::from_environment(cli.ascii))?;
    Ok(ExitCode::SUCCESS)
}

fn setup<Config>(config: Config, args: &PlayArgs) -> Setup<Config> {
    let played_by = if args.autopilot { PlayedBy::Autopilot } else { PlayedBy::Player };
    Setup { seed: args.seed, played_by, ..Setup::new(config) }
}

fn kart_route(lineup: &mut Lineup, args: &KartArgs) -> Result<Route> {
    let roster = load_roster(args.roster.as_deref())?;
    let mut picks = Picks { seed: args.seed, items: args.items, ..Picks::default() };
    for (pick, name) in picks.racers.iter_mut().zip([&args.p1, &args.p2]) {
        let racer = name.as_deref().map(|name| find_racer(&roster, name)).transpose()?;
        *pick = roster.racers().iter().position(|other| Some(other) == racer);
    }
    lineup.roster = roster;
    Ok(Route::Kart(picks))
}

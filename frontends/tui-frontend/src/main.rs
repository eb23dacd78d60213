//! `arcade`: the three games in a terminal. Its modules are layers, which a test in `tests/layers.rs`
//! lists from the top.

mod app;
mod args;
mod cabinet;
mod games;
mod menus;
mod reports;
mod screen;
mod settings;
mod sound;
mod store;
mod terminal;
#[cfg(test)]
mod tests;
mod ui;

use std::io::Write;
use std::process::ExitCode;
use std::time::SystemTime;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::app::App;
use crate::args::{Cli, Command};
use crate::games::Games;
use crate::screen::World;
use crate::settings::Change;
use crate::store::Store;
use crate::ui::Look;

fn main() -> ExitCode {
    frontend_common::exit_code(run(Cli::parse()))
}

/// Reads every file first, so that errors appear before the screen is taken over.
fn run(cli: Cli) -> Result<ExitCode> {
    let out = &mut anstream::stdout();
    let (games, route) = match cli.command {
        None => (Games::default(), None),
        Some(Command::Game(command)) => {
            let launch = command.launch()?;
            (Games::with(&launch.cabinet), Some(launch.route))
        }
        Some(Command::Replay { file }) => {
            (Games::default(), Some(games::watch(store::read_recording(&file)?)))
        }
        Some(Command::Verify { files }) => return reports::verify(out, &files),
        Some(Command::Scores { json }) => return reports::scores(out, &real_world(), json),
        Some(Command::CheckMap { files, json }) => return reports::check_maps(out, &files, json),
        Some(Command::NewMap(args)) => {
            out.write_all(args.text()?.as_bytes())?;
            return Ok(ExitCode::SUCCESS);
        }
        Some(Command::Completions { shell }) => {
            frontend_common::write_completions(shell, Cli::command(), out)?;
            return Ok(ExitCode::SUCCESS);
        }
    };
    let mut world = real_world();
    let flags = [
        (cli.mute, Change::Muted(true)),
        (cli.ascii, Change::Look(Look::Ascii)),
        (cli.unicode, Change::Look(Look::Unicode)),
    ];
    for (_, change) in flags.into_iter().filter(|(is_given, _)| *is_given) {
        world.preferences.assume(change);
    }
    terminal::run(App::new(world, games, route))
}

fn real_world() -> World {
    let now = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs());
    World::new(Store::in_data_folder(games::table), now, frontend_common::fresh_seed)
}

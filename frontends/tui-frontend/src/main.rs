//! `arcade`: Step Arcade in a terminal. What the screens are and do is in arcade-app.

// From the top: each uses only those below it.
mod args;

mod film;

mod reports;

mod source;

mod maps;

mod terminal;

mod window;

mod layout;

mod boards;

mod cells;

mod folder;

mod speaker;

#[cfg(test)]
mod tests;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::SystemTime;

use anyhow::{Result, bail};
use arcade_app::{App, Host, Look, Start};
use arcade_replay::AnyRecording;
use clap::{CommandFactory, Parser};
use jiff::tz::TimeZone;

use crate::args::{Cli, Command};
use crate::folder::Folder;
use crate::source::Source;
use crate::window::Window;

fn main() -> ExitCode {
    frontend_common::exit_code(run(Cli::parse()))
}

/// Reads every file first, so that errors appear before the screen is taken over.
fn run(cli: Cli) -> Result<ExitCode> {
    let out = &mut anstream::stdout();
    let start = match cli.command {
        None => Start::Menu,
        Some(Command::Pacman(args)) => args.start()?,
        Some(Command::Snake(args)) => args.start(),
        Some(Command::Kart(args)) => args.start()?,
        Some(Command::Replay { file, film }) => match &film.gif {
            Some(gif) => return film::write(out, &file, gif, &film).map(|()| ExitCode::SUCCESS),
            None => Start::Replay(game_to_show(&file)?),
        },
        Some(Command::Race { file }) => match game_to_show(&file)? {
            game @ AnyRecording::Pacman(_) => Start::Race(game),
            other => bail!("only Pac-Man can be raced, and this is {}", other.game()),
        },
        Some(Command::Share { file }) => return reports::share(out, &host(), file.as_deref()),
        Some(Command::Verify { files, json }) => return reports::verify(out, &files, json),
        Some(Command::Scores { json }) => return reports::scores(out, &host(), json),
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
    let mut app = App::new(host(), start);
    if cli.mute {
        app.assume_muted();
    }
    if cli.ascii || cli.unicode {
        app.assume_look(if cli.ascii { Look::Ascii } else { Look::Unicode });
    }
    terminal::run(Window::new(app))
}

fn game_to_show(argument: &Path) -> Result<AnyRecording> {
    let source = Source::of(argument);
    let game = source.read()?;
    if matches!(source, Source::Input) {
        terminal::take_keys_from_the_terminal();
    }
    Ok(game)
}

fn host() -> Host {
    let now = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs());
    let host = Host::new(Folder::for_data(), now, frontend_common::fresh_seed);
    Host { time_zone: |_| TimeZone::system(), ..host }
}

//! `arcade`: Step Arcade in a terminal. What the screens are and do is in arcade-app.

// From the top: each uses only those below it.
mod args;

mod bot;

mod values;

mod film;

mod transfer;

mod reports;

mod source;

mod maps;
mod puzzles;

mod levels;

mod destination;

mod progress;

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
use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

use anyhow::{Result, bail};
use arcade_app::{App, Host, Look, Played, Reports, Start};
use arcade_text::words::GARDEN;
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
    let (out, library) = (&mut anstream::stdout(), || Reports::new(&host()));
    let show = |start| {
        let mut app = App::new(host(), start);
        if cli.mute {
            app.assume_muted();
        }
        if cli.ascii || cli.unicode {
            app.assume_look(if cli.ascii { Look::Ascii } else { Look::Unicode });
        }
        terminal::run(Window::new(app))
    };
    let start = match cli.command {
        None => Start::Menu,
        Some(Command::Pacman(args)) => args.start()?,
        Some(Command::Puzzle(args)) => args.start()?,
        Some(Command::Edit { file }) => levels::edit(file)?,
        Some(Command::Snake(args)) => args.start(),
        Some(Command::Kart(args)) => args.start()?,
        Some(Command::Replay { file, film }) => match &film.gif {
            Some(gif) => return film::write(out, &file, gif, &film).map(|()| ExitCode::SUCCESS),
            None => Start::Replay(game_to_show(&file)?.recording),
        },
        Some(Command::Race { file }) => match game_to_show(&file)? {
            game if game.variant.about().can_be_raced => Start::Race(game.recording),
            other => bail!("only {GARDEN} can be raced, and this is {}", other.variant.game()),
        },
        Some(Command::Share { file }) => return reports::share(out, &library(), file.as_deref()),
        Some(Command::Bot(args)) => return bot::run(out, *args, show),
        Some(Command::Claim { name, .. }) => return reports::claim(out, &library(), name),
        Some(Command::Export { file }) => return transfer::export(out, &library(), &file),
        Some(Command::Import { file }) => return transfer::import(out, &mut library(), &file),
        Some(Command::Verify { files, json }) => return reports::verify(out, &files, json),
        Some(Command::Scores { json }) => return reports::scores(out, &library(), json),
        Some(Command::CheckMap { files, json }) => return reports::check_maps(out, &files, json),
        Some(Command::NewMap(args)) => {
            out.write_all(args.text()?.as_bytes())?;
            return Ok(ExitCode::SUCCESS);
        }
        Some(Command::NewPuzzle(args)) => {
            out.write_all(args.text().as_bytes())?;
            return Ok(ExitCode::SUCCESS);
        }
        Some(Command::Solve(args)) => return args.write(out).map(|()| ExitCode::SUCCESS),
        Some(Command::Completions { shell }) => {
            frontend_common::write_completions(shell, Cli::command(), out)?;
            return Ok(ExitCode::SUCCESS);
        }
    };
    show(start)
}

fn game_to_show(argument: &Path) -> Result<Played> {
    let source = Source::of(argument);
    let game = source.verified()?;
    if matches!(source, Source::Input) {
        terminal::take_keys_from_the_terminal();
    }
    Ok(game)
}

fn host() -> Host {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let now = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs());
    let host = Host::new(Folder::for_data(), now, frontend_common::fresh_seed);
    let stopwatch = || START.elapsed().as_secs_f64() * 1000.0;
    Host { stopwatch, time_zone: |_| TimeZone::system(), ..host }
}

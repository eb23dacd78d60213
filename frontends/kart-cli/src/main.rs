//! `kart-cli`: races, odds, simulations and cups on the command line.

mod args;
mod cup;
mod odds;
mod race;
mod roster;
mod simulate;
mod text;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use frontend_common::{BadUsage, fresh_seed};
use frontend_common::{find_racer, load_roster};
use kart_core::{Config, Roster, Settings};

use crate::args::{Cli, Command, RaceArgs};

/// What every command works with.
struct Context {
    roster: Roster,
    settings: Settings,
    json: bool,
}

impl Context {
    fn config(&self, p1: &str, p2: &str) -> Result<Config, BadUsage> {
        let config = Config::new(find_racer(&self.roster, p1)?, find_racer(&self.roster, p2)?);
        Ok(config.with_settings(self.settings))
    }
}

fn main() -> ExitCode {
    frontend_common::exit_code(run(Cli::parse()).map(|()| ExitCode::SUCCESS))
}

fn run(cli: Cli) -> Result<()> {
    if cli.command.is_some() && cli.race != RaceArgs::default() {
        let message = "--p1, --p2 and --seed go after the command, not before it";
        return Err(BadUsage(message.into()).into());
    }
    let context = &Context {
        roster: load_roster(cli.roster.as_deref())?,
        settings: Settings::default().with_rounds(cli.rounds)?.with_items(cli.items),
        json: cli.json,
    };
    let out = &mut anstream::stdout().lock();
    match cli.command {
        None => race::run(out, context, &cli.race)?,
        Some(Command::Odds { p1: Some(p1), p2: Some(p2) }) => {
            odds::pair(out, context, &context.config(&p1, &p2)?)?
        }
        Some(Command::Odds { .. }) => odds::all_pairs(out, context)?,
        Some(Command::Simulate(args)) => simulate::run(out, context, &args)?,
        Some(Command::Cup { seed }) => cup::run(out, context, seed.unwrap_or_else(fresh_seed))?,
        Some(Command::Roster { ron }) => roster::run(out, context, ron)?,
        Some(Command::Completions { shell }) => {
            frontend_common::write_completions(shell, Cli::command(), out)?
        }
    }
    Ok(out.flush()?)
}

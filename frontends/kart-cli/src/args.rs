use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};
use kart_core::{Settings, Simulation};

const MAX_THREADS: i64 = 1024;

/// Race and compare karts. With no command, it tells one race round by round.
///
/// Names match in any letter case, with or without spaces, accents and punctuation, and by initials.
#[derive(Parser)]
#[command(name = "kart-cli", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub race: RaceArgs,
    /// Rounds in a race, 1 to 200
    #[arg(long, global = true, value_name = "N", default_value_t = Settings::default().rounds(),
          value_parser = value_parser!(u32).range(1..=i64::from(Settings::MAX_ROUNDS)))]
    pub rounds: u32,
    /// Add shells, bombs and turbos to clashes
    #[arg(long, global = true)]
    pub items: bool,
    /// Use the racers in this .csv, .tsv, .json or RON file (`roster --ron` prints one to start from)
    #[arg(long, global = true, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Args, Default, PartialEq)]
pub struct RaceArgs {
    /// The first racer [default: drawn]
    #[arg(long, value_name = "NAME")]
    pub p1: Option<String>,
    /// The second racer [default: drawn]
    #[arg(long, value_name = "NAME")]
    pub p2: Option<String>,
    /// Repeat a race [default: drawn and shown]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Exact odds for a pair or, with no names, for all pairs
    Odds {
        /// The first racer
        #[arg(long, value_name = "NAME", requires = "p2")]
        p1: Option<String>,
        /// The second racer
        #[arg(long, value_name = "NAME", requires = "p1")]
        p2: Option<String>,
    },
    /// Run many races, and compare the counts with the exact odds
    Simulate(SimulateArgs),
    /// Everyone races everyone: 3 points for a win, 1 for a draw
    Cup {
        /// Repeat a cup [default: drawn and shown]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// List the racers and their stats
    Roster {
        /// Print a roster file, to edit and pass to --roster
        #[arg(long, conflicts_with = "json")]
        ron: bool,
    },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct SimulateArgs {
    /// The first racer
    #[arg(long, value_name = "NAME")]
    pub p1: String,
    /// The second racer
    #[arg(long, value_name = "NAME")]
    pub p2: String,
    /// How many races, up to 10000000000
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=Simulation::MAX_RACES))]
    pub races: u64,
    /// Repeat a simulation [default: drawn and shown]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many threads; the counts do not depend on it [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_THREADS))]
    pub threads: Option<u16>,
}

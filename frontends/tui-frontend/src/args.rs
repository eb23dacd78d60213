use std::path::PathBuf;

use clap::{Parser, Subcommand};

use crate::games::GameCommand;
use crate::games::pacman::NewMapArgs;

/// Pac-Man, Reversed Snake and a kart race in your terminal. With no command, it opens the menu.
#[derive(Parser)]
#[command(name = "arcade", version, after_help = ENVIRONMENT)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Start without sound, this time only
    #[arg(long, global = true)]
    pub mute: bool,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Draw with Unicode, whatever the locale says
    #[arg(long, global = true, conflicts_with = "ascii")]
    pub unicode: bool,
}

const ENVIRONMENT: &str = "Environment:
  ARCADE_DATA_DIR  The folder for saved games, high scores, maps and settings
  NO_COLOR         Draw without colour";

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Game(GameCommand),
    /// Watch a recording
    Replay { file: PathBuf },
    /// Play recordings again, and check the results that they claim
    Verify {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print the high scores
    Scores {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Check Pac-Man maps, and print their size, legend and counts
    CheckMap {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Print JSON, one line a file
        #[arg(long)]
        json: bool,
    },
    /// Print a generated Pac-Man map, to edit or play
    NewMap(NewMapArgs),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

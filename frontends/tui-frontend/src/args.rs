use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use pacman_core::Difficulty;
use snake_core::Speed;

/// Pac-Man, Reversed Snake and a kart race in your terminal. With no command, it opens the menu.
#[derive(Parser)]
#[command(name = "arcade", version, after_help = ENVIRONMENT)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Start without sound (`m` turns it on)
    #[arg(long, global = true)]
    pub mute: bool,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
}

const ENVIRONMENT: &str = "Environment:
  ARCADE_DATA_DIR  The folder for saved games and high scores
  NO_COLOR         Draw without colour";

#[derive(Subcommand)]
pub enum Command {
    /// Play Pac-Man
    Pacman {
        /// Play your own map; repeat it for more levels
        #[arg(long = "map", value_name = "FILE", num_args = 1..)]
        maps: Vec<PathBuf>,
        /// How fast the red ghosts are
        #[arg(long, default_value = "normal")]
        difficulty: Level,
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Play Reversed Snake, in which you are the food
    Snake {
        /// Where the speed knob starts
        #[arg(long, value_name = "1-9", default_value_t, value_parser = speed)]
        speed: Speed,
        /// Join the opposite edges of the board
        #[arg(long)]
        wrap: bool,
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Race two karts with dice
    Kart(KartArgs),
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
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct PlayArgs {
    /// Repeat a game [default: drawn and shown]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Watch the computer play
    #[arg(long)]
    pub autopilot: bool,
}

#[derive(Args)]
pub struct KartArgs {
    /// The first racer
    #[arg(long, value_name = "NAME")]
    pub p1: Option<String>,
    /// The second racer
    #[arg(long, value_name = "NAME")]
    pub p2: Option<String>,
    /// Add shells, bombs and turbos to clashes
    #[arg(long)]
    pub items: bool,
    /// Use the racers in this RON file
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// Repeat a race [default: drawn and shown]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl From<Level> for Difficulty {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Normal => Self::Normal,
            Level::Hard => Self::Hard,
        }
    }
}

fn speed(text: &str) -> Result<Speed, &'static str> {
    text.parse().ok().and_then(|speed| Speed::new(speed).ok()).ok_or("the speed is 1 to 9")
}

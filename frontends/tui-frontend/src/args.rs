use std::path::PathBuf;

use anyhow::Result;
use arcade_app::{AnyConfig, Picks, Start};
use arcade_replay::{PlayedBy, PlayerName};
use arcade_text::words::{CHASER, DERBY, GARDEN, PRIZE, PUZZLE, SNAKE};
use clap::{Args, Parser, Subcommand};
use frontend_common::{find_racer, load_roster};
use kart_core::Roster;
use pacman_core::{Config, Difficulty, DuelConfig};
use snake_core::Speed;

use crate::bot::{self, BotArgs};
use crate::film::FilmArgs;
use crate::maps::{NewMapArgs, with_maps};
use crate::puzzles::{NewPuzzleArgs, PuzzleArgs, SolveArgs};
use crate::source;
use crate::values::{DuelSeat, difficulty_by_name, speed};

#[derive(Parser)]
#[command(name = "arcade", version, after_help = ENVIRONMENT)]
#[command(about = format!("{GARDEN}, {PUZZLE}, {SNAKE} and {DERBY} in your terminal. With no command, it opens the menu"))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Start without sound, this time only
    #[arg(long, global = true)]
    pub mute: bool,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Draw with Unicode characters, whatever the locale says, and never in pixels
    #[arg(long, global = true, conflicts_with = "ascii")]
    pub unicode: bool,
}

const ENVIRONMENT: &str = "Environment:
  ARCADE_DATA_DIR  The folder for saved games, high scores, maps and settings
  NO_COLOR         Draw without colour";

#[derive(Subcommand)]
pub enum Command {
    #[command(about = format!("Play {GARDEN}"))]
    Pacman(PacmanArgs),
    #[command(about = format!("Play {PUZZLE}, a puzzle in which nothing moves until you do"))]
    Puzzle(PuzzleArgs),
    #[command(about = format!("Play {SNAKE}, in which you are the food"))]
    Snake(SnakeArgs),
    #[command(about = format!("Play {DERBY}, a race with dice"))]
    Kart(KartArgs),
    /// Watch a recording, or make a GIF of it
    Replay {
        #[arg(value_name = "GAME", help = source::HELP)]
        file: PathBuf,
        #[command(flatten)]
        film: FilmArgs,
    },
    #[command(about = format!("Play a recorded game of {GARDEN} yourself, with that one as a shadow beside you"))]
    Race {
        #[arg(value_name = "GAME", help = source::HELP)]
        file: PathBuf,
    },
    /// Make or change a map or a puzzle
    Edit {
        /// Its file, which need not be there yet, or a level code [default: a new level, or a draft]
        file: Option<PathBuf>,
    },
    /// Print a game or a level as a message to paste, by default your newest finished game
    Share {
        #[arg(value_name = "GAME", help = format!("{}; or a map's or a puzzle's file", source::HELP))]
        file: Option<PathBuf>,
    },
    /// Play recordings again, check the results that they claim, and say what was played
    Verify {
        #[arg(required = true, value_name = "GAME", help = source::HELP)]
        files: Vec<PathBuf>,
        /// Print JSON, one line a game
        #[arg(long)]
        json: bool,
    },
    /// Let a program in any language play, and compare it with a random player and the autopilot
    #[command(after_help = bot::WARNING)]
    Bot(Box<BotArgs>),
    /// Make games that were copied into the data folder your own
    Claim {
        /// The player's name on them
        #[arg(required_unless_present = "nameless")]
        name: Option<PlayerName>,
        /// Those that bear no name
        #[arg(long, conflicts_with = "name")]
        nameless: bool,
    },
    /// Write your games, maps and settings to one file, for another computer or a browser
    Export { file: PathBuf },
    /// Add the games, maps and settings of an export to yours
    Import { file: PathBuf },
    /// Print the high scores
    Scores {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    #[command(about = format!("Check maps for {GARDEN}, and print their size, legend and counts"))]
    CheckMap {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Print JSON, one line a file
        #[arg(long)]
        json: bool,
    },
    #[command(about = format!("Print a generated map for {GARDEN}, to edit or play"))]
    NewMap(NewMapArgs),
    #[command(about = format!("Print a generated puzzle for {PUZZLE}, to edit, play or solve"))]
    NewPuzzle(NewPuzzleArgs),
    /// Prove the fewest moves that solve a puzzle, or that none do
    Solve(SolveArgs),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

/// The flags of every recorded game.
#[derive(Args)]
struct PlayArgs {
    /// Repeat a game [default: drawn and shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Watch the computer play
    #[arg(long)]
    autopilot: bool,
}

impl PlayArgs {
    fn played_by(&self) -> PlayedBy {
        if self.autopilot { PlayedBy::Autopilot } else { PlayedBy::Player }
    }

    fn start(&self, config: AnyConfig, map_names: Vec<String>) -> Start {
        Start::Game { config, map_names, seed: self.seed, played_by: self.played_by() }
    }
}

#[derive(Args)]
pub struct PacmanArgs {
    /// Play your own map, or a level code; repeat it for more levels
    #[arg(long = "map", value_name = "FILE", num_args = 1..)]
    maps: Vec<PathBuf>,
    #[arg(help = format!("How fast the {CHASER}s are"))]
    #[arg(long, default_value = "normal", value_parser = difficulty_by_name())]
    difficulty: Difficulty,
    #[arg(help = format!("Play on until the last life, with seasons, {PRIZE}s and rising speed"))]
    #[arg(long)]
    endless: bool,
    /// Play today's Endless game, which is the same for everyone
    #[arg(long, conflicts_with_all = ["maps", "difficulty", "seed"])]
    daily: bool,
    #[arg(help = format!("Two players: one runs while the other steers a {CHASER}, and then they swap"))]
    #[arg(long, conflicts_with = "daily")]
    duel: bool,
    /// Give the computer a seat in the duel; the first seat runs first
    #[arg(long, value_name = "SEAT", requires = "duel", conflicts_with = "autopilot")]
    computer: Option<DuelSeat>,
    #[command(flatten)]
    play: PlayArgs,
}

impl PacmanArgs {
    pub fn start(self) -> Result<Start> {
        if self.daily {
            return Ok(Start::Daily(self.play.played_by()));
        }
        let config = if self.endless { Config::endless_garden() } else { Config::garden() };
        let (config, map_names) = with_maps(config, &self.maps)?;
        let config = config.with_difficulty(self.difficulty);
        if !self.duel {
            return Ok(self.play.start(AnyConfig::Pacman(config), map_names));
        }
        let is_computers = |it| self.play.autopilot || self.computer == Some(it);
        let config = DuelConfig::new(config)?
            .with_computer(pacman_core::Seat::First, is_computers(DuelSeat::First))
            .with_computer(pacman_core::Seat::Second, is_computers(DuelSeat::Second));
        Ok(self.play.start(AnyConfig::Duel(config), map_names))
    }
}

#[derive(Args)]
pub struct SnakeArgs {
    /// Where the speed knob starts
    #[arg(long, value_name = "1-9", default_value_t, value_parser = speed)]
    speed: Speed,
    /// Join the opposite edges of the board
    #[arg(long)]
    wrap: bool,
    /// Play in stages: the snake starts sluggish, and outlasting it wins
    #[arg(long)]
    stages: bool,
    #[command(flatten)]
    play: PlayArgs,
}

impl SnakeArgs {
    pub fn start(self) -> Start {
        let config = snake_core::Config::default().with_speed(self.speed).with_wrap(self.wrap);
        self.play.start(AnyConfig::Snake(config.with_stages(self.stages)), Vec::new())
    }
}

#[derive(Args)]
pub struct KartArgs {
    /// The first racer
    #[arg(long, value_name = "NAME")]
    p1: Option<String>,
    /// The second racer
    #[arg(long, value_name = "NAME")]
    p2: Option<String>,
    /// Add peas, jam and butter to clashes
    #[arg(long)]
    items: bool,
    /// Use the racers in this CSV, TSV, JSON or RON file
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Repeat a race [default: drawn and shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl KartArgs {
    /// One of kart-cli's own racers joins the toys if it is asked for.
    fn toys_and_guests(&self) -> Result<Roster> {
        let (toys, others) = (Roster::toys(), Roster::default());
        let mut racers = toys.racers().to_vec();
        for name in [&self.p1, &self.p2].into_iter().flatten() {
            racers.extend(others.find(name).ok().filter(|guest| !racers.contains(guest)).cloned());
        }
        Ok(Roster::new(racers)?)
    }

    pub fn start(self) -> Result<Start> {
        let roster = match &self.roster {
            Some(path) => load_roster(Some(path))?,
            None => self.toys_and_guests()?,
        };
        let mut picks = Picks { seed: self.seed, items: self.items, ..Picks::default() };
        for (pick, name) in picks.racers.iter_mut().zip([&self.p1, &self.p2]) {
            let racer = name.as_deref().map(|name| find_racer(&roster, name)).transpose()?;
            *pick = roster.racers().iter().position(|other| Some(other) == racer);
        }
        Ok(Start::Kart { roster, picks })
    }
}

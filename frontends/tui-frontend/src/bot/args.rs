//! The flags of `arcade bot`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use arcade_app::Day;
use arcade_referee::{Setup, SolvedPuzzle};
use arcade_replay::PlayerName;
use arcade_text::printable;
use arcade_text::words::{CHASER, GARDEN, PUZZLE, SNAKE};
use clap::{Args, ValueEnum, value_parser};
use frontend_common::BadUsage;
use pacman_core::{Config, Difficulty, DuelConfig, Seat};
use puzzle_core::{Grade, Puzzle};
use snake_core::Speed;

use super::console::Console;
use super::process::{Entrant, Limits};
use super::saving::Shelf;
use super::seeds::Seeds;
use super::series::{Boards, Series, now};
use crate::maps::with_maps;
use crate::puzzles::{grade, read_puzzle};
use crate::values::{DuelSeat, difficulty_by_name, speed};

const AN_HOUR_IN_MILLIS: u64 = 60 * 60 * 1000;

pub const WARNING: &str = "This is no sandbox: a bot can do all that you can, such as read your \
files and this command's seeds.\nRun others' programs in a container or a virtual machine.";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Game {
    Pacman,
    Snake,
    Puzzle,
}

#[derive(Args)]
pub struct BotArgs {
    /// What it plays
    #[arg(long, default_value = "pacman")]
    game: Game,
    /// A game for each, as 0..20, 1..=20, 7 or 3,5,8 [default: 20 that are drawn and shown]
    #[arg(long, alias = "seed")]
    seeds: Option<Seeds>,
    /// Play today's garden or puzzle, whose seed is no secret
    #[arg(long, conflicts_with_all = ["seeds", "maps", "difficulty", "classic", "duel", "against", "grade", "puzzle"])]
    daily: bool,
    /// The time for each answer
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u64).range(1..=AN_HOUR_IN_MILLIS))]
    timeout: u64,
    /// The time to start, which a game's first answer has as well
    #[arg(long, value_name = "MS", default_value_t = 10_000)]
    #[arg(value_parser = value_parser!(u64).range(..=AN_HOUR_IN_MILLIS))]
    startup: u64,
    /// Keep each game's recording in this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// The bot's name, in the table and the recordings
    #[arg(long, default_value = "bot")]
    name: PlayerName,
    /// Print JSON, one line a game, and no table
    #[arg(long)]
    pub json: bool,
    /// Show the games as they are played
    #[arg(long)]
    pub watch: bool,
    /// The bot's program and its arguments
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    #[command(flatten, next_help_heading = GARDEN)]
    garden: GardenArgs,
    #[command(flatten, next_help_heading = SNAKE)]
    snake: SnakeArgs,
    #[command(flatten, next_help_heading = PUZZLE)]
    puzzle: PuzzleArgs,
}

#[derive(Args, Default, PartialEq)]
struct GardenArgs {
    /// Play your own map; repeat it for more levels
    #[arg(long = "map", value_name = "FILE", num_args = 1..)]
    maps: Vec<PathBuf>,
    #[arg(help = format!("How fast the {CHASER}s are [default: normal]"))]
    #[arg(long, value_parser = difficulty_by_name())]
    difficulty: Option<Difficulty>,
    /// Play on until the last life. This is the default
    #[arg(long)]
    endless: bool,
    /// Play each level once, which a simple bot can win
    #[arg(long, conflicts_with = "endless")]
    classic: bool,
    /// Duel with the computer, or with the bot of --against
    #[arg(long)]
    duel: bool,
    /// The computer's seat in the duel; the first seat runs first [default: second]
    #[arg(long, value_name = "SEAT", requires = "duel", conflicts_with = "against")]
    computer: Option<DuelSeat>,
    /// Duel with this bot, given as one quoted command. It has the second seat
    #[arg(long, value_name = "COMMAND", value_parser = words)]
    against: Option<Words>,
    /// That bot's name [default: rival]
    #[arg(long, value_name = "NAME", requires = "against")]
    against_name: Option<PlayerName>,
}

#[derive(Args, Default, PartialEq)]
struct SnakeArgs {
    /// The points for each step [default: 4]
    #[arg(long, value_name = "1-9", value_parser = speed)]
    speed: Option<Speed>,
    /// Join the opposite edges of the board
    #[arg(long)]
    wrap: bool,
    /// Play in stages: the snake starts sluggish, and outlasting it wins
    #[arg(long)]
    stages: bool,
}

#[derive(Args, Default, PartialEq)]
struct PuzzleArgs {
    /// How hard the puzzles are [default: 1 to 7 in turn, by the seed]
    #[arg(long, value_name = "1-7", value_parser = grade)]
    grade: Option<Grade>,
    /// Play your own puzzle, once unless seeds are given
    #[arg(long, value_name = "FILE", conflicts_with = "grade")]
    puzzle: Option<PathBuf>,
}

#[derive(Clone, PartialEq)]
struct Words(Vec<OsString>);

/// Split as a shell would, with nothing expanded.
fn words(command: &str) -> Result<Words, String> {
    match shell_words::split(command).map_err(|error| error.to_string())? {
        words if words.is_empty() => Err("it names no program".into()),
        words => Ok(Words(words.into_iter().map(Into::into).collect())),
    }
}

impl GardenArgs {
    fn computers_seat(&self) -> Seat {
        if self.computer == Some(DuelSeat::First) { Seat::First } else { Seat::Second }
    }

    fn setup(&self) -> Result<Setup> {
        let config = if self.classic { Config::garden() } else { Config::endless_garden() };
        let config =
            with_maps(config, &self.maps)?.0.with_difficulty(self.difficulty.unwrap_or_default());
        if !self.duel && self.against.is_none() {
            return Ok(Setup::Garden(config));
        }
        // A recording's result is that of the first seat that is not the computer's, and so the bot's.
        let config = DuelConfig::new(config)?;
        Ok(Setup::Duel(config.with_computer(self.computers_seat(), self.against.is_none())))
    }
}

impl SnakeArgs {
    fn setup(&self) -> Setup {
        let config = snake_core::Config::default().with_speed(self.speed.unwrap_or_default());
        Setup::Snake(config.with_wrap(self.wrap).with_stages(self.stages))
    }
}

impl PuzzleArgs {
    fn boards(&self) -> Result<Boards> {
        let Some(path) = &self.puzzle else { return Ok(Boards::Generated(self.grade)) };
        let solved = SolvedPuzzle::new(read_puzzle(path)?.0);
        let solved = solved.map_err(|cause| anyhow!("{}: {cause}", printable(path.display())))?;
        Ok(Boards::Same(Setup::Puzzle(solved)))
    }
}

impl BotArgs {
    /// A flag of another game would be ignored in silence.
    fn check_the_flags(&self) -> Result<(), BadUsage> {
        let groups = [
            (
                Game::Pacman,
                self.garden != GardenArgs::default(),
                "--map, --difficulty, modes and duels",
            ),
            (Game::Snake, self.snake != SnakeArgs::default(), "--speed, --wrap and --stages"),
            (Game::Puzzle, self.puzzle != PuzzleArgs::default(), "--grade and --puzzle"),
        ];
        match groups.into_iter().find(|&(game, is_used, _)| is_used && game != self.game) {
            None => Ok(()),
            Some((game, _, flags)) => {
                let game = game.to_possible_value().expect("none is skipped");
                Err(BadUsage(format!("{flags} are for --game {}", game.get_name())))
            }
        }
    }

    pub fn series(&self) -> Result<Series> {
        self.check_the_flags()?;
        let (garden, today) = (&self.garden, Day::at(now()).seed());
        let boards = match self.game {
            Game::Pacman if self.daily => Boards::Same(Setup::Garden(Config::daily_garden(today))),
            Game::Snake if self.daily => bail!(BadUsage(format!("{SNAKE} has no Daily"))),
            Game::Puzzle if self.daily => {
                let solved = SolvedPuzzle::new(Puzzle::daily(today)).map_err(anyhow::Error::msg)?;
                Boards::Same(Setup::Puzzle(solved))
            }
            Game::Pacman => Boards::Same(garden.setup()?),
            Game::Snake => Boards::Same(self.snake.setup()),
            Game::Puzzle => self.puzzle.boards()?,
        };
        let seeds = match &self.seeds {
            Some(seeds) => seeds.clone(),
            None if self.daily => Seeds(vec![today]),
            None if self.puzzle.puzzle.is_some() => Seeds(vec![0]),
            None => Seeds::drawn(),
        };
        let rivals_name = garden.against_name.clone().map_or_else(|| "rival".parse(), Ok)?;
        let [timeout, startup] = [self.timeout, self.startup].map(Duration::from_millis);
        Ok(Series {
            boards,
            seeds,
            bot: Entrant { command: self.command.clone(), name: self.name.clone() },
            seat: garden.computers_seat().other() as usize,
            rival: garden.against.clone().map(|it| Entrant { command: it.0, name: rivals_name }),
            limits: Limits { timeout, startup },
            shelf: self.save.clone().map(Shelf::new).transpose()?,
            console: Console::new(),
        })
    }
}

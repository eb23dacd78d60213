//! `arcade puzzle`, `new-puzzle` and `solve`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use arcade_app::{Day, Start};
use arcade_text::{FileError, Level, counted, parse_puzzle};
use clap::Args;
use frontend_common::fresh_seed;
use puzzle_core::{Direction, Grade, Input, Puzzle, Solver, State, Verdict};
use serde_json::json;

use crate::levels::{self, Named};

pub fn read_puzzle(argument: &Path) -> Result<(Puzzle, Named), FileError> {
    let named = levels::read(argument)?;
    if named.is_a_code && !Level::is_puzzle(named.file.text()) {
        return Err(FileError::new(named.source, "this is a garden, not a puzzle")
            .with_help("`arcade pacman --map` plays it, and `arcade check-map` checks it"));
    }
    Ok((parse_puzzle(&named.file)?, named))
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// A puzzle of your own, or a level code [default: the path]
    file: Option<PathBuf>,
    /// Play today's puzzle, which is the same for everyone
    #[arg(long, conflicts_with = "file")]
    daily: bool,
}

impl PuzzleArgs {
    pub fn start(self) -> Result<Start> {
        Ok(match self.file {
            Some(path) => read_puzzle(&path)
                .map(|(puzzle, Named { name, .. })| Start::Puzzle { puzzle, name })?,
            None if self.daily => Start::DailyPuzzle,
            None => Start::Path,
        })
    }
}

#[derive(Args)]
pub struct NewPuzzleArgs {
    /// That day's Daily
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day, conflicts_with_all = ["seed", "grade"])]
    day: Option<Day>,
    /// Repeat a puzzle [default: drawn and shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// As hard as Monday's (1) to Sunday's (7) [default: by the seed]
    #[arg(long, value_name = "1-7", value_parser = grade)]
    grade: Option<Grade>,
}

fn day(text: &str) -> Result<Day, &'static str> {
    let day = text.replace('-', "").parse().ok().and_then(Day::from_seed);
    day.filter(|day| day.to_string() == text)
        .ok_or("give a real day since 1970, such as 2027-01-31")
}

pub fn grade(text: &str) -> Result<Grade, &'static str> {
    text.parse().ok().and_then(|grade| Grade::new(grade).ok()).ok_or("the grade is 1 to 7")
}

impl NewPuzzleArgs {
    /// A puzzle's file. Its first line is a comment that says how to make it again.
    pub fn text(&self) -> String {
        if let Some(day) = self.day {
            return format!("; arcade new-puzzle --day {day}\n{}", Puzzle::daily(day.seed()));
        }
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let grade = self.grade.unwrap_or(Grade::of_seed(seed));
        format!(
            "; arcade new-puzzle --seed {seed} --grade {}\n{}",
            grade.get(),
            Puzzle::generate(seed, grade)
        )
    }
}

#[derive(Args)]
pub struct SolveArgs {
    /// The puzzle, or its level code
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Answer "unknown" after so many positions, each of which takes under 32 bytes
    #[arg(long, value_name = "N", default_value_t = 10_000_000)]
    max_states: u32,
}

fn word(input: Input) -> &'static str {
    input.map_or("wait", |side: Direction| ["up", "left", "down", "right"][side as usize])
}

impl SolveArgs {
    pub fn write(&self, out: &mut impl Write) -> Result<()> {
        let (puzzle, Named { source: file, .. }) = read_puzzle(&self.file)?;
        let mut solver = Solver::new(&State::new(&puzzle, 0), self.max_states);
        let (verdict, moves) = match solver.finish() {
            Verdict::Solvable(moves) => {
                ("solvable", Some(moves.into_iter().map(word).collect::<Vec<_>>()))
            }
            Verdict::Impossible => ("impossible", None),
            Verdict::Unknown => ("unknown", None),
        };
        let states = solver.states();
        if self.json {
            let (par, moves) = (moves.as_ref().map(Vec::len), moves.unwrap_or_default());
            let line = json!({ "verdict": verdict, "par": par, "moves": moves, "states": states });
            return Ok(writeln!(out, "{line}")?);
        }
        let states = counted(states, "position");
        Ok(match moves {
            Some(moves) => writeln!(
                out,
                "{file}: solvable, par {}, after {states}\n{}",
                moves.len(),
                moves.join(" ")
            ),
            None if verdict == "unknown" => {
                writeln!(out, "{file}: unknown after {states}; --max-states searches further")
            }
            None => writeln!(out, "{file}: impossible, after all {states}"),
        }?)
    }
}

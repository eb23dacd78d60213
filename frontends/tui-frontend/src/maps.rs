//! Maps that users bring.

use std::path::{Path, PathBuf};

use anyhow::Result;
use arcade_text::words::{CHASER, GATE, PELLET, SUPER_PELLET};
use arcade_text::{FileError, Level, counted, parse_map};
use frontend_common::{BadUsage, fresh_seed, report};
use pacman_core::{Config, ConfigError, GhostId, Maze, Tile};
use serde_json::{Value, json};

use crate::levels::{self, Named};

fn parse_and_warn(Named { source, file, .. }: &Named) -> Result<Maze, FileError> {
    if Level::is_puzzle(file.text()) {
        return Err(file
            .error(None, "this is a puzzle, not a map")
            .with_help("`arcade puzzle` plays it, and `arcade solve` checks it"));
    }
    let maze = parse_map(file)?;
    maze.warnings()
        .iter()
        .for_each(|warning| report("warning", format_args!("{source}: {warning}")));
    Ok(maze)
}

/// `config` with these maps as its levels, if there are any, and what they are called.
pub fn with_maps(config: Config, arguments: &[PathBuf]) -> Result<(Config, Vec<String>)> {
    let read = |argument: &PathBuf| {
        levels::read(argument).and_then(|it| Ok((parse_and_warn(&it)?, it.name)))
    };
    match arguments.len() {
        0 => Ok((config, Vec::new())),
        count if count > Config::MAX_LEVELS => Err(ConfigError::LevelCount(count).into()),
        _ => {
            let (mazes, names) = arguments.iter().map(read).collect::<Result<_, _>>()?;
            Ok((config.with_levels(mazes)?, names))
        }
    }
}

/// A line about a map, for `check-map`.
pub fn describe_map(path: &Path, json: bool) -> Result<String, FileError> {
    let named = levels::read(path)?;
    let (maze, file) = (parse_and_warn(&named)?, named.source);
    let (width, height, legend) = (maze.width(), maze.height(), maze.legend().to_string());
    let [pellets, supers, gates] =
        [Tile::Pellet, Tile::SuperPellet, Tile::Gate].map(|tile| maze.count(tile));
    let ghosts = GhostId::ALL.into_iter().filter_map(|ghost| maze.home(ghost)).count();
    Ok(if json {
        let warnings: Value = maze.warnings().iter().map(ToString::to_string).collect();
        json!({
            "width": width, "height": height, "pellets": pellets, "super_pellets": supers,
            "ghosts": ghosts, "gates": gates, "legend": legend, "file": file, "warnings": warnings,
        })
        .to_string()
    } else {
        let counts = [(pellets, PELLET), (supers, SUPER_PELLET), (ghosts, CHASER), (gates, GATE)]
            .map(|(count, noun)| counted(count, noun));
        format!("{file}: {width}x{height}, {legend} legend, {}", counts.join(", "))
    })
}

#[derive(clap::Args)]
pub struct NewMapArgs {
    /// Columns and rows
    #[arg(long, value_name = "WxH", default_value = "23x19", value_parser = size)]
    size: (usize, usize),
    /// Make a garden, as Endless and Daily have, and not a mirrored maze
    #[arg(long)]
    garden: bool,
    /// Repeat a map [default: drawn and shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    let size = text.split_once(['x', 'X', '×']).and_then(|(x, y)| number(x).zip(number(y)));
    size.ok_or("a size looks like 23x19")
}

impl NewMapArgs {
    /// A map file. Its first line is a comment that says how to make it again.
    pub fn text(&self) -> Result<String, BadUsage> {
        let ((width, height), seed) = (self.size, self.seed.unwrap_or_else(fresh_seed));
        let (generate, flag): (fn(_, _, _) -> _, _) =
            if self.garden { (Maze::garden, " --garden") } else { (Maze::generate, "") };
        let maze = generate(width, height, seed).map_err(|error| BadUsage(error.to_string()))?;
        Ok(format!("; arcade new-map{flag} --size {width}x{height} --seed {seed}\n{maze}"))
    }
}

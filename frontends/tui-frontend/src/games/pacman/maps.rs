//! Maps that users bring.

use std::path::{Path, PathBuf};

use anyhow::Result;
use frontend_common::{FileError, TextFile, printable, report};
use pacman_core::{Config, ConfigError, GhostId, Maze, Tile};
use serde_json::{Value, json};

/// Reads a map, and reports its warnings.
fn read_map(path: &Path) -> Result<Maze, FileError> {
    let file = TextFile::read(path, "map", Maze::MAX_BYTES)?;
    let maze = Maze::parse(file.text())
        .map_err(|error| file.error(error.location(), error.kind()).with_help(error.help()))?;
    for warning in maze.warnings() {
        report("warning", format_args!("{}: {warning}", printable(path.display())));
    }
    Ok(maze)
}

/// `config` with these maps as its levels, if there are any.
pub fn with_maps(config: Config, paths: &[PathBuf]) -> Result<Config> {
    match paths.len() {
        0 => Ok(config),
        count if count > Config::MAX_LEVELS => Err(ConfigError::LevelCount(count).into()),
        _ => Ok(config
            .with_levels(paths.iter().map(|path| read_map(path)).collect::<Result<_, _>>()?)?),
    }
}

/// A line about a map, for `check-map`.
pub fn describe_map(path: &Path, json: bool) -> Result<String, FileError> {
    let maze = read_map(path)?;
    let (width, height, legend) = (maze.width(), maze.height(), maze.legend().to_string());
    let [pellets, supers, gates] =
        [Tile::Pellet, Tile::SuperPellet, Tile::Gate].map(|tile| maze.count(tile));
    let ghosts = GhostId::ALL.into_iter().filter_map(|ghost| maze.home(ghost)).count();
    let file = printable(path.display());
    Ok(if json {
        let warnings: Value = maze.warnings().iter().map(ToString::to_string).collect();
        json!({
            "width": width, "height": height, "pellets": pellets, "super_pellets": supers,
            "ghosts": ghosts, "gates": gates, "legend": legend, "file": file, "warnings": warnings,
        })
        .to_string()
    } else {
        let counts =
            [(pellets, "pellet"), (supers, "super pellet"), (ghosts, "ghost"), (gates, "gate")]
                .map(|(count, noun)| {
                    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
                });
        format!("{file}: {width}x{height}, {legend} legend, {}", counts.join(", "))
    })
}

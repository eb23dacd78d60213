//! The commands that need no terminal.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use frontend_common::{FileError, printable, report, table};
use pacman_core::{GhostId, Maze, Tile};
use serde_json::{Value, json};

use crate::files::{read_map, read_recording};
use crate::store::{Listing, Row, Store};

/// Prints a line for each good file and an error for each bad one, and fails if there was any.
fn each_file(
    out: &mut impl Write,
    paths: &[PathBuf],
    describe: impl Fn(&Path) -> Result<String, FileError>,
) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    for path in paths {
        match describe(path) {
            Ok(line) => writeln!(out, "{line}")?,
            Err(error) => {
                report("error", error);
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}

pub fn verify(out: &mut impl Write, paths: &[PathBuf]) -> Result<ExitCode> {
    each_file(out, paths, |path| {
        let recording = read_recording(path)?;
        let summary = recording.result();
        Ok(format!("{}: ok: {}, {summary}", printable(path.display()), recording.game()))
    })
}

pub fn check_maps(out: &mut impl Write, paths: &[PathBuf], json: bool) -> Result<ExitCode> {
    each_file(out, paths, |path| Ok(describe_map(path, &read_map(path)?, json)))
}

fn describe_map(path: &Path, maze: &Maze, json: bool) -> String {
    let (width, height, legend) = (maze.width(), maze.height(), maze.legend().to_string());
    let [pellets, supers, gates] =
        [Tile::Pellet, Tile::SuperPellet, Tile::Gate].map(|tile| maze.count(tile));
    let ghosts = GhostId::ALL.into_iter().filter_map(|ghost| maze.home(ghost)).count();
    let file = printable(path.display());
    if json {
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
    }
}

pub fn scores(out: &mut impl Write, store: &Store, json: bool) -> Result<ExitCode> {
    let catalogue = store.catalogue();
    let listings: Vec<Listing> =
        catalogue.tables().into_iter().map(|table| catalogue.best(table)).collect();
    let tables: Vec<&[Row]> =
        listings.iter().map(|listing| &listing.rows[..]).filter(|rows| !rows.is_empty()).collect();
    if json {
        writeln!(
            out,
            "{}",
            json!({ "tables": tables.iter().copied().map(table_json).collect::<Value>() })
        )?;
    } else if tables.is_empty() {
        writeln!(out, "No high scores yet.")?;
    } else {
        for rows in tables {
            writeln!(out, "{}\n{}\n", rows[0].title, table_text(rows))?;
        }
        writeln!(
            out,
            "To watch one: arcade replay {}",
            printable(store.folder().join("FILE").display())
        )?;
    }
    let problems =
        catalogue.problem.iter().chain(listings.iter().flat_map(|listing| &listing.problems));
    let count = problems.inspect(|problem| report("error", problem)).count();
    Ok(if count == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn table_text(rows: &[Row]) -> String {
    let line = |(place, Row { entry, date, .. }): (usize, &Row)| {
        let file = printable(entry.path.file_name().unwrap_or_default().display());
        vec![
            place.to_string(),
            entry.label.score.to_string(),
            entry.label.status.to_string(),
            date.clone(),
            file,
        ]
    };
    table(&["#", "Score", "Result", "Date", "File"], &[2, 3, 4], (1..).zip(rows).map(line))
}

fn table_json(rows: &[Row]) -> Value {
    let score = |Row { entry, date, .. }: &Row| {
        json!({
            "score": entry.label.score, "status": entry.label.status.to_string(), "date": date,
            "played_at": entry.label.played_at, "file": entry.path.to_string_lossy(),
        })
    };
    let table = rows[0].entry.label.table;
    json!({
        "game": table.game_name(), "table": table.to_string(), "title": rows[0].title,
        "scores": rows.iter().map(score).collect::<Value>(),
    })
}

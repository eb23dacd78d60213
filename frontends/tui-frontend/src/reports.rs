//! The commands that need no terminal.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use arcade_text::{FileError, printable};
use frontend_common::{report, table};
use serde_json::{Value, json};

use crate::games::pacman::describe_map;
use crate::games::title;
use crate::screen::World;
use crate::store::{Row, read_recording};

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
    each_file(out, paths, |path| describe_map(path, json))
}

pub fn scores(out: &mut impl Write, world: &World, json: bool) -> Result<ExitCode> {
    let mut catalogue = world.store.catalogue();
    let mut tables: Vec<Vec<Row>> =
        catalogue.tables().iter().map(|it| catalogue.best(it)).collect();
    tables.retain(|rows| !rows.is_empty());
    if json {
        writeln!(
            out,
            "{}",
            json!({ "tables": tables.iter().map(|rows| table_json(rows, world)).collect::<Value>() })
        )?;
    } else if tables.is_empty() {
        writeln!(out, "No high scores yet.")?;
    } else {
        for rows in tables {
            writeln!(out, "{}\n{}\n", title(&rows[0].recording, world), table_text(&rows))?;
        }
        writeln!(
            out,
            "To watch one: arcade replay {}",
            printable(world.store.folder().join("FILE").display())
        )?;
    }
    let problems = catalogue.folder_problem.iter().chain(&catalogue.problems);
    let count = problems.inspect(|problem| report("error", problem)).count();
    Ok(if count == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn table_text(rows: &[Row]) -> String {
    let line = |(place, Row { path, label, date, .. }): (usize, &Row)| {
        let file = printable(path.file_name().unwrap_or_default().display());
        vec![
            place.to_string(),
            label.score.to_string(),
            label.status.to_string(),
            label.table.day().unwrap_or_else(|| date.clone()),
            file,
        ]
    };
    table(&["#", "Score", "Result", "Date", "File"], &[2, 3, 4], (1..).zip(rows).map(line))
}

fn table_json(rows: &[Row], world: &World) -> Value {
    let score = |Row { path, label, date, .. }: &Row| {
        let mut score = json!({
            "score": label.score, "status": label.status.to_string(), "date": date,
            "played_at": label.played_at, "file": path.to_string_lossy(),
        });
        if let Some(day) = label.table.day() {
            score["day"] = day.into();
        }
        score
    };
    let table = rows[0].label.table.list();
    json!({
        "game": table.game_name(), "table": table.to_string(), "title": title(&rows[0].recording, world),
        "scores": rows.iter().map(score).collect::<Value>(),
    })
}

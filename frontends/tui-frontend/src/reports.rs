//! The commands that need no terminal.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use arcade_app::{HighScores, Host, Row, ScoreTable, high_scores};
use arcade_replay::AnyRecording;
use arcade_text::{FileError, printable};
use frontend_common::{report, table};
use serde_json::{Value, json};

use crate::maps::describe_map;

pub fn read_recording(path: &Path) -> Result<AnyRecording, FileError> {
    arcade_app::read_recording(path.display(), frontend_common::open(path))
}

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

pub fn scores(out: &mut impl Write, host: &Host, json: bool) -> Result<ExitCode> {
    let HighScores { tables, problems } = high_scores(host);
    if json {
        let tables: Value = tables.iter().map(|table| table_json(table, host)).collect();
        writeln!(out, "{}", json!({ "tables": tables }))?;
    } else if tables.is_empty() {
        writeln!(out, "No high scores yet.")?;
    } else {
        for ScoreTable { title, rows } in tables {
            writeln!(out, "{title}\n{}\n", table_text(&rows))?;
        }
        writeln!(out, "To watch one: arcade replay {}", printable(host.storage.place_of("FILE")))?;
    }
    problems.iter().for_each(|problem| report("error", problem));
    Ok(if problems.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn table_text(rows: &[Row]) -> String {
    let line = |(place, Row { file, label, date, .. }): (usize, &Row)| {
        let file = printable(file.as_deref().unwrap_or_default());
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

fn table_json(ScoreTable { title, rows }: &ScoreTable, host: &Host) -> Value {
    let score = |Row { file, label, date, .. }: &Row| {
        let mut score = json!({
            "score": label.score, "status": label.status.to_string(), "date": date,
            "played_at": label.played_at, "file": file.as_ref().map(|it| host.storage.place_of(it)),
        });
        if let Some(day) = label.table.day() {
            score["day"] = day.into();
        }
        score
    };
    let table = rows[0].label.table.list();
    json!({
        "game": table.game_name(), "table": table.to_string(), "title": title,
        "scores": rows.iter().map(score).collect::<Value>(),
    })
}

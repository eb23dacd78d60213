//! The commands that need no terminal.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use arcade_app::{
    Facts, HighScores, Host, Message, Owner, Row, ScoreTable, game_to_share, high_scores,
    level_reached,
};
use arcade_text::{FileError, printable};
use frontend_common::{report, table};
use serde_json::{Value, json};

use crate::maps::describe_map;
use crate::source::Source;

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

pub fn verify(out: &mut impl Write, games: &[PathBuf], json: bool) -> Result<ExitCode> {
    each_file(out, games, |argument| {
        let source = Source::of(argument);
        let game = source.read()?;
        let (result, facts) = (game.result(), Facts::of(&game));
        if !json {
            return Ok(format!("{}: ok: {}, {result}; {facts}", source.name(), game.game()));
        }
        let file = matches!(source, Source::File(_)).then(|| argument.to_string_lossy());
        let line = json!({
            "file": file, "game": format!("{:?}", game.game()).to_lowercase(),
            "status": result.status.to_string(), "score": result.score, "steps": result.steps,
            "level": level_reached(&game), "played_at": game.played_at(),
            "mode": facts.mode.to_lowercase(), "day": facts.day.map(|day| day.to_string()),
            "difficulty": facts.difficulty.map(|it| it.to_string()), "changes": facts.changes,
            "name": facts.name, "autopilot": facts.is_autopilot,
        });
        Ok(line.to_string())
    })
}

pub fn share(out: &mut impl Write, host: &Host, argument: Option<&Path>) -> Result<ExitCode> {
    let game = argument.map(|argument| Source::of(argument).read()).transpose()?;
    let game = game_to_share(host, game).context("there is no finished game to share yet")?;
    write!(out, "{}", Message::of(&game).map_err(anyhow::Error::msg)?.text())?;
    Ok(ExitCode::SUCCESS)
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
    let columns = Row::COLUMNS.iter().map(|column| column.name);
    let line = |(place, row): (usize, &Row)| {
        let (entry, file) = (row.entry(place), printable(row.file.as_deref().unwrap_or_default()));
        [vec![entry.label], entry.details, vec![file]].concat()
    };
    table(&columns.chain(["File"]).collect::<Vec<_>>(), &[1, 4, 5, 6], (1..).zip(rows).map(line))
}

fn table_json(ScoreTable { title, rows }: &ScoreTable, host: &Host) -> Value {
    let score = |Row { file, label, date, owner, recording }: &Row| {
        let mut score = json!({
            "score": label.score, "status": label.status.to_string(), "date": date,
            "played_at": label.played_at, "file": file.as_ref().map(|it| host.storage.place_of(it)),
            "name": recording.name(), "level": level_reached(recording), "friend": *owner != Owner::Player,
        });
        if let Some(day) = label.table.day() {
            score["day"] = day.to_string().into();
        }
        score
    };
    let table = rows[0].label.table.list();
    json!({
        "game": table.game_name(), "table": table.to_string(), "title": title,
        "scores": rows.iter().map(score).collect::<Value>(),
    })
}

//! The commands that need no terminal.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail};
use arcade_app::{HighScores, Message, Owner, Played, Reports, Row, Unclaimed, unclaimed_games};
use arcade_replay::PlayerName;
use arcade_text::{FileError, Level, counted, printable};
use frontend_common::{report, table};
use serde_json::{Value, json};

use crate::levels;
use crate::maps::describe_map;
use crate::progress::wait_for;
use crate::source::Source;

/// Reports each, and fails if there is any.
pub fn fail_for(problems: &[FileError]) -> ExitCode {
    problems.iter().for_each(|problem| report("error", problem));
    if problems.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

pub fn warn_of_the_settings(reports: &Reports) {
    reports.settings_problem().inspect(|problem| report("warning", problem));
}

pub fn verify(out: &mut impl Write, arguments: &[PathBuf], json: bool) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    for source in arguments.iter().map(|argument| Source::of(argument)) {
        let (games, mut problems) = match source.games() {
            Ok(games) => (games, Vec::new()),
            Err(problem) => (Vec::new(), vec![problem]),
        };
        for game in games {
            let is_quoted = game.is_quoted();
            // An `ok` for the quotation would pass for one for the damaged reply.
            if is_quoted && !problems.is_empty() {
                break;
            }
            let mut verified = wait_for(game.verify());
            verified.iter_mut().for_each(|it| it.variant.find_the_grade(it.recording.seed()));
            match verified {
                Ok(game) if json => writeln!(out, "{}", game_json(&source, &game, is_quoted))?,
                Ok(game) => writeln!(out, "{}", game_text(&source, &game, is_quoted))?,
                Err(cause) if is_quoted => {
                    report("warning", source.error(format!("in the quotation, {cause}")))
                }
                Err(cause) => problems.push(source.error(cause)),
            }
        }
        if !problems.is_empty() {
            code = fail_for(&problems);
        }
    }
    Ok(code)
}

fn game_text(source: &Source, game: &Played, is_quoted: bool) -> String {
    let (result, quoted) = (game.result(), if is_quoted { " (quoted)" } else { "" });
    let duel =
        game.duel_in_words().map(|it| format!("{} in {} steps", it.join(", "), result.steps));
    let result = duel.or(game.puzzle_in_words()).unwrap_or_else(|| result.to_string());
    let board = game.variant.board_id().map(|id| format!(", board {id}")).unwrap_or_default();
    let facts = format!("{}; seed {}{board}", game.facts(), game.recording.seed());
    format!("{}{quoted}: ok: {}, {result}; {facts}", source.name(), game.variant.game())
}

fn game_json(source: &Source, game: &Played, is_quoted: bool) -> Value {
    let (result, variant) = (game.result(), &game.variant);
    let file = if let Source::File(path) = source { Some(path.to_string_lossy()) } else { None };
    let line = json!({
        "file": file, "game": variant.config.game_id(),
        "status": result.status.to_string(), "score": result.score, "steps": result.steps,
        "level": game.reached.map(|it| it.1), "played_at": game.recording.played_at(),
        "mode": variant.rules_mode().about().id, "day": variant.day.map(|day| day.to_string()),
        "difficulty": variant.difficulty().map(|it| it.to_string()), "changes": variant.changes("ghost"),
        "name": game.name(), "autopilot": game.is_autopilot(), "quoted": is_quoted,
        "levels": variant.levels.map(|it| it.id()), "seed": game.recording.seed(),
        "board": variant.board_id(), "grade": variant.grade.map(|it| it.get()),
    });
    with_particulars(line, game)
}

/// What only a duel or a puzzle has.
fn with_particulars(mut fields: Value, game: &Played) -> Value {
    if game.variant.is_puzzle() {
        fields["moves"] = json!(game.result().steps);
        (fields["par"], fields["hints"]) = (json!(game.par), json!(game.recording.hints()));
    }
    if let Some(seats) = game.seats {
        fields["scores"] = json!(seats);
        fields["winner"] = json!(game.winner().map(|seat| seat as u8 + 1));
    }
    fields
}

/// A line for each name.
fn how_to_claim(unclaimed: &Unclaimed) -> String {
    let line = |(name, &count): (&Option<PlayerName>, &usize)| {
        let quoted = |name: &PlayerName| format!("'{}'", name.as_str().replace('\'', r"'\''"));
        let argument = name.as_ref().map_or("--nameless".into(), quoted);
        format!("\n{}. If that is you: arcade claim {argument}", unclaimed_games(name, count))
    };
    unclaimed.iter().map(line).collect()
}

pub fn share(out: &mut impl Write, reports: &Reports, argument: Option<&Path>) -> Result<ExitCode> {
    warn_of_the_settings(reports);
    let game =
        match argument.map(|it| Source::of(it).verified().map_err(|error| (it, error))).transpose()
        {
            Ok(game) => game,
            Err((argument, error)) => {
                write!(out, "{}", level_message(reports, argument).unwrap_or(Err(error))?.text())?;
                return Ok(ExitCode::SUCCESS);
            }
        };
    let game = wait_for(reports.game_to_share(game))
        .map_err(|it| anyhow!("you have no finished game to share yet{}", how_to_claim(&it)))?;
    write!(out, "{}", Message::of(&game).map_err(anyhow::Error::msg)?.text())?;
    Ok(ExitCode::SUCCESS)
}

/// `None` for what is no level, not even a faulty one.
fn level_message(reports: &Reports, argument: &Path) -> Option<Result<Message, FileError>> {
    let named = levels::read(argument).ok()?;
    let message = reports.level_to_share(&named.name, &named.file);
    let is_like_one = Level::is_puzzle(named.file.text())
        || named.file.text().lines().any(|it| it.starts_with("##"));
    (message.is_ok() || is_like_one).then_some(message)
}

pub fn claim(
    out: &mut impl Write,
    reports: &Reports,
    name: Option<PlayerName>,
) -> Result<ExitCode> {
    match wait_for(reports.claim(name)).context("cannot claim them")? {
        (0, unclaimed) => bail!("no such game is unclaimed{}", how_to_claim(&unclaimed)),
        (count, _) => writeln!(out, "Now yours: {}.", counted(count, "game"))?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Prints a line for each good file and an error for each bad one, and fails if there was any.
pub fn check_maps(out: &mut impl Write, paths: &[PathBuf], json: bool) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    for path in paths {
        match describe_map(path, json) {
            Ok(line) => writeln!(out, "{line}")?,
            Err(problem) => code = fail_for(&[problem]),
        }
    }
    Ok(code)
}

pub fn scores(out: &mut impl Write, reports: &Reports, json: bool) -> Result<ExitCode> {
    warn_of_the_settings(reports);
    let HighScores { tables, unclaimed, problems } = wait_for(reports.high_scores());
    if json {
        let tables: Value = tables.iter().map(|rows| table_json(rows, reports)).collect();
        writeln!(out, "{}", json!({ "tables": tables }))?;
    } else if tables.is_empty() {
        writeln!(out, "No high scores yet.")?;
    } else {
        for rows in tables {
            writeln!(out, "{}\n{}\n", reports.title(&rows[0].game), table_text(&rows))?;
        }
        writeln!(out, "To watch one: arcade replay {}", printable(reports.place_of("FILE")))?;
    }
    if !unclaimed.is_empty() {
        report(
            "note",
            format!("games that were copied in count as friends'.{}", how_to_claim(&unclaimed)),
        );
    }
    Ok(fail_for(&problems))
}

fn table_text(rows: &[Row]) -> String {
    let columns = Row::columns(rows).into_iter().map(|column| column.name);
    let line = |(place, row): (usize, &Row)| {
        let (entry, file) = (row.entry(place), printable(row.file.as_deref().unwrap_or_default()));
        [vec![entry.label], entry.details, vec![file]].concat()
    };
    table(&columns.chain(["File"]).collect::<Vec<_>>(), &[1, 4, 5, 6], (1..).zip(rows).map(line))
}

fn table_json(rows: &[Row], reports: &Reports) -> Value {
    let score = |Row { file, label, date, owner, game }: &Row| {
        let mut score = json!({
            "score": label.score, "status": label.status.to_string(), "date": date,
            "played_at": label.played_at, "file": file.as_ref().map(|it| reports.place_of(it)),
            "name": game.name(), "level": game.reached.map(|it| it.1),
            "friend": *owner != Owner::Player, "unclaimed": *owner == Owner::Unknown,
        });
        if let Some(day) = game.variant.day {
            score["day"] = day.to_string().into();
        }
        with_particulars(score, game)
    };
    let Row { label, game, .. } = &rows[0];
    json!({
        "game": game.variant.config.game_id(), "table": label.table.list().to_string(),
        "title": reports.title(game), "scores": rows.iter().map(score).collect::<Value>(),
    })
}

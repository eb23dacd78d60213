//! Exact odds: bars for a pair, and a table for all.

use std::io::Write;

use anstyle::Style;
use anyhow::{Result, anyhow};
use arcade_text::kart::names;
use arcade_text::printable;
use frontend_common::table;
use kart_core::{Config, Odds, OddsTable};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::Context;
use crate::text::{SEATS, describe, headline, percent, results};

const BAR_CELLS: usize = 40;
/// Where the names would take more columns than this, numbers head the table instead.
const MAX_HEADER_WIDTH: usize = 80;

pub fn to_json(Odds { p1, draw, p2 }: Odds) -> Value {
    json!({ "p1": p1, "draw": draw, "p2": p2 })
}

pub fn pair(out: &mut impl Write, context: &Context, config: &Config) -> Result<()> {
    let odds = Odds::of(config);
    if context.json {
        return Ok(writeln!(out, "{}", to_json(odds))?);
    }
    let (names, chances) = (names(config), [odds.p1, odds.draw, odds.p2]);
    let rows = results(&names)
        .into_iter()
        .zip(chances)
        .map(|(result, chance)| vec![result, percent(chance, 2)]);
    let table = table(&["Result", "Chance"], &[0], rows);
    let mut lines = table.lines();
    writeln!(
        out,
        "{}\n\n{}",
        headline(&names, context.settings),
        lines.next().unwrap_or_default()
    )?;
    for ((line, chance), colour) in lines.zip(chances).zip([SEATS[0], Style::new(), SEATS[1]]) {
        let filled = (chance * BAR_CELLS as f64).round() as usize;
        writeln!(
            out,
            "{line}  {colour}{}{colour:#}{}",
            "█".repeat(filled),
            "·".repeat(BAR_CELLS - filled)
        )?;
    }
    Ok(())
}

pub fn all_pairs(out: &mut impl Write, context: &Context) -> Result<()> {
    let odds = OddsTable::of(&context.roster, context.settings)
        .map_err(|error| anyhow!("{error}\nhelp: ask for one pair, with --p1 and --p2"))?;
    let racers = context.roster.racers();
    if context.json {
        let rows = odds.rows().map(|row| row.iter().copied().map(to_json).collect::<Value>());
        let json = json!({
            "racers": racers.iter().map(|racer| racer.name()).collect::<Value>(),
            "odds": rows.collect::<Value>(),
            "means": odds.means().map(to_json).collect::<Value>(),
        });
        return Ok(writeln!(out, "{json}")?);
    }
    let mut names: Vec<String> = racers.iter().map(printable).collect();
    let mut columns = names.clone();
    if names.iter().map(|name| name.width().max(6) + 2).sum::<usize>() > MAX_HEADER_WIDTH {
        columns = (1..=names.len()).map(|number| number.to_string()).collect();
        names =
            columns.iter().zip(names).map(|(number, name)| format!("{number:>2} {name}")).collect();
    }
    let header: Vec<&str> =
        ["Racer"].into_iter().chain(columns.iter().map(String::as_str)).chain(["Mean"]).collect();
    let rows = odds.rows().zip(odds.means()).enumerate().map(|(own, (row, mean))| {
        let cell = |(other, odds): (usize, &Odds)| {
            if other == own { "-".into() } else { percent(odds.p1, 1) }
        };
        let cells = row.iter().enumerate().map(cell);
        [names[own].clone()].into_iter().chain(cells).chain([percent(mean.p1, 1)]).collect()
    });
    writeln!(out, "The chance that the row beats the column: {}\n", describe(context.settings))?;
    writeln!(out, "{}", table(&header, &[0], rows))?;
    Ok(writeln!(out, "\nA pair's two chances add up to less than 100%; the rest is a draw.")?)
}

//! The racers and their stats.

use std::io::{self, Write};

use arcade_text::printable;
use frontend_common::table;
use kart_core::{Racer, Stat};
use serde_json::json;

use crate::Context;

pub fn run(out: &mut impl Write, context: &Context, ron: bool) -> io::Result<()> {
    let racers = context.roster.racers();
    if ron {
        return write!(out, "{}", context.roster.to_ron());
    }
    if context.json {
        return writeln!(out, "{}", json!({ "racers": racers }));
    }
    let row = |racer: &Racer| {
        [printable(racer)]
            .into_iter()
            .chain(Stat::ALL.map(|stat| racer.stat(stat).to_string()))
            .collect()
    };
    writeln!(
        out,
        "{}",
        table(&["Racer", "Speed", "Handling", "Power"], &[0], racers.iter().map(row))
    )
}

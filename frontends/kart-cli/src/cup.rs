//! Everyone against everyone.

use std::io::{self, Write};

use arcade_text::kart::names;
use arcade_text::printable;
use frontend_common::table;
use kart_core::{Cup, Heat, Player, Standing};
use serde_json::{Value, json};

use crate::Context;
use crate::text::describe;

/// With more races than this, only JSON lists them.
const MAX_HEATS_SHOWN: usize = 66;

pub fn run(out: &mut impl Write, context: &Context, seed: u64) -> io::Result<()> {
    let cup = Cup::run(&context.roster, context.settings, seed);
    if context.json {
        return writeln!(out, "{}", to_json(&cup, seed));
    }
    writeln!(out, "Cup of {} racers: {}\n", cup.standings().len(), describe(context.settings))?;
    if cup.heats().len() <= MAX_HEATS_SHOWN {
        let rows = cup.heats().iter().map(|heat| {
            let [first, second] = names(&heat.config);
            vec![
                first,
                format!("{} : {}", heat.points[0], heat.points[1]),
                second,
                heat.seed.to_string(),
            ]
        });
        writeln!(out, "{}\n", table(&["P1", "Score", "P2", "Seed"], &[0, 2], rows))?;
    }
    let rows = cup.standings().iter().map(|row| {
        let counts = [row.wins, row.draws, row.losses, row.points].map(|count| count.to_string());
        [row.place.to_string(), printable(&row.racer)].into_iter().chain(counts).collect()
    });
    let table = table(&["#", "Racer", "Wins", "Draws", "Losses", "Points"], &[1], rows);
    writeln!(out, "{table}\n\nSeed: {seed}")
}

fn to_json(cup: &Cup, seed: u64) -> Value {
    let standing = |Standing { place, racer, wins, draws, losses, points, .. }: &Standing| {
        json!({
            "name": racer.name(), "wins": wins, "draws": draws, "losses": losses, "points": points,
            "place": place,
        })
    };
    let race = |heat: &Heat| {
        json!({
            "seed": heat.seed,
            "racers": Player::ALL.map(|player| heat.config.racer(player).name()),
            "points": heat.points,
            "winner": heat.winner.map(Player::number),
        })
    };
    json!({
        "seed": seed,
        "standings": cup.standings().iter().map(standing).collect::<Value>(),
        "races": cup.heats().iter().map(race).collect::<Value>(),
    })
}

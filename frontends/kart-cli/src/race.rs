//! One race, told round by round.

use std::io::{self, Write};

use anyhow::Result;
use arcade_core::Rng;
use arcade_text::kart::{PLAIN_ITEMS, names, tell_result, tell_round};
use frontend_common::find_racer;
use frontend_common::fresh_seed;
use kart_core::{Config, Input, Player, Racer, Round, State, step};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::Context;
use crate::args::RaceArgs;
use crate::text::{BOLD, SEATS, headline};

/// Racers are drawn from this far into the seed's stream, which no race reaches. So a seed gives
/// the same dice whether its racers were named or drawn.
const DRAW_POSITION: u64 = 1 << 63;

pub fn run(out: &mut impl Write, context: &Context, args: &RaceArgs) -> Result<()> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let mut state = State::new(&line_up(context, args, seed)?, seed);
    let rounds: Vec<Round> = std::iter::from_fn(|| step(&mut state, Input::Roll)).collect();
    if context.json {
        writeln!(out, "{}", to_json(&state, &rounds, seed))?;
    } else {
        tell(out, &state, &rounds, seed)?;
    }
    Ok(())
}

fn line_up(context: &Context, args: &RaceArgs, seed: u64) -> Result<Config> {
    let named = |name: &Option<String>| {
        name.as_deref().map(|name| find_racer(&context.roster, name)).transpose()
    };
    let (first, second) = (named(&args.p1)?, named(&args.p2)?);
    let mut rng = Rng::resume(seed, DRAW_POSITION);
    let mut draw = |taken: Option<&Racer>| {
        let free: Vec<&Racer> =
            context.roster.racers().iter().filter(|&racer| Some(racer) != taken).collect();
        free[rng.below(free.len() as u32) as usize]
    };
    let first = first.unwrap_or_else(|| draw(second));
    let second = second.unwrap_or_else(|| draw(Some(first)));
    Ok(Config::new(first, second).with_settings(context.settings))
}

fn tell(out: &mut impl Write, state: &State, rounds: &[Round], seed: u64) -> io::Result<()> {
    let (config, names) = (state.config(), names(state.config()));
    let widest = names[0].width().max(names[1].width());
    writeln!(out, "{}", headline(&names, config.settings()))?;
    for round in rounds {
        let stat = round.block().stat();
        writeln!(out, "\n{BOLD}Round {}: {}{BOLD:#}", round.number(), round.block())?;
        for player in Player::ALL {
            let seat = player as usize;
            let (name, colour, padding) =
                (&names[seat], SEATS[seat], " ".repeat(widest - names[seat].width()));
            let (die, bonus, total) =
                (round.dice()[seat], config.racer(player).stat(stat), round.totals()[seat]);
            writeln!(
                out,
                "  {colour}{name}{colour:#}{padding}  rolls {die} + {stat} {bonus} = {total}"
            )?;
        }
        for sentence in tell_round(round, &names, PLAIN_ITEMS) {
            writeln!(out, "  {sentence}")?;
        }
        let [first, second] = round.points();
        writeln!(out, "  Points: {} {first}, {} {second}", names[0], names[1])?;
    }
    writeln!(out, "\n{BOLD}{}{BOLD:#}\nSeed: {seed}", tell_result(state, &names))
}

fn to_json(state: &State, rounds: &[Round], seed: u64) -> Value {
    let round = |round: &Round| {
        json!({
            "block": round.block().to_string(),
            "dice": round.dice(),
            "totals": round.totals(),
            "winner": round.winner().map(Player::number),
            "item": round.item().map(|item| item.to_string()),
            "turbo": round.turbo(),
            "points": round.points(),
        })
    };
    json!({
        "seed": seed,
        "racers": Player::ALL.map(|player| state.config().racer(player).name()),
        "points": state.points(),
        "winner": state.winner().map(Player::number),
        "rounds": rounds.iter().map(round).collect::<Value>(),
    })
}

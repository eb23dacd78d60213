//! A line for each game, and the table.

use arcade_app::Variant;
use arcade_referee::{Estimate, Outcome, SeatResult, Tally};
use arcade_text::counted;
use arcade_text::words::PUZZLE;
use frontend_common::table;
use serde_json::{Value, json};

use super::series::{Boards, Finished, Series, any_config};

pub fn game_json(series: &Series, Finished { game, file }: &Finished) -> Value {
    let seat_json = |name: &str, SeatResult { standing, score, turns }: &SeatResult| {
        let forfeit = standing.forfeit();
        json!({
            "name": name, "score": score, "status": standing.id(), "turns": turns,
            "fault": forfeit.map(|it| it.fault.id()), "reason": forfeit.map(|it| &it.reason),
        })
    };
    let mut line = seat_json(series.bot.name.as_str(), &game.seats[series.seat]);
    line.as_object_mut().map(|it| it.shift_insert(0, "seed".into(), game.seed.into()));
    if let Some(par) = game.par {
        (line["par"], line["moves"]) = (par.into(), game.recording.result().steps.into());
    }
    if series.is_duel() {
        line["rival"] = seat_json(series.rivals_name(), &game.seats[1 - series.seat]);
    }
    line["file"] = json!(file.as_ref().map(|path| path.to_string_lossy()));
    line
}

/// Such as "lost, 120 points in 34 turns".
pub fn game_in_words(series: &Series, game: &Outcome) -> String {
    let own = &game.seats[series.seat];
    let (status, points) = (own.standing.id(), counted(own.score, "point"));
    let mut words = match game.par {
        _ if series.is_duel() => {
            format!("{status}, {points} to {}", game.seats[1 - series.seat].score)
        }
        Some(par) => format!("{status}, {points} in {}, par {par}", counted(own.turns, "move")),
        None => format!("{status}, {points} in {}", counted(own.turns, "turn")),
    };
    for (seat, result) in game.seats.iter().enumerate() {
        if let Some(forfeit) = result.standing.forfeit() {
            let whose = format!("{} forfeited, ", series.rivals_name());
            let whose = if seat == series.seat { "" } else { &whose };
            words += &format!("; {whose}{}: {}", forfeit.fault.id(), forfeit.reason);
        }
    }
    words
}

pub fn summary(series: &Series, seats: &[Tally], [random, autopilot]: &[Tally; 2]) -> String {
    let (seeds, own) = (&series.seeds, series.bot.name.as_str());
    // Names are quoted, so that they cannot pass for our rows.
    let mut rows = vec![(format!("\"{own}\""), &seats[series.seat])];
    rows.extend([("random".into(), random), ("autopilot".into(), autopilot)]);
    let (mut header, mut against) = (vec!["Player", "Mean", "95% interval", "Won"], String::new());
    if series.is_duel() {
        let rival = series.rival.as_ref().map(|it| format!("\"{}\"", it.name.as_str()));
        let rival = rival.unwrap_or_else(|| series.rivals_name().into());
        against = format!("\nThe random player and the autopilot take the seat of \"{own}\".");
        rows.insert(1, (rival, &seats[1 - series.seat]));
        header.push("Drawn");
    }
    header.extend(["Lost", "Forfeited"]);
    let has_par = !autopilot.over_par.is_empty();
    header.extend(has_par.then_some("Over par"));
    let row = |(name, tally): (String, &Tally)| {
        let estimate = Estimate::of(&tally.scores);
        let mean = estimate.map(|it| format!("{:.1}", it.mean));
        let interval = estimate.and_then(Estimate::interval);
        let interval = interval.map(|[low, high]| format!("{low:.1} to {high:.1}"));
        let drawn = series.is_duel().then_some(tally.drawn);
        let counts = [Some(tally.won), drawn, Some(tally.lost), Some(tally.forfeited)];
        let counts = counts.into_iter().flatten().map(|count| count.to_string());
        let over_par = Estimate::of(&tally.over_par).map(|it| format!("{:.1}", it.mean));
        let cells = [Some(name), mean, interval].into_iter().chain(counts.map(Some));
        cells
            .chain(has_par.then_some(over_par))
            .map(|it| it.unwrap_or_else(|| "-".into()))
            .collect()
    };
    let table = table(&header, &[0], rows.into_iter().map(row));
    let noun = if seeds.0.len() == 1 { "seed" } else { "seeds" };
    format!("{}; {noun} {seeds}{against}\n{table}", title(series))
}

fn title(series: &Series) -> String {
    match series.boards {
        Boards::Generated(Some(grade)) => return format!("{PUZZLE}, grade {}", grade.get()),
        Boards::Generated(None) => return format!("{PUZZLE}, each seed's grade"),
        Boards::Same(_) => {}
    }
    let seed = series.seeds.0[0];
    let variant = Variant::of(any_config(&series.setup(seed)), seed);
    format!("{}, {}", variant.game(), variant.rules())
}

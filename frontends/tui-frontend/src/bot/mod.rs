//! `arcade bot`: the referee's processes, pipes and printing. The protocol is arcade-referee's.

// From the top: each uses only those below it.
mod args;

mod watch;

mod results;

mod series;

mod saving;

mod process;

mod console;

mod seeds;

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "windows/mod.rs")]
mod system;

use std::io::Write;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use arcade_app::Start;
use arcade_referee::Tally;

pub use self::args::{BotArgs, WARNING};
use self::series::Finished;

/// A forfeit is a result, and no failure. `show` runs the arcade, for `--watch`.
pub fn run(
    out: &mut impl Write,
    args: BotArgs,
    show: impl FnOnce(Start) -> Result<ExitCode>,
) -> Result<ExitCode> {
    let (series, mut tallies) = (Arc::new(args.series()?), <[Tally; 2]>::default());
    let (seeds, console) = (&series.seeds.0, &series.console);
    let mut report = |finished: Finished| {
        let game = &finished.game;
        (0..game.seats.len()).for_each(|seat| tallies[seat].add(game, seat));
        let line = match args.json {
            true => results::game_json(&series, &finished).to_string(),
            false => format!("seed {}: {}", game.seed, results::game_in_words(&series, game)),
        };
        console.above(|| writeln!(out, "{line}"))
    };
    // The arcade has signals of its own while it runs.
    let watched = args.watch.then(|| watch::watch(&series, show)).transpose()?;
    system::end_all_at_a_signal().context("cannot watch for signals")?;
    if let Some(watch::Watched { games, was_left }) = watched {
        let count = games.len();
        games.into_iter().try_for_each(|game| anyhow::Ok(report(game?)?))?;
        if was_left || count < seeds.len() {
            bail!("stopped after {count} of {}", arcade_text::counted(seeds.len(), "game"));
        }
    } else {
        console.begin(series.bot.name.as_str(), seeds.len());
        for &seed in seeds {
            report(series.play(&series.setup(seed), seed, |_| {})?)?;
            console.count_a_game();
        }
        console.end();
    }
    if !args.json {
        writeln!(out, "\n{}", results::summary(&series, &tallies, &series.baselines()?))?;
    }
    Ok(ExitCode::SUCCESS)
}

//! Many races on all cores, beside the exact odds.

use std::io::Write;

use anyhow::{Result, anyhow};
use arcade_text::kart::names;
use frontend_common::{fresh_seed, table};
use indicatif::{ProgressBar, ProgressStyle};
use kart_core::{Odds, Simulation, Tally};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde_json::json;

use crate::args::SimulateArgs;
use crate::text::{headline, percent, results};
use crate::{Context, odds};

pub fn run(out: &mut impl Write, context: &Context, args: &SimulateArgs) -> Result<()> {
    let config = context.config(&args.p1, &args.p2)?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let tally = count(&Simulation::new(&config, args.races, seed)?, args)?;
    let (exact, intervals) = (Odds::of(&config), tally.intervals());
    if context.json {
        let [p1, draw, p2] = intervals.map(|interval| [*interval.start(), *interval.end()]);
        let json = json!({
            "races": tally.races(), "p1": tally.p1, "draw": tally.draw, "p2": tally.p2, "seed": seed,
            "exact": odds::to_json(exact),
            "intervals": { "p1": p1, "draw": draw, "p2": p2 },
        });
        return Ok(writeln!(out, "{json}")?);
    }
    let names = names(&config);
    let (counts, chances) = ([tally.p1, tally.draw, tally.p2], [exact.p1, exact.draw, exact.p2]);
    let rows = results(&names).into_iter().enumerate().map(|(row, result)| {
        let (share, interval) = (counts[row] as f64 / args.races as f64, &intervals[row]);
        let interval =
            format!("{} to {}", percent(*interval.start(), 3), percent(*interval.end(), 3));
        vec![result, counts[row].to_string(), percent(share, 3), interval, percent(chances[row], 3)]
    });
    let table = table(&["Result", "Races", "Share", "95% interval", "Exact"], &[0], rows);
    let headline = headline(&names, context.settings);
    Ok(writeln!(out, "{headline}\n\n{table}\n\nRaces: {}\nSeed: {seed}", args.races)?)
}

fn count(simulation: &Simulation, args: &SimulateArgs) -> Result<Tally> {
    // It hides itself unless standard error is a terminal.
    let progress = ProgressBar::new(args.races)
        .with_style(ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left")?);
    let tally = start_threads(args.threads)?.install(|| {
        let tallies =
            (0..simulation.batches()).into_par_iter().map(|batch| simulation.run_batch(batch));
        tallies.inspect(|tally| progress.inc(tally.races())).sum()
    });
    progress.finish_and_clear();
    Ok(tally)
}

fn start_threads(count: Option<u16>) -> Result<ThreadPool> {
    // This thread is one of them, so `--threads 1` works where no other can start.
    let pool = ThreadPoolBuilder::new().num_threads(count.map_or(0, usize::from));
    pool.use_current_thread().build().map_err(|error| {
        let wanted =
            count.map_or("a thread for each core".into(), |count| format!("{count} threads"));
        anyhow!(
            "the system would not start {wanted}: {error}\n\
             help: ask for fewer, such as `--threads 1`; the counts stay the same"
        )
    })
}

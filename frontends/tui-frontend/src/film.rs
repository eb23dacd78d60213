//! `arcade replay --gif`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use arcade_text::printable;
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use crate::folder::write_whole;
use crate::source::Source;

const PROGRESS_STEPS: u64 = 1000;

#[derive(Args)]
pub struct FilmArgs {
    /// Write it as an animated GIF instead, which needs no terminal
    #[arg(long, value_name = "OUT")]
    pub gif: Option<PathBuf>,
    /// Where the GIF begins [default: 0]
    #[arg(long, value_name = "SECONDS", requires = "gif", value_parser = seconds)]
    from: Option<f64>,
    /// Where the GIF ends [default: with the game]
    #[arg(long, value_name = "SECONDS", requires = "gif", value_parser = seconds)]
    to: Option<f64>,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let is_time = |seconds: &f64| (0.0..f64::INFINITY).contains(seconds);
    text.parse().ok().filter(is_time).ok_or("give a number of seconds, such as 12 or 7.5")
}

pub fn write(out: &mut impl Write, file: &Path, gif: &Path, args: &FilmArgs) -> Result<()> {
    let source = Source::of(file);
    let (recording, name) = (source.read()?, printable(gif.display()));
    if fs::canonicalize(gif).is_ok_and(|gif| fs::canonicalize(file).is_ok_and(|file| file == gif)) {
        bail!("{name} is the recording itself; give the GIF another name");
    }
    // It hides itself unless standard error is a terminal.
    let progress = ProgressBar::new(PROGRESS_STEPS)
        .with_style(ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left")?);
    let show = |done: f64| progress.set_position((done * PROGRESS_STEPS as f64) as u64);
    let bytes = arcade_app::film(recording, (args.from.unwrap_or(0.0), args.to), show);
    progress.finish_and_clear();
    let bytes = bytes.map_err(|cause| anyhow!("{}: {cause}", source.name()))?;
    // A device or a pipe is written to, and not replaced.
    if fs::metadata(gif).is_ok_and(|found| !found.is_file()) {
        return fs::write(gif, &bytes).with_context(|| format!("cannot write {name}"));
    }
    write_whole(gif, &bytes).with_context(|| format!("cannot write {name}"))?;
    Ok(writeln!(out, "{name}: {} KB", bytes.len().div_ceil(1000))?)
}

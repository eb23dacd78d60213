//! `arcade replay --gif`.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use crate::destination::Destination;
use crate::progress::wait_for;
use crate::source::Source;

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

fn is_a_gif(mut file: File) -> bool {
    let mut start = [0; 6];
    file.read_exact(&mut start).is_ok() && [b"GIF87a", b"GIF89a"].contains(&&start)
}

pub fn write(out: &mut impl Write, file: &Path, gif: &Path, args: &FilmArgs) -> Result<()> {
    let (gif, source) = (Destination::new(gif, "a GIF", is_a_gif)?, Source::of(file));
    let recording = source.game()?.recording().map_err(|cause| source.error(cause))?;
    let film = arcade_app::film(recording, (args.from.unwrap_or(0.0), args.to));
    let bytes = wait_for(film).map_err(|cause| source.error(cause))?;
    gif.write(&bytes)?;
    if !gif.is_a_stream() {
        writeln!(out, "{}: {} KB", gif.name(), bytes.len().div_ceil(1000))?;
    }
    Ok(())
}

use std::time::{Duration, Instant};

use arcade_app::Job;
use indicatif::{ProgressBar, ProgressStyle};

const STEPS: u64 = 1000;
/// A job that is done by then shows no bar.
const UNNOTICED: Duration = Duration::from_millis(500);

/// Runs a job to its end. The bar hides itself unless standard error is a terminal.
pub fn wait_for<T: 'static>(mut job: Job<T>) -> T {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, Ctrl-C stops it");
    let (bar, start) =
        (ProgressBar::new(STEPS).with_style(style.expect("it is valid")), Instant::now());
    loop {
        if let Some(result) = job.step() {
            bar.finish_and_clear();
            return result;
        } else if start.elapsed() > UNNOTICED {
            bar.set_position((job.done() * STEPS as f64) as u64);
        }
    }
}

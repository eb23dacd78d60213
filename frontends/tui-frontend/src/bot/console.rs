//! Standard error: the progress bar, and above it what the bots write there.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use arcade_replay::PlayerName;
use arcade_text::{counted, printable};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A longer line is broken.
const LONGEST_LINE: u64 = 8192;
const MOST_HELD_LINES: usize = 2000;
/// Only a process that we could not end keeps the pipe open for so long.
const LAST_WORDS: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Console {
    bar: ProgressBar,
    /// While the arcade has the screen.
    held: Arc<Mutex<Option<Held>>>,
}

#[derive(Default)]
struct Held {
    lines: VecDeque<String>,
    dropped: usize,
}

/// The thread that passes on one bot's standard error.
pub struct Relay(Receiver<()>);

impl Relay {
    pub fn finish(self) {
        let _ = self.0.recv_timeout(LAST_WORDS);
    }
}

impl Console {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, Ctrl-C stops it");
        let bar = ProgressBar::hidden().with_style(style.expect("it is valid"));
        Self { bar, held: Arc::default() }
    }

    /// The bar hides itself unless standard error is a terminal.
    pub fn begin(&self, what: &str, games: usize) {
        self.bar.reset();
        self.bar.set_length(games as u64);
        self.bar.set_draw_target(ProgressDrawTarget::stderr());
        self.bar.set_message(what.to_owned());
    }

    pub fn count_a_game(&self) {
        self.bar.inc(1);
    }

    pub fn end(&self) {
        self.bar.finish_and_clear();
    }

    /// Takes the bar away while `write` runs.
    pub fn above<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }

    /// Keeps the bots' latest lines until [`release`](Self::release).
    pub fn hold(&self) {
        *self.held() = Some(Held::default());
    }

    pub fn release(&self) {
        let Some(Held { lines, dropped }) = self.held().take() else { return };
        if dropped > 0 {
            self.say(format!("({} left out)\n", counted(dropped, "earlier line")));
        }
        lines.into_iter().for_each(|line| self.say(line));
    }

    fn held(&self) -> MutexGuard<'_, Option<Held>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn say(&self, line: String) {
        if let Some(held) = &mut *self.held() {
            held.lines.push_back(line);
            if held.lines.len() > MOST_HELD_LINES {
                held.lines.pop_front();
                held.dropped += 1;
            }
            return;
        }
        let _ = self.above(|| io::stderr().write_all(line.as_bytes()));
    }

    /// Each line bears the bot's name, and stays text, so that it cannot pass for the referee's.
    pub fn relay(&self, name: &PlayerName, errors: impl Read + Send + 'static) -> Relay {
        let (console, name, (done, is_done)) = (self.clone(), name.clone(), mpsc::channel());
        thread::spawn(move || {
            let (mut errors, mut line) = (BufReader::new(errors), Vec::new());
            while let Ok(1..) = errors.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
                let text = String::from_utf8_lossy(line.trim_ascii_end()).replace('\t', "    ");
                console.say(format!("[{}] {}\n", name.as_str(), printable(text)));
                line.clear();
            }
            done.send(())
        });
        Relay(is_done)
    }
}

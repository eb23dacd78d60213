//! What the terminal has been asked, and has yet to answer. A panic needs it too, so it is global.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Pixels,
    /// For a terminal that has told it before.
    CellSize,
}

static OPEN: Mutex<Vec<(Question, Instant)>> = Mutex::new(Vec::new());
static HAS_ASKED: AtomicBool = AtomicBool::new(false);

fn open() -> MutexGuard<'static, Vec<(Question, Instant)>> {
    OPEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Returns the bytes to send.
pub fn ask(question: Question) -> &'static str {
    HAS_ASKED.store(true, Ordering::Relaxed);
    open().push((question, Instant::now()));
    match question {
        // Kitty's query, the size of a cell, and the attributes. Every terminal answers the last.
        Question::Pixels => "\x1b_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[16t\x1b[c",
        Question::CellSize => "\x1b[16t",
    }
}

pub fn has_asked() -> bool {
    HAS_ASKED.load(Ordering::Relaxed)
}

#[cfg(unix)]
pub fn hear(answer: super::Answer) {
    let answered = match answer {
        super::Answer::Attributes { .. } => Question::Pixels,
        super::Answer::Cell(..) => Question::CellSize,
        super::Answer::Kitty => return,
    };
    open().extract_if(.., |open| open.0 == answered).next();
}

/// The terminal has closed.
#[cfg(unix)]
pub fn expect_no_answer() {
    open().clear();
}

/// Waits for each answer until that long after its question.
pub fn wait_for_answers(patience: Duration) {
    while open().iter().any(|open| open.1.elapsed() < patience) {
        thread::sleep(Duration::from_millis(1));
    }
}

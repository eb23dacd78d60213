//! The thread that writes to the terminal, and is the only one to wait when that is slow.

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::Message;

#[derive(Default)]
struct Backlog {
    writes: usize,
    /// A frame was dropped, so the loop wants to hear when it can send one.
    is_awaited: bool,
}

#[derive(Default)]
struct Shared {
    backlog: Mutex<Backlog>,
    changed: Condvar,
}

impl Shared {
    fn backlog(&self) -> MutexGuard<'_, Backlog> {
        self.backlog.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Writer {
    queue: Sender<Vec<u8>>,
    shared: Arc<Shared>,
}

impl Writer {
    pub fn new(messages: Sender<Message>) -> Self {
        let ((queue, writes), shared) = (mpsc::channel::<Vec<u8>>(), Arc::<Shared>::default());
        let writer = Self { queue, shared: Arc::clone(&shared) };
        thread::spawn(move || {
            for bytes in writes {
                if io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush()).is_err() {
                    let _ = messages.send(Message::Stop);
                }
                let mut backlog = shared.backlog();
                backlog.writes -= 1;
                if backlog.writes == 0 && std::mem::take(&mut backlog.is_awaited) {
                    let _ = messages.send(Message::CaughtUp);
                }
                shared.changed.notify_all();
            }
        });
        writer
    }

    pub fn send(&self, bytes: Vec<u8>) {
        if !bytes.is_empty() {
            self.shared.backlog().writes += 1;
            let _ = self.queue.send(bytes);
        }
    }

    /// If it is not, [`Message::CaughtUp`] follows when it is.
    pub fn is_idle(&self) -> bool {
        let mut backlog = self.shared.backlog();
        backlog.is_awaited = backlog.writes > 0;
        backlog.writes == 0
    }

    /// Whether all is written within that time.
    pub fn finishes_within(&self, time: Duration) -> bool {
        let is_busy = |backlog: &mut Backlog| backlog.writes > 0;
        let waited = self.shared.changed.wait_timeout_while(self.shared.backlog(), time, is_busy);
        waited.is_ok_and(|(backlog, _)| backlog.writes == 0)
    }
}

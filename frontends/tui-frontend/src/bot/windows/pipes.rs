//! Pipes with deadlines. These cannot be polled, so each has a thread, which ends with the bot.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

pub struct Pipes {
    input: Option<Sender<Vec<u8>>>,
    written: Receiver<io::Result<()>>,
    output: Receiver<Vec<u8>>,
}

impl Pipes {
    pub fn new(mut input: ChildStdin, mut output: ChildStdout) -> io::Result<Self> {
        let ((lines, to_write), (done, written)) = (mpsc::channel::<Vec<u8>>(), mpsc::channel());
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|it| done.send(input.write_all(&it))))?;
        // With no room, so that a flood waits in the pipe.
        let (chunks, read) = mpsc::sync_channel(0);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; 256];
            while let Ok(count @ 1..) = output.read(&mut chunk)
                && chunks.send(chunk[..count].to_vec()).is_ok()
            {}
        })?;
        Ok(Self { input: Some(lines), written, output: read })
    }

    pub fn send(&mut self, bytes: &[u8], deadline: Instant) -> io::Result<()> {
        let input = self.input.as_ref().ok_or(ErrorKind::BrokenPipe)?;
        input.send(bytes.into()).map_err(|_| ErrorKind::BrokenPipe)?;
        let left = deadline.saturating_duration_since(Instant::now());
        self.written.recv_timeout(left).map_err(|_| ErrorKind::TimedOut)?
    }

    /// Adds what it has written to `bytes`. Returns how much that is, which is 0 at the end.
    pub fn receive(&mut self, bytes: &mut Vec<u8>, deadline: Instant) -> io::Result<usize> {
        match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(chunk) => {
                bytes.extend(&chunk);
                Ok(chunk.len())
            }
            Err(RecvTimeoutError::Disconnected) => Ok(0),
            Err(RecvTimeoutError::Timeout) => Err(ErrorKind::TimedOut.into()),
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }
}
